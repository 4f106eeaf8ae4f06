#include "models/carbon/finding.h"
#include "models/carbon/mode_comparison.h"
#include "models/charts/learning_chart.h"
#include "models/charts/sweep_charts.h"
#include "models/charts/tradeoff_chart.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/analysis/decisions.h"
#include "simulation/quality/predictions.h"
#include "simulation/trace/scoring.h"
#include "simulation/trace/trace_json.h"
#include "tests/support/sample_trace.h"

#include <QTest>

#include <fstream>
#include <nlohmann/json.hpp>

using namespace fedprint;

class QualityTest : public QObject
{
    Q_OBJECT

    /// A regression whose mean alone has an RMSE of 80.
    static std::shared_ptr<const Trace> errorTrace(const Scenario& scenario, const std::vector<double>& errors)
    {
        Trace trace = *sampleTrace(scenario, std::vector<double>(errors.size()));
        trace.data.regression = true;
        trace.data.trivialScores = {{"rmse", 80}, {"r2", 0}};
        for (std::size_t index = 0; index < errors.size(); ++index)
            trace.rounds[index].setScores({{"rmse", errors[index]}, {"r2", 1 - std::pow(errors[index] / 80, 2)}});
        return std::make_shared<const Trace>(std::move(trace));
    }

    static void addRun(Study& study, const std::vector<std::string>& sets, const std::vector<double>& errors)
    {
        Scenario scenario = newStudy().scenarios.front();
        scenario.training.rounds = std::ssize(errors);
        applyAssignments(scenario, sets);
        study.traces.push_back(errorTrace(scenario, errors));
        addScenario(study, scenario);
    }

    static Result readErrors(const std::vector<std::string>& sets, const std::vector<double>& errors = {90, 60, 50, 55})
    {
        Study study;
        addRun(study, sets, errors);
        return evaluate(study).cases.front();
    }

    static bool warns(const Result& result, const char* words) { return warningsOf(result).join(' ').contains(words); }

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void scoresAgreeWithScikitLearn()
    {
        const auto recorded = nlohmann::json::parse(std::ifstream("tests/fixtures/quality/scores.json"));
        QVERIFY(recorded["cases"].size() >= 8);
        for (const nlohmann::json& one : recorded["cases"]) {
            const auto outputs = one["outputs"].get<std::vector<float>>();
            const auto labels = one.value("labels", std::vector<std::int32_t>());
            const auto targets = one.value("targets", std::vector<float>());
            const Predictions predictions{outputs, labels, targets, one.value("unit", 1.0)};
            for (const auto& [kind, ours] :
                 {std::pair("scores", scoresOf(predictions)), std::pair("trivial", trivialScoresOf(predictions))}) {
                QCOMPARE(ours.size(), one[kind].size());
                for (const auto& [metric, theirs] : one[kind].get<Scores>())
                    QVERIFY2(std::abs(ours.at(metric) - theirs) <= 1e-6 * std::max(1.0, std::abs(theirs)),
                             (one["name"].get<std::string>() + ' ' + kind + ' ' + metric).c_str());
            }
        }
    }

    void stopRulesFollowTheDirection()
    {
        const Result last = readErrors({});
        QCOMPARE(last.metric->id, "rmse");
        QCOMPARE(last.score, 55.0);
        QVERIFY(!last.accuracy && !last.carbonCost() && !last.trivial);
        QCOMPARE(readErrors({"accounting.stop_at=best"}).rounds, 3);
        QCOMPARE(readErrors({"accounting.stop_at=best", "accounting.metric=R2"}).rounds, 3);
        QCOMPARE(readErrors({"accounting.stop_at=target", "accounting.target_score=60"}).rounds, 2);
        QCOMPARE(readErrors({"accounting.stop_at=target", "accounting.target_score=49"}).status,
                 Status::TargetNotReached);
        QVERIFY(warns(readErrors({"accounting.stop_at=target"}), "accounting.target_score"));
    }

    void aTrivialModelIsFlaggedAndMeetsNoTarget()
    {
        const std::vector<std::string> lax{"accounting.stop_at=target", "accounting.target_score=100"};
        QCOMPARE(readErrors(lax).rounds, 2);
        QVERIFY(warns(readErrors(lax), "no better than the trivial answer's 80"));
        const Result guessing = readErrors(lax, {90, 80});
        QCOMPARE(guessing.status, Status::TargetNotReached);
        QVERIFY(guessing.trivial && warns(guessing, "no better than always answering the average"));
        QVERIFY(!readErrors({}, {90, 80}).pareto);
    }

    void choosingAMetricTrainsNothing()
    {
        Study study;
        addRun(study, {}, {90, 60});
        applyAssignments(study.scenarios[0], {"accounting.metric=r2"});
        QCOMPARE(evaluate(study).cases[0].score, 1 - 0.75 * 0.75);
        QCOMPARE(traceFromJson(toJson(*study.traces[0])).rounds, study.traces[0]->rounds);
        QCOMPARE(traceFromJson(toJson(*study.traces[0])).data, study.traces[0]->data);
    }

    void aMissingMetricIsNamed()
    {
        const Result wrongTask = readErrors({"accounting.metric=auc", "accounting.stop_at=target"});
        QVERIFY(!wrongTask.score && warns(wrongTask, "has no AUC") && warns(wrongTask, "r2, rmse"));
        QCOMPARE(wrongTask.status, Status::TargetNotReached);

        Scenario older = newStudy().scenarios.front();
        applyAssignments(older, {"accounting.metric=macro_f1"});
        const Result stored = evaluate(older, sampleTrace(older, {0.5, 0.8}));
        QVERIFY(!stored.score && warns(stored, "stored before macro F1"));
        QCOMPARE(stored.accuracy, 0.8);

        const Result misspelt = readErrors({"accounting.metric=rsme"});
        QCOMPARE(misspelt.status, Status::Failed);
        QVERIFY(misspelt.problem.starts_with("accounting.metric:"));
    }

    void frontsFindingsAndChartsFollowTheDirection()
    {
        Study study;
        addRun(study, {"name=Short"}, {70, 60});
        addRun(study, {"name=Long"}, {70, 60, 55, 50});
        addRun(study, {"name=Overfitted"}, {70, 60, 55, 50, 60, 65});
        addRun(study, {"name=Other", "accounting.metric=r2"}, {70});
        study.baseline = 0;
        const Results results = evaluate(study);
        QVERIFY(results.outcomes[0].pareto && results.outcomes[1].pareto && !results.outcomes[2].pareto);
        QVERIFY2(findingOf(results, 1).text().contains("50% less, with RMSE 10 higher"),
                 qPrintable(findingOf(results, 1).text()));
        QVERIFY(findingOf(results, 3).text().contains("another metric"));

        const Chart chart = tradeoffChart(results);
        const auto& plot = std::get<ScatterPlot>(chart.plot);
        QCOMPARE(plot.y.title, "RMSE");
        QVERIFY(plot.y.lowerIsBetter && plot.y.quantity == Quantity::Number);
        QCOMPARE(plot.points.size(), 3U);
        QVERIFY(chart.notes.join(' ').contains("Other"));
        QCOMPARE(std::get<ScatterPlot>(tradeoffChart(results, {.outcome = 3}).plot).y.column, "r2");
        QVERIFY(learningChart(results).title.contains("reaches RMSE 50 by round 4"));

        const std::vector<Saving> savings = savingsOf(results, results.outcomes[2], {});
        const auto sooner = std::ranges::find(savings, "Stop at RMSE 65.65", &Saving::label);
        QVERIFY(sooner != savings.end());
        QCOMPARE(sooner->scoreChange, -5.0);

        const std::vector<std::string> names{study.scenarios[0].name, study.scenarios[1].name};
        QCOMPARE(readAtEqualQuality(study, names).value().score, 60.0);
        QCOMPARE(evaluate(study).cases[1].rounds, 2);
    }

    void aSweepsBestErrorIsItsLowest()
    {
        Study study;
        addRun(study, {"training.local_epochs=1"}, {70});
        addRun(study, {"training.local_epochs=2"}, {50});
        study.scenarios.pop_back();
        study.scenarios[0].sweep = {{"training.local_epochs", {1.0, 2.0}}};
        const Results results = evaluate(study);
        QVERIFY(sweepChart(results, {}).title.startsWith("RMSE is lowest, 50,"));
        QVERIFY(sweepChart(results, {.kind = SweepKind::Recovery}).title.startsWith("A unit of RMSE"));
        QVERIFY(sweepChart(results, {.measure = SweepMeasure::CarbonCost}).isEmpty());
    }

    void anImportBringsItsOwnMetric()
    {
        Study study = newStudy();
        Scenario& scenario = study.scenarios[0];
        Trace recorded = *sampleTrace(scenario, {0, 0, 0});
        recorded.ownMetrics = {ownMetric("HD95", Metric::Better::Lower)};
        for (const auto& [index, distance] : {std::pair(0, 78.0), std::pair(1, 12.0), std::pair(2, 14.0)})
            recorded.rounds[index].setScores({{"HD95", distance}});
        scenario.training.source = Source::Import;
        scenario.recorded = std::make_shared<const Trace>(traceFromJson(toJson(recorded)));
        applyAssignments(scenario, {"training.rounds=3", "accounting.metric=HD95", "accounting.stop_at=best"});
        QVERIFY(findingOf(evaluate(study), 0).sentence.endsWith("for HD95 12"));
        applyAssignments(scenario, {"accounting.metric=HD50"});
        QCOMPARE(evaluate(study).cases[0].status, Status::Failed);
    }

    void aTypedAccuracyIsNoOtherScore()
    {
        Study study = newStudy();
        applyAssignments(study.scenarios[0],
                         {"training.source=estimate", "estimate.accuracy=0.9", "accounting.metric=dice"});
        QVERIFY(!evaluate(study).cases[0].score);
        applyAssignments(study.scenarios[0], {"estimate.score=0.5"});
        const Result typed = evaluate(study).cases[0];
        QCOMPARE(typed.carbonCost(), 2 * typed.footprint.total.totalGrams());
        applyAssignments(study.scenarios[0], {"estimate.score=78"});
        QCOMPARE(evaluate(study).cases[0].status, Status::Failed);
    }
};

QTEST_GUILESS_MAIN(QualityTest)
#include "quality_test.moc"
