#include "simulation/base/text.h"
#include "simulation/graph/builder.h"
#include "simulation/graph/models/built_in.h"

namespace fedprint
{
namespace
{

ValueId convolveWithRelu6(GraphBuilder& net, const std::string& name, ValueId input, const ConvolutionPlan& plan)
{
    return net.apply("hardtanh_", net.batchNorm(name + ".1", net.convolve(name + ".0", input, plan)),
                     {{"min_val", 0.0}, {"max_val", 6.0}});
}

ValueId invertedResidual(GraphBuilder& net, const std::string& name, ValueId input, std::int64_t expansion,
                         std::int64_t channels, std::int64_t stride)
{
    const std::int64_t hidden = expansion * net.shapeOf(input)[1];
    int part = 0;
    const auto next = [&] { return fill("%1.conv.%2", name, part++); };
    ValueId values = expansion == 1 ? input : convolveWithRelu6(net, next(), input, {.channels = hidden});
    values = convolveWithRelu6(net, next(), values,
                               {.channels = hidden, .kernel = 3, .stride = stride, .padding = 1, .groups = hidden});
    values = net.convolve(next(), values, {.channels = channels});
    values = net.batchNorm(next(), values);
    return stride == 1 && net.shapeOf(input)[1] == channels ? net.add(values, input) : values;
}

/// Sandler et al. (2018), table 2, with torchvision's names and initialisation.
ModelGraph buildMobileNetV2(const ModelSizes& sizes)
{
    struct Stage {
        std::int64_t expansion, channels, blocks, stride;
    };
    GraphBuilder net({3, sizes.input.height, sizes.input.width});
    net.convolutionStart = WeightStart::KaimingFanOut;
    int feature = 0;
    const auto next = [&feature] { return fill("features.%1", feature++); };
    ValueId values =
        convolveWithRelu6(net, next(), net.input(), {.channels = 32, .kernel = 3, .stride = 2, .padding = 1});
    for (const Stage& stage : {Stage{1, 16, 1, 1},
                               {6, 24, 2, 2},
                               {6, 32, 3, 2},
                               {6, 64, 4, 2},
                               {6, 96, 3, 1},
                               {6, 160, 3, 2},
                               {6, 320, 1, 1}})
        for (std::int64_t block = 0; block < stage.blocks; ++block)
            values =
                invertedResidual(net, next(), values, stage.expansion, stage.channels, block == 0 ? stage.stride : 1);
    values = net.meanOverImage(convolveWithRelu6(net, next(), values, {.channels = 1280}));
    values = net.graph.addNode("dropout", {{"input", values}, {"p", 0.2}, {"train", true}}, {net.shapeOf(values)});
    values = net.linear("classifier.1", values, sizes.classes);
    net.graph.tensors.rbegin()[1].initialiser = {Initialiser::Kind::Normal, 0.01F};
    net.graph.tensors.back().initialiser = {};
    return net.finish(values);
}

} // namespace

ModelDefinition mobilenetV2Model()
{
    return {.id = "mobilenet_v2",
            .label = "MobileNetV2",
            .build = buildMobileNetV2,
            .usual = imagenetSizes,
            .leastSide = 4};
}

} // namespace fedprint
