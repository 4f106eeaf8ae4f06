#include "simulation/analysis/stop_rules.h"

#include "simulation/trace/scoring.h"

#include <ranges>

namespace fedprint
{
namespace
{

std::int64_t roundsThrough(const Trace& trace, const Round* last)
{
    std::int64_t count = 0;
    for (const Round& round : trace.rounds) {
        count += round.repeats;
        if (&round == last)
            break;
    }
    return count;
}

std::int64_t affordableRounds(const Trace& trace, const Scenario& scenario)
{
    const auto counts = std::views::iota(std::int64_t{1}, trace.roundCount() + 1);
    const auto firstOverBudget = std::ranges::partition_point(counts, [&](std::int64_t rounds) {
        return account(trace, scenario, rounds).total.totalGrams() <= scenario.deployment.accounting.budgetG;
    });
    return static_cast<std::int64_t>(firstOverBudget - counts.begin());
}

void readScores(Result& result, const Round& round)
{
    result.score = round.score(result.metric->id);
    result.trivial = result.score && isTrivial(*result.trace, *result.metric, *result.score);
    result.accuracy = round.accuracy;
    result.loss = round.loss;
}

void readAt(Result& result, const Round* round)
{
    result.rounds = roundsThrough(*result.trace, round);
    readScores(result, *round);
}

/// The last tested round that the budget pays for or, failing one, the last round that it pays for.
void readWithinBudget(Result& result)
{
    const std::int64_t affordable = affordableRounds(*result.trace, result.scenario);
    const bool wholeRun = affordable == result.trace->roundCount();
    if (wholeRun)
        return;
    result.status = affordable > 0 ? Status::Ok : Status::TargetNotReached;
    result.rounds = affordable;
    readScores(result, Round());
    std::int64_t count = 0;
    for (const Round& round : result.trace->rounds) {
        count += round.repeats;
        if (count <= affordable && round.score(result.metric->id)) {
            result.rounds = count;
            readScores(result, round);
        }
    }
}

void chooseStop(Result& result)
{
    const Trace& trace = *result.trace;
    const AccountingSpec& accounting = result.scenario.deployment.accounting;
    const Metric& metric = metricOf(result.scenario, &trace);
    result.metric = &metric;
    result.status = trace.ending == Ending::Diverged ? Status::Diverged : Status::Ok;
    if (trace.rounds.empty())
        return;
    readAt(result, &trace.rounds.back());
    const Round* best = bestRound(trace, metric);
    // An estimate or an import without a score is taken at its word, but a simulation has to show one.
    const bool judged = best || (trace.request.spec.source == Source::Simulate && trace.rounds.back().tested());
    if (accounting.stopAt == StopAt::Budget) {
        readWithinBudget(result);
    } else if (accounting.stopAt == StopAt::Best && best) {
        readAt(result, best);
    } else if (accounting.stopAt == StopAt::Target && judged) {
        const auto reached = std::ranges::find_if(trace.rounds, [&](const Round& round) {
            return meetsTarget(trace, metric, round.score(metric.id), accounting.target());
        });
        if (reached != trace.rounds.end()) {
            // A deployment would have stopped here, whatever became of the run afterwards.
            result.status = Status::Ok;
            readAt(result, &*reached);
        } else if (result.status == Status::Ok) {
            result.status = Status::TargetNotReached;
        }
    }
}

} // namespace

void readAtStop(Result& result)
{
    chooseStop(result);
    result.footprint = account(*result.trace, result.scenario, result.rounds);
}

bool spendsBudget(const Trace& trace, const Scenario& scenario)
{
    const AccountingSpec& accounting = scenario.deployment.accounting;
    return accounting.stopAt == StopAt::Budget &&
           account(trace, scenario, trace.roundCount()).total.totalGrams() > accounting.budgetG;
}

} // namespace fedprint
