#include "simulation/data/store.h"
#include "tests/support/cli.h"
#include "tests/support/file_server.h"
#include "tests/support/hospital_table.h"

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
        QCOMPARE(cut.out, whole.out);
        QVERIFY(cut.err.contains("cut.csv") && cut.err.contains("row 22"));
    }

    void checkSaysWhatItUnderstoodAndTakesCorrections()
    {
        const QString check = "datasets check " + saveFile(m_home.filePath("heart.csv"), hospitalTable());
        const CliRun guessed = runCli(check + " --table sites");
        QCOMPARE(guessed.rows().at(1),
                 (QMap<QString, QString>{
                     {"client", "1"}, {"name", "Beta"}, {"train_samples", "140"}, {"test_samples", "60"}}));
        for (const char* said : {"\"hospital\" = client (guessed", "\"patient_id\" = ignore (guessed",
                                 "\"outcome\" = label (guessed", "2 features", "right on 50% of the test"})
            QVERIFY2(guessed.err.contains(said), qPrintable(guessed.err));
        QVERIFY(runCli(check + " --set training.ignore_columns=age --table reading")
                    .out.contains("column,age,ignore,,chosen"));
        const CliRun wrong = runCli(check + " --set training.client_column=ward");
        QCOMPARE(wrong.status, 2);
        QVERIFY(wrong.err.contains("\"marker\" = number") && wrong.err.contains("no column \"ward\""));
    }

    void theClientsTableNamesScoresAndBillsEachSite()
    {
        const QString run = "run --no-cache --table clients --set training.model=mlp --set training.clients=4 --set "
                            "training.participation=1 "
                            "--set training.dataset=" +
                            saveFile(m_home.filePath("heart.csv"), hospitalTable());
        const auto rows =
            runCli(run + " --set training.partition=natural --set clients.1.name=Others --set clients.2.name=delta "
                         "--sweep training.mode=federated,local_only")
                .rows();
        QCOMPARE(rows.size(), 8);
        const auto cells = [](const QMap<QString, QString>& row, const QStringList& columns) {
            QStringList picked;
            for (const QString& column : columns)
                picked << row[column];
            return picked.join(',');
        };
        const QStringList columns{"name",  "site",        "samples", "test_samples",
                                  "score", "score_alone", "gain",    "modelled_accuracy"};
        QCOMPARE(cells(rows[0], columns), "Alpha,Others,280,120,1,1,0,");
        QCOMPARE(cells(rows[2], columns), "Delta,delta,70,30,0,1,-1,");

        const QString sized = run + " --set clients.1.name=Big --set clients.1.samples=300 --set clients.2.name=Small "
                                    "--set clients.2.share=3 --set clients.2.samples=50";
        const auto dealt = runCli(sized).rows();
        QCOMPARE(dealt.size(), 4);
        for (const auto& row : dealt) {
            QCOMPARE(cells(row, {"name", "samples", "test_samples", "score"}),
                     row["site"] == "Big" ? "Big,300,0," : ",50,0,");
            QVERIFY(row["modelled_accuracy"].toDouble() > 0.5);
        }
        QVERIFY(runCli(QString(sized).replace("--table clients", "--table trust"))
                    .out.contains(",modelled,performance_fairness"));
        QVERIFY(!runCli(QString(run).replace("--table clients", "--table trust") + " --set training.partition=natural")
                     .out.contains(",modelled,"));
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
        const auto tuned = [](const auto& row) { return !row["full_fedavg_accuracy"].isEmpty(); };
        QCOMPARE(std::ranges::count_if(rows, tuned), 6);
        QVERIFY(tuned(rows.first()) && rows.first()["full_image_size"] == "64");
        QCOMPARE(rows.first()["full_fedavg_accuracy_origin"], "replayed");
    }
};

QTEST_GUILESS_MAIN(DatasetsCommandTest)
#include "datasets_command_test.moc"
