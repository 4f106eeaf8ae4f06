#include "models/carbon/advice.h"
#include "models/carbon/carbon_charts.h"
#include "models/carbon/mode_comparison.h"
#include "models/catalogue/catalogue.h"
#include "models/papers/qiu.h"
#include "models/registry/chart_registry.h"
#include "models/registry/study_tables.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/analysis/reporting.h"
#include "simulation/base/table_reader.h"
#include "simulation/carbon/ledger.h"
#include "tests/support/carbon_fixtures.h"
#include "tests/support/sample_trace.h"

#include <QFile>

#include <set>

using namespace fedprint;

class DecisionsTest : public QObject
{
    Q_OBJECT

    static Study studyOf(std::vector<Scenario> scenarios)
    {
        Study study{.baseline = 0};
        for (Scenario& scenario : scenarios)
            addScenario(study, std::move(scenario));
        return study;
    }

    static Results pairOf(const std::string& both, const std::string& second)
    {
        return evaluate(
            studyOf({plainEstimate("name=Base " + both), plainEstimate("name=New " + both + ' ' + second)}));
    }

    /// Each break-even, set through the ordinary settings, makes the two equal, and flips them on the side it says.
    static void verifyBreakEvens(const Study& study, std::size_t subject)
    {
        const Results results = evaluate(study);
        const std::size_t base = study.baseline.value_or(0);
        const bool lower = meanGrams(results.outcomes[subject]) < meanGrams(results.outcomes[base]);
        int flips = 0;
        for (const BreakEven& lever : adviceFor(results, subject).breakEvens) {
            if (!lever.flipsAt)
                continue;
            const auto gramsAt = [&](double value) {
                Study changed = study;
                if (lever.side != Side::Baseline)
                    setValue(changed.scenarios[subject], lever.key, value);
                if (lever.side != Side::Subject)
                    setValue(changed.scenarios[base], lever.key, value);
                const Results after = evaluate(changed);
                return std::pair(meanGrams(after.outcomes[subject]), meanGrams(after.outcomes[base]));
            };
            const auto [ours, theirs] = gramsAt(*lever.flipsAt);
            QVERIFY2(nearlyEqual(ours, theirs, 1e-6), lever.key.c_str());
            const auto [beyond, theirsBeyond] = gramsAt(*lever.flipsAt * (lever.flipsAbove ? 1.001 : 0.999));
            QCOMPARE(beyond < theirsBeyond, !lower);
            ++flips;
        }
        QVERIFY(flips > 0);
    }

private Q_SLOTS:
    void aRangeFollowsItsInputs()
    {
        const Results results = pairOf({}, "clients.power_range_pct=50");
        const Ranges ranges = rangesOf(results);
        QCOMPARE(ranges[0].value_or(OutcomeRange()).total,
                 (GramsRange{meanGrams(results.outcomes[0]), meanGrams(results.outcomes[0])}));
        const GramsRange range = ranges[1].value_or(OutcomeRange()).total;
        QVERIFY(nearlyEqual(range.low, 5 * std::pow(0.5, 0.9), 0.03));
        QVERIFY(nearlyEqual(range.high, 5 * std::pow(1.5, 0.9), 0.03));
        QCOMPARE(rangesOf(results)[1].value_or(OutcomeRange()).total, range);
    }

    void sharedInputsMoveTogether()
    {
        const std::string unsure = "clients.power_range_pct=80 estimate.accuracy=0.9 training.rounds=100";
        QCOMPARE(findingOf(pairOf(unsure, "training.rounds=95 estimate.accuracy=0.892"), 1).text(),
                 QStringLiteral("New: 5% less CO₂e than Base, with accuracy 0.8 points lower (accuracy typed in)"));
        QVERIFY(findingOf(pairOf(unsure, "training.rounds=95 clients.hardware=Other"), 1)
                    .text()
                    .contains("too close to call"));
        QVERIFY(findingOf(pairOf(unsure, {}), 1).text().contains("the same CO₂e"));
    }

    void comparesOnlyLikeWithLike()
    {
        for (const char* change : {"accounting.boundary=operational", "training.dataset=cifar-10"}) {
            const Finding finding = findingOf(pairOf({}, change), 1);
            QVERIFY(!finding.verdict);
            QVERIFY(finding.text().contains("not compared"));
        }
    }

    void flagsAVerdictThatRestsOnFewDrawsOfSites()
    {
        const auto flagged = [](const QStringList& settings, std::size_t rounds) {
            Scenario scenario;
            for (const QString& setting : settings)
                applyAssignments(scenario, {setting.toStdString()});
            completeFigures(scenario);
            Study study = studyOf({scenario, scenario});
            study.traces = {sampleTrace(scenario, std::vector(rounds, 0.9))};
            return findingOf(evaluate(study), 1).text().contains("repeat over seeds");
        };
        QVERIFY(flagged({"clients.2.location=PL"}, 3));
        QVERIFY(!flagged({"clients.2.location=PL"}, 50));
        QVERIFY(!flagged({"clients.2.location=PL", "training.clients=2"}, 3));
        QVERIFY(!flagged({"clients.2.location=PL", "training.selection=round_robin"}, 3));
        QVERIFY(!flagged({}, 3));
    }

    void aTinyTotalIsAShareOfOneCharge()
    {
        QVERIFY(equivalentSentence(0.124).contains("1% of a smartphone charge"));
        QVERIFY(equivalentSentence(124).contains("10 smartphone charges"));
    }

    void routineNotesAreNoWarnings()
    {
        Result result = pairOf({}, {}).cases.front();
        const QStringList cautions = warningsOf(result);
        QVERIFY(cautions.contains("The network is left out."));
        Trace trace = *result.trace;
        trace.notes = {"The data was split 70/30 by class: 1769 samples for training and 758 for testing.",
                       "Updates lost to drop-outs or the deadline: 3 of 20.",
                       "Differential privacy used a noise multiplier of 1.2183."};
        result.trace = std::make_shared<const Trace>(trace);
        QCOMPARE(warningsOf(result), QStringList(QString::fromStdString(trace.notes[1])) + cautions);
        QVERIFY(warningsOf(Result()).isEmpty());
    }

    void findsTheBreakEvenPue()
    {
        // 45 g federated, against 20 g for each unit of the data centre's PUE.
        const Study study = studyOf({plainEstimate("training.mode=centralised"), plainEstimate("training.rounds=9")});
        const std::vector<BreakEven> levers = adviceFor(evaluate(study), 1).breakEvens;
        QCOMPARE(levers.front().key, "server.pue");
        QVERIFY(nearlyEqual(levers.front().flipsAt.value_or(0), 2.25, 1e-6) && levers.front().flipsAbove);
        verifyBreakEvens(study, 1);
        verifyBreakEvens(studyOf({plainEstimate("training.mode=centralised network.model=per_gb"),
                                  plainEstimate("training.rounds=4 network.model=per_gb")}),
                         1);
    }

    void theTornadoRanksInputs()
    {
        const Results results =
            pairOf({}, "clients.power_range_pct=10 clients.grid_range_pct=40 server.power_range_pct=90");
        const std::vector<Swing> swings = swingsOf(results, results.outcomes[1]);
        QCOMPARE(swings.size(), 2U);
        QCOMPARE(swings[0].id, "grid_g_per_kwh");
        QCOMPARE_NEARLY(swings[0].gramsAtLow, 3.0);
        QCOMPARE_NEARLY(swings[1].gramsAtHigh, 5.5);
    }

    void findsTheBestStartTime()
    {
        Scenario scenario = plainEstimate("clients.location=FR");
        QVERIFY(!adviceFor(evaluate(studyOf({scenario})), 0).startTimes);
        scenario.deployment.clients[0].hourlyGPerKwh.assign(24, 500);
        scenario.deployment.clients[0].hourlyGPerKwh[13] = 100;
        QCOMPARE(adviceFor(evaluate(studyOf({scenario})), 0).startTimes.value_or(StartTimes()).best, 13U);
    }

    void reportsSciAndAModelCard()
    {
        const Results results =
            pairOf({}, "training.mode=centralised server.embodied_kg=876.6 server.lifetime_years=1 "
                       "scale.runs_per_year=12 accounting.sci_unit=patient accounting.sci_units_per_run=10");
        const Sci sci = sciOf(results.cases[1]);
        QCOMPARE_NEARLY(sci.energyKwh, 0.15);
        QCOMPARE_NEARLY(sci.gramsPerUnit(), (30 + 100) / 10.0);

        Result large = pairOf({}, "training.rounds=8220").cases[1];
        large.scenario.deployment.clients[0].hardware = "a \"b\"\nc: d";
        const std::vector<std::string> lines = split(modelCardBlock(large), '\n');
        QCOMPARE(lines[0], "co2_eq_emissions:");
        QCOMPARE_NEARLY(parseNumber(lines[1].substr(13)).value_or(0), 41100.0);
        QVERIFY(lines[5].find(R"(1 x a \"b\" c: d)") != std::string::npos);
        QVERIFY(modelCardBlock(pairOf({}, "clients.round_seconds=0.001").cases[1]).find("emissions: 0.00000138") !=
                std::string::npos);
    }

    void comparesModesOnce()
    {
        Study study = studyOf({plainEstimate(
            "training.clients=10 training.participation=0.5 training.rounds=20 training.local_epochs=2")});
        const std::vector<std::string> names = addModeComparison(study, 0);
        QCOMPARE(study.baseline, 1U);
        QCOMPARE(study.scenarios[1].training.rounds, 20);
        QCOMPARE(study.scenarios[2].training.mode, Mode::LocalOnly);
        QVERIFY(!readAtEqualQuality(study, names));
        QCOMPARE(addModeComparison(study, 0), names);
        QCOMPARE(study.scenarios.size(), 3U);
    }

    void eightHospitalsAgainstOneCloudRegion()
    {
        const Study study = loadStudy("example:hospitals");
        const Results results = evaluate(study);
        const Scenario& federated = study.scenarios[0];
        std::set<std::string> countries;
        for (const Site& site : federated.deployment.clients)
            countries.insert(site.location);
        QCOMPARE(federated.deployment.clients.size(), 8U);
        QCOMPARE(countries.size(), 5U);
        QCOMPARE(study.scenarios[1].deployment.accounting.targetAccuracy,
                 federated.deployment.accounting.targetAccuracy);
        QCOMPARE(results.outcomes[0].status, Status::Ok);
        QCOMPARE(results.outcomes[1].status, Status::Ok);

        const Advice advice = adviceFor(results, 0);
        QVERIFY(advice.finding.verdict);
        QVERIFY(advice.finding.text().contains("to reach") && advice.finding.text().contains("extrapolated"));
        const GramsRange range = advice.range.value_or(OutcomeRange()).total;
        QVERIFY(range.low < meanGrams(results.outcomes[0]) && meanGrams(results.outcomes[0]) < range.high);
        QVERIFY(std::ranges::count(advice.swings, "seed", &Swing::id) == 1);
        verifyBreakEvens(study, 0);
        QVERIFY(findingOf(results, 2).sentence.startsWith("Each hospital alone misses the"));
    }

    void aMillionPhonesRetrainedWeekly()
    {
        Study study = loadStudy("example:million-phones");
        const Result year = evaluate(study).cases[0];
        QCOMPARE(year.scenario.training.clients, 1'000'000);
        QVERIFY(year.footprint.extrapolated && year.footprint.wastedGrams > 0);
        QVERIFY(year.footprint.durationSeconds < 7 * 24 * 3600);
        study.scenarios[0].deployment.scale.runsPerYear = 1;
        QCOMPARE_NEARLY(year.footprint.total.totalGrams(), 52 * evaluate(study).cases[0].footprint.total.totalGrams());
    }

    void everySavingIsWhatApplyingItGives()
    {
        for (const char* example : {"example:hospitals", "example:million-phones", "example:qiu-imagenet"}) {
            const Study study = loadStudy(example);
            const Results results = evaluate(study);
            for (const std::size_t outcome : {0, 1}) {
                const std::vector<Saving> savings = adviceFor(results, outcome).savings;
                QVERIFY(!savings.empty() && std::ranges::is_sorted(savings, std::greater(), &Saving::grams));
                for (const Saving& saving : savings) {
                    Study tried = study;
                    addScenario(tried, withSaving(study, results.outcomes[outcome], saving));
                    QCOMPARE_NEARLY(meanGrams(evaluate(tried).outcomes.back()) + saving.grams,
                                    meanGrams(results.outcomes[outcome]));
                }
            }
        }
    }

    void theBestGroupToMoveIsFoundInAFleetOfAnySize()
    {
        for (const std::size_t groups : {std::size_t{40}, mostGroups / 10}) {
            Scenario scenario = plainEstimate("training.clients=100000");
            scenario.deployment.clients.resize(groups, scenario.deployment.clients.front());
            const std::size_t dirty = groups / 3;
            scenario.deployment.clients[dirty].share = 20;
            scenario.deployment.clients[dirty].gridGPerKwh = 1100;
            scenario.deployment.clients[dirty + 1].share = 40;
            scenario.deployment.clients[dirty + 1].gridGPerKwh = 1;
            const Results results = evaluate(studyOf({scenario}));
            const Figures clean{.locations = {{"NO", findLocation("NO")}}};
            QCOMPARE(std::ranges::count(savingsOf(results, results.outcomes[0], clean),
                                        siteKey(static_cast<int>(dirty), "location"),
                                        [](const Saving& saving) { return saving.changes.front().key; }),
                     1);
        }
    }

    void theExportedLedgerAddsUp()
    {
        const Results results = evaluate(loadStudy("example:million-phones"));
        double total = 0;
        for (const Result& result : results.cases)
            total += result.footprint.total.totalGrams();
        for (const char* name : {"ledger", "bills"}) {
            const TextTable csv = TextTable::parse(csvOf(studyTable(name).build(results)).toStdString(), name);
            double sum = 0;
            for (std::size_t row = 0; row < csv.rowCount(); ++row)
                sum += csv.requiredNumber(row, csv.column({"co2e_g"}));
            QCOMPARE_NEARLY(sum, total);
        }
    }

    void tablesAndChartsTakeAnyResult()
    {
        const Results results =
            evaluate(studyOf({Scenario(), plainEstimate("clients.hardware=Zorg clients.power_w="),
                              plainEstimate("clients.grid_g_per_kwh=0"), plainEstimate("training.dropout=0.99")}));
        for (const StudyTable& kind : studyTables()) {
            const Table table = kind.build(results);
            for (const std::vector<Value>& row : table.rows)
                QCOMPARE(row.size(), table.columns.size());
            QVERIFY2(!csvOf(table).contains(",nan") && !csvOf(table).contains("-nan"), kind.name.c_str());
        }
        for (std::size_t outcome = 0; outcome < results.outcomes.size(); ++outcome) {
            QVERIFY(!findingOf(results, outcome).text().isEmpty());
            QCOMPARE(buildChart("sites", results, {.outcome = outcome}).isEmpty(), outcome < 2);
            for (const char* name : {"footprint", "tornado", "savings", "start-time"})
                QVERIFY(!buildChart(name, results, {.outcome = outcome}).title.contains("nan"));
        }
    }

    void reproducesQiu()
    {
        const TextTable table = TextTable::parse(csvOf(qiuReproduction()).toStdString(), "qiu");
        QCOMPARE(table.rowCount(), 127U);
        std::vector<double> misprints;
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            if (table.text(row, table.column({"agrees"})) == "false")
                misprints.push_back(table.requiredNumber(row, table.column({"published_g"})));
        }
        QCOMPARE(misprints, (std::vector<double>{2290, 1500, 70.3}));
    }

    void theNetworkTermOverturnsQiusConclusion()
    {
        Study study = loadStudy("example:qiu-cifar-10");
        const auto gramsOf = [&study](const char* name) {
            const Results results = evaluate(study);
            return results.cases
                .at(static_cast<std::size_t>(std::ranges::find(study.scenarios, name, &Scenario::name) -
                                             study.scenarios.begin()))
                .footprint.total.totalGrams();
        };
        QVERIFY(citesQiu(study) && !countsQiuNetwork(study));
        QVERIFY(nearlyEqual(gramsOf("IID, 1 epoch (China)"), 11.13, 0.001));
        QVERIFY(gramsOf("IID, 1 epoch (China)") < gramsOf("K80, PUE 1.67 (China)"));
        setQiuNetwork(study, true);
        QVERIFY(nearlyEqual(gramsOf("IID, 1 epoch (China)"), 17'000, 0.05));
        QVERIFY(gramsOf("IID, 1 epoch (China)") > 20 * gramsOf("K80, PUE 1.67 (China)"));
    }

    void shippedQiuStudiesAreThePapers()
    {
        for (const auto& [name, study] : qiuStudies()) {
            const Results made = evaluate(study);
            const Results shipped = evaluate(loadStudy("example:" + name));
            QCOMPARE(shipped.cases.size(), made.cases.size());
            for (std::size_t index = 0; index < made.cases.size(); ++index) {
                QCOMPARE(shipped.cases[index].scenario.training.source, Source::Published);
                QCOMPARE_NEARLY(shipped.cases[index].footprint.total.totalGrams(),
                                made.cases[index].footprint.total.totalGrams());
            }
        }
    }

    /// From the settings that scripts rely on, with nothing taken from the catalogue.
    void estimatesGiveQiusEquation()
    {
        QFile file(":/papers/qiu.csv");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const TextTable cells = TextTable::parse(file.readAll().toStdString(), "qiu.csv");
        for (std::size_t row = 0; row < cells.rowCount(); ++row) {
            const auto number = [&](const char* name) { return cells.number(row, cells.column({name})).value_or(1); };
            const bool centralised = number("pue") != 1;
            const double watts = centralised ? 253 : 10;
            const Scenario scenario = withSettings(
                {}, fill("training.source=estimate accounting.boundary=compute network.model=none training.mode=%1 "
                         "training.rounds=%2 training.participation=%3 %4.round_seconds=%5 %4.power_w=%6 %4.pue=%7 "
                         "%4.grid_g_per_kwh=547.1",
                         centralised ? "centralised" : "federated", number("rounds"), number("clients_per_round") / 10,
                         centralised ? "server" : "clients", number("round_seconds"), watts, number("pue")));
            QCOMPARE_NEARLY(meanGrams(evaluate(studyOf({scenario})).outcomes[0]),
                            number("rounds") * number("clients_per_round") * number("round_seconds") * watts *
                                number("pue") * 547.1 / 3.6e6);
        }
    }
};

QTEST_GUILESS_MAIN(DecisionsTest)
#include "decisions_test.moc"
