#pragma once

#include "simulation/graph/architecture.h"

#include <functional>

/// The built-in models, in the picker's order. `X(name)` stands for `name##Model()`, which a file in this folder
/// defines.
#define FEDPRINT_MODELS(X)                                                                                             \
    X(mlp)                                                                                                             \
    X(lenet)                                                                                                           \
    X(cnn)                                                                                                             \
    X(convnet2)                                                                                                        \
    X(resnet18)                                                                                                        \
    X(resnet50)                                                                                                        \
    X(densenet121)                                                                                                     \
    X(mobilenetV2)                                                                                                     \
    X(vitB16)                                                                                                          \
    X(unet3d)                                                                                                          \
    X(distilbert)                                                                                                      \
    X(bertBase)                                                                                                        \
    X(keyboardLstm)                                                                                                    \
    X(gpt2)                                                                                                            \
    X(llama1b)                                                                                                         \
    X(llama8b)                                                                                                         \
    X(whisperTiny)

namespace fedprint
{

enum class ModelTask {
    ImageClassification,
    Segmentation,
    TextClassification,
    TextGeneration,
    SpeechRecognition,
    Other
};

std::string labelOf(ModelTask task);

/// The sizes that a model is built for.
struct ModelSizes {
    InputShape input;
    std::int64_t classes = 0;
    std::int64_t tokens = 0; ///< 0 for a model that has no choice of sequence length.

    auto operator<=>(const ModelSizes&) const = default;
};

/// A model before its sizes are chosen.
struct ModelDefinition {
    std::string id; ///< The value of `training.model`.
    std::string label;
    ModelTask task = ModelTask::ImageClassification;
    std::function<ModelGraph(const ModelSizes&)> build;
    ModelSizes usual;                ///< What it is published with, or most often trained on.
    std::int64_t leastSide = 0;      ///< Of an image; 0 if it reads tables too.
    std::int64_t sideForLarge = 224; ///< What images of more than 64 pixels are resized to.
    bool resizesSmall = false;       ///< Smaller images are resized to that too.
    bool fixedSizes = false;         ///< It was exported for its usual sizes, and takes no others.
    bool trainable = true;           ///< Otherwise its graph has the right shapes and costs, but cannot be run.
    bool hasImagenetWeights = false; ///< `training.weights=imagenet` is for this model.
    double bytesPerSample = 0;       ///< Raw, for a model whose samples are neither flat images nor text.
};

const std::vector<ModelDefinition>& builtInModels();

/// Null for anything else, such as a path.
const ModelDefinition* findBuiltInModel(std::string_view id);

inline constexpr ModelSizes imagenetSizes{{3, 224, 224}, 1000};
inline constexpr ModelSizes mnistSizes{{1, 28, 28}, 10};

#define FEDPRINT_DECLARE_MODEL(name) ModelDefinition name##Model();
FEDPRINT_MODELS(FEDPRINT_DECLARE_MODEL)
#undef FEDPRINT_DECLARE_MODEL

} // namespace fedprint
