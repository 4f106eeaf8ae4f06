#include "simulation/trace/scoring.h"

#include "simulation/base/text.h"

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

/// How many steps of a shown score make 1.
double stepsInOne(const Metric& metric, double score)
{
    constexpr double RoundingError = 1e-12; // The mean's R² is 0 but for that.
    return metric.bounded() || std::abs(score) < RoundingError
               ? 1000
               : std::pow(10.0, 3 - std::floor(std::log10(std::abs(score))));
}

} // namespace

const Metric& metricOf(const Scenario& scenario, const Trace* trace)
{
    const std::string& id = scenario.deployment.accounting.metric;
    if (scenario.recorded) {
        const std::vector<Metric>& own = scenario.recorded->ownMetrics;
        if (const auto found = std::ranges::find(own, id, &Metric::id); found != own.end())
            return *found;
    }
    if (const Metric* known = findMetric(id))
        return *known;
    const TrainingSpec& spec = scenario.training;
    const bool regression =
        trace ? trace->data.regression : spec.source == Source::Simulate && spec.task == LearningTask::Regression;
    return *findMetric(regression ? "rmse" : "accuracy");
}

const Round* bestRound(const Trace& trace, const Metric& metric)
{
    const auto best = std::ranges::max_element(
        trace.rounds, {}, [&metric](const Round& round) { return metric.merit(round.score(metric.id)); });
    return best != trace.rounds.end() && best->score(metric.id) ? &*best : nullptr;
}

std::optional<double> trivialScore(const Trace& trace, const Metric& metric)
{
    const auto found = trace.data.trivialScores.find(metric.id);
    return found == trace.data.trivialScores.end() ? std::nullopt : std::optional(found->second);
}

bool isTrivial(const Trace& trace, const Metric& metric, double score)
{
    // The margin covers rounding, as when a score is the mean of several equal ones.
    const std::optional<double> trivial = trivialScore(trace, metric);
    return trivial && metric.merit(score) <= metric.merit(*trivial) + 1e-9 * std::abs(*trivial);
}

bool meetsTarget(const Trace& trace, const Metric& metric, std::optional<double> score, double target)
{
    return score && metric.merit(*score) >= metric.merit(target) && !isTrivial(trace, metric, *score);
}

std::string whyUnscored(const Trace& trace, const Metric& metric)
{
    const auto tested = std::ranges::find_if(trace.rounds, &Round::tested);
    if (tested == trace.rounds.end() || bestRound(trace, metric))
        return {};
    std::vector<std::string> held;
    for (const auto& [id, score] : tested->scores())
        held.push_back(id);
    const bool olderRun = trace.request.spec.source == Source::Simulate && trace.data.trivialScores.empty() &&
                          metric.recordedIn(trace.data.regression);
    return fill(olderRun ? Text::tr("This run was stored before %1 was recorded. Train it again, or set "
                                    "accounting.metric to one that it has: %2.")
                         : Text::tr("This run has no %1. Set accounting.metric to one that it has: %2."),
                metric.noun, joined(held));
}

void setTarget(AccountingSpec& accounting, const Metric& metric, double target)
{
    accounting.stopAt = StopAt::Target;
    accounting.targetScore.reset();
    if (metric.bounded())
        accounting.targetAccuracy = target;
    else
        accounting.targetScore = target;
}

double attainableTarget(const Metric& metric, double score)
{
    const double steps = stepsInOne(metric, score);
    const double merit = metric.merit(score);
    return metric.merit(std::min(merit, std::floor(merit * steps + 1e-6) / steps));
}

std::string plainScore(const Metric& metric, double score)
{
    const double steps = stepsInOne(metric, score);
    return metric.scale == Metric::Scale::Percent ? fill(Text::tr("%1%"), std::round(score * steps) / 10)
                                                  : fill("%1", std::round(score * steps) / steps);
}

} // namespace fedprint
