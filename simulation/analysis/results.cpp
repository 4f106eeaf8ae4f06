#include "simulation/analysis/results.h"

#include "simulation/analysis/parallel.h"
#include "simulation/analysis/pareto.h"
#include "simulation/analysis/stop_rules.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/data_terms.h"
#include "simulation/carbon/feasibility.h"
#include "simulation/carbon/group_sizes.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/scoring.h"

#include <atomic>
#include <ranges>
#include <unordered_map>

namespace fedprint
{
namespace
{

struct Runs {
    std::vector<std::shared_ptr<const Trace>> traces; ///< The latest first.
    std::string changedFile;
    const Failure* failure = nullptr;
};

/// Gives a simulated case the latest trace that suits it, if there is one. Throws InputError if its run failed.
void takeTrace(const Runs& runs, Result& result)
{
    for (const auto& trace : runs.traces) {
        if (trace->ending != Ending::Stopped || spendsBudget(*trace, result.scenario)) {
            result.trace = trace;
            return;
        }
    }
    if (runs.failure)
        throw InputError(runs.failure->message);
    result.changedFile = runs.changedFile;
    if (!result.changedFile.empty())
        result.problem =
            fill(Text::tr("%1 has changed since it was trained on, so the result is out of date."), result.changedFile);
}

/// Finds a study's runs by their request without comparing each with each.
class RunIndex
{
public:
    explicit RunIndex(const Study& study)
    {
        // Where a file is absent the latest trace speaks for it, so that runs on different content are never mixed.
        FileHashes current = study.fileHashes;
        for (const auto& trace : std::views::reverse(study.traces)) {
            Runs& runs = m_runs[trace->request];
            bool outdated = false;
            for (const auto& [file, hash] : fileHashesOf(*trace)) {
                if (current.emplace(file, hash).first->second != hash) {
                    outdated = true;
                    runs.changedFile = file.text;
                }
            }
            if (!outdated)
                runs.traces.push_back(trace);
        }
        for (const Failure& failure : study.failures)
            m_runs[failure.request].failure = &failure;
    }

    /// Null if the study has no run of that request.
    const Runs* runsOf(const Scenario& scenario) const
    {
        const auto runs = m_runs.find(requestOf(scenario));
        return runs == m_runs.end() ? nullptr : &runs->second;
    }

private:
    std::unordered_map<TrainingRequest, Runs, RequestHash> m_runs;
};

/// Looks up the runs of one sweep's cases. Making and hashing a request costs as much as pricing, so it is done once
/// for all the cases that train alike. Threads may share it.
class SweepRuns
{
public:
    SweepRuns(const RunIndex& index, const SweepCases& sweep)
        : m_index(index), m_sweep(sweep), m_found(sweep.trainings())
    {
    }

    const Runs& of(const Scenario& scenario, std::size_t number)
    {
        static const Runs none;
        const auto lookUp = [&] {
            const Runs* runs = m_index.runsOf(scenario);
            return runs ? runs : &none;
        };
        // The fleet is then part of the request, and another axis may change it.
        if (!groupSizesOf(scenario).empty() || !steeringOf(scenario).empty())
            return *lookUp();
        std::atomic<const Runs*>& found = m_found[m_sweep.trainingOf(number)];
        if (!found)
            found = lookUp();
        return *found;
    }

private:
    const RunIndex& m_index;
    const SweepCases& m_sweep;
    std::vector<std::atomic<const Runs*>> m_found;
};

void priceCase(Result& result, SweepRuns& runs, std::size_t number)
{
    const Scenario& scenario = result.scenario;
    if (const auto problems = problemsOf(scenario); !problems.empty())
        throw InputError(problems.front().message, problems.front().key);
    result.metric = &metricOf(scenario);
    if (const std::string& name = scenario.deployment.accounting.metric; name != "auto" && name != result.metric->id)
        throw InputError(fill(Text::tr("accounting.metric: the imported run has no \"%1\"."), name),
                         "accounting.metric");
    if (scenario.training.source == Source::Estimate)
        result.trace = std::make_shared<const Trace>(estimateTrace(scenario));
    else if (scenario.training.source == Source::Import)
        result.trace = std::make_shared<const Trace>(importedTrace(scenario));
    else if (scenario.training.source == Source::Simulate)
        takeTrace(runs.of(scenario, number), result);
    else
        result.trace = scenario.recorded;
    if (result.trace)
        readAtStop(result);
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
    outcome.metric = cases[outcome.results.front()].metric;
    std::vector<double> scores;
    std::vector<double> accuracies;
    std::vector<double> grams;
    for (const std::size_t index : outcome.results) {
        const Result& result = cases[index];
        if (!result.trace)
            break;
        if (result.status == Status::Diverged || outcome.status == Status::Ok)
            outcome.status = result.status;
        if (result.score)
            scores.push_back(*result.score);
        if (result.accuracy)
            accuracies.push_back(*result.accuracy);
        grams.push_back(result.footprint.total.totalGrams());
    }
    if (!scores.empty()) {
        outcome.score = spreadOf(scores);
        outcome.trivial = isTrivial(*cases[outcome.results.front()].trace, *outcome.metric, outcome.score->mean);
    }
    if (!accuracies.empty())
        outcome.accuracy = spreadOf(accuracies);
    if (!grams.empty())
        outcome.grams = spreadOf(grams);
}

void addCases(Results& results, const Study& study, std::size_t scenarioIndex, const RunIndex& index)
{
    Scenario base = study.scenarios[scenarioIndex];
    const bool tooMany = caseCount(base) > mostCases;
    const SweepCases sweep(tooMany ? std::vector<SweepAxis>() : std::exchange(base.sweep, {}));
    SweepRuns runs(index, sweep);
    const std::size_t first = results.cases.size();
    appendInParallel(results.cases, sweep.count(), [&](std::size_t number) {
        Result result{.scenarioIndex = scenarioIndex, .scenario = base, .swept = sweep.assignments(number)};
        try {
            if (tooMany)
                throw InputError(fill(Text::tr("sweep: it can have at most %1 cases."), mostCases));
            for (const auto& [key, value] : result.swept)
                setValue(result.scenario, key, value);
            priceCase(result, runs, number);
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            result.status = Status::Failed;
            result.problem = error.what();
            result.trace = nullptr;
            result.score = result.accuracy = std::nullopt;
        }
        return result;
    });

    for (std::size_t number = 0; number < sweep.count(); ++number) {
        if (number % sweep.seeds() == 0) {
            results.outcomes.push_back({.scenarioIndex = scenarioIndex, .swept = results.cases[first + number].swept});
            std::erase_if(results.outcomes.back().swept,
                          [](const Assignment& axis) { return axis.key == seedSettingKey; });
        }
        results.outcomes.back().results.push_back(first + number);
    }
}

void addQualityCautions(const Result& result, std::vector<std::string>& cautions)
{
    const Trace& trace = *result.trace;
    const Metric& metric = *result.metric;
    if (std::string why = whyUnscored(trace, metric); !why.empty())
        cautions.push_back(std::move(why));
    if (result.trivial)
        cautions.push_back(fill(
            trace.data.regression
                ? Text::tr("The model is no better than always answering the average: its %1 is %2, against %3.")
                : Text::tr(
                      "The model is no better than always answering the majority class: its %1 is %2, against %3."),
            metric.noun, plainScore(metric, result.score.value_or(0)),
            plainScore(metric, trivialScore(trace, metric).value_or(0))));
    const AccountingSpec& accounting = result.scenario.deployment.accounting;
    if (result.score && !result.trivial && accounting.stopAt == StopAt::Target &&
        isTrivial(trace, metric, accounting.target()))
        cautions.push_back(fill(Text::tr("The target for %1, %2, is no better than the trivial answer's %3, so the "
                                         "first round that beats that is read."),
                                metric.noun, plainScore(metric, accounting.target()),
                                plainScore(metric, trivialScore(trace, metric).value_or(0))));
    if (result.score && accounting.stopAt == StopAt::Target && !metric.bounded() && !accounting.targetScore)
        cautions.push_back(fill(Text::tr("The target for %1 is %2, from accounting.target_accuracy. Set "
                                         "accounting.target_score for one in its own unit."),
                                metric.noun, accounting.targetAccuracy));
}

} // namespace

Result evaluate(Scenario scenario, std::shared_ptr<const Trace> trace)
{
    Result result{.scenario = std::move(scenario), .trace = std::move(trace)};
    result.scenario.sweep.clear();
    readAtStop(result);
    return result;
}

Results evaluate(const Study& study)
{
    Results results{.folder = study.folder};
    double expected = 0;
    for (const Scenario& scenario : study.scenarios)
        expected += caseCount(scenario) > mostCases ? 1 : caseCount(scenario);
    results.cases.reserve(static_cast<std::size_t>(expected));
    results.outcomes.reserve(results.cases.capacity());
    const RunIndex index(study);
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

std::optional<double> pooledPassesOf(const Result& result)
{
    const TrainingSpec& spec = result.scenario.training;
    if (!result.trace || spec.mode != Mode::Centralised)
        return std::nullopt;
    return static_cast<double>(result.rounds) * spec.roundShare / extraPassesOf(result.scenario).value;
}

std::vector<std::string> cautionsOf(const Result& result)
{
    std::vector<std::string> cautions = obstaclesOf(*result.trace, result.scenario, result.footprint.durationSeconds);
    addQualityCautions(result, cautions);
    std::ranges::move(cautionsOf(*result.trace, result.scenario), std::back_inserter(cautions));
    return cautions;
}

} // namespace fedprint
