#pragma once

#include "simulation/analysis/results.h"

namespace fedprint
{

/// Sets the status, rounds, metric and scores of a result that has a trace, at the round that `accounting.stop_at`
/// chooses, and prices those rounds.
void readAtStop(Result& result);

} // namespace fedprint
