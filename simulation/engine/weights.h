#pragma once

#include "simulation/trace/model_facts.h"

#include <filesystem>
#include <span>

namespace fedprint
{

/// PyTorch's default initialisation, and torchvision's for ResNet's convolutions. The head's draws do not depend on the
/// rest, so that it starts alike whether or not it is trained alone.
std::vector<float> initialState(const Architecture& network, std::int64_t seed);

/// Overwrites the state with a safetensors file's tensors of the same names. A head made for another number of classes
/// is left out. Throws InputError, naming the file, when it is damaged or holds another network.
void loadWeights(const std::filesystem::path& file, const Architecture& network, std::span<float> state);

} // namespace fedprint
