#include "models/catalogue/catalogue.h"
#include "models/document/fleet_model.h"
#include "models/document/study_document.h"
#include "models/document/study_ranges.h"
#include "models/runs/run_queue.h"
#include "simulation/base/table_reader.h"
#include "tests/support/carbon_fixtures.h"
#include "tests/support/window_driver.h"
#include "widgets/carbon/catalogue_dialog.h"
#include "widgets/carbon/fleet_dialog.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/features.h"
#include "widgets/shell/main_window.h"
#include "widgets/window/view.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <QUndoStack>

using namespace fedprint;

class CarbonViewsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;

    void openOn(const QString& example, const QString& view)
    {
        m_document->open("example:" + example);
        showView(m_window.get(), view);
    }

    double selectedGrams() const { return meanGrams(m_document->results().outcomes[m_document->selectedOutcome()]); }

    static void typeIntoCell(QTableView& table, int row, int column, const QString& text)
    {
        table.setCurrentIndex(table.model()->index(row, column));
        QTest::keyClick(&table, Qt::Key_F2);
        typeInto(*table.viewport(), {}, text);
    }

private Q_SLOTS:
    void init()
    {
        m_document = std::make_unique<StudyDocument>();
        m_window = std::make_unique<MainWindow>(*m_document);
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1366, 768);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void cleanup()
    {
        m_window.reset();
        m_document.reset();
    }

    void aBarOpensIntoItsWorking()
    {
        openOn("million-phones", "footprint");
        auto* chart = shownChild<ChartView>(*m_window);
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->positionOf(0).value_or(QPoint()));
        QCOMPARE(m_document->selectedOutcome(), 0U);
        auto* tree = shownChild<QTreeWidget>(*m_window, "working");
        QCOMPARE(tree->topLevelItem(0)->text(1), formatMass(selectedGrams()));
        QVERIFY(tree->currentItem()->isExpanded());
        const QTreeWidgetItem* india = tree->currentItem()->child(0);
        QVERIFY(india->text(3).contains("g/kWh × 52 runs"));
        QVERIFY(india->child(india->childCount() - 1)->text(3).contains("published: Ember (20"));

        m_document->setValue(0, "network.kwh_per_gb", 0.059);
        QTRY_COMPARE(tree->topLevelItem(0)->text(1), formatMass(selectedGrams()));
        QVERIFY(tree->currentItem()->isExpanded());

        QTest::keyClick(shownChild<QComboBox>(*m_window, "breakdown"), Qt::Key_Down);
        QTRY_COMPARE(std::get<BarPlot>(chart->chart().plot).bars.back().label, "Server");
    }

    void showsCostAndNamesAMissingPrice()
    {
        openOn("million-phones", "footprint");
        m_document->selectOutcome(0);
        QTest::keyClick(shownChild<QComboBox>(*m_window, "breakdown"), Qt::Key_End);
        auto* tree = shownChild<QTreeWidget>(*m_window, "working");
        QTRY_VERIFY(tree->topLevelItem(0)->text(1).startsWith("at least"));
        QVERIFY(tree->topLevelItem(0)->child(0)->child(0)->text(3).contains("clients.1.price_per_kwh"));
        m_document->setValue(0, "clients.price_per_kwh", 0.1);
        QTRY_COMPARE(tree->topLevelItem(0)->text(1),
                     formatMoney(m_document->results().cases[0].footprint.total.cost().value_or(0), "EUR"));

        showView(m_window.get(), "overview");
        QTest::keyClick(shownChild<QCheckBox>(*m_window, "costAxis"), Qt::Key_Space);
        QTRY_COMPARE(std::get<BarPlot>(shownChild<ChartView>(*m_window)->chart().plot).axis.column, "cost_eur");
    }

    void exportsTheLedgerAndTheModelCard()
    {
        openOn("million-phones", "footprint");
        const QString path = m_folder.filePath("ledger.csv");
        answerFileDialog(path);
        m_window->findChild<QAction*>("ledger")->trigger();
        const TextTable ledger = TextTable::read(path.toStdString());
        double sum = 0;
        for (std::size_t row = 0; row < ledger.rowCount(); ++row)
            sum += ledger.requiredNumber(row, ledger.column({"co2e_g"}));
        QCOMPARE_NEARLY(sum, selectedGrams());

        m_window->findChild<QAction*>("copyCard")->trigger();
        QVERIFY(QApplication::clipboard()->text().startsWith("co2_eq_emissions:"));
    }

    void aMeanOpensIntoItsSeeds()
    {
        openOn("hospitals", "footprint");
        auto* tree = shownChild<QTreeWidget>(*m_window, "working");
        QCOMPARE(tree->topLevelItem(0)->text(1), formatMass(selectedGrams()));
        QCOMPARE(tree->topLevelItem(0)->childCount(), 3);
        tree->setCurrentItem(tree->topLevelItem(0)->child(1)->child(0));
        QCOMPARE(shownChild<View>(*m_window, "footprint")->table().value_or(Table()).rows.at(0).at(1), Value(2.0));
    }

    void onlyTheLatestRangesArrive()
    {
        m_document->open("example:million-phones");
        const StudyRanges& ranges = m_document->ranges();
        QTRY_VERIFY(ranges.isCurrent());
        for (int step = 1; step <= 20; ++step) {
            m_document->setValue(0, "network.kwh_per_gb", 0.1 * step);
            const GramsRange shown = ranges.byOutcome()[0].value_or(OutcomeRange()).total;
            const double grams = meanGrams(m_document->results().outcomes[0]);
            QVERIFY(!ranges.isCurrent() && shown.low < grams && grams < shown.high);
        }
        QTRY_VERIFY(ranges.isCurrent());
        QCOMPARE(ranges.byOutcome()[0].value_or(OutcomeRange()).total,
                 rangesOf(m_document->results())[0].value_or(OutcomeRange()).total);
    }

    void decidesAndTriesASaving()
    {
        openOn("hospitals", "decide");
        auto* chart = shownChild<ChartView>(*m_window);
        QTRY_VERIFY_WITH_TIMEOUT(!chart->chart().isEmpty(), 30000);
        QVERIFY(shownChild<QLabel>(*m_window, "confidence")->text().contains("90% range"));
        QVERIFY(shownChild<QLabel>(*m_window, "flips")->text().contains("emits less"));

        const double before = selectedGrams();
        const std::vector<Bar> bars = std::get<BarPlot>(chart->chart().plot).bars;
        const auto sooner = std::ranges::find_if(bars, [](const Bar& bar) { return bar.label.startsWith("Stop at"); });
        QVERIFY(sooner != bars.end());
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->positionOf(sooner->id).value_or(QPoint()));
        QVERIFY(shownChild<QLabel>(*m_window, "saving")->text().contains("measured over 3 repeats"));
        clickButton(*m_window, "Try This Change");
        QCOMPARE(m_document->selected(), 3U);
        QCOMPARE_NEARLY(selectedGrams() + sooner->values[0], before);
    }

    void simulatesAChangeOfUnknownQuality_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("simulation") << "simulate"
                                    << "measured on one run";
        QTest::newRow("estimate") << "estimate"
                                  << "in a small trial";
    }

    void simulatesAChangeOfUnknownQuality()
    {
        QFETCH(QString, source);
        QFETCH(QString, evidence);
        m_document->edit("Small", [&source](Study& study) {
            study.scenarios[0] =
                withSettings(study.scenarios[0], "training.model=mlp training.samples=400 training.clients=4 "
                                                 "training.rounds=3 training.probing=never training.source=" +
                                                     source.toStdString());
        });
        m_document->run();
        showView(m_window.get(), "decide");
        auto* chart = shownChild<ChartView>(*m_window);
        const auto compression = [chart] {
            if (const auto* plot = std::get_if<BarPlot>(&chart->chart().plot)) {
                for (const Bar& bar : plot->bars)
                    if (bar.label.startsWith("Compress"))
                        return bar;
            }
            return Bar();
        };
        QTRY_VERIFY_WITH_TIMEOUT(m_document->runs().isIdle() && compression().note.contains("is unknown"), 120000);
        // The advice may still be that for the results before the run ended.
        const auto offerTaken = [&] {
            QTest::mouseClick(chart, Qt::LeftButton, {}, chart->positionOf(compression().id).value_or(QPoint()));
            clickButton(*m_window, "Simulate It");
            return m_document->study().scenarios.size() > 1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(m_document->study().scenarios.size() > 1 || offerTaken(), 30000);
        QTRY_VERIFY_WITH_TIMEOUT(compression().note.contains(evidence), 120000);
        QCOMPARE(m_document->selected(), 0U);
    }

    void comparesThreeModesInOneAction()
    {
        m_document->edit("Small", [](Study& study) {
            study.scenarios[0] =
                withSettings(study.scenarios[0], "training.model=mlp training.samples=400 training.clients=4 "
                                                 "training.rounds=4 training.probing=never");
        });
        showView(m_window.get(), "decide");
        clickButton(*m_window, "Compare Modes");
        QTRY_COMPARE_WITH_TIMEOUT(m_document->study().scenarios.back().deployment.accounting.stopAt, StopAt::Target,
                                  120000);
        const Results& results = m_document->results();
        const double target = results.cases[0].scenario.deployment.accounting.targetAccuracy;
        QCOMPARE(results.baseline, 1U);
        for (const std::size_t index : {0, 1}) {
            QCOMPARE(results.cases[index].status, Status::Ok);
            QVERIFY(results.cases[index].accuracy >= target);
        }
        QCOMPARE(results.cases[2].scenario.deployment.accounting.targetAccuracy, target);
        QVERIFY(results.cases[2].trace);
    }

    void oneSwitchCountsQiusNetwork()
    {
        QVERIFY(!m_window->findChild<QAction*>("qiuNetwork")->isVisible());
        openOn("qiu-cifar-10", "footprint");
        const double printed = selectedGrams();
        clickButton(*m_window, "Count the Network");
        QVERIFY(selectedGrams() > 10 * printed);
        clickButton(*m_window, "Count the Network");
        QCOMPARE(selectedGrams(), printed);
    }

    void editsAFleet()
    {
        m_document->setValue(0, "training.source", std::string("estimate"));
        FleetDialog dialog(*m_document, m_window.get());
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        auto* table = shownChild<QTableView>(dialog);
        const QAbstractItemModelTester tester(table->model());
        const auto scenario = [this] { return m_document->selectedScenario(); };

        clickButton(dialog, "Add Group");
        typeIntoCell(*table, 1, FleetModel::Clients, "3");
        QCOMPARE(scenario().training.clients, 8);
        typeIntoCell(*table, 1, FleetModel::Location, "Polan");
        QCOMPARE(scenario().deployment.clients[1].location, "PL");
        typeIntoCell(*table, 1, FleetModel::Pue, "1,67");
        QCOMPARE(scenario().deployment.clients[1].pue, 1.67);
        typeIntoCell(*table, 1, FleetModel::Pue, "0.9");
        QCOMPARE(scenario().deployment.clients[1].pue, 1.67);
        QVERIFY(shownChild<QLabel>(dialog, "fleetStatus")->text().contains("still use: 1.67"));
        typeIntoCell(*table, 0, FleetModel::Share, "25%");
        QCOMPARE(table->model()->index(1, FleetModel::Clients).data(), "6");

        m_document->edit("Sweep", [](Study& study) {
            study.scenarios[0].sweep = {{"clients.1.pue", {1.0, 2.0}}, {"clients.2.power_w", {5.0, 6.0}}};
        });
        clickButton(dialog, "Remove Group");
        QCOMPARE(scenario().deployment.clients.front().location, "PL");
        QCOMPARE(scenario().sweep, (std::vector<SweepAxis>{{"clients.1.power_w", {5.0, 6.0}}}));
        m_document->undoStack().undo();
        QCOMPARE(table->model()->rowCount(), 3);
    }

    void addsACatalogueEntry()
    {
        CatalogueDialog dialog(m_window.get());
        dialog.show();
        QString refusal;
        whenDialogOpens<QDialog>([&refusal](QDialog& form) {
            typeInto(form, "name", "Ward <b>Box</b>");
            refusal = shownChild<QLabel>(form, "entryProblem")->text();
            typeInto(form, "power_w", "12,5");
        });
        clickButton(dialog, "Add Your Own…");
        QVERIFY(refusal.contains("power_w"));
        QCOMPARE(findHardware("Ward <b>Box</b>")->powerW.value_or(Figure()).value, 12.5);
        QCOMPARE(shownChild<QListView>(dialog, "catalogueEntries")->currentIndex().data(), "Ward <b>Box</b>");
        clickButton(dialog, "Remove");
        QVERIFY(!findHardware("Ward <b>Box</b>"));
    }

    void aPlanThatCannotRunIsShownInFull()
    {
        openOn("million-phones", "footprint");
        const auto* obstacles = m_window->findChild<QLabel*>("obstacles");
        QVERIFY(!obstacles->isVisible());
        m_document->edit("Retrain often", [](Study& study) {
            for (Scenario& scenario : study.scenarios)
                scenario.deployment.scale.runsPerYear = 5000;
        });
        QTRY_VERIFY(obstacles->isVisible() && obstacles->text().endsWith("times as fast."));
    }
};

QTEST_MAIN(CarbonViewsTest)
#include "carbon_views_test.moc"
