#include "simulation/base/text.h"
#include "simulation/graph/builder.h"
#include "simulation/graph/models/built_in.h"

namespace fedprint
{
namespace
{

/// A basic block has two 3×3 convolutions. A bottleneck has one between two 1×1, and puts out four times its width.
ValueId residualBlock(GraphBuilder& net, const std::string& name, ValueId input, std::int64_t width,
                      std::int64_t stride, bool bottleneck)
{
    const ConvolutionPlan strided{.channels = width, .kernel = 3, .stride = stride, .padding = 1};
    const std::vector<ConvolutionPlan> plans =
        bottleneck ? std::vector<ConvolutionPlan>{{.channels = width}, strided, {.channels = 4 * width}}
                   : std::vector<ConvolutionPlan>{strided, {.channels = width, .kernel = 3, .padding = 1}};
    ValueId values = input;
    for (std::size_t number = 1; number <= plans.size(); ++number) {
        values = net.convolve(fill("%1conv%2", name, number), values, plans[number - 1]);
        values = net.batchNorm(fill("%1bn%2", name, number), values);
        if (number < plans.size())
            values = net.apply("relu_", values);
    }
    if (const std::int64_t channels = plans.back().channels; net.shapeOf(input)[1] != channels)
        input = net.batchNorm(name + "downsample.1",
                              net.convolve(name + "downsample.0", input, {.channels = channels, .stride = stride}));
    return net.apply("relu_", net.add(values, input));
}

/// He et al. (2016), with torchvision's names, strides and initialisation.
ModelGraph buildResNet(const ModelSizes& sizes, const std::vector<int>& blocks, bool bottleneck)
{
    GraphBuilder net({3, sizes.input.height, sizes.input.width});
    net.convolutionStart = WeightStart::KaimingFanOut;
    ValueId values = net.convolve("conv1", net.input(), {.channels = 64, .kernel = 7, .stride = 2, .padding = 3});
    values = net.apply("relu", net.pool("max_pool2d", net.batchNorm("bn1", values), 3, 2, 1));
    for (std::size_t stage = 0; stage < blocks.size(); ++stage)
        for (int block = 0; block < blocks[stage]; ++block)
            values = residualBlock(net, fill("layer%1.%2.", stage + 1, block), values, std::int64_t{64} << stage,
                                   stage > 0 && block == 0 ? 2 : 1, bottleneck);
    return net.finish(net.linear("fc", net.meanOverImage(values), sizes.classes));
}

} // namespace

ModelDefinition resnet18Model()
{
    return {.id = "resnet18",
            .label = Text::tr("ResNet-18"),
            .build =
                [](const ModelSizes& sizes) {
                    return buildResNet(sizes, {2, 2, 2, 2}, false);
                },
            .usual = imagenetSizes,
            .leastSide = 4,
            .hasImagenetWeights = true};
}

ModelDefinition resnet50Model()
{
    return {.id = "resnet50",
            .label = "ResNet-50",
            .build =
                [](const ModelSizes& sizes) {
                    return buildResNet(sizes, {3, 4, 6, 3}, true);
                },
            .usual = imagenetSizes,
            .leastSide = 4};
}

} // namespace fedprint
