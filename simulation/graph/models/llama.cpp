#include "simulation/graph/models/transformer.h"

namespace fedprint
{
namespace
{

/// The shapes of Meta's Llama 3.2 1B and Llama 3.1 8B, whose weights are published in 16 bits.
template <std::int64_t Width, std::int64_t Layers, std::int64_t Hidden, bool Tied>
ModelDefinition llamaOf(std::string id, std::string label)
{
    const auto build = [](const ModelSizes& sizes) {
        ModelGraph graph = buildTextDecoder(llamaLike({.width = Width,
                                                       .layers = Layers,
                                                       .heads = 32,
                                                       .hidden = Hidden,
                                                       .vocabulary = 128256,
                                                       .keyHeads = 8,
                                                       .tiedOutput = Tied}),
                                            sizes);
        graph.bytesPerStoredValue = 2;
        return graph;
    };
    return {.id = std::move(id),
            .label = std::move(label),
            .task = ModelTask::TextGeneration,
            .build = build,
            .usual = {.tokens = 512},
            .trainable = false};
}

} // namespace

ModelDefinition llama1bModel()
{
    return llamaOf<2048, 16, 8192, true>("llama_1b", "Llama 1B");
}

ModelDefinition llama8bModel()
{
    return llamaOf<4096, 32, 14336, false>("llama_8b", "Llama 8B");
}

} // namespace fedprint
