#include "simulation/graph/models/transformer.h"

namespace fedprint
{

/// Dosovitskiy et al. (2021). People enlarge small images for it, since a patch is 16 pixels wide.
ModelDefinition vitB16Model()
{
    const auto build = [](const ModelSizes& sizes) {
        return buildVisionTransformer(
            {.width = 768, .layers = 12, .heads = 12, .hidden = 3072, .patch = 16, .fusedProjections = true}, sizes);
    };
    return {.id = "vit_b_16",
            .label = "ViT-B/16",
            .build = build,
            .usual = imagenetSizes,
            .leastSide = 16,
            .resizesSmall = true,
            .trainable = false};
}

} // namespace fedprint
