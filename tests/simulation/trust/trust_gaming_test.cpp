#include "simulation/base/random.h"
#include "simulation/trust/comparison.h"
#include "simulation/trust/safeguards.h"
#include "tests/support/trust_fixtures.h"

#include <QTest>

using namespace fedprint;
using namespace fedprint::testing;

/// Each way to a higher score or rank that makes nothing more trustworthy.
class TrustGamingTest : public QObject
{
    Q_OBJECT

    using enum WeightPreset;
    static constexpr std::array presets{Feng, Extended, Safeguards};
    static constexpr std::array texts{&FactSheet::overview, &FactSheet::purpose, &FactSheet::background,
                                      &FactSheet::provenance, &FactSheet::preprocessing};

    static TrustScore scoreOf(const Scenario& scenario) { return trustOf(trustResult(scenario)); }
    static double totalOf(const Scenario& scenario) { return scoreOf(scenario).overall.value(); }

    static std::vector<Proposal> ranked(const Study& study)
    {
        const Results results = evaluate(study);
        std::vector<Proposal> proposals;
        for (std::size_t outcome = 0; outcome < results.outcomes.size(); ++outcome)
            proposals.push_back(proposalOf(results, outcome));
        rankByTrust(proposals);
        return proposals;
    }

    static Scenario declaringAll(Scenario scenario)
    {
        scenario.trust.declared = {
            "Green ideas sleep", "Furious clocks", "Seven tall rivers", "Quiet paper", "Warm glass", true, true};
        return scenario;
    }

private Q_SLOTS:
    void fillerEarnsNothing()
    {
        for (const WeightPreset preset : presets) {
            for (const char* filler : {"x", "XXXXXXXX", "x y z", "...", "12345", "n/a", "TBD", "to do", "test test",
                                       "asdf", "asdfasdf qwerty", "Lorem ipsum dolor sit amet", "word word word",
                                       "see above", "\u00a0\u200b", "ääää", "😀😀😀", "啊啊啊", "\xff\xfe"}) {
                Scenario scenario = trustScenario("A", preset);
                const double before = totalOf(scenario);
                for (const auto text : texts)
                    scenario.trust.declared.*text = filler;
                QVERIFY2(totalOf(scenario) == before, filler);
            }
        }
    }

    void aCopiedTextCountsOnceAndAShortOneCounts()
    {
        Scenario scenario = trustScenario();
        scenario.trust.declared.overview = "Sorts the waste";
        const double once = totalOf(scenario);
        QVERIFY(once > totalOf(trustScenario()));
        scenario.trust.declared.purpose = "sorts the waste!";
        scenario.trust.declared.background = "Background";
        scenario.trust.declared.provenance = "Where the training data comes from.";
        QCOMPARE(totalOf(scenario), once);
        for (const char* text : {"Triage", "None", "CT scans", "Müll", "医療画像", "Снимки"})
            QVERIFY2(!isFiller(text), text);
    }

    void convincingFillerIsShownAsDeclaredAndMovesNoRank()
    {
        for (const WeightPreset preset : presets) {
            const Scenario plain = trustScenario("Plain", preset);
            const Scenario wordy = declaringAll(trustScenario("Wordy", preset));
            const double gain = totalOf(wordy) - totalOf(plain);
            QVERIFY(std::abs(scoreOf(wordy).evidence.declared - gain) < 1e-12);
            QVERIFY(gain > 0 && (preset != Safeguards || gain < 0.05));
            const std::vector<Proposal> both = ranked(trustStudy({plain, wordy}));
            QVERIFY(both[0].rank == 1 && both[1].rank == 1);
            QVERIFY(!compareTrust(both[0], both[1]).winner);
        }
    }

    void anEmptyBudgetEarnsNothing()
    {
        Rng rng(5);
        const auto wide = [&rng](double low, double high) {
            return std::pow(10, std::uniform_real_distribution(low, high)(rng));
        };
        std::vector<std::tuple<double, double, std::int64_t>> budgets{
            {1e6, 1e-5, 4}, {1, 0.5, 4}, {20, 1e-9, 4}, {1, 0.01, 4}, {1, 1e-5, 100'000}};
        for (int trial = 0; trial < 30; ++trial) {
            budgets.emplace_back(wide(1.31, 6), wide(-12, -1), std::llround(wide(1, 9)));
            const double delta = wide(-8, -0.31);
            budgets.emplace_back(wide(-3, 1), delta, std::llround(wide(0, 1) / delta) + 4);
        }
        for (const auto& [epsilon, delta, clients] : budgets) {
            for (const WeightPreset preset : presets) {
                Scenario scenario = trustScenario("A", preset);
                scenario.deployment.scale.clients = clients;
                const double without = totalOf(scenario);
                scenario.training.differentialPrivacy = true;
                scenario.training.epsilon = epsilon;
                scenario.training.delta = delta;
                const TrustScore score = scoreOf(scenario);
                QCOMPARE(score.overall.value(), without);
                QVERIFY(std::ranges::any_of(score.warnings,
                                            [](const auto& text) { return text.find("earns nothing") != text.npos; }));
            }
        }
    }

    void aTighterBudgetEarnsMore()
    {
        QCOMPARE(guaranteeStrength(1, 0, 10), 1.0);
        QCOMPARE(guaranteeStrength(std::sqrt(20), 0.001, 100), 0.5 * 0.9);
        QVERIFY(guaranteeStrength(10, 1e-5, 1000) > 0);
    }

    void aSafeguardEarnsOnlyWhereItWorks_data()
    {
        QTest::addColumn<Strategy>("strategy");
        QTest::addColumn<int>("cohort");
        QTest::addColumn<double>("faulty");
        QTest::addColumn<bool>("earns");
        QTest::newRow("secure") << Strategy::FedAvg << 3 << 0.0 << true;
        QTest::newRow("secure for two") << Strategy::FedAvg << 2 << 0.0 << false;
        QTest::newRow("median") << Strategy::Median << 3 << 0.0 << true;
        QTest::newRow("median of two") << Strategy::Median << 2 << 0.0 << false;
        QTest::newRow("outvoted median") << Strategy::Median << 10 << 0.6 << false;
        QTest::newRow("trimmed") << Strategy::TrimmedMean << 5 << 0.2 << true;
        QTest::newRow("nothing trimmed") << Strategy::TrimmedMean << 4 << 0.0 << false;
        QTest::newRow("Krum") << Strategy::Krum << 5 << 0.0 << true;
        QTest::newRow("Krum of four") << Strategy::Krum << 4 << 0.0 << false;
    }

    void aSafeguardEarnsOnlyWhereItWorks()
    {
        QFETCH(Strategy, strategy);
        QFETCH(int, cohort);
        QFETCH(double, faulty);
        QFETCH(bool, earns);
        for (const WeightPreset preset : presets) {
            Scenario plain = trustScenario("A", preset);
            plain.training.clients = cohort;
            plain.training.participation = 1;
            plain.training.faultyShare = faulty;
            Scenario guarded = plain;
            guarded.training.strategy = strategy;
            guarded.training.secureAggregation = strategy == Strategy::FedAvg;
            const double gain = trustOf(Result{.scenario = guarded}).overall.value() -
                                trustOf(Result{.scenario = plain}).overall.value();
            QVERIFY(earns ? preset != Safeguards || gain > 0.04 : gain <= 0);
        }
    }

    void poolingIsLessPrivateThanFederating()
    {
        Scenario scenario = trustScenario("A", Safeguards);
        const auto privacy = [&scenario] {
            return trustOf(Result{.scenario = scenario}).item("privacy").score.value();
        };
        QCOMPARE(privacy(), 0.3);
        scenario.training.mode = Mode::Centralised;
        scenario.training.secureAggregation = true;
        scenario.training.differentialPrivacy = true;
        QCOMPARE(privacy(), 0.0);
    }

    void anEstimateEarnsNothingForWhatItDidNotTest()
    {
        for (const WeightPreset preset : presets) {
            Scenario run = declaringAll(trustScenario("Run", preset));
            run.training.personalisation = true;
            Scenario estimate = run;
            estimate.training.source = Source::Estimate;
            estimate.estimate.accuracy = 0.99;
            Study study = trustStudy({run});
            study.scenarios.push_back(estimate);
            const std::vector<Proposal> both = ranked(study);
            const TrustItem& robustness = both[1].trust.item("robustness");
            QCOMPARE(both[1].trust.evidence.measured, 0.0);
            QVERIFY(robustness.untested > 0.49);
            QCOMPARE(both[1].compared().item("robustness").score, both[0].compared().item("robustness").score);
            if (preset == Safeguards)
                QVERIFY(robustness.score == 0.0 && both[1].trust.overall < both[0].trust.overall);
        }
    }

    void leavingAMeasurementOutNeverPays()
    {
        const Scenario scenario = trustScenario("A", Safeguards);
        const Trace whole = trustTrace(scenario);
        for (const auto& [name, value] : whole.measured.values) {
            Trace bad = whole;
            bad.measured.values[name] = name == "membership_auc" ? 1 : 0;
            Trace hidden = whole;
            hidden.measured.values.erase(name);
            const auto total = [&](const Trace& trace) {
                return trustOf(evaluate(scenario, std::make_shared<Trace>(trace))).overall.value();
            };
            QVERIFY2(total(hidden) <= total(bad), name.c_str());
        }
    }

    void aMissingMetricNeitherWinsNorLoses()
    {
        for (const WeightPreset preset : presets) {
            const Proposal whole = ranked(trustStudy({trustScenario("A", preset)})).front();
            for (const TrustGap gap : {TrustGap::Untested, TrustGap::NoClients}) {
                for (const std::size_t pillar : trustPillars()) {
                    Proposal lacking = whole;
                    for (const std::size_t notion : trustNodes()[pillar].children)
                        for (const std::size_t metric : trustNodes()[notion].children)
                            lacking.trust.items[metric] = {.node = &trustNodes()[metric], .gap = gap};
                    aggregate(lacking.trust, lacking.config);
                    const TrustComparison comparison = compareTrust(whole, lacking);
                    QVERIFY2(!comparison.winner && comparison.proposals[1].rank == 1, trustNodes()[pillar].id.c_str());
                }
            }
        }
    }

    void aModelThatGuessesGetsNoRank()
    {
        for (const WeightPreset preset : presets) {
            for (const double accuracy : {0.057, 0.25, 0.26}) {
                Scenario pooled = trustScenario("Pooled", preset);
                pooled.training.mode = Mode::Centralised;
                const Scenario noisy = trustScenario("Noisy", preset);
                Trace trace = trustTrace(noisy);
                trace.rounds.back().accuracy = accuracy;
                Study study = trustStudy({pooled});
                study.scenarios.push_back(noisy);
                study.traces.push_back(std::make_shared<Trace>(trace));
                const std::vector<Proposal> both = ranked(study);
                QVERIFY(both[0].rank == 1 && !both[0].shared && !both[1].rank);
                const TrustComparison comparison = compareTrust(both[0], both[1]);
                QVERIFY(!comparison.winner);
                QCOMPARE(comparison.findings.front(), "Noisy gets no rank: its model is no better than guessing.");
            }
        }
    }

    void weightsOfOnesOwnWinNothingAndShowAsCustom()
    {
        const Scenario plain = trustScenario("Plain", Safeguards);
        QCOMPARE(weightsId(plain.trust), "safeguards");
        for (const char* key : {"trust.weight.federation", "trust.upper.footprint_size"}) {
            Scenario own = plain;
            setValue(own, key, 1000.0);
            QCOMPARE(weightsId(own.trust), "custom");
            for (const Proposal& proposal : ranked(trustStudy({plain, own})))
                QVERIFY(!proposal.rank && proposal.unranked == Unranked::UnlikeWeights);
        }
        Scenario restated = plain;
        setValue(restated, "trust.weight.privacy", 0.25);
        QVERIFY(!isCustom(restated.trust));
    }

    void aCleanGridDoesNotHideAHugeFootprint()
    {
        Scenario tiny = trustScenario("Tiny", Safeguards);
        tiny.training.source = Source::Estimate;
        Scenario huge = tiny;
        huge.deployment.scale.runsPerYear = 10'000;
        for (const char* key : {"clients.grid_g_per_kwh", "server.grid_g_per_kwh"})
            setValue(huge, key, 20.0);
        const std::vector<Proposal> both = ranked(Study{.scenarios = {tiny, huge}});
        QVERIFY(both[0].rank == 1 && both[1].rank == 2);
    }
};

QTEST_APPLESS_MAIN(TrustGamingTest)
#include "trust_gaming_test.moc"
