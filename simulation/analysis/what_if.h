#pragma once

#include "simulation/analysis/results.h"

// What a case comes to when the user changes its settings. Nothing is trained.
namespace fedprint
{

/// The scenario with the changes made. Hardware and places that they name are taken from `offered`.
Scenario withChanges(Scenario scenario, const std::vector<Assignment>& changes, const Figures& offered = {});

/// The scenario read as a study reads it, on `trace` if it is simulated. Absent if its settings are refused or it has
/// to be trained again.
std::optional<Result> resultOn(Scenario scenario, std::shared_ptr<const Trace> trace);

/// The same for a simulated scenario, on whichever of the results' traces suits it.
std::optional<Result> resultAmong(const Results& results, Scenario scenario);

/// An outcome's seeds that have a result.
std::vector<const Result*> seedsOf(const Results& results, const Outcome& outcome);

} // namespace fedprint
