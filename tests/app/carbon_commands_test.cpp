#include "tests/support/cli.h"
#include "tests/support/exported_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fedprint;

class CarbonCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_folder.path().toUtf8()); }

    void noFigureFollowsTheLanguage()
    {
        const auto figuresIn = [](const char* language) {
            qputenv("FEDPRINT_LANGUAGE", language);
            const auto row = runCli("run example:language-model --table findings").rows().value(0);
            qunsetenv("FEDPRINT_LANGUAGE");
            return QStringList{row["co2e_g"], row["co2e_low_g"], row["co2e_high_g"], row["chance_lower"]};
        };
        const QStringList english = figuresIn("en");
        QVERIFY(english[1].toDouble() > 0);
        QCOMPARE(figuresIn("de"), english);
        QCOMPARE(figuresIn("fr"), english);
    }

    void ourRunsOfQiusExperimentsAreReplayed()
    {
        const CliRun run = runCli("reproduce qiu --table runs");
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("Nothing was trained"));
        // Each set-up has a row for both of the paper's accuracies, and all three seeds reach them.
        const QStringList lines = QString::fromUtf8(run.out).split('\n');
        const QStringList fashion = lines.filter("fashion-mnist,");
        QCOMPARE(fashion.size(), 12);
        QCOMPARE(fashion.filter(",3,3,").filter(",replayed"), fashion);
        QVERIFY(!lines.filter("cifar-10,").isEmpty());
    }

    void reproducesQiu()
    {
        const CliRun run = runCli("reproduce qiu");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.rows().size(), 127);
        QVERIFY(run.err.contains("124 of 127"));
    }

    void comparesModes()
    {
        const CliRun run = runCli("modes --set training.source=estimate --set estimate.accuracy=0.9");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.rows().size(), 3);
        QVERIFY(run.out.contains("accuracy typed in"));
        QCOMPARE(runCli("modes example:qiu-imagenet").status, 2);
    }

    void printsAModelCard()
    {
        const CliRun run = runCli("card example:qiu-cifar-10 --scenario \"IID, 1 epoch (China)\"");
        QVERIFY2(run.out.startsWith("co2_eq_emissions:\n  emissions: 11.13"), run.out);
    }

    void pricesTheUsersOwnEntries()
    {
        const QString priced = "run --set training.source=estimate --set clients.hardware=Wardbox";
        const CliRun unknown = runCli(priced);
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("clients.power_w"));
        for (const char* bad : {"power_w=-1", "power_w=x", "watts=3"}) {
            const CliRun refused = runCli(QString("catalogue hardware --add Wardbox --set ") + bad);
            QCOMPARE(refused.status, 2);
            QVERIFY(refused.err.contains(QString(bad).section('=', 0, 0)));
        }
        QCOMPARE(runCli("catalogue hardware --add Wardbox --set power_w=40").rows().value(0)["power_w"], "40");
        QCOMPARE(runCli(priced).status, 0);
        QCOMPARE(runCli("catalogue hardware --remove Wardbox").status, 0);
        QCOMPARE(runCli(priced).status, 2);
        QCOMPARE(runCli("catalogue locations Namibia").rows().value(0)["value"], "NA");
    }

    void exportsEachChart()
    {
        for (const auto& [chart, words] : std::map<QString, QString>{{"footprint", "Training"},
                                                                     {"sites", "of the"},
                                                                     {"tornado", "The input that matters most"},
                                                                     {"savings", "less CO"},
                                                                     {"start-time", "UTC"}}) {
            const QString path = m_folder.filePath(chart + ".svg");
            const CliRun run = runCli("export example:million-phones --chart " + chart + " -o " + path);
            QVERIFY2(run.status == 0 && svgTextIn(path).contains(words), qPrintable(run.err + svgTextIn(path)));
        }
    }
};

QTEST_GUILESS_MAIN(CarbonCommandsTest)
#include "carbon_commands_test.moc"
