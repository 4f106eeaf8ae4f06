#include "simulation/data/store.h"
#include "tests/support/cli.h"
#include "tests/support/file_server.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fedprint;
using namespace fedprint::fixtures;

class DatasetsCommandTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().toUtf8()); }

    void aLocalCopyIsTakenTrainedOnByNameAndRemoved()
    {
        const QString train = "run --no-cache --set training.dataset=mnist --set training.model=mlp";
        const QString archive = saveFile(m_home.filePath("mine.zip"), zipOf(smallMnist()));
        QVERIFY(runCli("datasets get MNIST --from " + archive).out.contains("mnist,stored"));
        const CliRun trained = runCli(train + " --set training.clients=3 --table clients");
        QCOMPARE(trained.rows().size(), 3);
        QCOMPARE(trained.rows().first()["samples"], "10");

        QCOMPARE(runCli("datasets remove mnist").status, 0);
        if (!installedDataset("mnist").empty())
            QSKIP("this computer has a shared copy of MNIST");
        const CliRun missing = runCli(train);
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.err.contains("datasets get mnist"));
    }

    void checkPrintsTheClassesOrNamesTheFault()
    {
        const QByteArray table = "Kind;Weight\n" + QByteArray("glass;1,5\n=1+1;2,5\n").repeated(10);
        const QString check = "datasets check --label-column kind ";
        const CliRun whole = runCli(check + saveFile(m_home.filePath("whole.csv"), table));
        QCOMPARE(whole.out, "class,name,train_samples,test_samples\n0,'=1+1,7,3\n1,glass,7,3\n");
        const CliRun cut = runCli(check + saveFile(m_home.filePath("cut.csv"), table + "gla"));
        QCOMPARE(cut.status, 2);
        QVERIFY(cut.err.contains("cut.csv") && cut.err.contains("row 22"));
    }

    void badArgumentsAreNamed()
    {
        for (const auto& [arguments, named] : {std::pair("fetch mnist", "fetch"),
                                               {"get", "name"},
                                               {"remove ..", "trashnet"},
                                               {"get femnist", "--from"}}) {
            const CliRun run = runCli(QString("datasets ") + arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(named), qPrintable(run.err));
        }
    }

    void chongsCellsArePrintedWithoutTheDataset()
    {
        const CliRun run = runCli("reproduce chong");
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("Adam"));
        const auto rows = run.rows();
        QCOMPARE(rows.size(), 60);
        QCOMPARE(rows.first()["published_accuracy"], "0.4129");
        for (const auto& row : rows) {
            QVERIFY(row["head_fedavg_sd"].toDouble() > 0 && row["head_fedavg_all_sd"].toDouble() > 0);
            // With no client absent, the two rules are one.
            if (row["participation"] == "1")
                QVERIFY(std::abs(row["head_fedavg_accuracy"].toDouble() - row["head_fedavg_all_accuracy"].toDouble()) <
                        0.002);
        }
    }
};

QTEST_GUILESS_MAIN(DatasetsCommandTest)
#include "datasets_command_test.moc"
