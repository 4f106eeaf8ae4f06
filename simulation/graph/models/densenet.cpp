#include "simulation/base/text.h"
#include "simulation/graph/builder.h"
#include "simulation/graph/models/built_in.h"

namespace fedprint
{
namespace
{

/// Huang et al. (2017), with torchvision's names and initialisation.
ModelGraph buildDenseNet121(const ModelSizes& sizes)
{
    constexpr std::int64_t Growth = 32;
    GraphBuilder net({3, sizes.input.height, sizes.input.width});
    net.convolutionStart = WeightStart::KaimingFanIn;
    const auto activate = [&net](const std::string& name, ValueId input) {
        return net.apply("relu_", net.batchNorm(name, input));
    };
    ValueId values =
        net.convolve("features.conv0", net.input(), {.channels = 64, .kernel = 7, .stride = 2, .padding = 3});
    values = net.pool("max_pool2d", activate("features.norm0", values), 3, 2, 1);
    for (const auto& [block, layers] : {std::pair(1, 6), {2, 12}, {3, 24}, {4, 16}}) {
        for (int layer = 1; layer <= layers; ++layer) {
            const std::string name = fill("features.denseblock%1.denselayer%2.", block, layer);
            ValueId added = net.convolve(name + "conv1", activate(name + "norm1", values), {.channels = 4 * Growth});
            added = net.convolve(name + "conv2", activate(name + "norm2", added),
                                 {.channels = Growth, .kernel = 3, .padding = 1});
            values = net.concatenate({values, added});
        }
        if (block < 4) {
            const std::string name = fill("features.transition%1.", block);
            const ConvolutionPlan halving{.channels = net.shapeOf(values)[1] / 2};
            values =
                net.pool("avg_pool2d", net.convolve(name + "conv", activate(name + "norm", values), halving), 2, 2);
        }
    }
    values = net.linear("classifier", net.meanOverImage(activate("features.norm5", values)), sizes.classes);
    net.graph.tensors.back().initialiser = {};
    return net.finish(values);
}

} // namespace

ModelDefinition densenet121Model()
{
    return {.id = "densenet121",
            .label = "DenseNet-121",
            .build = buildDenseNet121,
            .usual = imagenetSizes,
            .leastSide = 29};
}

} // namespace fedprint
