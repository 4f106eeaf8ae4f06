#pragma once

#include "simulation/engine/learner/learner.h"

#include <filesystem>

namespace fedprint
{

/// Writes every tensor of the model's `state_dict` as safetensors, with adapters that we added merged into their
/// weights. The metadata names the classes, and how images and targets were standardised. An existing file is replaced
/// only once the new one is whole. Throws InputError.
void saveModel(const std::filesystem::path& file, const Workload& workload, std::span<const float> state,
               const std::vector<std::string>& classNames);

} // namespace fedprint
