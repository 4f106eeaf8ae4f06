#include "models/base/files.h"
#include "tests/support/cli.h"

#include <QDir>
#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace fedprint;

class RunCommandTest : public QObject
{
    Q_OBJECT

    const QString m_small = " --set training.samples=1000 --set training.rounds=3 --set training.model=mlp ";
    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8()); }

    void badInputExitsWithTwoAndNamesIt_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("named");
        const QList<std::pair<const char*, const char*>> cases{
            {"run --set server.pue=0.9", "server.pue"},
            {"run --set trainig.rounds=3", "trainig.rounds"},
            {"run --sweep training.clients=5,x", "training.clients"},
            {"run --set clients.hardware=Abacus", "Abacus"},
            {"run --set clients.location=Atlantis", "Atlantis"},
            {"run --set training.dataset=/no/such/data", "/no/such/data"},
            {"run --set training.source=import", "training.source"},
            {"run missing.fedprint", "missing.fedprint"},
            {"run CMakePresets.json", "CMakePresets.json"},
            {"run --table nonsense", "nonsense"},
            {"run --set training.source=estimate --set training.mode=centralised --set training.clients=1e12 --table "
             "clients",
             "rows"},
            {"run --workers 0", "--workers"},
            {"run --device tpu", "--device"},
            {"run --frobnicate", "frobnicate"},
            {"run --save /no/such/folder/x.fedprint", "/no/such/folder"},
            {"export example:basics --chart pie -o x.png", "pie"},
            {"walk", "walk"}};
        for (const auto& [arguments, named] : cases)
            QTest::newRow(arguments) << arguments << named;
    }

    void badInputExitsWithTwoAndNamesIt()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, named);
        const CliRun run = runCli(arguments);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(named), qPrintable(run.err));
        QVERIFY(run.out.isEmpty());
    }

    void tablesAgreeWithEachOther()
    {
        const QString study = m_folder.filePath("tables.fedprint");
        const CliRun results = runCli("run --save " + study + m_small);
        QVERIFY2(results.status == 0, qPrintable(results.err));
        QVERIFY(results.out.startsWith(
            "scenario,seed,source,status,rounds,accuracy,energy_kwh,co2e_g,co2e_training_g,"
            "co2e_network_g,co2e_idle_g,co2e_server_g,co2e_embodied_g,carbon_cost,duration_s,trust,pareto"));
        const auto row = results.rows().at(0);
        QCOMPARE(row["status"], "ok");
        QVERIFY(row["accuracy"].toDouble() > 0.4);
        QCOMPARE(row["carbon_cost"].toDouble(), row["co2e_g"].toDouble() / row["accuracy"].toDouble());

        const auto rounds = runCli("run --table rounds " + study).rows();
        QCOMPARE(rounds.size(), 3);
        QCOMPARE(rounds.first()["round"], "1");
        QCOMPARE(rounds.last()["accuracy"], row["accuracy"]);
        QCOMPARE(rounds.last()["co2e_g"].toDouble(), row["co2e_g"].toDouble());

        double samples = 0;
        double grams = 0;
        for (const auto& client : runCli("run --table clients " + study).rows()) {
            samples += client["samples"].toDouble();
            grams += client["co2e_g"].toDouble();
            QVERIFY(client.contains("class_9"));
        }
        QCOMPARE(samples, 1000.0);
        QCOMPARE(grams + row["co2e_server_g"].toDouble(), row["co2e_g"].toDouble());
        QVERIFY(runCli("run --table trust " + study).out.contains(",sustainability,"));
    }

    void resultsDoNotDependOnWorkersOrNeighbours()
    {
        const QString run = "run --no-cache --table rounds --set training.seed=0" + m_small;
        const auto alone = runCli(run + "--workers 1").rows();
        const auto beside = runCli(run + "--workers 4 --sweep training.seed=0,1").rows();
        QCOMPARE(beside.size(), 6);
        for (int round = 0; round < 3; ++round) {
            for (const char* column : {"accuracy", "loss", "co2e_g"})
                QCOMPARE(beside[round][column], alone.at(round)[column]);
            QVERIFY(beside[round + 3]["loss"] != alone[round]["loss"]);
        }
    }

    void aChangeToAnyLibraryMissesTheCache()
    {
        const QTemporaryDir copy;
        const QDir libraries(builtProgram("../lib"));
        for (const QString& name : libraries.entryList({"libfedprint_*.so"}))
            QVERIFY(QFile::copy(libraries.filePath(name), copy.filePath(name)));
        // Some linkers put the build's own folder before LD_LIBRARY_PATH. The engine is loaded from beside the core.
        const QString preloaded = copy.filePath("libfedprint_core.so") + ':' + copy.filePath("libfedprint_data.so");
        const auto cachedFilesAfterARun = [&] {
            QProcess::execute("env", QStringList{"LD_PRELOAD=" + preloaded, "XDG_CACHE_HOME=" + copy.filePath("cache"),
                                                 builtProgram("fedprint-cli")} +
                                         QProcess::splitCommand("run --set training.probing=never" + m_small));
            int files = 0;
            for (QDirIterator file(copy.filePath("cache"), QDir::Files, QDirIterator::Subdirectories); file.hasNext();
                 file.next())
                ++files;
            return files;
        };
        int before = cachedFilesAfterARun();
        QCOMPARE(cachedFilesAfterARun(), before);
        for (const char* name : {"libfedprint_core.so", "libfedprint_data.so", "libfedprint_engine.so"}) {
            QFile library(copy.filePath(name));
            QVERIFY(library.open(QIODevice::Append) && library.putChar(0) && library.flush());
            const int after = cachedFilesAfterARun();
            QVERIFY2(after > before, name);
            before = after;
        }
    }

    void savedSweepIsExpandedWithoutTheCache()
    {
        const QString study = m_folder.filePath("sweep.fedprint");
        const CliRun first = runCli("run --sweep clients.location=FR,PL --save " + study + m_small);
        QCOMPARE(first.rows().size(), 2);
        QCOMPARE(first.rows()[1]["clients.location"], "PL");
        QCOMPARE(first.rows()[0]["pareto"] + first.rows()[1]["pareto"], "truefalse");
        QVERIFY(QDir(m_folder.filePath("cache")).removeRecursively());
        QCOMPARE(runCli("run " + study).out, first.out);
        QVERIFY(QDir(m_folder.filePath("cache/fedprint")).entryList({"*trace*"}).isEmpty());
    }

    void savingInPlaceNeverLosesRuns()
    {
        const QString study = m_folder.filePath("kept.fedprint");
        QCOMPARE(runCli("run example:basics --save " + study).status, 0);
        const QByteArray before = readFile(study, 10000000);
        const QString inPlace = ' ' + study + " --save " + study;
        for (const char* slip : {"training.dataset=/no/such/data", "server.hardware=Abacus"}) {
            QCOMPARE(runCli("run" + inPlace + " --scenario Centralised --set " + slip).status, 2);
            QCOMPARE(readFile(study, 10000000), before);
        }
        QCOMPARE(runCli("modes" + inPlace + " --scenario Centralised --set training.dataset=/no/such/data").status, 2);
        QCOMPARE(readFile(study, 10000000), before);
        QCOMPARE(runCli("run --save " + study + m_small).status, 0);
        QCOMPARE(runCli("search" + inPlace +
                        " --no-cache --target 0.999 --clients-per-round 1 --local-epochs 1 --strategies fedavg")
                     .status,
                 0);
        QCOMPARE(readFile(study, 10000000).count("\"origin\""), 1);
    }

    void aNewFileKeepsTheGoodRunsOfAPartlyBadSweep()
    {
        const QString study = m_folder.filePath("partly.fedprint");
        const CliRun run = runCli("run --workers 1 --sweep training.dataset=/no/such/data,fashion-mnist "
                                  "--sweep training.seed=1,2 --save " +
                                  study + m_small);
        QCOMPARE(run.status, 2);
        QVERIFY2(!run.err.contains("left as it was"), qPrintable(run.err));
        QCOMPARE(readFile(study, 10000000).count("\"origin\""), 2);
    }

    void divergenceAndAMissedTargetAreResults()
    {
        const CliRun run = runCli("run --sweep training.learning_rate=1e30,0.01 --set accounting.stop_at=target "
                                  "--set accounting.target_accuracy=0.99" +
                                  m_small);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.rows().at(0)["status"], "diverged");
        QCOMPARE(run.rows().at(1)["status"], "target_not_reached");
        for (const auto& row : run.rows())
            QVERIFY(row["pareto"] == "false" && row["co2e_g"].toDouble() > 0);
    }

    void aBudgetEndsTrainingEarly()
    {
        const double budget = runCli("run" + m_small).rows().at(0)["co2e_g"].toDouble() * 1.01;
        const CliRun run = runCli("run --table rounds" + m_small +
                                  "--set training.rounds=100000 --set accounting.stop_at=budget "
                                  "--set accounting.budget_g=" +
                                  QString::number(budget));
        QCOMPARE(run.rows().size(), 4);
    }
};

QTEST_GUILESS_MAIN(RunCommandTest)
#include "run_command_test.moc"
