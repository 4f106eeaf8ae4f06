#include "simulation/analysis/stop_rules.h"

#include <ranges>

namespace fedprint
{
namespace
{

/// The most accurate round. A tie goes to the earliest, which costs least.
const Round* bestRound(const Trace& trace)
{
    const auto best = std::ranges::max_element(trace.rounds, {}, &Round::accuracy);
    return best != trace.rounds.end() && best->accuracy ? &*best : nullptr;
}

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

void readAt(Result& result, const Round* round)
{
    result.rounds = roundsThrough(*result.trace, round);
    result.accuracy = round->accuracy;
    result.loss = round->loss;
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
    result.accuracy = result.loss = std::nullopt;
    std::int64_t count = 0;
    for (const Round& round : result.trace->rounds) {
        count += round.repeats;
        if (count <= affordable && round.accuracy) {
            result.rounds = count;
            result.accuracy = round.accuracy;
            result.loss = round.loss;
        }
    }
}

void chooseStop(Result& result)
{
    const Trace& trace = *result.trace;
    const AccountingSpec& accounting = result.scenario.deployment.accounting;
    result.status = trace.ending == Ending::Diverged ? Status::Diverged : Status::Ok;
    if (trace.rounds.empty())
        return;
    readAt(result, &trace.rounds.back());
    const Round* best = bestRound(trace);
    if (accounting.stopAt == StopAt::Budget) {
        readWithinBudget(result);
    } else if (accounting.stopAt == StopAt::Best && best) {
        readAt(result, best);
    } else if (accounting.stopAt == StopAt::Target && best) {
        const auto reached = std::ranges::find_if(
            trace.rounds, [&](const Round& round) { return round.accuracy >= accounting.targetAccuracy; });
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
