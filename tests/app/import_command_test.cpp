#include "models/base/files.h"
#include "models/catalogue/catalogue.h"
#include "models/import/ip_location.h"
#include "models/measure/energy_counter.h"
#include "models/services/grid_service.h"
#include "models/study/study_file.h"
#include "tests/support/cli.h"
#include "tests/support/grid_server.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace fedprint;
using fixtures::GridServer;

namespace
{

const QByteArray secretToken = "s3cret-Token-0451";

CliRun runWithToken(const QString& arguments)
{
    QProcess process;
    process.start(builtProgram("fedprint-cli"), QProcess::splitCommand(arguments));
    process.write(secretToken + '\n');
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

double columnSum(const CliRun& run, const QString& column)
{
    double sum = 0;
    for (const auto& row : run.rows())
        sum += row[column].toDouble();
    return sum;
}

} // namespace

class ImportCommandTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;
    GridServer m_server;

    QString written(const QString& name, const QByteArray& bytes)
    {
        QDir().mkpath(QFileInfo(m_home.filePath(name)).path());
        writeFile(m_home.filePath(name), bytes);
        return m_home.filePath(name);
    }

    bool tokenIsOnDisk() const
    {
        for (QDirIterator files(m_home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (file.open(QIODevice::ReadOnly) && file.readAll().contains(secretToken))
                return true;
        }
        return false;
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, m_home.path().toLocal8Bit());
        qputenv("FEDPRINT_POWERCAP", m_home.filePath("no-sensors").toLocal8Bit());
        fixtures::useNoKeychain(m_home.path());
    }

    void realFiles()
    {
        if (!QFileInfo::exists("../shared/samples"))
            QSKIP("The folder of real sample files is not beside the source");
        const auto sample = [](const QString& name) { return runCli("import ../shared/samples/" + name); };
        for (const auto& [name, runs, grams] : {std::tuple("1x", 8, 1.38809),
                                                {"29col-apple", 2, 2.36171},
                                                {"2.4-torn-rows", 13, 243.305},
                                                {"2.8-flushed", 6, 0.120117},
                                                {"3.2", 60, 17.7182}}) {
            const CliRun run = sample(QString("codecarbon-%1.csv").arg(name));
            QCOMPARE(run.rows().size(), runs);
            QVERIFY(std::abs(columnSum(run, "co2e_g") / grams - 1) < 1e-5);
        }
        QCOMPARE(sample("flower-old-hydra.log").rows().value(10)["accuracy"], "0.9513");
        QCOMPARE(sample("flower-summary.log").rows().size(), 7);
        QCOMPARE(sample("handmade-rounds.csv").rows().value(48)["accuracy"], "0.3859");
        const CliRun losses = sample("wandb-chart.csv");
        QVERIFY(losses.rows().size() == 708 && losses.err.contains("no accuracy"));
    }

    void anImportedRunIsPricedAndScored()
    {
        const QString study = m_home.filePath("run.fedprint");
        const CliRun imported = runCli("import tests/fixtures/import/flower-lines.log --set name==1+1 --save " + study);
        QVERIFY2(imported.out.startsWith("series,round,accuracy"), qPrintable(imported.err));
        const auto result = runCli("run " + study).rows().value(0);
        QCOMPARE(result["scenario"], "'=1+1");
        QVERIFY(result["source"] == "import" && result["rounds"] == "3" && result["accuracy"] == "0.81");
        QVERIFY(result["co2e_g"].toDouble() > 0 && result["trust"].toDouble() > 0);
        const auto doubled = runCli("run --set training.participation=0.4 " + study).rows().value(0);
        QCOMPARE(doubled["co2e_training_g"].toDouble(), 2 * result["co2e_training_g"].toDouble());
    }

    void figuresGoIntoAStudy()
    {
        const QString study = m_home.filePath("fleet.fedprint");
        QCOMPARE(runCli("import tests/fixtures/import/sites.csv --set training.source=estimate --save " + study).status,
                 0);
        QCOMPARE(runCli("import tests/fixtures/import/hourly.csv --site 1 --into " + study).status, 0);
        const CliRun compared =
            runCli("import tests/fixtures/import/emissions.csv --site 2 --samples 36000 --compare --into " + study);
        // Two nearly idle T4s, each with a host of 61 W.
        QVERIFY2(compared.rows().value(0)["modelled"].toDouble() > 120, compared.out + compared.err.toUtf8());
        const Scenario scenario = loadStudy(study).scenarios.front();
        const std::vector<Site>& groups = scenario.deployment.clients;
        QCOMPARE(scenario.figures.locations.at(groups.at(0).location)->name, "Namibia");
        QVERIFY(groups[0].hourlyGPerKwh.at(0) == 110.5 && groups[1].hourlyGPerKwh.empty());
        QVERIFY(groups[1].powerW == 100 && groups[1].secondsPerSample == 0.1 && groups.at(2).powerW == 62.5);
        QCOMPARE(runCli("run " + study).rows().value(0)["status"], "ok");

        const QByteArray before = readFile(study, 1 << 24);
        for (const char* bad : {"country,cpu\nDE,Tesla T4\nFR,Intel Core i5-1336U\n", "country\nDE\nGermny\n",
                                "a,b\nc,d\n", "round,accuracy\n0,0.1\n-1,0.5\n", "time,DE,FR\n10:00,1,2\n"}) {
            QVERIFY2(runCli("import " + written("bad.csv", bad) + " --into " + study).status == 2, bad);
            QCOMPARE(readFile(study, 1 << 24), before);
        }
    }

    void aSiteListKeepsWhatItHasNoColumnFor()
    {
        const QString study = m_home.filePath("kept.fedprint");
        QCOMPARE(
            runCli("run --set training.source=estimate --set clients.pue=1.7 --set clients.power_w=33 --save " + study)
                .status,
            0);
        QCOMPARE(runCli("import " + written("places.csv", "country\nDE\nFR\n") + " --into " + study).status, 0);
        const std::vector<Site> groups = loadStudy(study).scenarios.front().deployment.clients;
        QCOMPARE(groups.size(), 2U);
        for (const Site& group : groups)
            QVERIFY(group.pue == 1.7 && group.powerW == 33);
    }

    void theReadingIsPrintedAndCanBeOverruled()
    {
        const QString file = written("grid.csv", "time,value\n10:00,0.25\n");
        QVERIFY(runCli("import " + file).err.contains("\"value\" = intensity:g/kWh (guessed"));
        QCOMPARE(runCli("import --column value=intensity:kg/kWh " + file).rows().value(0)["grid_g_per_kwh"], "250");
        QVERIFY(runCli("import --reading --column value=intensity " + file)
                    .out.contains("column,value,intensity,g/kWh,chosen"));
        const CliRun refused = runCli("import --column value=colour " + file);
        QVERIFY2(refused.status == 2 && refused.err.contains("\"time\" = time"), qPrintable(refused.err));
    }

    void sitesAndCardsReachTheFleet()
    {
        const QString study = m_home.filePath("sized.fedprint");
        const QString sites = written("sized.csv", "site,country,samples,link (Mbit/s)\nA,DE,900,50\nB,FR,100,\n");
        QCOMPARE(runCli("import " + sites + " --save " + study).status, 0);
        const QString metered =
            written("cards.csv", "duration,emissions,energy_consumed,gpu_model\n3600,0.1,0.25,4 x Tesla T4\n");
        const CliRun compared = runCli("import " + metered + " --site 2 --compare --into " + study);
        // Two nearly idle T4s, each with a host of 61 W.
        QVERIFY2(compared.rows().value(0)["modelled"].toDouble() > 200, compared.out + compared.err.toUtf8());
        const std::vector<Site> groups = loadStudy(study).scenarios.front().deployment.clients;
        QVERIFY(groups.at(0).samples == 900 && groups[0].linkMbps == 50 && !groups.at(1).linkMbps);
        QVERIFY(groups[1].accelerators == 4 && groups[1].powerW == 250);
    }

    void placingARecordsSitesKeepsTheirMeters()
    {
        const QString study = m_home.filePath("placed.fedprint");
        QCOMPARE(runCli("import tests/fixtures/import/run-record.csv --save " + study).status, 0);
        QCOMPARE(
            runCli("import " + written("where.csv", "site,country\nsouth,FR\nNorth,PL\n") + " --into " + study).status,
            0);
        const std::vector<Site> groups = loadStudy(study).scenarios.front().deployment.clients;
        QVERIFY(groups.at(0).powerW == 20 && groups.at(1).powerW == 100);
        QCOMPARE(runCli("run " + study).rows().value(0)["status"], "ok");
    }

    void aStateIsNotTakenForTheCountryOfItsName()
    {
        QCOMPARE(zoneOfLocation("GEO"), "GE");
        QVERIFY(zoneOfLocation("US-GA") != "GE");
    }

    void addressesAreLocatedOffline()
    {
        if (!canLocateAddresses())
            QSKIP("GeoIP is not installed");
        const auto rows = runCli("import " + written("ip.csv", "IP\n130.60.0.1\n2001:620::1\n192.168.1.4\n")).rows();
        QCOMPARE(rows.value(0)["location_name"], "Switzerland");
        QCOMPARE(rows.value(1)["location"], "CH");
        QVERIFY(rows.value(2)["problem"].contains("private"));
    }

    void eachReplyOfTheServices_data()
    {
        QTest::addColumn<QString>("zone");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("exit");
        const auto row = [](const char* said, const char* zone, int status, const QByteArray& body, int exit) {
            QTest::newRow(said) << zone << status << body << exit;
        };
        row("302,\"Electricity Maps, DE, 2024-03-06 19:00 UTC, life-cycle", "de", 200, GridServer::reading("DE", "302"),
            0);
        row("did not accept the token", "DE", 401, R"({"error":"Invalid auth-token"})", 2);
        row("token is good", "DE", 401, R"({"error":"Request unauthorized for zoneKey=DE,requestType=latest."})", 2);
        row("no recent figure for zone DE", "DE", 404, R"({"error":"No recent data for zone DE"})", 2);
        row("no recent figure for zone FR", "FR", 200, R"({"error":"No recent data for zone FR"})", 2);
        row("no recent figure for zone PL", "PL", 200, GridServer::reading("PL", "null"), 2);
        row("made-up sandbox data", "DE", 200,
            R"({"zone":"DE","carbonIntensity":5,"estimationMethod":"SANDBOX_MODE_DATA"})", 2);
        row("too many requests", "DE", 429, "", 1);
        row("answered for zone CH, not XX", "XX", 200, GridServer::reading("CH", "30"), 2);
        row("cannot be read", "DE", 200, "<html>Sign in</html>", 2);
        row("status 302", "DE", 302, "", 2);
        row("status 500. Bad [token]", "DE", 500, QByteArray(R"({"error":"Bad @"})").replace("@", secretToken), 1);
        row("did not answer in time", "DE", 0, "", 1);
        const QByteArray slot = R"({"data":[{"from":"2018-01-20T12:00Z","intensity":{"forecast":266,"actual":)";
        row("263,\"UK Carbon Intensity (CC BY 4.0), GB, 2018-01-20 12:00 UTC", "uk", 200, slot + "263}}]}", 0);
        row("generation only, forecast", "uk", 200, slot + "null}}]}", 0);
        row("status 400. Not so", "uk", 400, R"({"error":{"code":"400 Bad Request","message":"Not so"}})", 2);
    }

    void eachReplyOfTheServices()
    {
        QFETCH(QString, zone);
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(int, exit);
        const QString study = m_home.filePath("live.fedprint");
        QFile::remove(study);
        m_server.answerWith(status, body);
        const CliRun run = runWithToken(
            QString("intensity %1 --token-stdin --timeout %2 --save %3").arg(zone, status == 0 ? "1" : "60", study));
        const QByteArray said = run.out + run.err.toUtf8();
        QVERIFY2(said.contains(QTest::currentDataTag()) && !said.contains(secretToken), said);
        QCOMPARE(run.status, exit);
        QCOMPARE(QFile::exists(study), exit == 0);
        QVERIFY(!tokenIsOnDisk());
        if (status == 0)
            return;
        QCOMPARE(m_server.requests().size(), 1);
        QCOMPARE(m_server.requests().front().contains(secretToken), zone != "uk");
        QCOMPARE(m_server.requests().front().contains("disableCallerLookup=true"), zone != "uk");
    }

    void aLiveDayIsStoredWithItsTimeAndSource()
    {
        for (const QByteArray list : {"history", "data"}) {
            QByteArrayList hours;
            for (int hour = 0; hour < 24; ++hour)
                hours << GridServer::reading("DE", QByteArray::number(200 + hour), hour);
            m_server.answerWith(200, R"({"zone":"DE",)" + ('"' + list) + "\":[" + hours.join(',') + "]}");
            const QString study = m_home.filePath("day.fedprint");
            QCOMPARE(runWithToken("intensity DE --day --token-stdin --site server --save " + study).status, 0);
            QVERIFY(m_server.requests().value(0).startsWith("GET /v4/carbon-intensity/history?zone=DE"));
            const Site server = loadStudy(study).scenarios.front().deployment.server;
            QCOMPARE(server.hourlyGPerKwh.at(23), 223.0);
            QCOMPARE(server.gridSource,
                     "Electricity Maps, DE, 2024-03-06 00:00 UTC to 2024-03-06 23:00 UTC, life-cycle");
            m_server.answerWith(500, "");
            QCOMPARE(runCli("run --set training.source=estimate " + study).status, 0);
            QVERIFY(m_server.requests().isEmpty());
        }
    }

    void withoutAKeychainNothingIsStored()
    {
        const CliRun run = runWithToken("token store");
        QVERIFY2(run.status == 1 && run.err.contains("No keychain"), qPrintable(run.err));
        QVERIFY(!tokenIsOnDisk());
    }

    void theTokenLivesInARealKeyring()
    {
        if (QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty() ||
            QStandardPaths::findExecutable("dbus-run-session").isEmpty() ||
            runCli("token status").err.contains("QtKeychain"))
            QSKIP("This needs gnome-keyring, dbus and QtKeychain");
        QProcess session;
        QProcessEnvironment headless = QProcessEnvironment::systemEnvironment(); // A locked keyring must not prompt.
        headless.remove("DISPLAY");
        headless.remove("WAYLAND_DISPLAY");
        session.setProcessEnvironment(headless);
        session.start("dbus-run-session",
                      {"--", "sh", "-c",
                       "printf pass | gnome-keyring-daemon --unlock --components=secrets >/dev/null;"
                       "echo \"$DBUS_SESSION_BUS_ADDRESS\"; read -r _"});
        const auto endSession = qScopeGuard([&] {
            session.closeWriteChannel();
            session.waitForFinished();
            fixtures::useNoKeychain(m_home.path());
        });
        QVERIFY(session.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", session.readLine().trimmed());

        m_server.answerWith(200, GridServer::reading("DE", "302"));
        const CliRun unasked = runCli("intensity DE");
        QVERIFY2(unasked.err.contains("No token is stored") && m_server.requests().isEmpty(), qPrintable(unasked.err));
        QCOMPARE(runWithToken("token store").status, 0);
        QCOMPARE(runCli("intensity DE").status, 0);
        QVERIFY(m_server.requests().value(0).contains(secretToken));
        QVERIFY(QFile::exists(m_home.filePath("keyrings/login.keyring")) && !tokenIsOnDisk());
        QCOMPARE(runCli("token forget").status, 0);
        QVERIFY(runCli("token status").err.contains("holds no token"));

        QCOMPARE(runWithToken("token store").status, 0);
        QProcess lock;
        lock.start("dbus-send",
                   {"--session", "--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets",
                    "org.freedesktop.Secret.Service.Lock", "array:objpath:/org/freedesktop/secrets/collection/login"});
        QVERIFY(lock.waitForFinished() && lock.exitCode() == 0);
        for (const CliRun& run : {runWithToken("token store"), runCli("intensity DE"), runCli("token status")})
            QVERIFY2(run.err.contains("locked") && !run.err.contains("No keychain"), qPrintable(run.err));
    }

    void raplIsSummedOnceAndSurvivesAWrap()
    {
        const auto zone = [this](const QString& id, const QByteArray& name, const QByteArray& microjoules) {
            written("powercap/intel-rapl:" + id + "/name", name + '\n');
            written("powercap/intel-rapl:" + id + "/energy_uj", microjoules + '\n');
            written("powercap/intel-rapl:" + id + "/max_energy_range_uj", "100000000\n");
        };
        const QByteArray before = qgetenv("FEDPRINT_POWERCAP");
        zone("0", "package-0", "90000000");
        zone("0:0", "core", "0");
        zone("0:1", "dram", "0");
        zone("1", "psys", "0");
        qputenv("FEDPRINT_POWERCAP", m_home.filePath("powercap").toLocal8Bit());
        EnergyCounter counter;
        qputenv("FEDPRINT_POWERCAP", before);
        QVERIFY(!counter.processorJoules());
        zone("0", "package-0", "5000000");
        zone("0:0", "core", "9000000");
        zone("0:1", "dram", "2000000");
        zone("1", "psys", "40000000");
        QCOMPARE(counter.processorJoules(), 17.0);
        QCOMPARE(processorName(written("cpuinfo", "model\t: 33\nmodel name\t: Chip  One\n")), "Chip One");
    }

    void thisComputerBecomesACatalogueEntry()
    {
        const CliRun run = runCli("measure --seconds 0.05 --workers 1 --name Desk");
        QVERIFY2(run.status == 0 && run.err.contains("is assumed"), qPrintable(run.err));
        const auto entry = findHardware("desk");
        QVERIFY(entry && entry->powerW && entry->powerW->provenance == Provenance::Assumed);
        QVERIFY(entry->timings.at(1).secondsPerSample.provenance == Provenance::Measured);
        const auto result =
            runCli("run --set training.source=estimate --set clients.hardware=Desk --set clients.grid_g_per_kwh=3600")
                .rows()
                .value(0);
        const double joules =
            10 * 30000 * entry->timings[1].secondsPerSample.value * entry->powerW.value_or(Figure()).value;
        QCOMPARE(result["co2e_training_g"].toDouble(), joules / 1000);
    }

    void simulationsCountTheirOwnEmissions()
    {
        QByteArray table = "x,label\n";
        for (int row = 0; row < 60; ++row)
            table += QByteArray::number(row) + (row < 30 ? ",a\n" : ",b\n");
        QCOMPARE(columnSum(runCli("emitted"), "energy_kwh"), 0.0);
        const CliRun run = runCli("run --set training.model=mlp --set training.dataset=" + written("data.csv", table));
        QVERIFY2(run.err.contains("Simulating emitted about"), qPrintable(run.err));
        const double poland = columnSum(runCli("emitted --location PL"), "co2e_g");
        QVERIFY(poland > 5 * columnSum(runCli("emitted --location NO"), "co2e_g") && poland > 0);
        QCOMPARE(runCli("emitted --location Atlantis").status, 2);
    }
};

QTEST_GUILESS_MAIN(ImportCommandTest)
#include "import_command_test.moc"
