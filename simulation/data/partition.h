#pragma once

#include "simulation/data/dataset.h"
#include "simulation/trace/trace.h"

namespace fedprint
{

/// Who holds which training samples.
struct ClientSplit {
    /// By client, all that it trains on, ascending: its own samples, its overlap and the public set. May be empty.
    std::vector<std::vector<std::int32_t>> samples;
    std::vector<std::vector<std::int64_t>> classCounts; ///< Of `samples`, by client and then class.
    std::int64_t publicSamples = 0;                     ///< How many of each client's samples the server sends it.
    std::int64_t emptyClients = 0;
    std::vector<std::string> notes;
    std::vector<NamedClient> named;                     ///< The first clients, where they are the data's own.
    std::vector<std::vector<std::int32_t>> testSamples; ///< Of each of those, ascending.
};

/// Shares the training samples among `spec.clients` by `partition`, `dirichletBeta`, `minSamples`, `publicSamples`,
/// `overlap`, `seed` and the groups' `sizes`, whatever the mode. Throws InputError, before any drawing, when that
/// cannot be done.
ClientSplit splitAmongClients(const DatasetLabels& data, const TrainingSpec& spec,
                              const std::vector<GroupSize>& sizes = {});

/// One holder of all the training samples. The named clients are then the sites that they came from.
ClientSplit poolSamples(const DatasetLabels& data, const TrainingSpec& spec);

} // namespace fedprint
