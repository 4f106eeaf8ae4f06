#pragma once

#include "simulation/scenario/scenario.h"
#include "simulation/trace/trace.h"

// Reading a trace in the metric that a scenario chooses.
namespace fedprint
{

/// What `accounting.metric` names. Automatic is RMSE for regression, which only `trace` may reveal, and otherwise
/// accuracy. It lives as long as the scenario's recorded trace.
const Metric& metricOf(const Scenario& scenario, const Trace* trace = nullptr);

/// The round with the best score, or null if none has one. A tie goes to the earliest, which costs least.
const Round* bestRound(const Trace& trace, const Metric& metric);

/// What the majority class or the mean scores on the trace's test set, if that was recorded.
std::optional<double> trivialScore(const Trace& trace, const Metric& metric);

/// Whether the score is no better than trivialScore().
bool isTrivial(const Trace& trace, const Metric& metric, double score);

/// A trivial score meets no target.
bool meetsTarget(const Trace& trace, const Metric& metric, std::optional<double> score, double target);

/// Why a trace that was tested has no value of the metric, and the way out; otherwise empty.
std::string whyUnscored(const Trace& trace, const Metric& metric);

/// Stops at this score, through the setting that suits the metric's scale.
void setTarget(AccountingSpec& accounting, const Metric& metric, double target);

/// A round figure that is just no better than `score`: in thousandths, or four digits where the scale is open.
double attainableTarget(const Metric& metric, double score);

/// "85.2%" or "54.31", for texts that are made without Qt.
std::string plainScore(const Metric& metric, double score);

} // namespace fedprint
