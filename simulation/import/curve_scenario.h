#pragma once

#include "simulation/import/imported.h"
#include "simulation/scenario/scenario.h"
#include "simulation/trace/trace.h"

namespace fedprint
{

/// What a file leaves open about its curve.
struct CurveChoices {
    std::int64_t stepsPerRound = 1;
    bool zeroIsUntrained = true;
    bool useTimes = false; ///< The run's wall time, spread evenly over its rounds, is the devices' training time.

    static CurveChoices usualFor(const Curve& curve);
};

/// A scenario for a run, before its curve is attached: what the file says of it, and otherwise the fleet, dataset and
/// network of `like`.
Scenario scenarioFor(const Curve& curve, const Scenario& like);

/// Makes the curve the scenario's recorded trace, and sets its rounds. Throws InputError.
void attachCurve(Scenario& scenario, const Curve& curve, const CurveChoices& choices, const std::string& origin);

} // namespace fedprint
