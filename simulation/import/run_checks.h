#pragma once

#include "simulation/import/series.h"

// What holds for a run as a whole, taken from all of its series and checked against what the file says of it.
namespace fedprint::importing
{

/// Whether the run's record shows time or an upload for training in round 0.
bool trainsInRoundZero(const RunFacts& facts);

/// Gives every series its run's last round, says whether round 0 was trained, and notes where the loss stopped being
/// finite. Values that are not finite are then removed.
void settleRuns(std::vector<Series>& all);

/// Records the facts `round-zero` and `time` for the curves, applies their corrections, and warns where the best curve
/// ends before its run does. Throws InputError.
void checkCurves(const Corrections& corrections, Imported& into);

} // namespace fedprint::importing
