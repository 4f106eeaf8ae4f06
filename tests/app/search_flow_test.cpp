#include "models/document/study_document.h"
#include "models/study/study_file.h"
#include "tests/support/cli.h"
#include "tests/support/stripe_images.h"
#include "tests/support/window_driver.h"
#include "widgets/search/search_dialog.h"

#include <QLabel>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace fedprint;

/// The search on real training, from the command line and from its dialog.
class SearchFlowTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_stripes;

    CliRun searchWith(const QString& options) const
    {
        return runCli("search --set training.model=mlp --set training.rounds=50 --set \"training.dataset=" + m_stripes +
                      "\" " + options);
    }

    void prepare(StudyDocument& document) const
    {
        document.setValue(0, "training.model", std::string("mlp"));
        document.setValue(0, "training.dataset", m_stripes.toStdString());
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_stripes = QString::fromStdString(fixtures::saveStripes(m_folder.filePath("stripes"), 800, 200));
    }

    void theCommandAndTheDialogAddTheSameWinner()
    {
        const QString saved = m_folder.filePath("found.fedprint");
        const CliRun run = searchWith("--target 0.9 --clients-per-round 1-3 --no-cache --save \"" + saved + '"');
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("The search trained on"));
        const auto rows = run.rows();
        QCOMPARE(rows.size(), 27);
        const auto best = std::ranges::find(rows, "best", [](const auto& row) { return row["status"]; });
        QVERIFY(best != rows.end());
        const Result fromFile = evaluate(loadStudy(saved)).cases.back();
        QCOMPARE(fromFile.status, Status::Ok);
        QCOMPARE(fromFile.footprint.total.totalGrams(), (*best)["co2e_g"].toDouble());

        StudyDocument document;
        prepare(document);
        SearchDialog dialog(document);
        dialog.show();
        shownChild<QDoubleSpinBox>(dialog, "searchTarget")->setValue(90);
        typeInto(dialog, "searchCohorts", "1 - 3");
        QTRY_VERIFY_WITH_TIMEOUT(
            shownChild<QLabel>(dialog, "searchFinding")->text().startsWith((*best)["clients_per_round"]), 120000);
        clickButton(dialog, "Add as Option");
        QCOMPARE(document.selected(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(document.results().cases.back().status, Status::Ok, 120000);
        QVERIFY(document.results().cases.back().trace->rounds == fromFile.trace->rounds);
    }

    void anUnreachedTargetIsNoFailure()
    {
        const CliRun run = searchWith("--set training.learning_rate=1e-9 --clients-per-round 1 --strategies fedavg");
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("No candidate has reached 85%"));
    }

    void aSearchCountsTowardsThisComputersEmissions()
    {
        const auto seconds = [] { return runCli("emitted").rows().at(0)["duration_s"].toDouble(); };
        const double before = seconds();
        QCOMPARE(searchWith("--target 0.5 --clients-per-round 1 --strategies fedavg").status, 0);
        QVERIFY(seconds() > before);
    }

    void theCommandNamesBadInput()
    {
        for (const auto& [options, named] : {std::pair("--target 85", "target_accuracy"),
                                             {"--local-epochs 1.5", "--local-epochs"},
                                             {"--clients-per-round 3-1", "--clients-per-round"},
                                             {"--strategies best", "training.strategy"},
                                             {"--set training.source=estimate", "training.source"}}) {
            const CliRun run = searchWith(options);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(named), qPrintable(run.err));
        }
    }

    void theDialogExplainsStopsAndClosesMidSearch()
    {
        StudyDocument document;
        prepare(document);
        SearchDialog dialog(document);
        dialog.show();
        const QLabel* finding = shownChild<QLabel>(dialog, "searchFinding");
        typeInto(dialog, "searchCohorts", "<b>few</b>");
        QVERIFY(finding->text().startsWith("Clients per round: must be"));

        shownChild<QLineEdit>(dialog, "searchCohorts")->setText("10");
        typeInto(dialog, "searchEpochs", "100000");
        QCOMPARE(finding->text(), "Searching…");
        clickButton(dialog, "Stop");
        QCOMPARE(finding->text(), "Stopped.");

        document.setValue(0, "training.dataset", std::string("/no/such/data"));
        clickButton(dialog, "Search");
        QTRY_VERIFY_WITH_TIMEOUT(finding->text().contains("/no/such/data"), 120000);

        prepare(document);
        typeInto(dialog, "searchEpochs", "100000");
        QCOMPARE(finding->text(), "Searching…");
    }
};

QTEST_MAIN(SearchFlowTest)
#include "search_flow_test.moc"
