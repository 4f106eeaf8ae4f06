#pragma once

#include "simulation/scenario/figures.h"
#include "simulation/scenario/training_spec.h"

namespace fedprint
{

/// Under 8-bit compression, this many values in a row share one 32-bit scale.
inline constexpr std::size_t valuesPerScale = 256;

/// How many of `values` top-k sends.
double topKCount(const TrainingSpec& spec, double values);

/// A model cannot lose most of its weights, so top-k downloads are of each round's change. The other kinds round the
/// model itself.
inline bool downloadsChanges(const TrainingSpec& spec)
{
    return spec.compressDownload && spec.compression == Compression::TopK;
}

struct Traffic {
    double down = 0;
    double up = 0;
};

/// The bytes that one client moves in one round; none unless training is federated. `missedChanges` counts the changes
/// to the model since the client last had it, and is empty if it never did.
Traffic roundTraffic(const TrainingSpec& spec, const ModelFacts& model, std::optional<double> missedChanges = {});

/// The expected mean of roundTraffic() over a whole run.
Traffic meanRoundTraffic(const TrainingSpec& spec, const ModelFacts& model);

/// How many others a client shares a mask with under secure aggregation.
std::int64_t maskNeighbours(std::int64_t cohort);

} // namespace fedprint
