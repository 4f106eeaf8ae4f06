#include "simulation/base/error.h"
#include "simulation/base/random.h"
#include "simulation/trust/fact_sheet.h"
#include "simulation/trust/formulas.h"
#include "simulation/trust/score.h"
#include "tests/support/trust_fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <set>

using namespace fedprint;
using namespace fedprint::testing;

class TrustScoreTest : public QObject
{
    Q_OBJECT

    static bool near(std::optional<double> value, double expected, double tolerance = 1e-9)
    {
        return value && std::abs(*value - expected) <= tolerance;
    }

    static TrustScore scoreOf(const Scenario& scenario, Trace trace)
    {
        return trustOf(evaluate(scenario, std::make_shared<Trace>(std::move(trace))));
    }

    static bool unavailable(const TrustScore& score, const char* id, const char* reason)
    {
        return !score.item(id).score && score.item(id).reason.find(reason) != std::string::npos;
    }

private Q_SLOTS:
    void hasThirtyFourMetricsAndTenOfOurOwn()
    {
        std::map<std::string, int> counts;
        std::set<std::string> ids;
        for (const TrustNode& node : trustNodes()) {
            if (node.level != TrustLevel::Metric)
                continue;
            ++counts[node.since != WeightPreset::Feng ? "extra" : std::string(parentId(trustNodes()[*node.parent]))];
            QVERIFY(ids.insert(node.id).second);
            QVERIFY2(!node.advice.empty() && !node.measures.empty(), node.id.c_str());
        }
        const std::map<std::string, int> expected{{"robustness", 4},      {"privacy", 3},        {"fairness", 3},
                                                  {"explainability", 4},  {"accountability", 8}, {"federation", 2},
                                                  {"sustainability", 10}, {"extra", 10}};
        QVERIFY(counts == expected);
    }

    void formulasGiveTheirCheckValues()
    {
        QVERIFY(near(labelEntropy(std::vector<std::int64_t>{5, 5, 0, 0}), 0.5));
        QVERIFY(near(1 - privacyRisk(1, 10), 0.7680, 5e-5));
        QVERIFY(near(1 - privacyRisk(10, 10), 0.0004, 5e-5));
        QVERIFY(near(scoreBy(ScoreRule::Complement, *variationOf(std::vector<double>{1, 2, 3})), 0.5918, 5e-5));
        QVERIFY(!variationOf(std::vector<double>{0, 0}));
        QVERIFY(!labelEntropy(std::vector<std::int64_t>{0, 0}));
        for (int power = 1; power <= 6; ++power)
            QVERIFY(near(scoreBy(ScoreRule::LogDown, std::pow(10, power), {10, 1e6}), 1 - 0.2 * (power - 1)));
        QCOMPARE(scoreBy(ScoreRule::LogDown, 0, {10, 1e6}), 1.0);
        QCOMPARE(scoreBy(ScoreRule::Down, 0, {20, 795}), 1.0);
    }

    void scoresARunAsWorkedByHand()
    {
        Scenario scenario = trustScenario();
        setValue(scenario, "factsheet.overview", std::string("A trial"));
        setValue(scenario, "factsheet.purpose", std::string(" \n"));
        setValue(scenario, "factsheet.monitoring", true);
        const TrustScore score = trustOf(trustResult(scenario));

        const std::map<std::string, double> pillars{
            {"robustness", (0.4 + (0.6 + 0) / 2 + 1) / 3},
            {"privacy", (0 + (0.5 + 0.5 + 1) / 3 + 0) / 3},
            {"fairness", ((1 - std::sqrt(1.25) / 1.5) + (1 - std::sqrt(0.06) / 0.6) + 1) / 3},
            {"explainability", ((0 + 5.0 / 9) / 2 + (0.75 + 0) / 2) / 2},
            {"accountability", ((1.0 / 3 + 1 + 1.0 / 3 + 4) / 7 + 1) / 2},
            {"federation", (1 + 0.9509) / 2},
            {"sustainability", 0.5 * 395 / 775 + 0.25 * 680 / 1427 + 0.25 * (4 + 5.0 / 9 + 0.8) / 6}};
        double sum = 0;
        for (const auto& [id, expected] : pillars) {
            QVERIFY2(near(score.item(id).score, expected), id.c_str());
            sum += expected;
        }
        QVERIFY(near(score.overall, sum / 7));
        QVERIFY(near(score.coverage, 1));
        QVERIFY(score.warnings.empty());
    }

    void scoresSafeguardsAsWorkedByHand()
    {
        Scenario scenario = trustScenario("A", WeightPreset::Safeguards);
        scenario.training.participation = 0.75;
        scenario.training.secureAggregation = true;
        scenario.trust.declared.monitoring = true;
        const Result result = trustResult(scenario);
        const TrustScore score = trustOf(result);

        const std::map<std::string, std::pair<double, double>> pillars{
            {"robustness", {0.2, 0.25 * (0.4 + 0.6) / 2 + 0.5 * (0.8 - 0.25) / 0.75 + 0}},
            {"privacy", {0.25, 0.5 * (0.6 + 0.4) + 0 + 0.2 * 0.8}},
            {"fairness", {0.15, ((1 - std::sqrt(1.25) / 1.5) + ((1 - std::sqrt(0.06) / 0.6) + 0.3) / 2 + 1) / 3}},
            {"explainability", {0.1, ((0 + 5.0 / 9) / 2 + 0.8 * 0.75) / 2}},
            {"accountability", {0.05, ((0 + 1 + 1.0 / 3 + 4) / 7 + 1) / 2}},
            {"federation", {0.05, (1 + 0.9509) / 2}},
            {"sustainability", {0.2, (9 - std::log10(result.footprint.total.totalGrams())) / 12}}};
        double sum = 0;
        for (const auto& [id, expected] : pillars) {
            QVERIFY2(near(score.item(id).score, expected.second), id.c_str());
            sum += expected.first * expected.second;
        }
        QVERIFY(near(score.overall, sum));
        QVERIFY(near(score.evidence.declared, 0.05 / 2));
    }

    void extrasCountOnlyInTheSecondPreset()
    {
        Scenario scenario = trustScenario();
        const Result result = trustResult(scenario);
        const TrustScore feng = trustOf(result);
        for (const TrustItem& item : feng.items)
            QVERIFY(item.score &&
                    carriesWeight(*item.node, scenario.trust) == (item.node->since == WeightPreset::Feng));
        QVERIFY(near(feng.item("grams_per_point").raw, result.footprint.total.totalGrams() / 80));

        setValue(scenario, "trust.preset", std::string("extended"));
        const TrustScore extended = trustOf(trustResult(scenario));
        QVERIFY(near(extended.item("attack_resilience").score, (0.4 + 0.6) / 2));
        QVERIFY(near(extended.item("indistinguishability").score, (0 + 0.8) / 2));
        QVERIFY(near(extended.item("worst_client_accuracy").score, 0.3));
        QVERIFY(extended.item("carbon_intensity").score != feng.item("carbon_intensity").score);
    }

    void weightsAndBoundsApply()
    {
        Scenario scenario = trustScenario();
        setValue(scenario, "trust.weight.client_reliability", 0.0);
        setValue(scenario, "trust.weight.attack_resilience", 1.0);
        setValue(scenario, "trust.lower.carbon_intensity_server", 0.0);
        setValue(scenario, "trust.upper.carbon_intensity_server", 1600.0);
        const TrustScore score = trustOf(trustResult(scenario));
        QVERIFY(near(score.item("robustness").score, 0.75 * 0.4 + 0.25 * 0.3));
        QVERIFY(near(score.item("attack_resilience").share, 0.75));
        QVERIFY(near(score.item("carbon_intensity_server").score, 0.75));
    }

    void settingAShareKeepsTheOthersInProportion()
    {
        Scenario scenario = trustScenario();
        const auto shareAfter = [&scenario](const char* changed, double share, const char* read) {
            setShare(scenario.trust, trustNode(changed), share);
            return problemsOf(scenario).empty() ? trustOf(Result{.scenario = scenario}).item(read).share : -1;
        };
        QVERIFY(near(shareAfter("hardware_efficiency", 0.7, "carbon_intensity"), 0.2));
        QVERIFY(near(shareAfter("hardware_efficiency", 1, "carbon_intensity"), 0));
        QVERIFY(near(shareAfter("hardware_efficiency", 0.25, "carbon_intensity"), 0.5));
        QVERIFY(near(shareAfter("clever", 0, "adversarial_accuracy"), 1));
        QVERIFY(near(shareAfter("carbon_intensity_server", 0.9, "grams_per_point"), 0));
    }

    void badWeightsAndBoundsAreNamed()
    {
        Scenario scenario = trustScenario();
        QVERIFY_THROWS_EXCEPTION(InputError, setValue(scenario, "trust.weight.privacy", -1.0));
        QVERIFY_THROWS_EXCEPTION(InputError, setValue(scenario, "trust.lower.model_size", 0.0));
        QVERIFY(problemsOf(scenario).empty());

        setValue(scenario, "trust.weight.client_management", 0.0);
        setValue(scenario, "trust.weight.optimization", 0.0);
        setValue(scenario, "trust.lower.local_rounds", 100.0);
        const std::vector<Problem> problems = problemsOf(scenario);
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].message.find("trust.weight.optimization") != std::string::npos);
        QVERIFY(problems[1].message.find("trust.upper.local_rounds") != std::string::npos);

        const TrustScore score = trustOf(Result{.scenario = scenario});
        QVERIFY(unavailable(score, "federation", "weights are 0"));
        QVERIFY(unavailable(score, "local_rounds", "must be below"));
    }

    void withoutARunMeasuredMetricsAreLeftOut()
    {
        const TrustScore score = trustOf(Result{.scenario = trustScenario()});
        for (const TrustItem& item : score.items) {
            if (item.node->kind == InputKind::Measured)
                QVERIFY2(!item.score && !item.raw && !item.reason.empty(), item.node->id.c_str());
        }
        QVERIFY(unavailable(score, "fairness", "not been run"));
        QCOMPARE(score.item("visualization").score, 0.0);
        QVERIFY(near(score.item("model_size").raw, 156 + 2416 + 30'840 + 1210));
        QVERIFY(near(score.item("dataset_size").raw, 15'000));
        QVERIFY(near(score.item("robustness").score, 0.5));
        QVERIFY(near(score.coverage, (0.5 + 2.0 / 3 + 0 + 0.75 + (4.0 / 7 + 1) / 2 + 1 + 1) / 7));
    }

    void anEstimateOfAMillionClientsIsScored()
    {
        Scenario scenario = trustScenario();
        scenario.training.source = Source::Estimate;
        scenario.training.clients = 1'000'000;
        scenario.training.rounds = 100'000;
        scenario.estimate.samplesPerClient = 1e6;
        scenario.estimate.accuracy = 0.9;
        const TrustScore score = trustOf(evaluate(Study{.scenarios = {scenario}}).cases.at(0));
        QVERIFY(near(score.item("client_count").score, 0));
        QVERIFY(near(score.item("global_rounds").score, 0.2));
        QVERIFY(near(score.item("dataset_size").score, 0.8));
        QVERIFY(unavailable(score, "accuracy", "estimate"));
        QVERIFY(!score.item("grams_per_point").note.empty());
    }

    void aFailedMetricIsUnavailableWithItsReason()
    {
        const Scenario scenario = trustScenario();
        Trace trace = trustTrace(scenario);
        trace.measured.values.erase("clever");
        trace.measured.failures["clever"] = "The gradient overflowed.";
        trace.measured.values["importance_cv"] = std::nan("");
        trace.measured.clientAccuracy = {0, 0, 0};
        const TrustScore score = scoreOf(scenario, trace);
        QVERIFY(unavailable(score, "clever", "overflowed"));
        QVERIFY(unavailable(score, "attack_resilience", "overflowed"));
        QVERIFY(unavailable(score, "feature_importance", "finite"));
        QVERIFY(unavailable(score, "accuracy_variation", "is 0"));
        QVERIFY(near(score.item("factsheet_performance").score, 0.5));
    }

    void fleetMeansCountEachClientOnce()
    {
        Scenario scenario = trustScenario();
        scenario.deployment.clients.push_back(scenario.deployment.clients.front());
        setValue(scenario, "clients.1.share", 0.7);
        setValue(scenario, "clients.2.share", 0.3);
        setValue(scenario, "clients.2.grid_g_per_kwh", 0.0);
        QVERIFY(near(trustOf(trustResult(scenario)).item("carbon_intensity_clients").raw, 300));

        setValue(scenario, "clients.2.hardware", std::string("Abacus"));
        setValue(scenario, "clients.2.efficiency", {});
        QVERIFY(unavailable(trustOf(trustResult(scenario)), "hardware_efficiency_clients", "Abacus"));
    }

    void aRatedGpuGetsAWarning()
    {
        Scenario scenario = trustScenario();
        scenario.figures.hardware[scenario.deployment.server.hardware] =
            std::make_shared<HardwareFigures>(HardwareFigures{.kind = HardwareKind::Gpu});
        const TrustScore score = trustOf(trustResult(scenario));
        QCOMPARE(score.warnings.size(), 1U);
        QCOMPARE(score.item("hardware_efficiency_server").note, score.warnings.front());
    }

    void isReadAtTheStoppingRound()
    {
        Scenario scenario = trustScenario();
        scenario.training.differentialPrivacy = true;
        scenario.deployment.accounting.stopAt = StopAt::Best;
        Trace trace = trustTrace(scenario);
        for (std::size_t round = 0; round < 3; ++round)
            trace.rounds[round].epsilon = static_cast<double>(round + 1);
        const TrustScore score = scoreOf(scenario, trace);
        QVERIFY(near(score.item("global_rounds").raw, 2));
        QVERIFY(near(score.item("selection_variation").raw, 1));
        QVERIFY(near(score.item("global_privacy_risk").raw, privacyRisk(2, 4)));
        QVERIFY(score.item("clever").note.find("round 3") != std::string::npos);
    }

    void whatAModeLacksIsUnavailable()
    {
        Scenario scenario = trustScenario();
        setValue(scenario, "server.grid_g_per_kwh", 20.0);
        scenario.training.mode = Mode::Centralised;
        scenario.training.differentialPrivacy = true;
        const TrustScore centralised = trustOf(Result{.scenario = scenario});
        QVERIFY(unavailable(centralised, "federation", "no clients"));
        QCOMPARE(centralised.item("carbon_intensity").score, 1.0);
        QCOMPARE(centralised.item("differential_privacy").score, 0.0);

        scenario.training.mode = Mode::LocalOnly;
        const TrustScore alone = trustOf(Result{.scenario = scenario});
        QVERIFY(unavailable(alone, "carbon_intensity_server", "no server"));
        QCOMPARE(alone.item("federation").score, 0.5);
    }

    void anOutcomeIsTheMeanOfItsSeeds()
    {
        Scenario second = trustScenario();
        second.training.seed = 2;
        Trace other = trustTrace(second);
        other.measured.values["clever"] = 0.2;
        Study study = trustStudy({trustScenario()});
        study.traces.push_back(std::make_shared<Trace>(other));
        study.scenarios[0].sweep = {{"training.seed", {1.0, 2.0, 3.0}}};
        const Results results = evaluate(study);
        QVERIFY(near(trustOf(results, results.outcomes.at(0)).item("attack_resilience").score, 0.3));
    }

    void everyScoreStaysWithinZeroAndOne()
    {
        Rng rng(7);
        const auto wide = [&rng](double low, double high) {
            return std::pow(10, std::uniform_real_distribution(low, high)(rng));
        };
        for (int trial = 0; trial < 400; ++trial) {
            Scenario scenario = trustScenario();
            Result result = trustResult(scenario);
            Trace trace = *result.trace;
            for (auto& [name, value] : trace.measured.values)
                value = rng() % 8 == 0 ? std::numeric_limits<double>::infinity() : wide(-4, 3);
            for (double& accuracy : trace.measured.clientAccuracy)
                accuracy = static_cast<double>(rng() % 3) / 2;
            for (auto& counts : trace.data.classCounts)
                std::ranges::generate(counts, [&rng] { return rng() % 2 == 0 ? 0 : rng() % 1000; });
            trace.model.parameters = wide(0, 14);
            scenario.trust.preset = static_cast<WeightPreset>(rng() % 3);
            scenario.training.mode = static_cast<Mode>(rng() % 3);
            scenario.training.strategy = static_cast<Strategy>(rng() % 8);
            scenario.training.clients = std::llround(wide(0, 9));
            scenario.training.participation = wide(-3, 0);
            scenario.training.differentialPrivacy = rng() % 2 == 0;
            scenario.training.epsilon = wide(-3, 6);
            setValue(scenario, "clients.efficiency", wide(-1, 5));
            for (const TrustNode& node : trustNodes()) {
                if (hasSiblings(node) && rng() % 2 == 0)
                    setValue(scenario, weightKey(node), rng() % 3 == 0 ? 0 : wide(-300, 6));
                if (node.hasBounds() && rng() % 2 == 0)
                    setValue(scenario, rng() % 2 == 0 ? lowerBoundKey(node) : upperBoundKey(node), wide(-9, 15));
            }
            result.scenario = scenario;
            result.trace = rng() % 5 == 0 ? nullptr : std::make_shared<Trace>(trace);

            const TrustScore score = trustOf(result);
            const auto inRange = [](std::optional<double> value) { return !value || (*value >= 0 && *value <= 1); };
            QVERIFY(inRange(score.overall) && inRange(score.coverage));
            for (const TrustItem& item : score.items) {
                QVERIFY2(inRange(item.score) && inRange(item.coverage), item.node->id.c_str());
                QVERIFY2(item.score.has_value() == item.reason.empty(), item.node->id.c_str());
                const Evidence& parts = item.evidence;
                QVERIFY2(near(parts.measured + parts.design + parts.declared, item.score.value_or(0)),
                         item.node->id.c_str());
            }
        }
    }

    void theFactSheetExportsAsJson()
    {
        Scenario scenario = trustScenario("Zürich \"B\"");
        setValue(scenario, "factsheet.purpose", std::string("Line one\nline two"));
        setValue(scenario, "trust.upper.model_size", 1e12);
        const Result result = trustResult(scenario);
        const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(factSheetJson({&result})));
        const QJsonValue sheet = document["sheets"][0];
        QCOMPARE(sheet["scenario"].toString(), QString::fromUtf8("Zürich \"B\""));
        QCOMPARE(sheet["project"]["purpose"].toString(), "Line one\nline two");
        QVERIFY(sheet["project"]["overview"].isNull());
        QVERIFY(sheet["configuration"]["epsilon"].isUndefined());
        QCOMPARE(sheet["configuration"]["differential_privacy"], QJsonValue(false));
        QCOMPARE(sheet["system"]["mean_upload_bytes"].toDouble(), 4e6);
        QCOMPARE(sheet["footprint"]["co2e_g"].toDouble(), result.footprint.total.totalGrams());
        QCOMPARE(sheet["trust"]["score"].toDouble(), *trustOf(result).overall);
        const QJsonValue notion = sheet["trust"]["pillars"]["sustainability"]["notions"]["federation_complexity"];
        QCOMPARE(notion["metrics"]["model_size"]["upper"].toDouble(), 1e12);
    }

    void theFactSheetHoldsNothingOfASampleOrClient()
    {
        const Result result = trustResult(trustScenario());
        const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(factSheetJson({&result})));
        const std::function<bool(const QJsonValue&)> holdsList = [&holdsList](const QJsonValue& value) {
            const QJsonObject object = value.toObject();
            return !value.toArray().isEmpty() || std::any_of(object.begin(), object.end(), holdsList);
        };
        QVERIFY(document["sheets"][0].isObject());
        QVERIFY(!holdsList(document["sheets"][0]));
    }
};

QTEST_APPLESS_MAIN(TrustScoreTest)
#include "trust_score_test.moc"
