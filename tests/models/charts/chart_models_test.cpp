#include "models/catalogue/sweep_entry.h"
#include "models/charts/axis_scale.h"
#include "models/charts/chart_table.h"
#include "models/charts/data_chart.h"
#include "models/charts/label_layout.h"
#include "models/charts/learning_chart.h"
#include "models/charts/tradeoff_chart.h"
#include "models/registry/chart_registry.h"
#include "models/study/assignments.h"
#include "simulation/base/error.h"
#include "tests/support/sample_trace.h"

#include <QTest>

#include <random>
#include <set>

using namespace fedprint;

namespace
{

Scenario scenarioWith(const std::vector<std::string>& sets, const std::vector<std::string>& sweeps = {})
{
    Scenario scenario;
    applyAssignments(scenario, sets, sweeps);
    return scenario;
}

/// Gives each case a made-up trace with the accuracies that `curve` returns; none for an empty curve.
template <typename Curve>
Results resultsWith(const std::vector<Scenario>& scenarios, Curve curve)
{
    Study study{.scenarios = scenarios};
    for (const Result& result : evaluate(study).cases)
        if (const std::vector<double> accuracies = curve(result.scenario.training); !accuracies.empty())
            study.traces.push_back(sampleTrace(result.scenario, accuracies));
    return evaluate(study);
}

/// Chong and Chong's Table 1 for five clients, at β 0.1 and 10.
Results paperResults()
{
    return resultsWith({scenarioWith({"training.partition=dirichlet", "training.clients=5"},
                                     {"training.dirichlet_beta=10,0.1", "training.participation=0.2,0.4,0.6,0.8"})},
                       [](const TrainingSpec& spec) {
                           const std::array skewed{0.4129, 0.6161, 0.6636, 0.6768};
                           const std::array even{0.8931, 0.9037, 0.8879, 0.8879};
                           const auto step = static_cast<std::size_t>(std::lround(spec.participation * 5) - 1);
                           return std::vector<double>(step + 1, (spec.dirichletBeta < 1 ? skewed : even)[step]);
                       });
}

QString withPlainSpaces(QString text)
{
    return text.replace(QChar::Nbsp, ' ');
}

} // namespace

class ChartModelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void numbersHaveThreeDigitsAndAUnit()
    {
        for (const auto& [shown, expected] : std::initializer_list<std::pair<QString, const char*>>{
                 {formatMass(0.004), "4 mg"},
                 {formatMass(41100), "41.1 kg"},
                 {formatMass(999.7), "1 kg"},
                 {formatMass(0), "0 g"},
                 {formatMass(2.5e6), "2.5 t"},
                 {formatEnergy(0.01), "10 Wh"},
                 {formatDuration(150), "2.5 min"},
                 {formatBytes(1e7), "10 MB"},
                 {formatPercent(0.8567), "85.7%"},
                 {formatNumber(123456), "123,000"},
                 {formatNumber(NAN), "–"},
                 {formatRange(Quantity::Mass, 800, 2400), "800 g to 2.4 kg"},
                 {formatQuantity(Quantity::Count, 123456), "123,456"}})
            QCOMPARE(withPlainSpaces(shown), QString::fromUtf8(expected));
        QLocale::setDefault(QLocale::German);
        QCOMPARE(formatNumber(1.67), "1,67");
        QCOMPARE(formatNumber(1200), "1.200");
    }

    void noAmountShowsAsZero()
    {
        for (int power = -30; power < 30; ++power) {
            const double value = 4.321 * std::pow(10.0, power);
            const double shown = QLocale().toDouble(unitFor(Quantity::Mass, 1e6).number(value)) * 1e6;
            QVERIFY2(std::abs(shown / value - 1) < 0.005, qPrintable(QString::number(value)));
        }
    }

    void fortyTwoScenariosLookDifferent()
    {
        std::set<std::pair<QRgb, Marker>> styles{{scenarioStyle(0, true).colour.rgb(), scenarioStyle(0, true).marker}};
        for (int colour = 0; colour < 42; ++colour)
            QVERIFY(styles.emplace(scenarioStyle(colour).colour.rgb(), scenarioStyle(colour).marker).second);
    }

    void anAxisHoldsItsDataWithDistinctTicks()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> power(-9, 12);
        for (int trial = 0; trial < 500; ++trial) {
            const double low = std::pow(10.0, power(random));
            const DataSpan data{low, trial % 10 == 0 ? low : low * (1 + std::pow(10.0, power(random) / 2))};
            const AxisScale scale = scaleFor({.quantity = Quantity::Mass, .logarithmic = trial % 3 == 0}, data);
            QVERIFY(scale.share(data.low) >= 0 && scale.share(data.high) <= 1);
            std::set<QString> labels;
            for (const AxisTick& tick : scale.ticks)
                QVERIFY(labels.insert(tick.label).second);
            QVERIFY2(labels.size() >= 2 && labels.size() <= 9,
                     qPrintable(QString("%1 to %2").arg(data.low).arg(data.high)));
        }
    }

    void aLogAxisWithZeroGoesLinear()
    {
        const ChartAxis axis{.title = "CO₂e", .quantity = Quantity::Mass, .logarithmic = true};
        QCOMPARE(scaleFor(axis, {1, 100}).heading, "CO₂e (g, log scale)");
        QCOMPARE(scaleFor(axis, {0, 100}).heading, "CO₂e (g)");
    }

    void anAxisStaysWhileItStillSuits()
    {
        const Extent first = scaleFor({}, {0, 100}).window;
        QCOMPARE(scaleFor({}, {0, 80}, {.previous = first}).window.high, first.high);
        QVERIFY(scaleFor({}, {0, 10}, {.previous = first}).window.high < 20);
        QVERIFY(scaleFor({}, {0, 200}, {.previous = first}).window.high >= 200);
    }

    void spreadLabelsKeepOrderPitchAndBounds()
    {
        QCOMPARE(spreadOut({50, 50, 200}, 10, 0, 300), (std::vector<double>{45, 55, 200}));
        QCOMPARE(spreadOut({3, 0, 1}, 10, 0, 300), (std::vector<double>{20, 0, 10}));
    }

    void aGuidesLabelKeepsOffACurveWhereverItCrosses()
    {
        const QRectF bounds(0, 0, 600, 400);
        const QSizeF size(80, 16);
        QCOMPARE(boxAlongLevel(bounds, 200, size, {}), QRectF(0, 184, 80, 16));
        for (int crossing = 0; crossing <= 600; crossing += 20)
            for (const double slope : {-3.0, -0.2, 0.2, 3.0}) {
                const auto yAt = [&](double x) { return 200 + slope * (x - crossing); };
                const QList<QPointF> curve{{-50, yAt(-50)}, {650, yAt(650)}};
                const QRectF box = boxAlongLevel(bounds, 200, size, {QPolygonF(curve)});
                QVERIFY(bounds.contains(box) && (box.top() == 200 || box.bottom() == 200));
                for (int x = 1; x < 600; ++x)
                    QVERIFY(!box.adjusted(1, 1, -1, -1).contains(x, yAt(x)));
            }
    }

    void theTradeoffMarksAndNamesWhatIsNotSimulated()
    {
        const Results results =
            resultsWith({scenarioWith({"name=Seeds"}, {"training.seed=1,2"}),
                         scenarioWith({"name=Typed", "training.source=estimate", "estimate.accuracy=0.5"}),
                         scenarioWith({"name=Blind", "training.source=estimate"}),
                         scenarioWith({"name=Waiting", "training.rounds=3"}),
                         scenarioWith({"name=Broken", "clients.hardware=no such chip"})},
                        [](const TrainingSpec& spec) {
                            return spec.rounds == 3 || spec.source != Source::Simulate
                                       ? std::vector<double>()
                                       : std::vector{0.6 + 0.1 * static_cast<double>(spec.seed)};
                        });
        const Chart chart = tradeoffChart(results);
        const auto& points = std::get<ScatterPlot>(chart.plot).points;
        QCOMPARE(points.size(), 2U);
        QCOMPARE(points[0].y, 0.75);
        QCOMPARE(points[0].yRange.value_or(Extent()).high, 0.8);
        QVERIFY(points[0].front == 0 && !points[0].hollow && !points[0].muted);
        QVERIFY(points[1].hollow && points[1].muted && points[1].note.contains("typed in"));
        for (const char* missing : {"Blind", "Waiting", "Broken"})
            QVERIFY2(chart.notes.join(' ').contains(missing), missing);
        for (const char* fact : {"Simulated estimate", "Estimate without training", "repeats 1 to 2", "Fedprint 2."})
            QVERIFY2(chart.footer.contains(fact), fact);
        QCOMPARE(tableOf(chart).rows[0][1], Value(meanGrams(results.outcomes[0])));
    }

    void differentBoundariesHaveTheirOwnFronts()
    {
        const Results results = resultsWith({scenarioWith({}, {"accounting.boundary=compute,lifecycle"})},
                                            [](const TrainingSpec&) { return std::vector{0.8}; });
        const Chart chart = tradeoffChart(results);
        const auto& points = std::get<ScatterPlot>(chart.plot).points;
        QVERIFY(points[0].front >= 0 && points[1].front >= 0 && points[0].front != points[1].front);
        QVERIFY(chart.notes.join(' ').contains("not ranked"));
    }

    void withoutAnyAccuracyTheTradeoffShowsEmissions()
    {
        QVERIFY(std::holds_alternative<BarPlot>(
            tradeoffChart(evaluate({.scenarios = {scenarioWith({"training.source=estimate"})}})).plot));
        QCOMPARE(std::get<EmptyState>(tradeoffChart(evaluate({.scenarios = {scenarioWith({})}})).plot).action, "Run");
    }

    void learningCurvesEndAtTheResult()
    {
        const Results results = resultsWith({scenarioWith({}, {"clients.location=FR,PL"})}, [](const TrainingSpec&) {
            return std::vector{0.5, 0.7, 0.8};
        });
        const auto byRound = std::get<LinePlot>(learningChart(results).plot).lines;
        QCOMPARE(byRound.size(), 1U); // Both places share the training.
        QVERIFY(byRound[0].name.endsWith("(+1)"));
        const auto byGrams = std::get<LinePlot>(learningChart(results, {.againstEmissions = true}).plot).lines;
        QCOMPARE(byGrams.size(), 2U);
        for (const Line& line : byGrams)
            QCOMPARE(line.points.back().x, meanGrams(results.outcomes[line.id]));
    }

    void aRunInProgressHasACurve()
    {
        const Scenario scenario = scenarioWith({});
        const Results results = evaluate({.scenarios = {scenario}});
        QVERIFY(learningChart(results).isEmpty());
        const Chart chart = learningChart(results, {.partial = {sampleTrace(scenario, {0.4, 0.6})}});
        QCOMPARE(std::get<LinePlot>(chart.plot).lines.at(0).points.size(), 2U);
    }

    void theDataPreviewCountsEmptyClientsAndRefusesByName()
    {
        const auto chartWith = [](const std::vector<std::string>& sets) {
            return dataChart(evaluate({.scenarios = {scenarioWith(sets)}}), 0);
        };
        const Chart sparse = chartWith({"training.samples=10", "training.clients=20"});
        QVERIFY2(sparse.notes.join(' ').contains("10 of 20"), qPrintable(sparse.notes.join(' ')));
        const Chart many = chartWith({"training.clients=10000", "training.partition=dirichlet"});
        double samples = 0;
        for (const Bar& bar : std::get<BarPlot>(many.plot).bars)
            samples = std::accumulate(bar.values.begin(), bar.values.end(), samples);
        QCOMPARE(samples, 60000);
        QVERIFY(std::get<EmptyState>(chartWith({"training.dataset=/no/such/folder"}).plot)
                    .reason.contains("/no/such/folder"));
        QVERIFY(chartWith({"training.samples=60", "training.clients=20", "training.partition=dirichlet",
                           "training.min_samples=4"})
                    .isEmpty());
    }

    void degradationIsThePapers()
    {
        const auto points = std::get<LinePlot>(buildChart("degradation", paperResults()).plot).lines.at(0).points;
        const std::array published{0.5377, 0.3182, 0.2526, 0.2378};
        QCOMPARE(points.size(), published.size());
        for (std::size_t index = 0; index < points.size(); ++index)
            QVERIFY(std::abs(points[index].y - published[index]) < 1e-4);
    }

    void deviationIsTakenOverParticipation()
    {
        const auto points = std::get<LinePlot>(buildChart("deviation", paperResults()).plot).lines.at(0).points;
        QCOMPARE(points.at(0).x, 0.1);
        QVERIFY(std::abs(points[0].y - 0.12243) < 1e-4);
    }

    void recoveryPricesOnlyGains()
    {
        const Results results = paperResults();
        const Chart chart = buildChart("recovery", results);
        const auto& lines = std::get<LinePlot>(chart.plot).lines;
        const auto gramsAt = [&](const char* participation) {
            return meanGrams(
                results.outcomes[findOutcome(results, {}, {"training.dirichlet_beta=0.1", participation})]);
        };
        QCOMPARE(lines.at(0).points.at(0).y,
                 (gramsAt("training.participation=0.4") - gramsAt("training.participation=0.2")) / 20.32);
        QCOMPARE(lines.at(1).points.size(), 1U);
        QVERIFY(chart.notes.join(' ').contains("are no better: 2"));
    }

    void aHeatMapsCellsAreItsOutcomes()
    {
        const Results results = paperResults();
        const Chart chart = buildChart("heatmap", results);
        const auto& map = std::get<HeatMap>(chart.plot);
        QCOMPARE(map.y.categories, (QStringList{"0.1", "10"}));
        for (std::size_t cell = 0; cell < 8; ++cell)
            QCOMPARE(map.cells.at(cell), results.first(results.outcomes[map.ids[cell]]).accuracy.value_or(0));
        QCOMPARE(tableOf(chart).rows[1], (std::vector<Value>{0.1, 0.4, 0.6161}));
        QVERIFY_THROWS_EXCEPTION(InputError, buildChart("heatmap", results, {.sweep = {.across = "server.pue"}}));
    }

    void everyChartCopesWithNothingToShow()
    {
        for (const char* setting : {"name=Not run", "clients.hardware=no such chip", "training.source=estimate"})
            for (const NamedChart& named : namedCharts()) {
                const Chart chart =
                    named.build(evaluate({.scenarios = {scenarioWith({setting}, {"server.pue=1,2"})}}), {});
                const auto* empty = std::get_if<EmptyState>(&chart.plot);
                QVERIFY2(!(empty ? empty->reason : chart.title).isEmpty(), qPrintable(named.name));
            }
    }

    void sweepValuesReadAsPeopleTypeThem()
    {
        const QLocale english(QLocale::English);
        const QLocale german(QLocale::German);
        const std::vector<Value> fifths{0.2, 0.4, 0.6};
        for (const char* text :
             {"0.2, 0.4, 0.6", "0.2,0.4,0.6", "0.2 0.4 0.6", "0.2..0.6 by 0.2", "20%, 40%, 60%", "0,2; 0,4; 0,6; 0,2"})
            QVERIFY2(parseSweepValues("training.participation", text, english) == fifths, text);
        for (const char* text : {"0,2; 0,4; 0,6", "0,2, 0,4, 0,6", "0,2 0,4 0,6", "0,2..0,6 by 0,2", "0.2,0.4,0.6"})
            QVERIFY2(parseSweepValues("training.participation", text, german) == fifths, text);
        QCOMPARE(parseSweepValues("server.pue", "1,67", german), std::vector<Value>{1.67});
        QCOMPARE(parseSweepValues("training.clients", "5,10,20", german), (std::vector<Value>{5.0, 10.0, 20.0}));
        QCOMPARE(parseSweepValues("training.clients", "100, 1,000", english), (std::vector<Value>{100.0, 1000.0}));
        QCOMPARE(parseSweepValues("training.strategy", "FedProx", english), std::vector<Value>{std::string("fedprox")});
        for (const char* text :
             {"", "0.2, x", "0.5, 2", "0.6..0.2 by 0.1", "0.2..0.6", "0.1..1 by 0", "0.1..1 by 1e-9"})
            QVERIFY2(messageOf<InputError>([&] {
                         parseSweepValues("training.participation", text, english);
                     }).starts_with("training.participation"),
                     text);
    }

    void everySuggestionReadsBack()
    {
        const Scenario scenario = scenarioWith({});
        for (const QLocale& locale : {QLocale(QLocale::English), QLocale(QLocale::German)})
            for (const std::string& key : sweepableKeys(scenario))
                if (const SweepAxis axis{key, suggestedValues(scenario, key)}; !axis.values.empty())
                    QVERIFY2(parseSweepValues(key, sweepValuesText(axis, locale), locale) == axis.values, key.c_str());
    }

    void repeatsKeepTheSeedsAlreadyTrained()
    {
        Scenario scenario = scenarioWith({}, {"training.seed=7,3"});
        setSweep(scenario, {}, 3);
        QCOMPARE(scenario.sweep.at(0).values, (std::vector<Value>{7.0, 3.0, 8.0}));
        Scenario plain = scenarioWith({});
        setSweep(plain, {}, 1);
        QVERIFY(plain.sweep.empty());
    }
};

QTEST_GUILESS_MAIN(ChartModelsTest)
#include "chart_models_test.moc"
