// What the readers say that they understood, the faults that they once made silently, and run records.
#include "simulation/base/table_reader.h"
#include "simulation/carbon/footprint.h"
#include "simulation/import/calibration.h"
#include "simulation/import/curve_scenario.h"
#include "simulation/trace/trace_json.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace fedprint;

namespace
{

using Numbers = std::vector<double>;

Imported read(const std::string& text, const std::vector<std::string>& columns = {},
              const std::map<std::string, std::string>& facts = {})
{
    ImportOptions options{.corrections = {.facts = facts}};
    for (const std::string& column : columns)
        options.corrections.addColumn(column);
    return parseImport(text, "mine.csv", options);
}

Numbers leadScoresOf(const Curve& curve)
{
    Numbers values;
    for (const CurvePoint& point : curve.points)
        values.push_back(point.score(curve.lead.value()).value_or(-1));
    return values;
}

bool mentions(const std::vector<std::string>& texts, std::string_view words)
{
    return std::ranges::any_of(texts, [&](const std::string& text) { return text.find(words) != text.npos; });
}

const ColumnReading& columnOf(const Imported& imported, const std::string& heading)
{
    const auto& columns = imported.reading.columns;
    return columns.at(std::ranges::find(columns, heading, &ColumnReading::heading) - columns.begin());
}

/// 100 W at 500 g/kWh, with nothing drawn while waiting and no network.
Scenario scenarioOf(const Imported& imported, std::int64_t clients = 10)
{
    Scenario like;
    like.training.clients = clients;
    like.training.participation = 1;
    like.deployment.clients = {{.powerW = 100, .gridGPerKwh = 500}};
    like.deployment.clients[0].idlePowerW = 0;
    like.deployment.server = like.deployment.clients[0];
    like.deployment.server.powerW = 1e-9;
    like.deployment.network.model = NetworkModel::None;
    Scenario scenario = scenarioFor(imported.curves.at(0), like);
    attachCurve(scenario, imported.curves.at(0), 1, "test");
    return scenario;
}

Footprint footprintOf(const Scenario& scenario)
{
    return account(importedTrace(scenario), scenario, scenario.training.rounds);
}

double samplesOf(const Trace& trace)
{
    double samples = 0;
    for (const Round& round : trace.rounds) {
        for (const Work& work : round.work)
            samples += work.samples * work.clients * static_cast<double>(round.repeats);
    }
    return samples;
}

bool isNear(double value, double expected)
{
    return std::abs(value / expected - 1) < 1e-6;
}

std::string flowerLog(const std::string& opening, const std::string& values, const std::string& prefix = "INFO :  ")
{
    std::string log;
    for (const std::string& line : std::vector<std::string>{
             opening, "[ROUND 1]", "configure_fit: strategy sampled 2 clients (out of 8)",
             "configure_evaluate: strategy sampled 4 clients (out of 8)", "[SUMMARY]",
             "Run finished 3 round(s) in 45.00s", "History (metrics, distributed, evaluate):", values})
        log += prefix + line + '\n';
    return log;
}

const std::string threeRounds = "{'accuracy': [(1, 0.25), (2, 0.5), (3, 0.75)]}";
const std::string meteredHeader = "timestamp,run_id,duration,emissions,energy_consumed,gpu_count,gpu_model";

} // namespace

class ImportReadingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSimulationsWallTimeIsNoDevicesTime()
    {
        for (const char* sign :
             {"Starting Flower Simulation", "(ClientAppActor pid=7) done", "Flower VCE: Ray ready"}) {
            const Scenario scenario = scenarioOf(read(flowerLog(sign, threeRounds)));
            QVERIFY2(!importedTrace(scenario).rounds.front().seconds, sign);
        }
        const Imported unsaid = read(flowerLog("[INIT]", threeRounds));
        QVERIFY(mentions(unsaid.warnings, "billed to every client"));
        QCOMPARE(importedTrace(scenarioOf(unsaid)).rounds.front().seconds, 15.0);
        const Imported told = read(flowerLog("[INIT]", threeRounds), {}, {{"time", "model"}});
        QVERIFY(told.warnings.empty() && !importedTrace(scenarioOf(told)).rounds.front().seconds);
    }

    void aFlowerLogGivesItsEpochsAndEvaluations()
    {
        for (const char* line : {"ConfigRecord (train): {'lr': 0.1, 'epochs': 5}", "config: {'local-epochs': 5}"}) {
            const Scenario scenario = scenarioOf(read(flowerLog(line, threeRounds)));
            QCOMPARE(scenario.training.localEpochs, 5);
            // Two clients train and four evaluate, so each upload goes with three downloads.
            const Footprint footprint = footprintOf(scenario);
            QVERIFY(isNear(footprint.downloadBytes, 3 * footprint.uploadBytes));
        }
    }

    void aLogIsReadPastOddValuesAndTimestamps()
    {
        const Numbers expected{0.25, 0.5, 0.75};
        QCOMPARE(leadScoresOf(read(flowerLog("", threeRounds, "INFO 2026-02-03 09:10:11,121:   ")).curves.at(0)),
                 expected);
        const std::string wrapped =
            "{'accuracy': [(1, 0.25), (2, tensor(0.5, device='cuda:0')), (3, np.float32(0.75))]}";
        QCOMPARE(leadScoresOf(read(flowerLog("", wrapped)).curves.at(0)), expected);
        const Imported lost =
            read(flowerLog("", "{'loss': [(1, 2.0), (2, nan), (3, inf)], 'acc': [(1, 0.2), (3, 0.1)]}"));
        QVERIFY(scenarioOf(lost).recorded->ending == Ending::Diverged && mentions(lost.warnings, "from round 2"));
    }

    void aRunIsAsLongAsItsLongestSeries()
    {
        const Imported keras = read(
            "epoch,loss,val_accuracy,val_loss\n0,3,0.1,3\n1,2,0.2,2\n2,2,0.3,2\n3,1,0.4,1\n4,1,0.5,1\n5,1,0.6,1\n");
        QCOMPARE(scenarioOf(keras).training.rounds, 6);
        const Imported lightning = read("epoch,step,val_acc,test_acc\n0,9,0.5,\n1,19,0.6,\n2,20,,0.9\n");
        QVERIFY(lightning.curves.at(0).metric == "val_acc" && scenarioOf(lightning).training.rounds == 2);
        QCOMPARE(read("epoch,time,metrics/accuracy_top1\n1,50,0.1\n2,100,0.2\n3,150,0.3\n").curves[0].facts.seconds,
                 150.0);
        QCOMPARE(read("round,time,acc\n1,50,0.1\n2,51,0.2\n3,49,0.3\n").curves[0].facts.seconds, 150.0);
        const Imported trainer = read("loss,epoch,eval_accuracy\n2,0.5,\n,1.0,0.25\n1,1.5,\n,2.0,0.5\n");
        QCOMPARE(leadScoresOf(trainer.curves.at(0)), (Numbers{0.25, 0.5}));
        QCOMPARE(scenarioOf(trainer).training.rounds, 2);
    }

    void clientsAreAveragedAndTotalsLeftOut()
    {
        const Imported clients = read("cid,round,num_examples,acc\nx,1,30,0.2\ny,1,10,0.6\nx,2,30,0.4\ny,2,10,0.8\n");
        QCOMPARE(clients.curves.size(), 1U);
        QCOMPARE(leadScoresOf(clients.curves[0]), (Numbers{0.3, 0.5}));
        QVERIFY(columnOf(clients, "num_examples").certainty == Certainty::Guessed);
        QCOMPARE(read("cid,round,set,acc\nx,1,Test,0.2\ny,1,test,0.6\n").curves.at(0).points.at(0).accuracy, 0.4);
        const Imported totals = read("method,round,acc\nP,1,0.1\nP,2,0.2\nQ,1,0.3\nQ,2,0.4\nTotal,6,1.0\n");
        QCOMPARE(totals.curves.size(), 2U);
        QVERIFY(leadScoresOf(totals.curves[1]) == (Numbers{0.3, 0.4}) && mentions(totals.reading.leftOut, "rows 6"));
    }

    void aFileNameAloneDoesNotMakeAnAccuracy()
    {
        const std::string falling = "Wall time,Step,Value\n1.7e9,1,2.5\n1.7e9,2,1.25\n";
        QVERIFY(parseImport(falling, "high_acc.csv").curves.at(0).kind == CurveKind::LossOnly);
        QVERIFY_THROWS_EXCEPTION(MisreadError, parseImport("Wall time,Step,Value\n1,1,0.9\n2,2,0.4\n", "high_acc.csv"));
        QCOMPARE(leadScoresOf(read(falling, {"Value=accuracy:%"}).curves.at(0)), (Numbers{0.025, 0.0125}));
    }

    void anImportBringsItsOwnMetric()
    {
        const Imported errors = read("round,val_rmse\n1,90\n2,78\n");
        QCOMPARE(leadScoresOf(errors.curves.at(0)), (Numbers{90, 78}));
        QVERIFY(!errors.curves[0].points[1].accuracy && errors.curves[0].lead->better == Metric::Better::Lower);
        QCOMPARE(scenarioOf(errors).deployment.accounting.metric, "rmse");
        QCOMPARE(leadScoresOf(read("round,Dice (%)\n1,40\n2,78\n").curves.at(0)), (Numbers{0.4, 0.78}));
        QCOMPARE(read(flowerLog("", "{'auc': [(1, 0.5)]}")).curves.at(0).lead->id, "auc");

        const Trace all = importedTrace(scenarioOf(read("round,acc,mIoU,ppl\n1,0.5,0.25,30\n")));
        QVERIFY(all.rounds[0].scores() == (Scores{{"accuracy", 0.5}, {"miou", 0.25}, {"perplexity", 30}}));
        const Scenario own = scenarioOf(read("round,regret,acc_std\n1,9,0\n2,4,0\n", {"regret=lower"}));
        QVERIFY(own.deployment.accounting.metric == "regret" &&
                own.recorded->ownMetrics.at(0).better == Metric::Better::Lower);
    }

    void meteredRunsAreCheckedAgainstTheirFile()
    {
        const MeasuredRun tasks = read("task_name," + meteredHeader +
                                       "\nx,2026-01-01T10:01:00,r,60,0.001,0.002,4,4 x Tesla T4\n"
                                       "y,2026-01-01T10:02:00,r,60,0.002,0.004,4,4 x Tesla T4\n")
                                      .runs.at(0);
        QVERIFY(tasks.seconds == 120 && tasks.grams == 3 && tasks.gpus == 4);

        const Imported reset = read(meteredHeader + ",cpu_power,gpu_power,codecarbon_version\n"
                                                    "2026-01-01T10:00:00,r,60,0.04,0.1,,,40,60,3.3.0\n");
        QVERIFY(isNear(meanPowerW(reset.runs.at(0)), 100) && mentions(reset.warnings, "not trusted"));

        const std::string together = meteredHeader + "\n2026-01-01T10:00:00,p,600,0.02,0.05,1,1 x Tesla T4\n"
                                                     "2026-01-01T10:00:00,q,600,0.02,0.05,1,1 x Tesla T4\n";
        QVERIFY(mentions(read(together).warnings, "50 Wh, not 100 Wh"));
        QCOMPARE(combinedRun(read(together, {}, {{"overlap", "shared"}}).runs).kwh, 0.05);

        const MeasuredRun eco =
            read("id,epoch,duration(s),power_consumption(kWh),CO2_emissions(kg)\nr,N/A,60,0.5,0.25\n").runs.at(0);
        QVERIFY(eco.kwh == 0.5 && eco.grams == 250);
    }

    void intensitiesNeedTheirUnit()
    {
        QVERIFY(isNear(read("point_time,MOER\n2026-01-01T00:00:00Z,2000\n").intensities.at(0).mean, 907.18474));
        const std::string headless =
            "02-Jan-2026 00:00:00,CO2_INTENSITY,NI,100\n02-Jan-2026 01:00:00,CO2_INTENSITY,NI,200\n";
        QCOMPARE(read(headless).intensities.at(0).mean, 150.0);
        QCOMPARE(read("time,value\n10:00,0.25\n", {"value=intensity:kg/kWh"}).intensities.at(0).mean, 250.0);
        QCOMPARE(read("country,intensity (market-based),grid intensity\nDE,0,380\n").sites.at(0).gridGPerKwh, 380.0);
    }

    void aSiteListGivesSamplesAndLinkSpeed()
    {
        const ListedSite site = read("Site,Country,Patients,Uplink (Gbit/s)\nNorth,DE,1200,0.5\n").sites.at(0);
        QVERIFY(site.samples == 1200 && site.linkMbps == 500);
    }

    void oneBadRowIsSkippedAndNamed()
    {
        const Imported imported = read("round,acc\n1,0.1\n2,0.2\n3,oops\n4,0.4\n5,0.5\n");
        QVERIFY(imported.curves.at(0).points.size() == 4 && mentions(imported.reading.leftOut, "row 4"));
    }

    void refusalsNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("column");
        const auto row = [](const char* cause, const QByteArray& text, const char* column = "") {
            QTest::newRow(cause) << text << QByteArray(column);
        };
        row("is JSON", R"({"rounds":[{"round":1,"accuracy":0.5}]})");
        row("workbook", "PK\x03\x04....xl/workbook.xml");
        row("event file", "\x18....brain.Event:2");
        row("it is in MW", "Time,Wind [MW]\n2026-01-01 00:00,900\n");
        row("its rows say \"WIND_ACTUAL\"",
            "02-Jan-2026 00:00:00,WIND_ACTUAL,NI,100\n02-Jan-2026 01:00:00,WIND_ACTUAL,NI,200\n");
        row("no unit of intensity", "Time,Wind [MW]\n2026-01-01 00:00,900\n", "Wind [MW]=intensity");
        row("no column \"top\"", "round,acc\n1,0.5\n", "top=accuracy");
        row("not a unit of accuracy", "round,acc\n1,0.5\n", "acc=accuracy:kWh");
        row("row 2, column \"bytes_up\"", "round,client,phase,bytes_up\n1,a,train,-5\n");
    }

    void refusalsNameTheirCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, column);
        try {
            read(text.toStdString(), column.isEmpty() ? std::vector<std::string>() : std::vector{column.toStdString()});
            QFAIL("It was accepted");
        } catch (const MisreadError& error) {
            QVERIFY2(QString(error.what()).contains(QTest::currentDataTag()), error.what());
        }
    }

    void aRunRecordIsAccountedAsItHappened()
    {
        const Imported imported = read(fileBytes("tests/fixtures/import/run-record.csv"));
        QVERIFY(imported.reading.format == "run record" && imported.warnings.empty());
        QCOMPARE(leadScoresOf(imported.curves.at(0)), (Numbers{0.5, 0.75}));
        Scenario scenario = scenarioOf(imported);
        QVERIFY(scenario.training.clients == 3 && scenario.training.localEpochs == 2);
        const Trace trace = importedTrace(scenario);
        QCOMPARE(samplesOf(trace), 1800.0);
        QCOMPARE(trace.rounds.at(1).score("dice"), 0.65);
        QVERIFY(trace.measured.ownTests.at(1) == (OwnTest{10, {{"accuracy", 0.9}, {"dice", 0.8}}}));
        QVERIFY(trace.measured.ownTests.at(2).scores.empty());
        QVERIFY(traceFromJson(toJson(*scenario.recorded)) == *scenario.recorded);

        // Whatever the seed, each site is billed its own meter's joules.
        for (scenario.training.seed = 0; scenario.training.seed < 6; ++scenario.training.seed) {
            const Footprint footprint = footprintOf(scenario);
            QVERIFY(footprint.downloadBytes == 9e6 && footprint.uploadBytes == 8e6 + 250);
            QVERIFY(isNear(footprint.groups.at(0).totalKwh(), 7600 / 3.6e6));
            QVERIFY(isNear(footprint.groups.at(1).totalKwh(), 660 / 3.6e6));
            QVERIFY(isNear(footprint.durationSeconds, 76));
        }
        scenario.training.clients = 4;
        QVERIFY_THROWS_EXCEPTION(InputError, importedTrace(scenario));
    }

    void recordedWorkMovesToOtherDevices()
    {
        Scenario scenario = scenarioOf(read(fileBytes("tests/fixtures/import/run-record.csv")));
        QVERIFY(importedTrace(scenario).notes.empty());
        scenario.deployment.clients.at(1).hardware = "Another";
        scenario.training.localEpochs = 4;
        const std::vector<std::string> notes = importedTrace(scenario).notes;
        QVERIFY(mentions(notes, "follow the hardware") && mentions(notes, "local_epochs=2") &&
                mentions(notes, "clear power_w"));

        Scenario compressed = scenario;
        compressed.training.compression = Compression::Int8;
        QVERIFY(mentions(importedTrace(compressed).notes, "does not follow training.compression"));

        scenario.estimate.recordedTimes = false;
        const Trace modelled = importedTrace(scenario);
        QVERIFY(!mentions(modelled.notes, "times were imported") && !modelled.rounds[0].work.at(0).seconds);
        QCOMPARE(samplesOf(modelled), 3600.0);
        scenario.deployment.accounting.boundary = Boundary::Compute;
        for (Site& site : scenario.deployment.clients) {
            site.powerW = 10;
            site.secondsPerSample = 0.5;
        }
        QVERIFY(isNear(footprintOf(scenario).total.totalKwh(), 3600 * 0.5 * 10 / 3.6e6));
    }

    void aRecordNeedsNeitherMetricsNorOrder()
    {
        const std::string header = "round,client,phase,seconds,bytes_up,machine\n";
        const Imported joinedFiles =
            read(header + "0,a,train,5,10,x\n1,a,train,5,10,x\n" + header + "0,b,train,7,10,y\n1,b,train,7,10,y\n");
        QVERIFY(joinedFiles.curves.size() == 1 && joinedFiles.curves[0].kind == CurveKind::WorkOnly);
        const Footprint footprint = footprintOf(scenarioOf(joinedFiles));
        QVERIFY(footprint.uploadBytes == 40 && isNear(footprint.total.totalKwh(), 24 * 100 / 3.6e6));
        QVERIFY(!scenarioOf(read(header + "1,a,train,5,10,x\n1,b,train,7,10,x\n")).estimate.recordedTimes);
    }

    void anyTableOfRoundsCanStateItsWork()
    {
        const std::string table = "round,acc,upload_mb,comm cumulative (MB),round_time,energy_wh\n"
                                  "1,0.1,40,100,36,5\n2,0.2,40,200,36,5\n4,0.3,40,400,36,5\n";
        QVERIFY(mentions(read(table).warnings, "not listed: 1"));
        Scenario scenario = scenarioOf(read(table));
        QVERIFY(isNear(footprintOf(scenario).total.totalKwh(), 0.02));
        for (const std::int64_t clients : {10, 25}) {
            scenario.training.clients = clients;
            QVERIFY(isNear(footprintOf(scenario).uploadBytes, 160e6) &&
                    isNear(footprintOf(scenario).downloadBytes, 200e6));
        }
        QVERIFY(isNear(
            footprintOf(scenarioOf(read(table, {"upload_mb=bytes_up:kB"}, {{"amounts", "each"}}))).uploadBytes, 1.6e6));
    }
};

QTEST_GUILESS_MAIN(ImportReadingTest)
#include "import_reading_test.moc"
