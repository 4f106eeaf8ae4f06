#include "simulation/base/text.h"
#include "simulation/graph/builder.h"
#include "simulation/graph/models/built_in.h"

namespace fedprint
{

/// Hard et al. (2018): one LSTM layer with coupled input and forget gates, a projection, and a tied embedding.
ModelDefinition keyboardLstmModel()
{
    const auto build = [](const ModelSizes& sizes) {
        constexpr std::int64_t Vocabulary = 10000;
        constexpr std::int64_t Width = 96;
        constexpr std::int64_t Units = 670;
        GraphBuilder net({sizes.tokens}, ElementType::Whole);
        net.graph.tokens = sizes.tokens;
        const ValueId table = net.parameter("embedding.weight", {Vocabulary, Width});
        // The gates read each word beside the previous output. The steps are written as one, which costs the same.
        const ValueId both = net.reshape(net.embed(table, net.input()), {1, sizes.tokens, 2 * Width});
        const ValueId cell = net.reshape(net.linear("gates", both, 3 * Units), {1, sizes.tokens, Units});
        return net.finish(net.tiedLinear(net.linear("projection", cell, Width, false), table));
    };
    return {.id = "keyboard_lstm",
            .label = Text::tr("Keyboard LSTM"),
            .task = ModelTask::TextGeneration,
            .build = build,
            .usual = {.tokens = 20},
            .trainable = false};
}

} // namespace fedprint
