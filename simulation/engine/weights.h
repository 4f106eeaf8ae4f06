#pragma once

#include "simulation/trace/model_facts.h"

#include <filesystem>
#include <span>

namespace fedprint
{

/// Which of a model's tensors: those of the state, or the frozen ones.
enum class TensorSet { State, Frozen };

/// Values by each tensor's initialiser. The head's draws do not depend on the rest, so that it starts alike whether or
/// not it is trained alone. `modelFile` is the export that holds the stored ones.
std::vector<float> initialValues(const Architecture& model, TensorSet set, std::int64_t seed,
                                 const std::filesystem::path& modelFile = {});

/// Overwrites the values with a safetensors file's tensors of the same names. A head made for another number of classes
/// is left out. Throws InputError, naming the file, when it is damaged or holds another model.
void loadWeights(const std::filesystem::path& file, const Architecture& model, TensorSet set, std::span<float> values);

} // namespace fedprint
