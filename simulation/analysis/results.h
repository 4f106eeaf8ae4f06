#pragma once

#include "simulation/analysis/study.h"
#include "simulation/analysis/sweep.h"
#include "simulation/carbon/footprint.h"

namespace fedprint
{

enum class Status { Ok, Diverged, TargetNotReached, Failed, NotRun };

/// One case of a scenario (one point of its sweep, one seed), read at its `accounting.stop_at`.
struct Result {
    std::size_t scenarioIndex = 0;
    Scenario scenario; ///< With the swept values set, and no sweep.
    std::vector<Assignment> swept;
    Status status = Status::NotRun;
    std::string problem;                ///< Why it failed, or why its last result is out of date.
    std::string changedFile;            ///< The file whose change put that result out of date, if one did.
    std::shared_ptr<const Trace> trace; ///< Null when failed or not run; the members below then mean nothing.
    std::int64_t rounds = 0;
    const Metric* metric = &knownMetrics().front(); ///< Never null. An import's own lives in `scenario.recorded`.
    std::optional<double> score;                    ///< In that metric.
    bool trivial = false;                           ///< The score is no better than the majority class's or the mean's.
    std::optional<double> accuracy;                 ///< Whatever the metric, as is the loss.
    std::optional<double> loss;
    Footprint footprint;
    bool pareto = false;

    /// Grams for each unit of the score (Qiu et al., Eq. 8, where it is accuracy).
    std::optional<double> carbonCost() const
    {
        if (!score || *score <= 0 || !metric->hasCarbonCost())
            return std::nullopt;
        return footprint.total.totalGrams() / *score;
    }
};

/// The passes over the data that one pooled run is charged for, which an estimate's guess makes fewer than its rounds.
std::optional<double> pooledPassesOf(const Result& result);

/// What a reader of a priced result should know: first why it cannot run, if so, then what was assumed or left out.
std::vector<std::string> cautionsOf(const Result& result);

struct Spread {
    double mean = 0;
    double deviation = 0; ///< Sample standard deviation; 0 for one value.
    double min = 0;
    double max = 0;
};

/// The results that differ only in their seed: one point on a chart.
struct Outcome {
    std::size_t scenarioIndex = 0;
    std::vector<Assignment> swept;                  ///< Without the seed.
    std::vector<std::size_t> results;               ///< Indices into Results::cases, priced ones first; never empty.
    Status status = Status::NotRun;                 ///< The worst among the priced seeds, if any is priced.
    const Metric* metric = &knownMetrics().front(); ///< Its first case's.
    std::optional<Spread> score;
    bool trivial = false; ///< The mean score is.
    std::optional<Spread> accuracy;
    std::optional<Spread> grams; ///< Absent until a seed is priced.
    bool pareto = false;
};

struct Results {
    std::vector<Result> cases;
    std::vector<Outcome> outcomes;
    std::optional<std::size_t> baseline; ///< The baseline scenario's first outcome.
    std::string folder;                  ///< The study's.

    /// The case that stands for an outcome where one is needed.
    const Result& first(const Outcome& outcome) const { return cases[outcome.results.front()]; }
};

/// The mean of `figure` over an outcome's priced seeds.
template <typename Function>
double meanOverSeeds(const Results& results, const Outcome& outcome, const Function& figure)
{
    double sum = 0;
    double count = 0;
    for (const std::size_t index : outcome.results) {
        if (results.cases[index].trace) {
            sum += figure(results.cases[index]);
            ++count;
        }
    }
    return count > 0 ? sum / count : 0;
}

inline double meanGrams(const Outcome& outcome)
{
    return outcome.grams ? outcome.grams->mean : 0;
}

/// The mean cost of a year over an outcome's seeds; absent until one is priced, and where a price is unknown.
inline std::optional<double> meanCost(const Results& results, const Outcome& outcome)
{
    const auto unknown = [](const Result& seed) { return seed.footprint.total.pricesKnown ? 0 : 1; };
    if (!outcome.grams || meanOverSeeds(results, outcome, unknown) > 0)
        return std::nullopt;
    return meanOverSeeds(results, outcome, [](const Result& seed) { return seed.footprint.total.knownCost(); });
}

/// The `status` column's word for it.
std::string_view statusId(Status status);

/// Whether the scenario stops at a carbon budget that the trace has overrun, so that no further round is needed.
bool spendsBudget(const Trace& trace, const Scenario& scenario);

/// Prices one scenario, its sweep aside, on a trace that suits it.
Result evaluate(Scenario scenario, std::shared_ptr<const Trace> trace);

/// Expands the sweeps and prices every case that has a trace. It trains nothing, and throws only
/// std::bad_alloc.
Results evaluate(const Study& study);

/// Whether two results may be ranked against each other: the same dataset and boundary.
bool comparable(const Scenario& one, const Scenario& other);

/// The scenario's name, then the swept values that set this outcome apart.
std::string labelOf(const Results& results, const Outcome& outcome);

/// A swept value for a label, such as "Participation 0.2" or "FedProx".
std::string describe(const Assignment& assignment);

} // namespace fedprint
