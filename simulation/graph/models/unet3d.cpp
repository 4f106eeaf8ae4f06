#include "simulation/base/text.h"
#include "simulation/graph/builder.h"
#include "simulation/graph/models/built_in.h"

namespace fedprint
{
namespace
{

ValueId doubleConvolution(GraphBuilder& net, const std::string& name, ValueId values, std::int64_t channels,
                          std::int64_t stride)
{
    for (const int number : {1, 2}) {
        values = net.convolve(fill("%1.conv%2.0", name, number), values,
                              {.channels = channels, .kernel = 3, .stride = number == 1 ? stride : 1, .padding = 1});
        values = net.apply("relu_", net.normalise("instance_norm", fill("%1.conv%2.1", name, number), values));
    }
    return values;
}

/// The shape of MLPerf Training's model for KiTS19: one channel in, and a class for each voxel out.
ModelGraph buildUnet3d(const ModelSizes& sizes)
{
    const std::int64_t side = sizes.input.width;
    GraphBuilder net({1, side, side, side});
    std::vector<ValueId> skips;
    ValueId values = net.input();
    for (const std::int64_t channels : {32, 64, 128, 256, 320}) {
        values = doubleConvolution(net, fill("downsample.%1", skips.size()), values, channels, skips.empty() ? 1 : 2);
        skips.push_back(values);
    }
    values = doubleConvolution(net, "bottleneck", values, 320, 2);
    for (; !skips.empty(); skips.pop_back()) {
        const std::string name = fill("upsample.%1", skips.size());
        const TensorShape shape = net.shapeOf(skips.back());
        const ValueId weight = net.parameter(name + ".weight", {net.shapeOf(values)[1], shape[1], 2, 2, 2});
        values = net.graph.addNode(
            "conv_transpose3d.input",
            {{"input", values}, {"weight", weight}, {"bias", net.parameter(name + ".bias", {shape[1]})}}, {shape});
        values = doubleConvolution(net, name, net.concatenate({values, skips.back()}), shape[1], 1);
    }
    return net.finish(net.convolve("output", values, {.channels = sizes.classes, .bias = true}));
}

} // namespace

ModelDefinition unet3dModel()
{
    // A sample is taken as one patch of 16-bit voxels.
    return {.id = "unet3d",
            .label = "3D U-Net",
            .task = ModelTask::Segmentation,
            .build = buildUnet3d,
            .usual = {{128, 128, 128}, 3},
            .leastSide = 4,
            .trainable = false,
            .bytesPerSample = 2.0 * 128 * 128 * 128};
}

} // namespace fedprint
