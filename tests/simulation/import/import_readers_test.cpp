#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/carbon/footprint.h"
#include "simulation/import/calibration.h"
#include "simulation/import/curve_scenario.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

using namespace fedprint;

namespace
{

using Numbers = std::vector<double>;

std::string importFixture(const QString& name)
{
    return fileBytes("tests/fixtures/import/" + name.toStdString());
}

Imported importedFixture(const QString& name)
{
    return parseImport(importFixture(name), name.toStdString());
}

Numbers accuraciesOf(const Curve& curve)
{
    Numbers values;
    for (const CurvePoint& point : curve.points) {
        if (point.round > 0)
            values.push_back(point.accuracy.value_or(-1));
    }
    return values;
}

bool warnsOf(const Imported& imported, std::string_view words)
{
    return std::ranges::any_of(imported.warnings, [&](const auto& text) { return text.find(words) != text.npos; });
}

/// 100 W at 500 g/kWh, and nothing else counted.
Scenario plainFleet()
{
    Scenario scenario;
    scenario.deployment.clients = {{.powerW = 100, .gridGPerKwh = 500}};
    scenario.deployment.server = scenario.deployment.clients.front();
    scenario.deployment.network.model = NetworkModel::None;
    scenario.deployment.accounting.boundary = Boundary::Compute;
    return scenario;
}

Scenario scenarioOfCurve(const Curve& curve, std::int64_t stepsPerRound = 1)
{
    Scenario scenario = scenarioFor(curve, plainFleet());
    attachCurve(scenario, curve, stepsPerRound, "test");
    return scenario;
}

} // namespace

class ImportReadersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesTheSameCurve_data()
    {
        QTest::addColumn<bool>("hasLoss");
        for (const char* file : {"flower-lines.log", "flower-history.log", "flower-history-quoted.log",
                                 "flower-result.log", "eval_results.log", "rounds.csv"})
            QTest::newRow(file) << true;
        for (const char* file : {"run-clinics-tag-test_accuracy.csv", "wandb_export.csv"})
            QTest::newRow(file) << false;
    }

    void everyFormatGivesTheSameCurve()
    {
        QFETCH(bool, hasLoss);
        const QString file = QTest::currentDataTag();
        const Imported imported = importedFixture(file);
        const Curve& curve = imported.curves.at(0);
        QCOMPARE(accuraciesOf(curve), (Numbers{0.615, 0.7425, 0.81}));
        QCOMPARE(curve.points.back().loss, hasLoss ? std::optional(0.6) : std::nullopt);
        QCOMPARE(imported.warnings.size(), warnsOf(imported, "billed to every client") ? 1U : 0U);
        if (file.startsWith("flower")) {
            QVERIFY(curve.facts.clients == 20 && curve.facts.clientsPerRound == 4 && curve.facts.seconds == 90);
            QCOMPARE(curve.facts.parameters, file.contains("result") ? std::optional(65536.0) : std::nullopt);
        }
    }

    void aFlowerLogIsReadWhateverItsPrefix()
    {
        const QString log = QString::fromStdString(importFixture("flower-result.log"));
        for (const char* prefix :
             {"", "\x1b[92mINFO \x1b[0m:", "[92mINFO [0m:", "[2025-01-02 10:00:00,123][flwr][INFO] - ",
              "server-1  | INFO :", "INFO flwr 2025-01-02 10:00:00,123 | app.py:12 | "}) {
            const Imported imported = parseImport(QString(log).replace("INFO :", prefix).toStdString(), "a.log");
            QVERIFY2(imported.curves == importedFixture("flower-result.log").curves, prefix);
        }
    }

    void aLogCutAnywhereGivesOnlyTrueValues()
    {
        for (const char* file : {"flower-lines.log", "flower-result.log", "flower-history.log", "eval_results.log"}) {
            const std::string whole = importFixture(file);
            std::size_t read = 0;
            for (std::size_t length = 0; length < whole.size(); length += 3) {
                try {
                    const Curve curve = parseImport(whole.substr(0, length), file, {ImportKind::Curves}).curves.at(0);
                    if (curve.kind != CurveKind::Accuracy)
                        continue;
                    ++read;
                    for (const CurvePoint& point : curve.points)
                        QCOMPARE(point.accuracy, (Numbers{0.1, 0.615, 0.7425, 0.81}.at(point.round)));
                } catch (const InputError&) {
                    QVERIFY(length < whole.size() * 9 / 10);
                }
            }
            QVERIFY(read > 0);
        }
    }

    void runsAppendedToOneFileStayApart()
    {
        for (const char* file : {"flower-lines.log", "flower-history-quoted.log", "eval_results.log", "rounds.csv"}) {
            const Imported twice = parseImport(importFixture(file) + importFixture(file), file);
            QCOMPARE(twice.curves.size(), 2 * importedFixture(file).curves.size());
            QVERIFY(twice.curves[0].run != twice.curves[1].run);
            QCOMPARE(accuraciesOf(twice.curves[1]), (Numbers{0.615, 0.7425, 0.81}));
        }
    }

    void tablesOfRounds_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("per cent signs", "round,accuracy\n1,50%\n2,85.1%\n");
        row("percentages", "Round;Accuracy (%)\n1;50\n2;85,1\n");
        row("both", "round,acc\n1,0.5\n2,85.1%\n");
        row("no header", "1,0.5\n2,0.851\n");
        row("no rounds", "val_accuracy,val_loss\n0.5,2\n0.851,1\n");
        row("pandas index", ",server_round,testAcc\n0,1,0.5\n1,2,0.851\n");
        row("newest first", "round,accuracy\n2,0.851\n1,0.5\n");
        row("words and a total", "Round,Accuracy\nRound 1,0.5\nRound 2,0.851\nBest,0.851\n");
        row("tensors", "epoch,acc\n1,tensor(0.5)\n2,\"tensor(0.851, device='cuda:0')\"\n");
        row("spread beside it", "round,acc_std,acc_mean\n1,0.1,0.5\n2,0.1,0.851\n");
        row("long by method", "method,round,accuracy\nA,1,0.5\nB,1,0.1\nA,2,0.851\nB,2,0.2\n");
        row("long by metric", "round,metric,value\n1,loss,2\n1,accuracy,0.5\n2,loss,1\n2,accuracy,0.851\n");
        row("long by split", "round,split,accuracy\n1,train,0.9\n1,test,0.5\n2,train,1\n2,test,0.851\n");
        row("a column a method", "round,FedAvg,FedProx\n1,0.5,0.4\n2,0.851,0.6\n");
        row("renamed TensorBoard", "Wall time,Step,Value\n1.5,1,0.5\n2.5,2,0.851\n");
        row("a total under the times", "Wall time,Step,Value\n1.5,1,0.5\n2.5,2,0.851\nTotal,3,1.351\n");
        row("a run called mean", "method,round,acc\nmean,1,0.5\nmean,2,0.851\n");
        row("W&B by time", "Relative Time (Process),a - acc,a - acc__MIN\n1.5,0.5,0.5\n2.5,0.851,0.851\n");
    }

    void tablesOfRounds()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(accuraciesOf(parseImport(text.toStdString(), "data.csv").curves.at(0)), (Numbers{0.5, 0.851}));
    }

    void aFileWithoutAccuracySaysSo()
    {
        const std::string table = "round,loss,hits\n1,2.5,0.4\n2,1.5,0.6\n";
        const Imported imported = parseImport(table, "a.csv");
        QVERIFY(imported.curves.at(0).kind == CurveKind::LossOnly && warnsOf(imported, "no accuracy"));
        QCOMPARE(accuraciesOf(parseImport(table, "a.csv", {.accuracyMetric = "Hits"}).curves.at(0)),
                 (Numbers{0.4, 0.6}));
        QVERIFY(
            warnsOf(parseImport(importFixture("run-clinics-tag-test_accuracy.csv"), "run-a-tag-loss.csv"), "no acc"));
        QVERIFY(warnsOf(parseImport("round,train_acc\n1,0.5\n", "a.csv"), "training data"));
    }

    void codeCarbonRunsAreTheirLastWholeRows()
    {
        const Imported imported = importedFixture("emissions.csv");
        QCOMPARE(imported.runs.size(), std::size_t{3});
        QCOMPARE(imported.skippedRows, std::size_t{2});
        const MeasuredRun& flushed = imported.runs[0];
        QVERIFY(flushed.seconds == 3600 && flushed.kwh == 0.15 && flushed.grams == 75 && flushed.gpu == "Tesla T4");
        QVERIFY(imported.runs[1].defaultLocation && warnsOf(imported, "Quebec") && warnsOf(imported, "42.5"));
        const MeasuredRun& shifted = imported.runs[2];
        QVERIFY(shifted.country == "NAM" && shifted.cpu == "Apple M2" && shifted.pue == 1.2);
        QCOMPARE(importedFixture("emissions-1x.csv").runs.size(), std::size_t{2});

        const QString text = QString::fromStdString(importFixture("emissions.csv"));
        QVERIFY(!warnsOf(parseImport(QString(text).replace("-71.2,46.8", "-73.6,45.5").toStdString(), "a"), "Quebec"));
        QCOMPARE(parseImport(QString(text).replace(",aaa,", ",,").toStdString(), "a").runs.size(), std::size_t{4});
        QStringList lines = text.split('\n');
        std::reverse(lines.begin() + 1, lines.end());
        QCOMPARE(combinedRun(parseImport(lines.join('\n').toStdString(), "a").runs).kwh, 0.167);
    }

    void calibrationCountsPueOnce()
    {
        Scenario scenario = plainFleet();
        scenario.deployment.clients[0].powerW = 7;
        scenario.training.participation = scenario.training.rounds = 1;
        calibrate(scenario, SettingRef::EveryGroup, importedFixture("emissions.csv").runs[0], 60000, "meter");
        QVERIFY(scenario.deployment.clients[0].powerW == 100 && scenario.deployment.clients[0].measured);
        // One epoch of the default dataset is the 60,000 samples that were measured.
        const Footprint footprint = account(estimateTrace(scenario), scenario, 1);
        QCOMPARE(footprint.total.totalKwh(), 0.15);
        QCOMPARE(footprint.equipmentKwh, 0.1);
    }

    void siteLists()
    {
        const std::vector<ListedSite> sites = importedFixture("sites.csv").sites;
        QCOMPARE(sites.size(), std::size_t{3});
        QVERIFY(sites[0].location == "NA" && sites[0].count == 3 && !sites[0].pue && !sites[0].powerW);
        QVERIFY(sites[2].name == "=1+1" && sites[2].pue == 1.5 && sites[2].powerW == 62.5);
        const Imported pasted =
            parseImport("Country\tCPU\tGPU\tDevices\tPower\n\t\t\t\tW\nNO\ta\tnone\t2\t1,5 kW\nTotal\t\t\t2\n", "a");
        QVERIFY(pasted.sites ==
                (std::vector<ListedSite>{{.line = 3, .location = "NO", .hardware = "a", .count = 2, .powerW = 1500}}));
    }

    void hourlyTablesBecomeAUtcDay()
    {
        const IntensitySeries lifeCycle = importedFixture("hourly.csv").intensities.at(0);
        QVERIFY(lifeCycle.zone == "NA" && lifeCycle.readings == 48 && lifeCycle.byHour.at(23) == 340.5);
        QCOMPARE(lifeCycle.mean, 225.5);

        using Time = QString (*)(int);
        for (const Time time : std::initializer_list<Time>{
                 [](int hour) { return QString::number(hour); }, [](int hour) { return QString::number(hour + 1); },
                 [](int hour) { return QString("02/01/2024 %1:30").arg(hour); },
                 [](int hour) {
                     return QString("1/2/24 %1:00 %2").arg((hour + 11) % 12 + 1).arg(hour < 12 ? "AM" : "PM");
                 },
                 [](int hour) { return QString("2024-01-02T%1:00:00-05:00").arg((hour + 19) % 24, 2, 10, QChar('0')); },
                 [](int hour) { return QString::number(1704067200 + hour * 3600); },
                 [](int hour) { return QString::number(45292 + hour / 24.0, 'f', 5); }}) {
            QString table = "time,kg CO2/kWh\n";
            for (int hour = 0; hour < 24; ++hour)
                table += time(hour) + ',' + QString::number(hour / 8.0) + '\n';
            const Numbers day = parseImport(table.toStdString(), "a").intensities.at(0).byHour;
            for (std::size_t hour = 0; hour < 24; ++hour)
                QVERIFY2(day.at(hour) == 125.0 * static_cast<double>(hour), qPrintable(time(1)));
            if (time(1).contains(":30"))
                QCOMPARE(parseImport(table.toStdString(), "a", {.utcOffsetHours = 2}).intensities[0].byHour[0], 250.0);
        }
        const Imported daily = parseImport("date,value\n2024-01-01,100\n2024-01-02,\n2024-01-03,200\n", "a");
        QVERIFY(daily.intensities.at(0).mean == 150 && daily.intensities[0].byHour.empty() && daily.skippedRows == 1);
        const IntensitySeries newestFirst =
            parseImport("date,value\n2024-01-03,100\n2024-01-01,200\n", "a").intensities.at(0);
        QVERIFY(newestFirst.first == "2024-01-01" && newestFirst.last == "2024-01-03");
    }

    void filesAsPeopleSaveThem()
    {
        for (const char* file : {"rounds.csv", "wandb_export.csv", "emissions-1x.csv", "sites.csv", "hourly.csv"}) {
            const QString clean = QString::fromStdString(importFixture(file));
            const auto saved = [](const QString& text, QStringConverter::Encoding encoding) {
                return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            };
            const QString german =
                QString(clean).replace(',', ';').replace(QRegularExpression(R"((\d)\.(\d+(;|\n|";|"\n)))"), R"(\1,\2)");
            QByteArrayList variants{
                saved(clean, QStringConverter::Utf8),
                saved(clean, QStringConverter::Utf16BE),
                saved(QString(clean).replace(',', '\t').replace("\n", "\r\n"), QStringConverter::Utf16LE),
                QString(clean).replace('\n', '\r').toUtf8(),
                QString(clean).replace("\n", "\n\n").toUtf8(),
                ("Our figures\nExported 2024\n\n" + clean).toUtf8(),
                german.toUtf8()};
            if (!clean.contains(u'₂'))
                variants << clean.toLatin1();
            const auto values = [file](const QByteArray& bytes) {
                Imported imported = parseImport(bytes.toStdString(), file);
                for (ListedSite& site : imported.sites)
                    site.line = 0;
                return std::tuple(imported.curves, imported.runs, imported.sites, imported.intensities);
            };
            for (const QByteArray& variant : variants)
                QVERIFY2(values(variant) == values(clean.toUtf8()), variant.left(200).constData());
        }
    }

    void refusalsNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* cause, const char* text) { QTest::newRow(cause) << QByteArray(text); };
        row("is empty", "\n\n");
        row("headings are: colour, size", "colour,size\nred,3\n");
        row("row 3, column \"accuracy\"", "round,accuracy\n1,0.5\n2,good\n");
        row("is 850 in round 2", "round,accuracy\n1,50\n2,850\n");
        row("row 3 has 3 cells", "round,accuracy\n1,0.5\n2,0,6\n3,0.7\n");
        row("not a round's number", "round,accuracy\n1,0.5\n-2,0.6\n");
        row("no rows", "time,country,intensity\n");
        row("table of runs", "Name,State,Runtime,accuracy\na,finished,5,0.9\n");
        row("only: hits", "INFO app_fit: metrics_distributed {'hits': [(1, 0.5)]}\n");
        row("row 2, column \"PUE\"", "country,PUE\nDE,0.9\n");
        row("a whole number", "country,count\nDE,2.5\n");
        row("could mean", "country;count\nDE;1.200\n");
        row("\"noon\" is not a time", "time,intensity\n10:00,5\n11:00,5\nnoon,6\n");
        row("-5 is not an intensity", "time,intensity\n10:00,-5\n");
        row("no whole row", "timestamp,duration,emissions,energy_consumed\n2024-01-01T10:00:00,5,,\n");
    }

    void refusalsNameTheirCause()
    {
        QFETCH(QByteArray, text);
        try {
            parseImport(text.toStdString(), "mine.csv");
            QFAIL("It was accepted");
        } catch (const InputError& error) {
            const QString message = error.what();
            QVERIFY2(message.contains(QTest::currentDataTag()) && message.contains("mine.csv"), error.what());
        }
    }

    void anImportedRunIsPricedByItsOwnTime()
    {
        Scenario scenario = scenarioOfCurve(importedFixture("flower-lines.log").curves[0]);
        const auto grams = [&] {
            return account(importedTrace(scenario), scenario, scenario.training.rounds).total.totalGrams();
        };
        QCOMPARE(scenario.training.rounds, 3);
        QCOMPARE(grams(), 4 * 90 * 100 * 500 / 3.6e6);
        scenario.training.participation = 0.4;
        scenario.training.rounds = 2;
        QCOMPARE(grams(), 8 * 60 * 100 * 500 / 3.6e6);
        QCOMPARE(importedTrace(scenario).rounds.back().accuracy, 0.7425);
        scenario.training.rounds = 4;
        QVERIFY_THROWS_EXCEPTION(InputError, importedTrace(scenario));
    }

    void roundsAreCountedAsTheyWereTrained()
    {
        const auto rounds = [](const char* table, std::int64_t stepsPerRound = 1) {
            return scenarioOfCurve(parseImport(table, "a").curves[0], stepsPerRound).recorded->roundCount();
        };
        QCOMPARE(rounds("round,acc\n0,0.1\n10,0.8\n"), 10);
        QCOMPARE(rounds("round,acc\n0,0.1\n9,0.8\n"), 10);
        QCOMPARE(rounds("round,acc,train_loss\n0,0.1,2\n10,0.8,1\n"), 11);
        QCOMPARE(rounds("step,acc\n50,0.1\n100,0.5\n300,0.8\n", 100), 3);
    }
};

QTEST_GUILESS_MAIN(ImportReadersTest)
#include "import_readers_test.moc"
