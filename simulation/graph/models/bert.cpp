#include "simulation/graph/models/transformer.h"

namespace fedprint
{
namespace
{

/// The uncased English models of Devlin et al. (2019) and Sanh et al. (2019).
template <std::int64_t Layers, std::int64_t TokenTypes>
ModelDefinition bertOf(std::string id, std::string label)
{
    const auto build = [](const ModelSizes& sizes) {
        return buildTextEncoder({.width = 768,
                                 .layers = Layers,
                                 .heads = 12,
                                 .hidden = 3072,
                                 .vocabulary = 30522,
                                 .positions = 512,
                                 .tokenTypes = TokenTypes},
                                sizes);
    };
    return {.id = std::move(id),
            .label = std::move(label),
            .task = ModelTask::TextClassification,
            .build = build,
            .usual = {.classes = 2, .tokens = 128},
            .trainable = false};
}

} // namespace

ModelDefinition distilbertModel()
{
    return bertOf<6, 0>("distilbert", "DistilBERT");
}

ModelDefinition bertBaseModel()
{
    return bertOf<12, 2>("bert_base", "BERT base");
}

} // namespace fedprint
