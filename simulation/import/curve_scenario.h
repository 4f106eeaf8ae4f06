#pragma once

#include "simulation/import/imported.h"
#include "simulation/scenario/scenario.h"
#include "simulation/trace/trace.h"

namespace fedprint
{

/// A scenario for a run, before its curve is attached: what the file says of it, and otherwise the fleet, dataset and
/// network of `like`.
Scenario scenarioFor(const Curve& curve, const Scenario& like);

/// Makes the curve the scenario's recorded trace, and sets its rounds. A time for the whole run is spread evenly over
/// the rounds, and metered energy gives the groups their power. Throws InputError.
void attachCurve(Scenario& scenario, const Curve& curve, std::int64_t stepsPerRound, const std::string& origin);

} // namespace fedprint
