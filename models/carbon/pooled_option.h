#pragma once

#include "simulation/scenario/scenario.h"

// The pooled option that a federation is fairly compared with.
namespace fedprint
{

/// The median of Qiu et al.'s seven experiments that were run both ways.
inline constexpr double usualExtraPasses = 5;

/// One client a round on even data is ordinary sequential training, which needs no extra passes.
bool needsExtraPasses(const TrainingSpec& federated);

/// Gives a pooled scenario `passes` over the data. A simulation is tested each time it has made `passesPerTest`.
void planPooledPasses(Scenario& pooled, double passes, double passesPerTest);

/// Replaces what a pooled copy only inherited: the default server, unless `serverChosen`, and the batch, which was one
/// client's.
void equipPooled(Scenario& pooled, std::int64_t clientsPerRound, bool serverChosen);

/// Chooses the batch again after the federation changed from `before` to `after`, unless the user chose `earlier`'s.
void replanPooledBatch(const Scenario& earlier, const TrainingSpec& before, const TrainingSpec& after,
                       Scenario& pooled);

/// What the pooled option runs on and assumes, and how to overrule it.
std::string describePooled(const Scenario& pooled);

} // namespace fedprint
