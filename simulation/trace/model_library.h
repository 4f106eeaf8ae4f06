#pragma once

#include "simulation/graph/models/built_in.h"
#include "simulation/scenario/training_spec.h"

#include <filesystem>

// From the text of `training.model` to a model. Results are remembered, and a file is read again when it changes.
// Each function throws InputError when the file is missing or cannot be used.
namespace fedprint
{

/// The `.pt2` or `config.json` file that the text names; empty for a built-in model.
std::filesystem::path modelPath(const std::string& model);

std::shared_ptr<const ModelDefinition> modelDefinition(const std::string& model);

/// Why the model can only be estimated, as a clause; empty when it can be trained.
std::string trainingObstacle(const std::string& model);

/// Whether it classifies images of any size into any classes, so that a dataset decides its shape.
bool adaptsToImages(const ModelDefinition& model);

/// The model as `spec` trains it, for a dataset's samples. One that does not adapt to them keeps its own sizes.
std::shared_ptr<const Architecture> architectureOf(const TrainingSpec& spec, InputShape input, std::int64_t classes);

/// The same with the model's usual input and classes, at the image size and sequence length of `spec`.
std::shared_ptr<const Architecture> usualArchitectureOf(const TrainingSpec& spec);

/// The side that images are trained at: `spec.imageSize`, else their own up to 64, else what suits the model.
std::int64_t imageSideFor(const TrainingSpec& spec, std::int64_t ownSide);

/// The tokens that a model reads. Both are 0 for a model that reads none.
struct TokenFormat {
    std::int64_t length = 0;
    std::int64_t vocabulary = 0; ///< Also 0 where the tokens do not go straight to an embedding.
};
TokenFormat tokenFormatOf(const TrainingSpec& spec);

} // namespace fedprint
