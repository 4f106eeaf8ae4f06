#pragma once

#include "simulation/analysis/results.h"

#include <unordered_set>

namespace fedprint
{

using RequestSet = std::unordered_set<TrainingRequest, RequestHash>;

/// One training run, which serves every case with its request.
struct PlannedRun {
    TrainingRequest request;
    std::string label;
    std::vector<Scenario> cases; ///< The run ends early once all of them have spent a carbon budget.
    bool fromStart = false;      ///< It replaces what the cache holds of it.
    std::string modelFile;       ///< Where to save its final model; empty for nowhere.
};

/// Whether the case is a simulation that has been trained, or could be.
bool isTrainable(const Result& result);

/// The distinct runs that the untrained cases need, those whose last run failed included; of one scenario, or of all.
/// With `again`, the trained cases too, and all from the start.
/// Of runs that differ only in their rounds the shortest comes first, so that the next continues from it.
std::vector<PlannedRun> plannedRuns(const Results& results, std::optional<std::size_t> scenario = std::nullopt,
                                    bool again = false);

/// The run that writes a case's final model, from the cache's checkpoint where there is one. Throws InputError when the
/// case has no such model.
PlannedRun modelSavingRun(const Result& result, const std::string& file);

/// Whether one run can continue from the other.
bool differOnlyInRounds(TrainingRequest one, const TrainingRequest& other);

/// The floating-point operations of the training in a trace.
double trainingFlops(const Trace& trace);

} // namespace fedprint
