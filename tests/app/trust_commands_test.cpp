#include "tests/support/cli.h"
#include "tests/support/exported_files.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace fedprint;

class TrustCommandsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRealRunMeasuresEveryMetric()
    {
        const CliRun run = runCli("run --table trust --set training.samples=600 --set training.rounds=2");
        QCOMPARE(run.status, 0);
        int metrics = 0;
        for (const auto& row : run.rows()) {
            QVERIFY2(!row["score"].isEmpty(), qPrintable(row["id"] + row["reason"]));
            metrics += row["kind"] != "pillar" && row["kind"] != "notion" ? 1 : 0;
        }
        QCOMPARE(metrics, 44);
    }

    void theTablesSayWhatAScoreRestsOn()
    {
        const QString estimate = "run --set training.source=estimate ";
        const auto plain = runCli(estimate).rows().at(0);
        QCOMPARE(plain["trust_weights"], "safeguards");
        QCOMPARE(plain["trust_measured"], "0");
        const auto gamed = runCli(estimate + "--set factsheet.purpose=x --set training.differential_privacy=true "
                                             "--set training.epsilon=1e6")
                               .rows()
                               .at(0);
        QCOMPARE(gamed["trust"], plain["trust"]);
        const auto custom = runCli(estimate + "--table pillars --set trust.weight.privacy=1").rows().at(0);
        QVERIFY(custom["trust_weights"] == "custom" && custom["rank"] == "1");
        QVERIFY(runCli(estimate + "--table trust-advice").out.contains("withstands attack.\",Test a trained model"));
    }

    void everyModelOfFengsProposalsWorks()
    {
        const auto rows = runCli("run example:feng-proposals --table pillars").rows();
        QVERIFY(rows.size() >= 2);
        for (const auto& row : rows)
            QVERIFY2(row["accuracy"].toDouble() > 0.5 && !row["rank"].isEmpty(), qPrintable(row["scenario"]));
    }

    void reproducesFeng()
    {
        const CliRun run = runCli("reproduce feng");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.rows().size(), 64);
        QCOMPARE(run.rows().first()["published"], "1");
    }

    void comparesTwoProposalsByName()
    {
        const CliRun run =
            runCli(R"(compare example:feng-use-cases "UC C" "UC D" --set trust.weight.sustainability=1)");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.err.contains("UC C scores higher than UC D, but emits"), qPrintable(run.err));
        QVERIFY(run.err.contains("Without sustainability UC D wins instead"));
        const auto sustainability = run.rows().at(6);
        QVERIFY(sustainability["flip_weight"].toDouble() < sustainability["weight"].toDouble());
    }

    void writesTheFactSheet()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("sheet.json"));
        const QString command = "factsheet --set training.source=estimate --set factsheet.purpose=Triage -o \"%1\"";
        QCOMPARE(runCli(command.arg(file.fileName())).status, 0);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(QJsonDocument::fromJson(file.readAll())["sheets"][0]["project"]["purpose"].toString(), "Triage");
    }

    void exportsEachChartOfTheRecordedStudies()
    {
        const QTemporaryDir folder;
        for (const auto& [chart, words] : std::map<QString, QString>{{"radar", "Explainability"},
                                                                     {"trust-comparison", "Lead in the trust score"},
                                                                     {"trust-tradeoffs", "Privacy"},
                                                                     {"importance", "integrated gradients"}}) {
            const QString study = chart == "trust-tradeoffs" ? "privacy-budget" : "feng-proposals";
            const QString path = folder.filePath(chart + ".svg");
            const CliRun run = runCli(QString("export example:%1 --chart %2 -o \"%3\"").arg(study, chart, path));
            QVERIFY2(run.status == 0 && svgTextIn(path).contains(words), qPrintable(run.err + svgTextIn(path)));
        }
    }

    void badInputIsNamed_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("named");
        const QString estimate = "run --set training.source=estimate ";
        QTest::newRow("negative") << estimate + "--set trust.weight.privacy=-1"
                                  << "trust.weight.privacy";
        QTest::newRow("all zero") << estimate + "--set trust.preset=feng --set trust.weight.clever=0"
                                  << "trust.weight.clever";
        QTest::newRow("crossed") << estimate + "--set trust.upper.scale=5"
                                 << "trust.upper.scale";
        QTest::newRow("alone") << "compare"
                               << "two scenarios";
        QTest::newRow("unknown") << "compare example:feng-use-cases Nobody"
                                 << "Nobody";
    }

    void badInputIsNamed()
    {
        QFETCH(QString, command);
        QFETCH(QString, named);
        const CliRun run = runCli(command);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(named), qPrintable(run.err));
    }
};

QTEST_GUILESS_MAIN(TrustCommandsTest)
#include "trust_commands_test.moc"
