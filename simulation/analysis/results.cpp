#include "simulation/analysis/results.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/known_datasets.h"
#include "simulation/trace/memory.h"

#include <future>
#include <ranges>
#include <unordered_map>

namespace fedprint
{
namespace
{

constexpr std::string_view seedKey = "training.seed";

/// Of equally accurate rounds the first, which costs least.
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

void readAtStop(Result& result)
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

/// Finds a study's traces by their request without comparing each with each.
class TraceIndex
{
public:
    explicit TraceIndex(const Study& study)
    {
        for (const auto& trace : study.traces)
            m_traces.emplace(RequestHash()(trace->request), trace);
    }

    std::shared_ptr<const Trace> find(const TrainingRequest& request, const Scenario& scenario) const
    {
        const auto [first, last] = m_traces.equal_range(RequestHash()(request));
        for (const auto& [hash, trace] : std::ranges::subrange(first, last))
            if (trace->request == request && (trace->ending != Ending::Stopped || spendsBudget(*trace, scenario)))
                return trace;
        return nullptr;
    }

private:
    std::unordered_multimap<std::size_t, std::shared_ptr<const Trace>> m_traces;
};

void priceCase(Result& result, const Study& study, const TraceIndex& index)
{
    const Scenario& scenario = result.scenario;
    if (const auto problems = problemsOf(scenario); !problems.empty())
        throw InputError(problems.front().message, problems.front().key);
    if (scenario.training.source == Source::Estimate) {
        result.trace = std::make_shared<const Trace>(estimateTrace(scenario));
    } else if (scenario.training.source == Source::Import) {
        result.trace = std::make_shared<const Trace>(importedTrace(scenario));
    } else if (scenario.training.source != Source::Simulate) {
        result.trace = scenario.recorded;
    } else {
        const TrainingRequest request = requestOf(scenario);
        result.trace = index.find(request, scenario);
        if (!result.trace) {
            if (const auto failure = std::ranges::find(study.failures, request, &Failure::request);
                failure != study.failures.end())
                throw InputError(failure->message);
            return;
        }
    }
    readAtStop(result);
    result.footprint = account(*result.trace, scenario, result.rounds);
}

Spread spreadOf(const std::vector<double>& values)
{
    const auto count = static_cast<double>(values.size());
    const auto [min, max] = std::ranges::minmax(values);
    Spread spread{.mean = std::accumulate(values.begin(), values.end(), 0.0) / count, .min = min, .max = max};
    for (const double value : values)
        spread.deviation += (value - spread.mean) * (value - spread.mean);
    spread.deviation = count > 1 ? std::sqrt(spread.deviation / (count - 1)) : 0;
    return spread;
}

void summarise(Outcome& outcome, const std::vector<Result>& cases)
{
    std::ranges::stable_partition(outcome.results,
                                  [&cases](std::size_t index) { return cases[index].trace != nullptr; });
    outcome.status = cases[outcome.results.front()].status;
    std::vector<double> accuracies;
    std::vector<double> grams;
    for (const std::size_t index : outcome.results) {
        const Result& result = cases[index];
        if (!result.trace)
            break;
        if (result.status == Status::Diverged || outcome.status == Status::Ok)
            outcome.status = result.status;
        if (result.accuracy)
            accuracies.push_back(*result.accuracy);
        grams.push_back(result.footprint.total.totalGrams());
    }
    if (!accuracies.empty())
        outcome.accuracy = spreadOf(accuracies);
    if (!grams.empty())
        outcome.grams = spreadOf(grams);
}

/// Appends `make(0)` to `make(count - 1)`. A large sweep is shared among the cores, so that it follows a slider.
template <typename Make>
void appendInParallel(std::vector<Result>& cases, std::size_t count, const Make& make)
{
    constexpr std::size_t worthAThread = 500;
    std::size_t parts = count / worthAThread;
    parts = parts < 2 ? 1 : std::min(parts, static_cast<std::size_t>(workerCount(0)));
    const auto makePart = [&](std::size_t part, std::vector<Result>& into) {
        for (std::size_t number = count * part / parts; number < count * (part + 1) / parts; ++number)
            into.push_back(make(number));
    };
    std::vector<std::future<std::vector<Result>>> others;
    for (std::size_t part = 1; part < parts; ++part)
        others.push_back(std::async(std::launch::async, [&, part] {
            std::vector<Result> made;
            made.reserve(count / parts + 1);
            makePart(part, made);
            return made;
        }));
    makePart(0, cases);
    for (auto& other : others)
        std::ranges::move(other.get(), std::back_inserter(cases));
}

void addCases(Results& results, const Study& study, std::size_t scenarioIndex, const TraceIndex& index)
{
    Scenario base = study.scenarios[scenarioIndex];
    const bool tooMany = caseCount(base) > mostCases;
    std::vector<SweepAxis> axes = std::exchange(base.sweep, {});
    std::erase_if(axes, [tooMany](const SweepAxis& axis) { return tooMany || axis.values.empty(); });
    // Seeds vary fastest, so that an outcome's cases lie together.
    std::ranges::stable_partition(axes, [](const SweepAxis& axis) { return axis.key != seedKey; });
    const std::size_t seeds = !axes.empty() && axes.back().key == seedKey ? axes.back().values.size() : 1;
    std::size_t count = 1;
    for (const SweepAxis& axis : axes)
        count *= axis.values.size();

    const auto caseNumber = [&](std::size_t number) {
        Result result{.scenarioIndex = scenarioIndex, .scenario = base};
        result.swept.reserve(axes.size());
        std::size_t stride = count;
        for (const SweepAxis& axis : axes) {
            stride /= axis.values.size();
            result.swept.push_back({axis.key, axis.values[number / stride % axis.values.size()]});
        }
        try {
            if (tooMany) {
                result.scenario.sweep = study.scenarios[scenarioIndex].sweep;
                throw InputError(fill(Text::tr("sweep: it can have at most %1 cases."), mostCases));
            }
            for (const auto& [key, value] : result.swept)
                setValue(result.scenario, key, value);
            priceCase(result, study, index);
        } catch (const std::exception& error) {
            result.status = Status::Failed;
            result.problem = error.what();
            result.trace = nullptr;
            result.accuracy = std::nullopt;
        }
        return result;
    };
    const std::size_t first = results.cases.size();
    appendInParallel(results.cases, count, caseNumber);

    for (std::size_t number = 0; number < count; ++number) {
        if (number % seeds == 0) {
            results.outcomes.push_back({.scenarioIndex = scenarioIndex, .swept = results.cases[first + number].swept});
            std::erase_if(results.outcomes.back().swept, [](const Assignment& axis) { return axis.key == seedKey; });
        }
        results.outcomes.back().results.push_back(first + number);
    }
}

struct FrontCandidate {
    const Scenario* scenario;
    double grams;
    double accuracy;
    bool* pareto;
};

void markFronts(std::vector<FrontCandidate> candidates)
{
    std::ranges::sort(candidates, {},
                      [](const FrontCandidate& point) { return std::pair(point.grams, -point.accuracy); });
    std::vector<const FrontCandidate*> leaders; // The most accurate so far of each comparable set.
    for (const FrontCandidate& point : candidates) {
        const auto leader = std::ranges::find_if(
            leaders, [&point](const FrontCandidate* other) { return comparable(*point.scenario, *other->scenario); });
        if (leader == leaders.end())
            leaders.push_back(&point);
        else if (point.accuracy > (*leader)->accuracy ||
                 (point.accuracy == (*leader)->accuracy && point.grams == (*leader)->grams))
            *leader = &point;
        else
            continue;
        *point.pareto = true;
    }
}

void markPareto(Results& results)
{
    std::vector<FrontCandidate> cases;
    for (Result& result : results.cases)
        if (result.status == Status::Ok && result.accuracy)
            cases.push_back({&result.scenario, result.footprint.total.totalGrams(), *result.accuracy, &result.pareto});
    markFronts(std::move(cases));
    std::vector<FrontCandidate> outcomes;
    for (Outcome& outcome : results.outcomes)
        if (outcome.status == Status::Ok && outcome.accuracy)
            outcomes.push_back(
                {&results.first(outcome).scenario, outcome.grams->mean, outcome.accuracy->mean, &outcome.pareto});
    markFronts(std::move(outcomes));
}

} // namespace

double caseCount(const Scenario& scenario)
{
    double count = 1;
    for (const SweepAxis& axis : scenario.sweep)
        count *= static_cast<double>(std::max<std::size_t>(1, axis.values.size()));
    return count;
}

std::string_view statusId(Status status)
{
    constexpr std::array<std::string_view, 5> ids{"ok", "diverged", "target_not_reached", "failed", "not_run"};
    return ids[static_cast<std::size_t>(status)];
}

TrainingRequest requestOf(const Scenario& scenario)
{
    return {.spec = effectiveTraining(scenario), .steering = steeringOf(scenario)};
}

std::size_t RequestHash::operator()(const TrainingRequest& request) const
{
    const auto hashOfAll = [](const auto&... parts) {
        std::size_t hash = 0;
        ((hash = hash * 1'000'003 + std::hash<std::decay_t<decltype(parts)>>()(parts)), ...);
        return hash;
    };
    const TrainingSpec& spec = request.spec;
    return hashOfAll(spec.seed, spec.clients, spec.rounds, spec.localEpochs, spec.batchSize, spec.samples.value_or(0),
                     spec.participation, spec.dirichletBeta, spec.learningRate, spec.momentum, spec.epsilon,
                     spec.dropout, spec.proxMu, spec.faultyShare, spec.strategy, spec.model);
}

bool spendsBudget(const Trace& trace, const Scenario& scenario)
{
    const AccountingSpec& accounting = scenario.deployment.accounting;
    return accounting.stopAt == StopAt::Budget &&
           account(trace, scenario, trace.roundCount()).total.totalGrams() > accounting.budgetG;
}

Result evaluate(Scenario scenario, std::shared_ptr<const Trace> trace)
{
    Result result{.scenario = std::move(scenario), .trace = std::move(trace)};
    result.scenario.sweep.clear();
    readAtStop(result);
    result.footprint = account(*result.trace, result.scenario, result.rounds);
    return result;
}

Results evaluate(const Study& study)
{
    Results results;
    double expected = 0;
    for (const Scenario& scenario : study.scenarios)
        expected += caseCount(scenario);
    results.cases.reserve(static_cast<std::size_t>(std::min<double>(expected, mostCases)));
    results.outcomes.reserve(results.cases.capacity());
    const TraceIndex index(study);
    for (std::size_t scenario = 0; scenario < study.scenarios.size(); ++scenario) {
        if (scenario == study.baseline)
            results.baseline = results.outcomes.size();
        addCases(results, study, scenario, index);
    }
    for (Outcome& outcome : results.outcomes)
        summarise(outcome, results.cases);
    markPareto(results);
    return results;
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

std::string labelOf(const Results& results, const Outcome& outcome)
{
    std::vector<std::string> parts{results.first(outcome).scenario.name};
    for (const auto& [key, value] : outcome.swept)
        if (key != "name")
            parts.push_back(describe({key, value}));
    return joined(parts);
}

std::string describe(const Assignment& assignment)
{
    const auto [setting, site] = findSetting(assignment.key);
    std::string text = valueText(assignment.value);
    if (const auto choice = std::ranges::find(setting->choices, text, &Choice::id); choice != setting->choices.end())
        text = choice->label;
    else if (!std::holds_alternative<std::string>(assignment.value))
        text = setting->label + ' ' + (text.empty() ? Text::tr("unset") : text);
    return site == Access::ServerSite ? fill(Text::tr("server %1"), text) : text;
}

} // namespace fedprint
