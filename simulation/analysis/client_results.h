#pragma once

#include "simulation/analysis/results.h"

// A result client by client: what each holds, what it emits, and how well the model serves it.
namespace fedprint
{

struct ClientResult {
    std::string name;                 ///< The data's, or that of a group that it alone is in; else empty.
    std::optional<std::size_t> group; ///< Absent where the client stands for a part of a larger fleet.
    double samples = 0;
    std::int64_t testSamples = 0;
    double grams = 0;
    std::optional<double> score; ///< In the result's metric.
    /// It has no test samples, so its score is the accuracy on each class of the shared test set, weighted by its own
    /// mix of classes. That misses any other way in which its data differs.
    bool modelled = false;
    std::optional<double> scoreAlone; ///< The same, had it trained alone.

    /// Positive when joining is better, whichever way the metric runs.
    std::optional<double> gain(const Metric& metric) const
    {
        return score && scoreAlone ? std::optional(metric.merit(*score) - metric.merit(*scoreAlone)) : std::nullopt;
    }
};

/// The study's case in which the same clients train the same model alone; null if it has none.
const Result* aloneResultFor(const Results& results, const Result& result);

/// For a result with a trace. `alone` is aloneResultFor()'s. The scores are the final model's.
std::vector<ClientResult> clientResultsOf(const Result& result, const Result* alone = nullptr);

/// Each client's ClientResult::name and ::group alone, which needs no pricing. `trace` may be null.
std::vector<ClientResult> clientNamesOf(const Trace* trace, const Scenario& scenario);

} // namespace fedprint
