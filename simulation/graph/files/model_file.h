#pragma once

#include "simulation/graph/models/built_in.h"

#include <filesystem>
#include <span>

// Models that come from a user's file. Each function throws InputError with the file's name and the way out.
namespace fedprint
{

/// A file that `torch.export.save` wrote. Its tensors' values are not read.
ModelGraph readExportedGraph(const std::filesystem::path& file);

/// Writes the values that the file holds for these tensors at their offsets.
void readExportedValues(const std::filesystem::path& file, const std::vector<TensorSlot>& slots,
                        std::span<float> values);

/// A Hugging Face `config.json`, as a model that is built for any sizes. Its label is the family's name.
ModelDefinition readModelConfig(const std::filesystem::path& file);

[[noreturn]] void refuseModelFile(const std::filesystem::path& file, const std::string& reason);

} // namespace fedprint
