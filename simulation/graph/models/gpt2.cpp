#include "simulation/graph/models/transformer.h"

namespace fedprint
{

/// The smallest of Radford et al. (2019).
ModelDefinition gpt2Model()
{
    const auto build = [](const ModelSizes& sizes) {
        return buildTextDecoder({.width = 768,
                                 .layers = 12,
                                 .heads = 12,
                                 .hidden = 3072,
                                 .vocabulary = 50257,
                                 .positions = 1024,
                                 .fusedProjections = true},
                                sizes);
    };
    return {.id = "gpt2",
            .label = "GPT-2",
            .task = ModelTask::TextGeneration,
            .build = build,
            .usual = {.tokens = 128},
            .trainable = false};
}

} // namespace fedprint
