#pragma once

#include "simulation/scenario/training_spec.h"

#include <map>
#include <string_view>
#include <vector>

namespace fedprint
{

struct Result;

/// A metric's raw value, or why there is none.
struct Reading {
    std::optional<double> value;
    std::string reason;
    std::string note;
    bool modelled = false; ///< Worked out from other measurements, for a metric that is measured where it can be.
};

/// What the metrics and the fact sheet read from a result.
struct TrustInputs {
    TrainingSpec training;                        ///< With the settings that have no effect at their defaults.
    std::map<std::string_view, Reading> readings; ///< By metric, the fact sheet's own seven aside.
    std::optional<double> epsilon;                ///< Spent by the stopping round; none without differential privacy.
    std::string noRun;                            ///< Why nothing was measured; empty after a run.
    std::vector<std::string> warnings;

    std::optional<double> value(std::string_view metric) const { return readings.at(metric).value; }
};

TrustInputs trustInputsOf(const Result& result);

} // namespace fedprint
