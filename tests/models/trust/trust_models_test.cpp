#include "models/papers/feng.h"
#include "models/report/overview.h"
#include "models/report/trust_section.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "models/trust/outcome_list_model.h"
#include "models/trust/pillar_text.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_tables.h"
#include "models/trust/trust_text.h"
#include "models/trust/trust_trade_offs.h"
#include "models/trust/trust_tree_model.h"
#include "simulation/base/error.h"
#include "tests/support/trust_fixtures.h"

#include <QAbstractItemModelTester>
#include <QFont>
#include <QTest>

using namespace fedprint;
using namespace fedprint::testing;

class TrustModelsTest : public QObject
{
    Q_OBJECT

    /// A run, then a scenario that has none.
    static Results runAndUnrun()
    {
        Study study = trustStudy({trustScenario("Run")});
        study.scenarios.push_back(trustScenario("Unrun"));
        study.scenarios[1].colour = 1;
        study.scenarios[1].training.seed = 2;
        return evaluate(study);
    }

    static Results privacySweep()
    {
        Scenario scenario = trustScenario("DP");
        scenario.training.source = Source::Estimate;
        scenario.training.differentialPrivacy = true;
        scenario.sweep = {{"training.epsilon", {30.0, 1.0, 3.0}}, {"training.rounds", {10.0, 1000.0}}};
        return evaluate(Study{.scenarios = {scenario}});
    }

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void reproducesFengsTables()
    {
        // What Table II's rules give for the stated inputs, in the order of the rows of Tables IV and VI.
        const std::vector<std::pair<std::string, std::vector<double>>> expected{
            {"UC A", {0.9954, 1, 1, 1, 1, 1, 1, 0.9815, 1, 1, 0.8889, 1, 1, 1}},
            {"UC B", {0.1382, 0.0945, 0.0781, 0.111, 0.0149, 0.0075, 0.0222, 0.3488, 0.6, 0.6, 0, 0.101, 0.7917, 0}},
            {"UC C",
             {0.5999, 0.9845, 0.9845, 0.9845, 0.0448, 0.0501, 0.0394, 0.3858, 0.6, 0.6, 0.2222, 0.101, 0.7917, 0}},
            {"UC D", {0.5305, 0.111, 0.111, 0.111, 0.9373, 0.8746, 1, 0.963, 1, 1, 0.7778, 1, 1, 1}},
            {"Proposal A", {0.2768, 0.111, 0.283, 0.6023}},
            {"Proposal B", {0.7709, 0.9845, 0.283, 0.8316}}};
        const Table table = fengReproduction();
        QCOMPARE(table.rows.size(), 64U);
        auto row = table.rows.begin();
        int agreeing = 0;
        for (const auto& [name, scores] : expected) {
            for (const double score : scores) {
                const std::vector<Value>& cells = *row++;
                const std::string where = name + ' ' + valueText(cells[2]);
                QCOMPARE(valueText(cells[1]), name);
                QVERIFY2(std::abs(std::get<double>(cells[4]) - score) <= 1e-4, where.c_str());
                QVERIFY2(std::get<bool>(cells[5]) == valueText(cells[6]).empty(), where.c_str());
                agreeing += std::get<bool>(cells[5]) ? 1 : 0;
            }
        }
        QCOMPARE(agreeing, 44);
    }

    void theTreeShowsEveryLevel()
    {
        TrustTreeModel model;
        const QAbstractItemModelTester tester(&model);
        const Results results = runAndUnrun();
        const std::vector<Proposal> proposals = proposalsOf(results, {0, 1});
        model.setProposals(proposals, trustStyles(results, proposals));

        const auto text = [&model](const char* id, int column) { return model.indexOf(trustNode(id), column).data(); };
        QCOMPARE(text("carbon_intensity_server", TrustTreeModel::rawColumn(0)), "400 g/kWh");
        QCOMPARE(text("carbon_intensity_server", TrustTreeModel::scoreColumn(0)), "0.51");
        QCOMPARE(text("carbon_intensity_server", TrustTreeModel::WeightColumn), "50%");
        QCOMPARE(text("clever", TrustTreeModel::KindColumn), "Measured");
        QCOMPARE(text("differential_privacy", TrustTreeModel::scoreColumn(1)), "0.00");
        const QModelIndex missing = model.indexOf(trustNode("fairness"), TrustTreeModel::scoreColumn(1));
        QCOMPARE(missing.data(), "untested");
        QVERIFY(missing.data(Qt::FontRole).value<QFont>().italic());
        QVERIFY(missing.data(Qt::ToolTipRole).toString().contains("not been run"));
        QCOMPARE(model.index(TrustTreeModel::CarbonRow, TrustTreeModel::scoreColumn(0)).data(),
                 formatMass(results.cases[0].footprint.total.totalGrams()));
        model.setProposals({}, {});
    }

    void gridsKeepTheModelContract()
    {
        TextGridModel model;
        const QAbstractItemModelTester tester(&model);
        const Results results = runAndUnrun();
        model.setGrid(comparisonGrid(compareTrust(results, 0, 1)));
        model.setGrid(comparisonGrid(compareTrust(results, 1, 0)));
        QCOMPARE(model.headerData(1, Qt::Horizontal), "Unrun");
        model.setGrid(factSheetGrid(results.cases[0]));
        QCOMPARE(model.index(0, 1).data(), "0 of 3");
        model.setGrid(pillarGrid({}));
        QCOMPARE(model.rowCount(), 0);
    }

    void theOutcomeListFollowsTheResults()
    {
        OutcomeListModel model(true);
        const QAbstractItemModelTester tester(&model);
        model.setResults(std::make_shared<Results>(privacySweep()));
        QCOMPARE(model.index(6).data(), "None");
        for (int time = 0; time < 2; ++time)
            model.setResults(std::make_shared<Results>(runAndUnrun()));
        model.markRow(1, {});
        QCOMPARE(model.index(1).data(), "Unrun");
        QCOMPARE(model.rowCount(), 3);
    }

    void theRadarNamesCarbonAndLeavesGaps()
    {
        const Results results = runAndUnrun();
        const Chart chart = radarChart(results);
        const auto& radar = std::get<RadarPlot>(chart.plot);
        QCOMPARE(radar.spokes.size(), 7);
        QVERIFY(radar.outlines.at(0).name.contains(formatMass(results.cases[0].footprint.total.totalGrams())));
        QVERIFY(radar.outlines.at(0).values[2] && !radar.outlines.at(1).values[2]);
        QVERIFY(chart.notes.join(u' ').contains("Unrun gets no rank"));
    }

    void theRadarDrawsThreeOutlinesAtMostAndTellsThemApart()
    {
        const Chart chart = radarChart(privacySweep());
        const auto& outlines = std::get<RadarPlot>(chart.plot).outlines;
        QCOMPARE(outlines.size(), 3U);
        QVERIFY(outlines[0].style != outlines[1].style && outlines[1].style != outlines[2].style);
        QVERIFY(chart.notes.join(u' ').contains("6 options"));
    }

    void aTradeOffFollowsOneSweptKey()
    {
        const Results results = privacySweep();
        const Chart chart = trustTradeOffChart(results);
        const auto& plot = std::get<LinePlot>(chart.plot);
        const auto privacy = std::ranges::find(plot.lines, "Privacy", &Line::name);
        QVERIFY(plot.x.logarithmic && privacy != plot.lines.end());
        QCOMPARE(privacy->points.size(), 3U);
        QCOMPARE(privacy->points.front().x, 1.0);
        QVERIFY(privacy->points.front().y > privacy->points.back().y);
        QVERIFY(chart.title.contains("Privacy −") && chart.subtitle.contains("the same CO₂e"));

        const auto all = tradeOffCases(results, 0, "co2e_g");
        QCOMPARE(std::get<ScatterPlot>(tradeOffChartOf(results, all, "co2e_g", "sustainability").plot).points.size(),
                 6U);
        QVERIFY(tradeOffChartOf(results, all, "quality", "privacy").isEmpty());
        QCOMPARE(pillarTable(results).columns.at(1), "training.epsilon");
    }

    void importanceIsAMapOrTheLeadingColumns()
    {
        QCOMPARE(std::get<HeatMap>(importanceChartOf(runAndUnrun(), 0).plot).cells,
                 (std::vector<double>{0, 0.2, 0.4, 1}));
        QVERIFY(std::get<EmptyState>(importanceChartOf(runAndUnrun(), 1).plot).reason.contains("not been run"));

        Trace rows = trustTrace(trustScenario());
        rows.data.imageSize = 0;
        const Results results =
            evaluate(Study{.scenarios = {trustScenario()}, .traces = {std::make_shared<Trace>(rows)}});
        QCOMPARE(std::get<BarPlot>(importanceChart(results).plot).bars.front().label, "Feature 4");
    }

    void theShownPartsSumToTheShownScore()
    {
        QCOMPARE(evidenceParts({0.334, 0.333, 0.333}), (std::vector{0.34, 0.33, 0.33}));
        QCOMPARE(evidenceText({0.108, 0.207, 0.015}, 0.4),
                 "0.11 measured + 0.21 by design + 0.01 declared; 40% is untested");
    }

    void theStepIsOneThatTheOptionCanTake()
    {
        Scenario scenario = trustScenario("A", WeightPreset::Safeguards);
        scenario.training.source = Source::Estimate;
        scenario.training.participation = 1;
        const auto step = [&scenario](const char* pillar) {
            const Results results = evaluate(Study{.scenarios = {scenario}});
            return bestStep(results, proposalsOf(results, {0}).front(), &trustNode(pillar));
        };
        QVERIFY(step("robustness").startsWith("Test a trained model"));
        scenario.training.clients = 1000;
        QVERIFY(step("privacy").contains("differential privacy"));
        scenario.training.strategy = Strategy::Median;
        QVERIFY(step("privacy").startsWith("Test a trained model"));
        scenario.training.mode = Mode::Centralised;
        QVERIFY(step("privacy").startsWith("Federate"));
        QVERIFY(step("federation").isEmpty());
    }

    void theOverviewAndTheReportRankNoGuesserAndSayCustom()
    {
        Study study = trustStudy({trustScenario("Good"), trustScenario("Twin")});
        Scenario noisy = trustScenario("Noisy");
        noisy.training.seed = 2;
        Trace trace = trustTrace(noisy);
        trace.rounds.back().accuracy = 0.057;
        study.scenarios.push_back(noisy);
        study.traces.push_back(std::make_shared<Trace>(trace));
        for (Scenario& scenario : study.scenarios)
            setValue(scenario, "trust.weight.privacy", 1.0);
        const Results results = evaluate(study);

        const OptionTable table = optionTableOf(results, 0);
        QVERIFY(table.headings.last().contains("custom"));
        QVERIFY(table.rows[0].cells.last().endsWith("(no. 1)") && table.rows[0].trustDetail.contains("measured"));
        QCOMPARE(table.rows[2].cells.last(), "no rank");
        const std::vector<ReportBlock> section = trustSection(results, 0, 10);
        QCOMPARE(std::get<ReportTable>(section.at(2)).rows.at(2).last(), "no rank");
        QVERIFY(std::get<ReportText>(section.at(3)).text.endsWith("Custom"));
        QCOMPARE(std::get<ReportTable>(section.back()).rows.size(), 7U);
        QVERIFY(radarChart(results).subtitle.endsWith("Custom"));
        QCOMPARE(std::get<ScatterPlot>(trustTradeOffChart(results).plot).points.size(), 2U);
    }

    void aPairIsChosenByName()
    {
        const Results results = runAndUnrun();
        QVERIFY(pairToCompare(results, {}) == std::pair(0UL, 1UL));
        QVERIFY(pairToCompare(results, {"Unrun"}) == std::pair(1UL, 0UL));
        QVERIFY_THROWS_EXCEPTION(InputError, pairToCompare(results, {"Run", "Other"}));
        QVERIFY_THROWS_EXCEPTION(InputError, pairToCompare(evaluate(trustStudy({trustScenario()})), {}));
    }

    void weightsBoundsAndDeclarationsAreSaved()
    {
        Study study = newStudy();
        applyAssignments(study.scenarios[0],
                         {"trust.preset=extended", "trust.weight.privacy=0.5", "trust.upper.scale=1e9",
                          "factsheet.purpose=a=b, c\nd", "factsheet.monitoring=true"},
                         {});
        QCOMPARE(study.scenarios[0].trust.upperBounds.size(), 1U);
        QVERIFY(studyFromBytes(studyToBytes(study)).scenarios.at(0).trust == study.scenarios[0].trust);
    }
};

QTEST_MAIN(TrustModelsTest)
#include "trust_models_test.moc"
