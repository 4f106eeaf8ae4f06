#include "simulation/analysis/search.h"

#include "simulation/analysis/results.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/memory.h"
#include "simulation/trace/scoring.h"

#include <chrono>
#include <set>

namespace fedprint
{
namespace
{

using TrialState = Trial::State;

constexpr std::size_t MostCandidates = 10000;

Scenario candidateOf(Scenario scenario, const Trial& trial)
{
    TrainingSpec& spec = scenario.training;
    spec.participation = static_cast<double>(trial.cohort) / static_cast<double>(spec.clients);
    spec.localEpochs = trial.epochs;
    spec.strategy = trial.strategy;
    spec.schedule = Schedule::Fixed;
    spec.evalEvery = 1;
    scenario.deployment.accounting.stopAt = StopAt::Target;
    return scenario;
}

void requireSearchable(const Scenario& scenario, const SearchSpace& space)
{
    const TrainingSpec& spec = scenario.training;
    if (spec.source != Source::Simulate)
        throw InputError(Text::tr("training.source: a search trains its candidates, so it needs a simulated scenario."),
                         "training.source");
    if (spec.mode != Mode::Federated)
        throw InputError(Text::tr("training.mode: a search needs a federated scenario."), "training.mode");
    if (space.cohorts.empty() || space.epochs.empty() || space.strategies.empty())
        throw InputError(Text::tr("A search needs at least one number of clients per round, one number of local epochs "
                                  "and one strategy."));
    if (space.cohorts.size() * space.epochs.size() * space.strategies.size() > MostCandidates)
        throw InputError(fill(Text::tr("A search takes at most %1 candidates."), MostCandidates));
    for (const std::int64_t cohort : space.cohorts)
        if (cohort < 1 || cohort > spec.clients)
            throw InputError(
                fill(Text::tr("Clients per round must be from 1 to training.clients, which is %1, not %2."),
                     spec.clients, cohort));
    Scenario probe;
    for (const std::int64_t epochs : space.epochs)
        setValue(probe, "training.local_epochs", static_cast<double>(epochs));
}

/// What a candidate's average round would cost, from the sizes that another candidate's trace shows.
double expectedRoundGrams(const Scenario& candidate, Trace other)
{
    const TrainingSpec& spec = candidate.training;
    double held = 0;
    for (const std::vector<std::int64_t>& counts : other.data.classCounts)
        held += std::accumulate(counts.begin(), counts.end(), 0.0);
    held /= static_cast<double>(spec.clients);
    const LocalWork local =
        localWork(spec, held, held / static_cast<double>(spec.batchSize), static_cast<double>(spec.localEpochs));
    const Traffic traffic = meanRoundTraffic(spec, other.model);
    other.request = requestOf(candidate);
    other.rounds = {{.work = {{.clients = static_cast<double>(spec.clientsPerRound()),
                               .samples = local.samples,
                               .steps = local.steps,
                               .bytesDown = traffic.down,
                               .bytesUp = traffic.up}}}};
    return account(other, candidate, 1).total.totalGrams();
}

/// Learning curves flatten against the logarithm of the rounds. So if even twice the latest gain for each doubling
/// falls short, the candidate is most unlikely to make it. `highest` is its best merit so far, round by round.
bool fallsShort(const std::vector<double>& highest, double roundsAllowed, double target, bool bounded)
{
    constexpr std::size_t FewestToJudge = 4;
    const auto done = static_cast<double>(highest.size());
    // A network may sit at chance for a while before it starts to learn.
    if (highest.size() < FewestToJudge || 3 * done < roundsAllowed)
        return false;
    const double noise = 0.02 * (bounded ? 1 : std::max(std::abs(target), std::abs(highest.back())));
    const double gain = highest.back() - highest[highest.size() / 2 - 1];
    return highest.back() + (2 * gain + noise) * std::log2(roundsAllowed / done) + noise < target;
}

class Searcher
{
public:
    Searcher(Search search, bool exhaustive, const std::function<void(const Search&)>& observer)
        : m_search(std::move(search)), m_exhaustive(exhaustive), m_observer(observer)
    {
    }

    Search run(Trainer& engine, const RunOptions& options, const std::stop_token& stop)
    {
        for (Trial& trial : m_search.trials) {
            if (trial.state != TrialState::Waiting)
                continue;
            Scenario candidate = candidateOf(m_search.scenario, trial);
            candidate.training.probing = Probing::Never;
            if (cannotAffordARound(candidate)) {
                trial.state = TrialState::OverBudget;
                continue;
            }
            trial.state = TrialState::Training;
            m_highest.clear();
            tell();
            const auto onRound = [&](const Trace& trace) { return follow(trial, candidate, trace); };
            m_latest = engine.train(requestOf(candidate), options, stop, {.round = onRound});
            settleTarget();
        }
        tell();
        return std::move(m_search);
    }

private:
    /// Only a first round shows which metrics the data has, and so what the target means.
    void settleTarget()
    {
        if (const std::string why = whyUnscored(m_latest, *m_search.metric); !why.empty())
            throw InputError(why, "accounting.metric");
        AccountingSpec& accounting = m_search.scenario.deployment.accounting;
        const double target = accounting.target();
        if (m_search.metric->bounded())
            setValue(m_search.scenario, "accounting.target_accuracy", target);
        setTarget(accounting, *m_search.metric, target);
    }

    bool cannotAffordARound(const Scenario& candidate) const
    {
        // Drop-outs and deadlines make a round cheaper than its plan.
        const bool predictable = candidate.training.dropout == 0 && !candidate.training.deadlineSeconds &&
                                 candidate.training.selection != Selection::CarbonAware;
        return !m_exhaustive && m_best && predictable && expectedRoundGrams(candidate, m_latest) > m_best->grams;
    }

    /// Returns whether to go on.
    bool follow(Trial& trial, const Scenario& candidate, const Trace& trace)
    {
        const Round& round = trace.rounds.back();
        for (const Work& work : round.work)
            trial.samples += work.clients * work.samples;
        trial.flops = trial.samples * trace.model.flopsPerSample;
        trial.rounds = std::ssize(trace.rounds);
        trial.grams = account(trace, candidate, trial.rounds).total.totalGrams();
        trial.accuracy = std::max(trial.accuracy, round.accuracy);
        const Metric& metric = metricOf(m_search.scenario, &trace);
        m_search.metric = &metric;
        m_search.trivial = trivialScore(trace, metric);
        if (const std::optional<double> score = round.score(metric.id); metric.merit(score) > metric.merit(trial.score))
            trial.score = score;
        m_highest.push_back(metric.merit(trial.score).value_or(0));
        trial.state = trace.ending == Ending::Diverged ? TrialState::Diverged : judge(trial, trace);
        if (trial.state == TrialState::Best) {
            if (m_best)
                m_best->state = TrialState::Reached;
            m_best = &trial;
        }
        tell();
        return trial.state == TrialState::Training;
    }

    TrialState judge(const Trial& trial, const Trace& trace) const
    {
        const double target = m_search.scenario.deployment.accounting.target();
        const Metric& metric = *m_search.metric;
        if (!trial.score || (metric.bounded() && (target < 0 || target > 1)))
            return TrialState::Invalid;
        if (meetsTarget(trace, metric, trial.score, target))
            return !m_best || trial.grams < m_best->grams ? TrialState::Best : TrialState::Reached;
        const auto done = static_cast<double>(trial.rounds);
        auto allowed = static_cast<double>(m_search.scenario.training.rounds);
        if (done >= allowed)
            return TrialState::Missed;
        if (m_exhaustive)
            return TrialState::Training;
        if (m_best && trial.grams > 0)
            allowed = std::min(allowed, done * m_best->grams / trial.grams);
        if (done + 1 > allowed || (m_best && m_best->grams == 0))
            return TrialState::OverBudget;
        return fallsShort(m_highest, allowed, metric.merit(target), metric.bounded()) ? TrialState::TooSlow
                                                                                      : TrialState::Training;
    }

    void tell()
    {
        m_search.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
        if (m_observer)
            m_observer(m_search);
    }

    Search m_search;
    bool m_exhaustive;
    const std::function<void(const Search&)>& m_observer;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    Trial* m_best = nullptr;
    std::vector<double> m_highest;
    Trace m_latest;
};

} // namespace

SearchSpace usualSearchSpace(const Scenario& scenario)
{
    const std::int64_t clients = scenario.training.clients;
    std::set<std::int64_t> cohorts;
    for (const double power : {0.0, 0.25, 0.5, 0.7, 1.0})
        cohorts.insert(std::llround(std::pow(static_cast<double>(clients), power)));
    const std::set strategies{scenario.training.strategy, Strategy::FedAvg, Strategy::FedAdam, Strategy::Scaffold};
    return {{cohorts.begin(), cohorts.end()}, {1, 2, 5}, {strategies.begin(), strategies.end()}};
}

const Trial* Search::best() const
{
    const auto found = std::ranges::find(trials, TrialState::Best, &Trial::state);
    return found == trials.end() ? nullptr : &*found;
}

double Search::total(double Trial::*amount) const
{
    double sum = 0;
    for (const Trial& trial : trials)
        sum += trial.*amount;
    return sum;
}

Scenario Search::scenarioOf(const Trial& trial) const
{
    Scenario found = candidateOf(scenario, trial);
    // Fewer rounds would mean less noise, and so another run than the one that was tried.
    if (!found.training.differentialPrivacy && trial.rounds > 0)
        found.training.rounds = trial.rounds;
    found.name = Text::tr("Lowest-carbon setting");
    return found;
}

Search planSearch(Scenario scenario, const SearchSpace& space)
{
    requireSearchable(scenario, space);
    scenario.sweep.clear();
    Search search{std::move(scenario)};
    search.metric = &metricOf(search.scenario);
    std::optional<Problem> problem;
    bool anyValid = false;
    for (const Strategy strategy : std::set(space.strategies.begin(), space.strategies.end())) {
        for (const std::int64_t epochs : std::set(space.epochs.begin(), space.epochs.end())) {
            for (const std::int64_t cohort : std::set(space.cohorts.begin(), space.cohorts.end())) {
                Trial& trial = search.trials.emplace_back(Trial{cohort, epochs, strategy});
                const std::vector<Problem> problems = problemsOf(candidateOf(search.scenario, trial));
                anyValid = anyValid || problems.empty();
                if (!problems.empty()) {
                    problem = problems.front();
                    trial.state = TrialState::Invalid;
                    trial.problem = problems.front().message;
                }
            }
        }
    }
    if (!anyValid && problem)
        throw InputError(problem->message, problem->key);
    // The first to reach the target sets the budget of all that follow.
    std::ranges::stable_sort(search.trials, {}, [](const Trial& trial) { return trial.cohort * trial.epochs; });
    return search;
}

std::string searchMemoryWarning(const Search& search, const RunOptions& options)
{
    const double available = availableMemory();
    for (const Trial& trial : search.trials)
        if (trial.state != TrialState::Invalid)
            if (std::string warning =
                    memoryWarning(candidateOf(search.scenario, trial).training, options.workers, available);
                !warning.empty())
                return warning;
    return {};
}

Search runSearch(const Scenario& scenario, const SearchSpace& space, Trainer& engine, const RunOptions& options,
                 const std::stop_token& stop, const std::function<void(const Search&)>& observer)
{
    return Searcher(planSearch(scenario, space), space.exhaustive, observer).run(engine, options, stop);
}

} // namespace fedprint
