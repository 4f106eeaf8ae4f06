#include "simulation/base/text.h"
#include "simulation/graph/builder.h"
#include "simulation/graph/models/built_in.h"

namespace fedprint
{
namespace
{

/// Two 5×5 convolutions and two linear layers. With batch norm, the convolutions are padded.
template <std::int64_t First, std::int64_t Second, std::int64_t Hidden, bool Normalised>
ModelGraph buildConvNet(const ModelSizes& sizes)
{
    GraphBuilder net({sizes.input.channels, sizes.input.height, sizes.input.width});
    ValueId values = net.input();
    for (const auto& [number, channels] : {std::pair(1, First), std::pair(2, Second)}) {
        values = net.convolve(fill("conv%1", number), values,
                              {.channels = channels, .kernel = 5, .padding = Normalised ? 2 : 0, .bias = true});
        if (Normalised)
            values = net.batchNorm(fill("bn%1", number), values);
        // Pooling first gives the same values and leaves ReLU a quarter of the work.
        values = net.apply("relu", net.pool("max_pool2d", values, 2, 2));
    }
    values = net.apply("relu_", net.linear("fc1", net.flatten(values), Hidden));
    return net.finish(net.linear("fc2", values, sizes.classes));
}

ModelDefinition convNet(std::string id, std::string label, ModelGraph (*build)(const ModelSizes&),
                        std::int64_t leastSide)
{
    return {.id = std::move(id),
            .label = std::move(label),
            .build = build,
            .usual = mnistSizes,
            .leastSide = leastSide,
            .sideForLarge = 32};
}

} // namespace

ModelDefinition lenetModel()
{
    return convNet("lenet", Text::tr("LeNet"), buildConvNet<6, 16, 120, false>, 16);
}

ModelDefinition cnnModel()
{
    return convNet("cnn", Text::tr("CNN"), buildConvNet<32, 64, 512, false>, 16);
}

ModelDefinition convnet2Model()
{
    return convNet("convnet2", Text::tr("ConvNet2"), buildConvNet<32, 64, 2048, true>, 4);
}

} // namespace fedprint
