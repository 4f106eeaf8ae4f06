#include "models/charts/chart_text.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/features.h"
#include "widgets/shell/main_window.h"
#include "widgets/start/start_page.h"
#include "widgets/style/theme.h"
#include "widgets/views/chart_panel.h"
#include "widgets/window/dialogs.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QLabel>
#include <QSpinBox>
#include <QTableWidget>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

using namespace fedprint;

class ChartPanelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        applyTheme(Theme::Light);
        m_document = std::make_unique<StudyDocument>();
        m_document->runs().setOptions({});
        m_window = std::make_unique<MainWindow>(*m_document);
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1366, 740);
        m_window->show();
    }

    void cleanup()
    {
        m_window.reset();
        m_document.reset();
    }

    void aClickSelectsAndAnEditMovesThePoint()
    {
        m_document->reset(loadStudy("example:basics"));
        ChartView& view = show("overview");
        const QPoint before = view.positionOf(3).value_or(QPoint());
        QTest::mouseClick(&view, Qt::LeftButton, {}, before);
        QCOMPARE(m_document->selected(), 3U);
        m_document->setValue(3, "clients.location", std::string("PL"));
        QTRY_VERIFY(view.positionOf(3).value_or(QPoint()).x() > before.x());
        QTRY_VERIFY(plotIn<ScatterPlot>(view).points[3].xRange);
        const bool logarithmic = plotIn<ScatterPlot>(view).x.logarithmic;
        QTest::keyClick(shownChild(*m_window, "logScale"), Qt::Key_Space);
        QTRY_COMPARE(plotIn<ScatterPlot>(view).x.logarithmic, !logarithmic);

        m_document->setValue(3, "training.rounds", 7.0);
        QTRY_VERIFY(plotIn<ScatterPlot>(view).points.at(3).label.endsWith("(stale)"));
        QVERIFY(m_document->runs().isIdle());
    }

    void theOverviewHasEachOptionsFiguresAndBothCharts()
    {
        m_document->reset(loadStudy("example:basics"));
        m_document->edit("Monthly", [](Study& study) {
            for (Scenario& scenario : study.scenarios)
                scenario.deployment.scale.runsPerYear = 12;
        });
        const ChartView& scatter = show("overview");
        const auto* radar = shownChild<ChartView>(*m_window, "overviewRadar");
        QVERIFY(plotIn<ScatterPlot>(scatter).x.title.endsWith("a year"));
        QCOMPARE(plotIn<RadarPlot>(*radar).outlines.size(), 3U);
        QTRY_VERIFY(std::min(scatter.height(), radar->height()) > 250);
        auto* table = shownChild<QTableWidget>(*m_window, "optionTable");
        QCOMPARE(table->rowCount(), std::ssize(m_document->study().scenarios));
        QCOMPARE(table->horizontalHeaderItem(1)->text().simplified(), "CO₂e a year");
        const std::vector<Outcome>& outcomes = m_document->results().outcomes;
        const int largest = static_cast<int>(std::ranges::max_element(outcomes, {}, meanGrams) - outcomes.begin());
        QCOMPARE(table->item(largest, 1)->text(), formatMass(meanGrams(outcomes[largest])));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(table->item(2, 1)).center());
        QCOMPARE(m_document->selected(), 2U);
    }

    void anEstimateGetsAChartAndNoEmptyViews()
    {
        startWith({"training.source=estimate"});
        QVERIFY(plotIn<BarPlot>(show("overview")).series.size() > 1);
        const auto* table = shownChild<QTableWidget>(*m_window, "optionTable");
        QCOMPARE(table->columnCount(), 5);
        for (int column = 0; column < table->columnCount(); ++column)
            QVERIFY(!QStringList({"", "n/a"}).contains(table->item(0, column)->text()));
        QVERIFY(isOffered("table") && !isOffered("learning") && !isOffered("data") && !isOffered("sites"));
    }

    void aClickInALegendHidesAndShowsASeries()
    {
        m_document->reset(loadStudy("example:basics"));
        auto* radar = shownChild<ChartView>(*m_window, "overviewRadar");
        const std::vector<RadarOutline> outlines = plotIn<RadarPlot>(*radar).outlines;
        const auto click = [radar](const RadarOutline& outline) {
            QTest::mouseClick(radar, Qt::LeftButton, {}, radar->positionInLegend(outline.name).value_or(QPoint()));
        };
        std::ranges::for_each(outlines, click);
        QVERIFY(!radar->positionOf(outlines.front().id) && radar->positionOf(outlines.back().id));
        click(outlines.front());
        QVERIFY(radar->positionOf(outlines.front().id));

        QTest::keyClick(radar, Qt::Key_2);
        QTest::keyClick(radar, Qt::Key_1);
        QVERIFY(!radar->positionOf(outlines[0].id) && radar->positionOf(outlines[1].id));
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(radar, &menuKey);
        QWidget* menu = QApplication::activePopupWidget();
        QAction* first = menu->actions().at(menu->actions().size() - std::ssize(outlines));
        QVERIFY(!first->isChecked());
        first->trigger();
        menu->close();
        QVERIFY(radar->positionOf(outlines[0].id));
    }

    void everyToolStaysOnTheBarInANarrowWindow()
    {
        m_document->reset(loadStudy("example:qiu-cifar-10"));
        auto* bar = shownChild<QToolBar>(*m_window);
        m_window->setMinimumWidth(1);
        for (const int width : {640, 1600}) {
            m_window->resize(width, 740);
            QTRY_COMPARE(bar->width(), width);
            for (QAction* action : bar->actions())
                QTRY_VERIFY2(bar->widgetForAction(action)->isVisible(), qPrintable(action->text()));
            const auto* open = qobject_cast<QToolButton*>(bar->widgetForAction(m_window->findChild<QAction*>("open")));
            QCOMPARE(open->toolButtonStyle() == Qt::ToolButtonIconOnly, width == 640);
        }
    }

    void theNotesUnderTheVerdictAreWholeAndUnfold()
    {
        for (const char* example : {"example:basics", "example:sorting-plants"}) {
            m_document->reset(loadStudy(example));
            QVERIFY(!shownChild<QLabel>(*m_window, "findingNotes")->text().isEmpty());
        }
        const auto* notes = shownChild<QLabel>(*m_window, "findingNotes");
        QVERIFY(notes->text().endsWith('.') && !notes->text().contains("Not counted"));
        Q_EMIT shownChild<QLabel>(*m_window, "moreNotes")->linkActivated("notes");
        QVERIFY(notes->text().contains("Not counted"));
    }

    void theFootprintsRunTimeIsTheOverviews()
    {
        m_document->reset(loadStudy("example:sorting-plants"));
        const Results& results = m_document->results();
        const double seconds = meanOverSeeds(results, results.outcomes[m_document->selectedOutcome()],
                                             [](const Result& seed) { return seed.footprint.durationSeconds; });
        show("footprint");
        QVERIFY(shownChild<QLabel>(*m_window, "footprintSummary")->text().contains(formatDuration(seconds)));
    }

    void aCurveGrowsWhileItTrains_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::newRow("learning") << "learning";
        QTest::newRow("trade-off without a result") << "overview";
    }

    void aCurveGrowsWhileItTrains()
    {
        QFETCH(QString, tab);
        startWith({"training.samples=2000", "training.rounds=100000"});
        ChartView& view = show(tab);
        clickButton(view, "Run");
        QTRY_VERIFY_WITH_TIMEOUT(!view.chart().isEmpty(), 120000);
        const std::size_t rounds = plotIn<LinePlot>(view).lines.at(0).points.size();
        QTRY_VERIFY_WITH_TIMEOUT(plotIn<LinePlot>(view).lines.at(0).points.size() > rounds, 60000);
        m_document->runs().cancelAll();
        QTRY_VERIFY_WITH_TIMEOUT(view.chart().isEmpty(), 60000);
    }

    void progressAloneDoesNotRebuildAWaitingChart()
    {
        struct Counting : ChartPanel {
            using ChartPanel::ChartPanel;
            void refresh() override
            {
                ++refreshes;
                showOutcomes({.plot = nothingRunState(document().results())});
            }
            int refreshes = 0;
        } panel(*m_document, "waiting");
        panel.show();
        Q_EMIT m_document->runs().changed();
        QCoreApplication::processEvents();
        QCOMPARE(panel.refreshes, 1);
    }

    void theClassMixFollowsBetaBeforeAnyTraining()
    {
        startWith({"training.partition=dirichlet", "training.dirichlet_beta=100"});
        ChartView& view = show("data");
        QTRY_VERIFY_WITH_TIMEOUT(view.chart().title.contains("in 9 of 10"), 30000);
        for (const double beta : {10.0, 1.0, 0.1, 0.001}) {
            m_document->setValue(0, "training.dirichlet_beta", beta);
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY(view.chart().notes.join(' ').contains("no samples"));
        QVERIFY(m_document->runs().isIdle());
    }

    void aSweepIsPlannedRunAndExplored()
    {
        startWith({"training.samples=300", "training.rounds=1"});
        QVERIFY(!isOffered("sweep"));
        m_window->findChild<QAction*>("sweep")->trigger();
        QDialog& dialog = *shownChild<QDialog>(*m_window);
        const auto summary = [&dialog] { return shownChild<QLabel>(dialog, "summary")->text(); };
        typeValues(dialog, "0.2, 7");
        QVERIFY(!shownChild(dialog, "runSweep")->isEnabled());
        QVERIFY(shownChild<QLabel>(dialog, "note")->text().contains("training.participation"));
        typeValues(dialog, "0.2, 1");
        addAxis(dialog, "clients.location", "FR, PL");
        addAxis(dialog, "server.pue", "1..2 by 0.5");
        QTest::keyClick(shownChild<QSpinBox>(dialog), Qt::Key_Up);
        // Places and PUE need no training of their own.
        QTRY_VERIFY2(summary().startsWith("Cases: 24. Runs to train: 4. Expected time"), qPrintable(summary()));
        clickButton(dialog, "Run Sweep");
        QVERIFY(shownChild(*m_window, "sweep"));
        ChartView& view = *shownChild<ChartView>(*m_window);
        QTRY_VERIFY_WITH_TIMEOUT(!view.chart().isEmpty() && view.chart().notes.isEmpty(), 120000);
        QCOMPARE(plotIn<LinePlot>(view).x.column, "training.participation");
        QCOMPARE(plotIn<LinePlot>(view).lines.size(), 3U);
        QVERIFY(plotIn<LinePlot>(view).lines[0].points.at(1).band);

        choose("axis:clients.location", "Location: lines");
        QTRY_COMPARE(plotIn<LinePlot>(view).lines.size(), 2U);
        choose("axis:server.pue", "PUE (server): 2");
        QTRY_VERIFY(view.chart().subtitle.contains("PUE 2"));
        choose("kind", "Heat map");
        const int cell = plotIn<HeatMap>(view).ids.at(3);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.positionOf(cell).value_or(QPoint()));
        QCOMPARE(m_document->selectedOutcome(), static_cast<std::size_t>(cell));
        m_document->undoStack().undo();
        QTRY_VERIFY(!isOffered("sweep"));
        QVERIFY(shownChild(*m_window, "overview"));
    }

    void theSweepEditorWarnsAndRefuses()
    {
        m_window->findChild<QAction*>("sweep")->trigger();
        QDialog& dialog = *shownChild<QDialog>(*m_window);
        addAxis(dialog, "training.dirichlet_beta", "0.1, 1");
        QTRY_VERIFY(dialog.findChild<QLabel*>("warning")->text().contains("has no effect"));
        addAxis(dialog, "training.rounds", "1..50000");
        QVERIFY(shownChild<QLabel>(dialog, "summary")->text().contains("at most"));
        QVERIFY(!shownChild(dialog, "applySweep")->isEnabled());
        clickButton(dialog, "Cancel");
        QVERIFY(!m_document->isModified());
    }

    void aTableThatCannotBeBuiltGetsAMessage()
    {
        struct TooLong : View {
            using View::View;
            std::optional<Table> table() const override { throw InputError("too many rows"); }
            void refresh() override {}
        } view(*m_document);
        QString said;
        answerMessage(QMessageBox::Ok, &said);
        exportTableOf(view);
        QVERIFY(said.contains("too many rows"));
    }

    void theExamplesFollowTheirHeading()
    {
        StartPage page;
        page.resize(1366, 740);
        page.show();
        const QWidget* heading = shownChild(page, "examplesHeading");
        QVERIFY(shownChild(page, "examples")->y() - heading->geometry().bottom() < heading->height());
    }

private:
    template <typename Kind>
    static const Kind& plotIn(const ChartView& view)
    {
        return std::get<Kind>(view.chart().plot);
    }

    void startWith(const std::vector<std::string>& sets)
    {
        Study study = newStudy();
        applyAssignments(study.scenarios[0], {"training.model=mlp"});
        applyAssignments(study.scenarios[0], sets);
        m_document->reset(study);
    }

    bool isOffered(const QString& view) const
    {
        return !m_window->findChild<QAbstractButton*>(view + "Page")->isHidden();
    }

    ChartView& show(const QString& view)
    {
        showView(m_window.get(), view);
        return *shownChild<ChartView>(*m_window);
    }

    void choose(const QString& name, const QString& text)
    {
        auto* choice = shownChild<QComboBox>(*m_window, name);
        QVERIFY2(choice->findText(text) >= 0, qPrintable(text));
        choice->setCurrentText(text);
        Q_EMIT choice->activated(choice->currentIndex());
        QCoreApplication::processEvents();
    }

    static void typeValues(QDialog& dialog, const QString& text)
    {
        QLineEdit* field = dialog.findChildren<QLineEdit*>("values").last();
        field->selectAll();
        QTest::keyClicks(field, text);
    }

    static void addAxis(QDialog& dialog, const QString& key, const QString& values)
    {
        clickButton(dialog, "Add a Setting");
        QComboBox* setting = dialog.findChildren<QComboBox*>("setting").last();
        setting->setCurrentIndex(setting->findData(key));
        typeValues(dialog, values);
    }

    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;
};

QTEST_MAIN(ChartPanelsTest)
#include "chart_panels_test.moc"
