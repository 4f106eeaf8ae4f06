#include "models/base/application.h"
#include "models/base/files.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "tests/support/cli.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/features.h"
#include "widgets/shell/main_window.h"

#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QSettings>
#include <QSignalSpy>
#include <QSlider>
#include <QTemporaryDir>

using namespace fedprint;

class MainJobTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 200000;

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier)
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        shownChild(*m_window, "scenarios")->setFocus();
        QTest::keyClick(m_window.get(), key, modifiers);
    }

    const Result& selectedResult() const
    {
        const Results& results = m_document->results();
        return results.first(results.outcomes[m_document->selectedOutcome()]);
    }

    double selectedGrams() const { return selectedResult().footprint.total.totalGrams(); }

    void editSmallRun(const QString& rounds)
    {
        clickButton(*m_window, "Federation");
        typeInto(*m_window, "training.rounds", rounds);
        clickButton(*m_window, "More settings");
        typeInto(*m_window, "training.samples", "2000");
    }

    void startLongRun()
    {
        editSmallRun("100000");
        press(Qt::Key_F5, Qt::NoModifier);
        QTRY_VERIFY_WITH_TIMEOUT(m_document->runs().runs().at(0).partial, patience);
    }

private Q_SLOTS:
    void initTestCase() { setUpApplication(); }

    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>();
        qputenv("XDG_CACHE_HOME", m_folder->filePath("cache").toUtf8());
        m_document = std::make_unique<StudyDocument>();
        m_window = std::make_unique<MainWindow>(*m_document);
        m_window->resize(1366, 740);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup()
    {
        m_window.reset();
        m_document.reset();
        QLocale::setDefault(QLocale::c());
    }

    void editRunPlotSaveReopenExport()
    {
        editSmallRun("6");
        QCOMPARE(selectedResult().status, Status::NotRun);
        QTest::mouseClick(shownChild(*m_window, "runAll"), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(selectedResult().status, Status::Ok, patience);
        QVERIFY(selectedResult().accuracy > 0.3);
        const double germanGrams = selectedGrams();

        clickButton(*m_window, "Duplicate");
        clickButton(*m_window, "Location");
        const QSignalSpy queueChanges(&m_document->runs(), &RunQueue::changed);
        typeInto(*m_window, "clients.1.location", "Swed");
        QCOMPARE(m_document->selectedScenario().deployment.clients[0].location, "SE");
        QVERIFY(selectedGrams() < germanGrams && queueChanges.isEmpty());

        auto* plot = shownChild<ChartView>(*m_window);
        QVERIFY(plot->positionOf(1).value().x() < plot->positionOf(0).value().x());
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->positionOf(0).value());
        QCOMPARE(shownChild<QListView>(*m_window, "scenarios")->currentIndex().row(), 0);

        const QString study = m_folder->filePath("job.fedprint");
        answerFileDialog(m_folder->filePath("job"));
        press(Qt::Key_S);
        QVERIFY(QFile::exists(study) && !m_window->isWindowModified());
        press(Qt::Key_N);
        QCOMPARE(m_document->study().scenarios.size(), 1U);
        auto* recent = m_window->findChild<QMenu*>("recent");
        recent->popup({});
        QTest::mouseClick(recent, Qt::LeftButton, {}, recent->actionGeometry(recent->actions().at(0)).center());
        QCOMPARE(m_document->study().scenarios.size(), 2U);
        QCOMPARE(selectedGrams(), germanGrams);

        for (const QString view : {"overview", "trust"}) {
            showView(m_window.get(), view);
            press(Qt::Key_E);
            clickButton(*m_window, "Save…");
            answerFileDialog(m_folder->filePath(view + ".png"));
            QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), patience);
            QVERIFY(!QImage(m_folder->filePath(view + ".png")).allGray());
        }
        showView(m_window.get(), "table");
        answerFileDialog(m_folder->filePath("results.csv"));
        clickButton(*m_window, "Export CSV…");
        QCOMPARE(readFile(m_folder->filePath("results.csv"), 100000), runCli("run --no-cache " + study).out);
    }

    void whatIfsRedrawAndUndo()
    {
        QVERIFY(m_window->open("example:basics"));
        const double before = selectedGrams();
        clickButton(*m_window, "Data centre");
        QLocale::setDefault(QLocale("de_DE"));
        typeInto(*m_window, "server.pue", "1,67");
        QCOMPARE(m_document->selectedScenario().deployment.server.pue, 1.67);
        QWidget* row = shownChild(*m_window, "server.pue")->parentWidget();
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(row->findChild<QSlider*>(), Qt::Key_Right);
        const double raised = selectedGrams();
        QVERIFY(raised > before && m_document->selectedScenario().deployment.server.pue > 1.7);

        typeInto(*m_window, "server.pue", "0,9");
        QVERIFY(row->findChild<QLabel*>("note")->text().contains("from 1 to"));
        QCOMPARE(selectedGrams(), raised);
        press(Qt::Key_Z);
        QCOMPARE(selectedGrams(), before);
        QCOMPARE(shownChild<QLineEdit>(*m_window, "server.pue")->text(), "");
        press(Qt::Key_Y);
        QCOMPARE(selectedGrams(), raised);
        QVERIFY(m_document->runs().isIdle());
    }

    void startPageOpensAnExample()
    {
        clickButton(*m_window, "Start Page");
        auto* list = shownChild<QListView>(*m_window, "examples");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(QString::fromStdString(m_document->study().title), list->model()->index(0, 0).data().toString());
        QVERIFY(!list->isVisible() && shownChild<ChartView>(*m_window));
    }

    void unknownHardwareAsksForItsPower()
    {
        QVERIFY(m_window->open("example:basics"));
        clickButton(*m_window, "Hardware");
        typeInto(*m_window, "clients.1.hardware", "Intel Core i7-8650");
        QCOMPARE(selectedResult().status, Status::Failed);
        QVERIFY(shownChild(*m_window, "clients.1.hardware")
                    ->parentWidget()
                    ->findChild<QLabel*>("note")
                    ->text()
                    .contains("i7-8650U"));
        typeInto(*m_window, "clients.1.power_w", "20");
        QCOMPARE(selectedResult().status, Status::Ok);
    }

    void curveGrowsAndCancelStops()
    {
        showView(m_window.get(), "learning");
        startLongRun();
        const std::size_t rounds = m_document->runs().runs().at(0).partial->rounds.size();
        QTRY_VERIFY_WITH_TIMEOUT(m_document->runs().runs().at(0).partial->rounds.size() > rounds, patience);
        QTRY_VERIFY_WITH_TIMEOUT(m_document->runs().runs().at(0).secondsLeft, patience);
        QVERIFY(std::holds_alternative<LinePlot>(shownChild<ChartView>(*m_window)->chart().plot));
        QTest::mouseClick(shownChild(*m_window, "cancelRun"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(m_document->runs().isIdle(), patience);
        QCOMPARE(selectedResult().status, Status::NotRun);
    }

    void quittingMidRunAsksThenEnds()
    {
        startLongRun();
        answerMessage(QMessageBox::Cancel);
        QVERIFY(!m_window->close() && !m_document->runs().isIdle());
        answerMessage(QMessageBox::Discard);
        QVERIFY(m_window->close());
    }

    void failuresAreExplainedAndLoseNothing()
    {
        clickButton(*m_window, "Federation");
        typeInto(*m_window, "training.dataset", "/no/such/data");
        press(Qt::Key_F5, Qt::NoModifier);
        QTRY_COMPARE_WITH_TIMEOUT(selectedResult().status, Status::Failed, patience);
        QVERIFY(shownChild<QLabel>(*m_window, "problem")->text().contains("/no/such/data"));

        const QString path = m_folder->filePath("shared.fedprint");
        m_document->save(path);
        QString said;
        answerMessage(QMessageBox::Ok, &said);
        QVERIFY(!m_window->open("CMakePresets.json"));
        QVERIFY(said.contains("CMakePresets.json") && m_document->path() == path);

        QFile theirs(path);
        QVERIFY(theirs.open(QIODevice::WriteOnly) && theirs.write("theirs") > 0 && theirs.flush());
        QVERIFY(theirs.setFileTime(QDateTime::currentDateTime().addSecs(5), QFileDevice::FileModificationTime));
        answerMessage(QMessageBox::Cancel, &said);
        press(Qt::Key_S);
        QVERIFY(said.contains("someone else"));
        QCOMPARE(readFile(path, 100), "theirs");
    }
};

QTEST_MAIN(MainJobTest)
#include "main_job_test.moc"
