#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace fedprint
{

/// Where downloaded datasets and weights are kept: `fedprint` under XDG_DATA_HOME.
std::filesystem::path storeFolder();

/// A known dataset's folder in the store, whether or not it exists.
std::filesystem::path storedDatasetFolder(std::string_view name);

/// The file in the store that `training.weights=imagenet` names, whether or not it exists.
std::filesystem::path storedImagenetWeights();

/// Where a known dataset is on this computer, in the store or from a system package; empty when it is missing.
std::filesystem::path installedDataset(std::string_view name);

/// The file or folder that `training.dataset` names. Throws InputError, saying how to get it, when it is missing.
std::filesystem::path datasetPath(const std::string& dataset);

/// The safetensors file that `training.weights` names; empty for `none`. Throws InputError when it is missing.
std::filesystem::path weightsPath(const std::string& weights);

/// A hash of a file's content, in hexadecimal, remembered while its size and time stay the same.
std::string fileHash(const std::filesystem::path& file);

} // namespace fedprint
