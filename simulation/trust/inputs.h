#pragma once

#include "simulation/scenario/training_spec.h"
#include "simulation/trust/evidence.h"

#include <map>
#include <string_view>
#include <vector>

namespace fedprint
{

struct Metric;
struct Result;
struct Trace;

/// A metric's raw value, or why there is none.
struct Reading {
    std::optional<double> value;
    std::string reason;
    std::string note;
    bool modelled = false; ///< Worked out from other measurements, for a metric that is measured where it can be.
    TrustGap gap = TrustGap::Unknown;
    std::optional<Evidence> mix = {}; ///< The shares of each kind of input, where the metric's own kind is not all.
    bool blocked = false;             ///< The option's other choices rule out the step that would raise it.
};

/// What the metrics and the fact sheet read from a result.
struct TrustInputs {
    TrainingSpec training;                        ///< With the settings that have no effect at their defaults.
    std::map<std::string_view, Reading> readings; ///< By metric, the fact sheet's own seven aside.
    std::optional<double> epsilon;                ///< Spent by the stopping round; none without differential privacy.
    bool emptyGuarantee = false;                  ///< Differential privacy is on, but its ε or δ promises nothing.
    std::string noRun;                            ///< Why nothing was measured; empty after a run.
    std::vector<std::string> warnings;

    std::optional<double> value(std::string_view metric) const { return readings.at(metric).value; }
};

TrustInputs trustInputsOf(const Result& result);

/// What the trivial answer scores or, where the trace does not say, a random pick of a class.
std::optional<double> guessedScore(const Trace& trace, const Metric& metric);

} // namespace fedprint
