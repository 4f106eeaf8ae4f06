#include "simulation/analysis/results.h"
#include "simulation/analysis/search.h"
#include "simulation/base/random.h"
#include "tests/support/dataset_files.h"

#include <QTest>
#include <set>

using namespace fedprint;

/// The search's decisions, on learning curves given by a formula.
class SearchTest : public QObject
{
    Q_OBJECT

    using State = Trial::State;
    using Curve = std::function<std::optional<double>(const TrainingSpec&, double round)>;

    struct CurveTrainer : Trainer {
        explicit CurveTrainer(Curve formula) : curve(std::move(formula)) {}

        Trace train(const TrainingRequest& request, const RunOptions&, std::stop_token,
                    const RunObserver& observer) override
        {
            const TrainingSpec& spec = request.spec;
            Trace trace{request, {1e4, 4e4, 1e6, 3e5}, {{"only"}, {10, {640}}}};
            const auto samples = static_cast<double>(640 * spec.localEpochs);
            do {
                Round& round = trace.rounds.emplace_back();
                for (std::int64_t client = 0; client < spec.clientsPerRound(); ++client)
                    round.work.push_back({client, 1, samples, samples / 32, 4e4, 4e4});
                round.accuracy = curve(spec, static_cast<double>(trace.rounds.size()));
                trace.ending = round.accuracy ? Ending::Complete : Ending::Diverged;
            } while (observer.round(trace) && trace.ending != Ending::Diverged && trace.roundCount() < spec.rounds);
            return trace;
        }
        std::string deviceProblem(Device) const override { return {}; }

        Curve curve;
    };

    static Scenario pricedScenario()
    {
        Scenario scenario{.training = {.rounds = 60}};
        scenario.deployment.clients = {{.powerW = 10, .secondsPerSample = 0.01, .gridGPerKwh = 400}};
        scenario.deployment.server = scenario.deployment.clients.front();
        scenario.deployment.accounting = {.boundary = Boundary::Compute, .targetAccuracy = 0.8};
        return scenario;
    }

    static Search searchOn(const Curve& curve, const SearchSpace& space, const Scenario& scenario = pricedScenario())
    {
        CurveTrainer engine(curve);
        return runSearch(scenario, space, engine, {});
    }

private Q_SLOTS:
    void findsWhatTheWholeGridFindsForLess()
    {
        Rng rng = streamFor(1, Purpose::Search);
        std::uniform_real_distribution<double> unit;
        std::set<std::int64_t> winners;
        for (int landscape = 0; landscape < 40; ++landscape) {
            // Small cohorts level off early, and further epochs help less and less.
            const double penalty = 0.4 * unit(rng);
            const double worth = unit(rng);
            const Curve curve = [=](const TrainingSpec& spec, double round) {
                const double progress = round * std::pow(spec.localEpochs, worth);
                return (0.93 - penalty / static_cast<double>(spec.clientsPerRound())) * progress / (progress + 1);
            };
            SearchSpace space{{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, {1, 5}, {Strategy::FedAvg}};
            const Search search = searchOn(curve, space);
            space.exhaustive = true;
            const Search grid = searchOn(curve, space);
            QVERIFY(search.best() && grid.best());
            QCOMPARE(search.best()->grams, grid.best()->grams);
            QVERIFY(search.total(&Trial::samples) < grid.total(&Trial::samples));
            winners.insert(search.best()->cohort);
        }
        QVERIFY(winners.size() > 3);
    }

    void saysWhatBecameOfEachCandidate()
    {
        const Curve curve = [](const TrainingSpec& spec, double round) -> std::optional<double> {
            const std::int64_t cohort = spec.clientsPerRound();
            if (cohort == 2)
                return std::nullopt;
            return cohort == 1 ? 0.5 : cohort == 3 && round == 3 ? 0.8 : cohort == 4 && round == 2 ? 0.9 : 0.7;
        };
        const Search search = searchOn(curve, {{10, 5, 4, 3, 2, 1, 1}, {1}, {Strategy::FedAvg}});
        const std::vector<std::pair<State, std::int64_t>> expected{{State::TooSlow, 20},   {State::Diverged, 1},
                                                                   {State::Reached, 3},    {State::Best, 2},
                                                                   {State::OverBudget, 1}, {State::OverBudget, 0}};
        QVERIFY(std::ranges::equal(search.trials, expected, {},
                                   [](const Trial& trial) { return std::pair(trial.state, trial.rounds); }));
        QCOMPARE(search.total(&Trial::samples), 640 * (20 + 2 + 9 + 8 + 5));

        const Scenario winner = search.scenarioOf(*search.best());
        QCOMPARE(winner.name, "Lowest-carbon setting");
        QCOMPARE(winner.training.clientsPerRound(), 4);
        QCOMPARE(winner.training.rounds, 2);
        const Trace trace =
            CurveTrainer(curve).train(requestOf(winner), {}, {}, {.round = [](const Trace&) { return true; }});
        QCOMPARE(evaluate(winner, std::make_shared<Trace>(trace)).footprint.total.totalGrams(), search.best()->grams);
    }

    void waitsForALateStarter()
    {
        const Curve curve = [](const TrainingSpec&, double round) { return round < 15 ? 0.1 : round / 50; };
        QCOMPARE(searchOn(curve, {{1}, {1}, {Strategy::FedAvg}}).trials[0].state, State::Best);
    }

    void aPrivateWinnerKeepsTheRoundsThatSetItsNoise()
    {
        Scenario scenario = pricedScenario();
        scenario.training.differentialPrivacy = true;
        const Search search = searchOn([](auto&&...) { return 0.9; }, usualSearchSpace(scenario), scenario);
        QCOMPARE(search.scenarioOf(*search.best()).training.rounds, 60);
        for (const Trial& trial : search.trials)
            QCOMPARE(trial.state == State::Invalid, trial.strategy == Strategy::Scaffold);
    }

    void refusesWhatCannotBeSearched()
    {
        const auto refusal = [](const SearchSpace& space, Mode mode = Mode::Federated) {
            Scenario scenario = pricedScenario();
            scenario.training.mode = mode;
            return fixtures::refusalOf([&] { planSearch(scenario, space); });
        };
        QVERIFY(refusal({{1}, {1}, {Strategy::FedAvg}}, Mode::Centralised).contains("training.mode"));
        QVERIFY(refusal({{11}, {1}, {Strategy::FedAvg}}).contains("training.clients"));
        QVERIFY(refusal({{1}, {0}, {Strategy::FedAvg}}).contains("training.local_epochs"));
        QVERIFY(refusal({{1, 2}, {1}, {Strategy::Krum}}).contains("Krum"));
        QVERIFY(refusal({{1}, {1}, {}}).contains("strategy"));
    }
};

QTEST_APPLESS_MAIN(SearchTest)
#include "search_test.moc"
