#include "simulation/analysis/pareto.h"

#include "simulation/trace/known_datasets.h"

namespace fedprint
{
namespace
{

struct FrontCandidate {
    const Scenario* scenario;
    double grams;
    const Metric* metric;
    double merit;
    bool* pareto;
};

void markFronts(std::vector<FrontCandidate> candidates)
{
    std::ranges::sort(candidates, {}, [](const FrontCandidate& point) { return std::pair(point.grams, -point.merit); });
    std::vector<const FrontCandidate*> leaders; // The best so far of each comparable set.
    for (const FrontCandidate& point : candidates) {
        const auto leader = std::ranges::find_if(leaders, [&point](const FrontCandidate* other) {
            return point.metric->id == other->metric->id && comparable(*point.scenario, *other->scenario);
        });
        if (leader == leaders.end())
            leaders.push_back(&point);
        else if (point.merit > (*leader)->merit || (point.merit == (*leader)->merit && point.grams == (*leader)->grams))
            *leader = &point;
        else
            continue;
        *point.pareto = true;
    }
}

} // namespace

void markPareto(Results& results)
{
    std::vector<FrontCandidate> cases;
    for (Result& result : results.cases)
        if (result.status == Status::Ok && result.score && !result.trivial)
            cases.push_back({&result.scenario, result.footprint.total.totalGrams(), result.metric,
                             result.metric->merit(*result.score), &result.pareto});
    markFronts(std::move(cases));
    std::vector<FrontCandidate> outcomes;
    for (Outcome& outcome : results.outcomes)
        if (outcome.status == Status::Ok && outcome.score && !outcome.trivial)
            outcomes.push_back({&results.first(outcome).scenario, outcome.grams->mean, outcome.metric,
                                outcome.metric->merit(outcome.score->mean), &outcome.pareto});
    markFronts(std::move(outcomes));
}

std::deque<bool> costFrontOf(const Results& results, Currency currency)
{
    std::deque<bool> front(results.outcomes.size());
    std::vector<FrontCandidate> candidates;
    for (std::size_t index = 0; index < front.size(); ++index) {
        const Outcome& outcome = results.outcomes[index];
        const Scenario& scenario = results.first(outcome).scenario;
        const std::optional<double> cost = meanCost(results, outcome);
        if (cost && scenario.deployment.accounting.currency == currency && outcome.status == Status::Ok &&
            outcome.score && !outcome.trivial)
            candidates.push_back(
                {&scenario, *cost, outcome.metric, outcome.metric->merit(outcome.score->mean), &front[index]});
    }
    markFronts(std::move(candidates));
    return front;
}

bool comparable(const Scenario& one, const Scenario& other)
{
    if (one.deployment.accounting.boundary != other.deployment.accounting.boundary)
        return false;
    if (one.training.dataset == other.training.dataset)
        return true;
    const KnownDataset* known = findKnownDataset(one.training.dataset);
    return known && known == findKnownDataset(other.training.dataset);
}

} // namespace fedprint
