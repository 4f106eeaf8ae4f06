#include "simulation/base/random.h"
#include "simulation/trust/comparison.h"
#include "tests/support/trust_fixtures.h"

#include <QTest>

using namespace fedprint;
using namespace fedprint::testing;

class TrustComparisonTest : public QObject
{
    Q_OBJECT

    using Pillars = std::array<std::optional<double>, 7>;

    /// Every metric of a pillar gets that pillar's score.
    static Proposal proposal(const std::string& name, const Pillars& pillars, const std::vector<double>& weights = {})
    {
        Proposal made{.name = name, .config = {.preset = WeightPreset::Feng}};
        std::size_t pillar = 0;
        for (const TrustNode& node : trustNodes()) {
            if (node.level == TrustLevel::Pillar && node.index > 0)
                ++pillar;
            if (node.level == TrustLevel::Pillar && !weights.empty())
                made.config.weights[node.id] = weights[pillar];
            made.trust.items.push_back({.node = &node, .score = pillars[pillar]});
        }
        aggregate(made.trust, made.config);
        return made;
    }

    static double gapUnder(const Pillars& first, const Pillars& second, const std::vector<double>& weights)
    {
        return proposal("", first, weights).trust.overall.value() - proposal("", second, weights).trust.overall.value();
    }

    static bool says(const std::vector<std::string>& sentences, const char* words)
    {
        return std::ranges::any_of(sentences, [words](const auto& text) { return text.find(words) != text.npos; });
    }

private Q_SLOTS:
    void findsTheWeightsThatFlipTheWinner()
    {
        const TrustComparison comparison = compareTrust(proposal("A", {0.5, 0.7, 0.5, 0.5, 0.5, 0.5, 0.2}),
                                                        proposal("B", {0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.8}));
        QCOMPARE(comparison.winner, 1U);
        QCOMPARE(comparison.findings.front(), "B wins, 0.54 to 0.49. Sustainability counts most.");
        // B leads by 0.4/7, and each unit moved from sustainability to privacy takes 0.8 off the lead.
        QVERIFY(std::abs(comparison.flip->moved - 0.5 / 7) < 1e-6);
        QVERIFY(says(comparison.findings, "A wins once 7.1% of all weight moves from Sustainability to Privacy."));
        QVERIFY(std::abs(*comparison.pillars[6].tippingShare - 1.0 / 19) < 1e-6);
        QVERIFY(std::abs(*comparison.pillars[1].tippingShare - 1.0 / 3) < 1e-6);
        QVERIFY(!comparison.pillars[0].tippingShare);
    }

    void noSmallerShiftFlipsIt()
    {
        Rng rng(3);
        std::uniform_real_distribution<double> uniform;
        int flips = 0;
        for (int trial = 0; trial < 30; ++trial) {
            Pillars first;
            Pillars second;
            std::ranges::generate(first, [&] { return uniform(rng); });
            std::ranges::generate(second, [&] { return uniform(rng); });
            if (trial % 3 == 0)
                second[2].reset();
            if (trial % 2 == 0)
                first[2].reset();
            const TrustComparison comparison = compareTrust(proposal("A", first), proposal("B", second));
            if (!first[2] || !second[2])
                first[2] = second[2] = std::nullopt;
            const double gap = gapUnder(first, second, {});
            double leads = 0;
            for (const PillarVerdict& pillar : comparison.pillars)
                leads += pillar.lead.value_or(0);
            QVERIFY(std::abs(leads - gap) < 1e-12);
            QCOMPARE(comparison.pillars[2].lead.has_value(), first[2].has_value());
            if (!comparison.flip)
                continue;
            ++flips;
            QVERIFY(std::abs(gapUnder(first, second, comparison.flip->shares)) < 1e-6);
            for (int attempt = 0; attempt < 40; ++attempt) {
                std::vector<double> weights(7, 1.0 / 7);
                for (int part = 0; part < 2; ++part) {
                    double& donor = weights[rng() % 7];
                    const double taken = std::min(donor, 0.49 * comparison.flip->moved);
                    donor -= taken;
                    weights[rng() % 7] += taken;
                }
                QVERIFY(gapUnder(first, second, weights) * gap > 0);
            }
        }
        QVERIFY(flips > 20);
    }

    void aWinnerOnEveryPillarCannotBeFlipped()
    {
        const TrustComparison comparison = compareTrust(proposal("A", {0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.507}),
                                                        proposal("B", {0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.493}));
        QVERIFY(!comparison.flip);
        QVERIFY(says(comparison.findings, "A wins, 0.501 to 0.499."));
        QVERIFY(says(comparison.findings, "No weighting of the pillars makes B win."));
    }

    void aOneSidedPillarDecidesNothing()
    {
        const TrustComparison comparison = compareTrust(proposal("A", {0.5, 0.5, 1, 0.5, 0.5, 0.5, 0.5}),
                                                        proposal("B", {0.5, 0.5, std::nullopt, 0.5, 0.5, 0.5, 0.5}));
        QVERIFY(says(comparison.findings, "A and B tie at 0.50 on what they share."));
    }

    void aTieHasNoWinner()
    {
        const Results results = evaluate(trustStudy({trustScenario("A"), trustScenario("B")}));
        const TrustComparison comparison = compareTrust(results, 0, 1);
        QVERIFY(!comparison.winner && !comparison.flip && comparison.warnings.empty());
        QVERIFY(says(comparison.findings, "A and B tie"));
    }

    void sustainabilityCanDecide()
    {
        Scenario personal = trustScenario("Personal");
        personal.training.personalisation = true;
        Scenario clean = trustScenario("Clean");
        for (const char* key : {"clients.grid_g_per_kwh", "server.grid_g_per_kwh"})
            setValue(clean, key, 20.0);
        const TrustComparison comparison = compareTrust(evaluate(trustStudy({personal, clean})), 0, 1);
        QCOMPARE(comparison.winner, 1U);
        QCOMPARE(comparison.winnerWithoutSustainability, 0U);
        QVERIFY(says(comparison.findings, "Without sustainability Personal wins instead"));
        QVERIFY(comparison.warnings.empty());
    }

    void warnsWhenTheScoreAndTheCarbonDisagree()
    {
        Scenario huge = trustScenario("Huge in Switzerland");
        Scenario tiny = trustScenario("Tiny in South Africa");
        huge.training.clients = 1000;
        for (Scenario* scenario : {&huge, &tiny}) {
            scenario->training.source = Source::Estimate;
            scenario->estimate.samplesPerClient = 1000;
            for (const char* key : {"clients.grid_g_per_kwh", "server.grid_g_per_kwh"})
                setValue(*scenario, key, scenario == &huge ? 32.0 : 709.0);
        }
        const TrustComparison comparison = compareTrust(evaluate(Study{.scenarios = {tiny, huge}}), 0, 1);
        QCOMPARE(comparison.winner, 1U);
        QVERIFY(says(comparison.warnings, "Huge in Switzerland scores higher than Tiny in South Africa, but emits"));
    }

    void warnsOfUnlikeMetricsAndBoundaries()
    {
        Scenario estimated = trustScenario("B");
        estimated.training.source = Source::Estimate;
        estimated.deployment.accounting.boundary = Boundary::Compute;
        Study study = trustStudy({trustScenario("A")});
        study.scenarios.push_back(estimated);
        const TrustComparison comparison = compareTrust(evaluate(study), 0, 1);
        QVERIFY(says(comparison.warnings, "different metrics"));
        QVERIFY(says(comparison.warnings, "boundaries differ"));
    }

    void wordsATradeOff()
    {
        Proposal strict = proposal("ε 1", {0.3, 0.9, 0.5, 0.5, 0.5, 0.5, 0.5});
        Proposal loose = proposal("ε 30", {0.5, 0.6, 0.5, 0.5, 0.5, 0.5, std::nullopt});
        strict.score = 0.4;
        loose.score = 0.8;
        strict.grams = 20;
        loose.grams = 5;
        const std::vector<std::string> expected{"From ε 1 to ε 30: Privacy −0.30, Robustness +0.20.",
                                                "Accuracy goes from 40% to 80%, for 75% less CO₂e."};
        QCOMPARE(tradeOffFindings(strict, loose), expected);
    }
};

QTEST_APPLESS_MAIN(TrustComparisonTest)
#include "trust_comparison_test.moc"
