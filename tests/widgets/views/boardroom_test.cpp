#include "models/document/study_document.h"
#include "models/report/report.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/presentation/presentation.h"
#include "widgets/shell/features.h"
#include "widgets/shell/main_window.h"
#include "widgets/style/theme.h"

#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QTemporaryDir>
#include <QUndoStack>

using namespace fedprint;

class BoardroomTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        QSettings().clear();
        applyTheme(Theme::Light);
        m_document = std::make_unique<StudyDocument>();
        m_document->reset(loadStudy("example:basics"));
        m_document->select(1);
        m_window = std::make_unique<MainWindow>(*m_document);
        m_window->show();
    }

    void cleanup()
    {
        m_window.reset();
        m_document.reset();
    }

    void keysWalkThroughTheSlides()
    {
        const QPointer<Presentation> slides = present();
        QVERIFY(slides->isFullScreen());
        QCOMPARE(shownChild<QLabel>(*slides, "verdict")->text(), findingOf(m_document->results(), 1).text());
        QTest::keyClick(slides, Qt::Key_Down);
        QTRY_COMPARE(shownChild<QLabel>(*slides, "verdict")->text(), findingOf(m_document->results(), 2).text());
        QTest::keyClick(slides, Qt::Key_Right);
        const ChartView* view = shownChild<ChartView>(*slides);
        QVERIFY(std::holds_alternative<ScatterPlot>(view->chart().plot));
        QTest::keyClick(slides, Qt::Key_PageDown);
        QTRY_VERIFY(std::holds_alternative<BarPlot>(view->chart().plot));
        QTest::keyClick(slides, Qt::Key_End);
        QTRY_VERIFY(std::holds_alternative<RadarPlot>(view->chart().plot));
        QTest::keyClick(slides, Qt::Key_Escape);
        QTRY_VERIFY(!slides);
    }

    void aWhatIfLeavesAMarkerAndCanBeRestored()
    {
        Presentation* slides = present();
        QTest::keyClick(slides, Qt::Key_Right);
        const ChartView* view = shownChild<ChartView>(*slides);
        const auto plot = [view] { return std::get<ScatterPlot>(view->chart().plot); };
        const double before = plot().points.at(1).x;
        typeInto(*slides, "clients.1.grid_g_per_kwh", "20");
        QTRY_VERIFY(plot().points.at(1).x < before);
        QCOMPARE(plot().previous.at(1).x, before);
        QVERIFY(shownChild<QLabel>(*slides, "change")->text().contains(formatMass(before)));
        clickButton(*slides, "Restore");
        QTRY_COMPARE(plot().points.at(1).x, before);
    }

    void aControlForAllClientsDoesNotShowOneGroupsValue()
    {
        m_document->setValue(1, "clients.2.location", std::string("PL"));
        Presentation* slides = present();
        const auto* place = shownChild<QLineEdit>(*slides, "clients.location");
        QCOMPARE(place->text(), "");
        QCOMPARE(place->placeholderText(), "Various");
        typeInto(*slides, "clients.location", "France");
        QTRY_COMPARE(place->text(), "France");
        QCOMPARE(m_document->selectedScenario().deployment.clients.back().location, "FR");
    }

    void noNoteOnTheRadarIsCutShort()
    {
        showView(m_window.get(), "trust");
        const QStringList notes = shownChild<ChartView>(*m_window, "trustRadar")->chart().notes;
        QCOMPARE(shownChild<QLabel>(*m_window, "trustNotes")->text(), notes.join(' '));
    }

    void restoringLeavesNoBaselinePastTheEnd()
    {
        const std::size_t last = m_document->study().scenarios.size() - 1;
        m_document->setBaseline(last);
        m_document->remove(last);
        Presentation* slides = present();
        m_document->undoStack().undo();
        clickButton(*slides, "Restore");
        QCOMPARE(m_document->study().scenarios.size(), last);
        QVERIFY(!m_document->study().baseline);
    }

    void pinsAreRememberedAndNeverTrain()
    {
        Presentation* slides = present();
        auto* menu = shownChild(*slides, "pin")->findChild<QMenu*>();
        Q_EMIT menu->aboutToShow();
        QVERIFY(!menu->findChild<QAction*>("pin:training.rounds"));
        menu->findChild<QAction*>("pin:clients.hardware")->trigger();
        delete slides;
        QVERIFY(present()->findChild<QLineEdit*>("clients.1.hardware"));
    }

    void theFirstPageStandsAloneAndTheWorkingAddsUp()
    {
        const Report report = reportOf({m_document->sharedResults(), "Question?", {}, 1});
        QStringList firstPage;
        for (const ReportBlock& block : report.blocks) {
            if (std::holds_alternative<ReportChart>(block))
                break;
            if (const auto* text = std::get_if<ReportText>(&block))
                firstPage << text->text;
            if (const auto* figures = std::get_if<std::vector<KeyFigure>>(&block))
                firstPage << figures->front().details;
        }
        QVERIFY(firstPage.contains(findingOf(m_document->results(), 1).text()));
        QVERIFY(firstPage.contains("What would flip it") && firstPage.filter("Likely").size() == 1);
        int workings = 0;
        for (const ReportBlock& block : report.blocks)
            if (const auto* table = std::get_if<ReportTable>(&block); table && table->endsInTotal) {
                double sum = 0;
                for (const QStringList& row : table->rows)
                    sum += QLocale().toDouble(row.last());
                QVERIFY(std::abs(sum / QLocale().toDouble(table->rows.back().last()) - 2) < 0.01);
                ++workings;
            }
        QCOMPARE(workings, std::ssize(m_document->study().scenarios));
        QVERIFY_THROWS_EXCEPTION(InputError, reportOf({std::make_shared<const Results>(evaluate(newStudy()))}));
    }

    void oneActionWritesTheReport()
    {
        const QString path = m_folder.filePath("board.pdf");
        answerFileDialog(path);
        QVERIFY(answerTo("exportReport").contains(path));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray pdf = file.readAll();
        QVERIFY(pdf.count("/Type /Page\n") >= 4 && !pdf.contains("/Subtype /Image"));
    }

    void everythingGoesToANewFolder()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("fedprint-export"));
        answerFileDialog(m_folder.path());
        QVERIFY(answerTo("exportEverything").contains("fedprint-export-2"));
        for (const char* name :
             {"report.pdf", "tradeoff.png", "tradeoff.csv", "radar.svg", "footprint.pdf", "table-results.csv"})
            QVERIFY2(QFileInfo(m_folder.filePath("fedprint-export-2/") + name).size() > 100, name);
    }

private:
    Presentation* present()
    {
        m_window->findChild<QAction*>("present")->trigger();
        auto* slides = shownChild<Presentation>(*m_window);
        if (!QTest::qWaitForWindowActive(slides))
            qFatal("The presentation did not become active");
        return slides;
    }

    /// Triggers the action and returns what the message at its end says.
    QString answerTo(const QString& action)
    {
        m_window->findChild<QAction*>(action)->trigger();
        if (!QTest::qWaitFor([this] { return m_window->findChild<QMessageBox*>() != nullptr; }, 120000))
            return {};
        return m_window->findChild<QMessageBox*>()->text();
    }

    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;
    QTemporaryDir m_folder;
};

QTEST_MAIN(BoardroomTest)
#include "boardroom_test.moc"
