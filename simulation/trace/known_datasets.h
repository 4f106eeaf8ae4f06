#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fedprint
{

/// What is published about a dataset, so that an estimate needs none of its files.
struct KnownDataset {
    std::string name; ///< The value of `training.dataset`.
    std::string label;
    std::string credit;
    std::int64_t trainSamples = 0;
    std::int64_t testSamples = 0;
    std::int64_t channels = 1;
    std::int64_t side = 0; ///< The longer side of its own images, in pixels.
    std::int64_t classes = 0;
    double bytesPerSample = 0;           ///< As stored.
    bool estimateOnly = false;           ///< Too large to simulate.
    std::vector<std::string> classNames; ///< Empty when its files name them, or they are too many.
};

const std::vector<KnownDataset>& knownDatasets();

/// Ignores letter case, hyphens, underscores and spaces. Null when the name is unknown, as a path is.
const KnownDataset* findKnownDataset(std::string_view name);

} // namespace fedprint
