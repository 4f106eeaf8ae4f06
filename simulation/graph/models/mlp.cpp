#include "simulation/base/text.h"
#include "simulation/graph/builder.h"
#include "simulation/graph/models/built_in.h"

namespace fedprint
{

ModelDefinition mlpModel()
{
    const auto build = [](const ModelSizes& sizes) {
        GraphBuilder net({sizes.input.size()});
        const ValueId hidden = net.apply("relu_", net.linear("fc1", net.input(), 200));
        return net.finish(net.linear("fc2", hidden, sizes.classes));
    };
    return {.id = "mlp", .label = Text::tr("MLP"), .build = build, .usual = mnistSizes, .sideForLarge = 32};
}

} // namespace fedprint
