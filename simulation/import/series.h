#pragma once

#include "simulation/import/imported.h"
#include "simulation/import/metric_names.h"

#include <map>

namespace fedprint::importing
{

/// One metric's values, as a reader finds them.
struct Series {
    std::string run;    ///< Empty when the file holds one.
    std::string origin; ///< Who evaluated, or on what, where the file says: "centralized".
    std::string metric;
    MetricKind kind = MetricKind::Unnamed;
    bool training = false;
    std::optional<bool> zeroIsUntrained;   ///< As the format has it; otherwise it is judged from the rounds.
    std::map<std::int64_t, double> values; ///< NaN where the file says that a value was not finite.
    RunFacts facts;
    std::optional<std::size_t> column; ///< In the reading. Unset until settleMetrics(), unless it is a table's own.
    /// Each client's value in the last round, with the samples that it was measured on.
    std::map<std::string, std::pair<double, double>> lastByClient;
    std::optional<Metric> score; ///< Set by settleMetrics() for the kind Score.
};

/// A round's number, if `value` can be one.
std::optional<std::int64_t> roundNumber(std::optional<double> value);

/// A metric under the file's name for it, whose values are never rescaled.
Metric scoreAsWritten(const std::string& name, Metric::Better better);

/// Accuracy, loss, another measure of quality, or left out.
std::vector<ColumnRole> metricRoles();

/// Lists the metrics in the reading, gives each series the kind that its name or a correction says, and drops those
/// that are left out or empty. Throws InputError.
void settleMetrics(std::vector<Series>& all, const ImportOptions& options, Imported& into);

/// Where no name says what a table measures, accuracy rises and loss falls. Throws InputError if the file's name says
/// otherwise.
void guessUnnamedMetrics(std::vector<Series>& all, Imported& into);

/// Pairs settled accuracies with losses, turns percentages into fractions, checks each run's length, and names and
/// orders the curves. Among equals the order of `series` stands. `recorded` has the facts of the runs that list their
/// work, which need no metric. Throws InputError if no curve is left.
void assembleCurves(std::vector<Series> series, const ImportOptions& options, Imported& into,
                    const std::map<std::string, RunFacts>& recorded = {});

} // namespace fedprint::importing
