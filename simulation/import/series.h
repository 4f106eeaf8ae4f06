#pragma once

#include "simulation/import/imported.h"
#include "simulation/import/names.h"

#include <map>

namespace fedprint::importing
{

/// One metric's values, as a reader finds them.
struct Series {
    std::string run;    ///< Empty when the file holds one.
    std::string origin; ///< Who evaluated, where a log says: "centralized".
    std::string metric;
    MetricKind kind = MetricKind::Unnamed;
    bool training = false;
    bool zeroIsUntrained = false; ///< The format says so; otherwise it is judged from the rounds.
    std::map<std::int64_t, double> values;
    RunFacts facts;
};

/// A round's number, if `value` can be one.
std::optional<std::int64_t> roundNumber(std::optional<double> value);

/// Pairs accuracies with losses, turns percentages into fractions, and names and orders the curves. Among equals the
/// order of `series` stands. Throws InputError if no curve is left.
void assembleCurves(std::vector<Series> series, const ImportOptions& options, Imported& into);

} // namespace fedprint::importing
