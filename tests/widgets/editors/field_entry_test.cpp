#include "models/base/application.h"
#include "models/carbon/mode_comparison.h"
#include "models/catalogue/catalogue.h"
#include "models/catalogue/sweep_entry.h"
#include "models/document/fleet_model.h"
#include "models/document/study_document.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/analysis/study.h"
#include "simulation/trust/score.h"
#include "tests/support/window_driver.h"
#include "widgets/carbon/fleet_dialog.h"
#include "widgets/shell/main_window.h"
#include "widgets/sweeps/sweep_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>
#include <QTreeView>
#include <QUndoStack>

#include <algorithm>
#include <memory>

using namespace fedprint;

/// What a field shows is what is computed, for the editors that ProjectEditingTest does not drive.
class FieldEntryTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;

    const std::vector<Scenario>& options() const { return m_document->study().scenarios; }

    QStringList values(const std::string& key) const
    {
        QStringList all;
        for (const Scenario& option : options())
            all << QString::fromStdString(valueText(valueOf(option, key)));
        return all;
    }

    void showWindow()
    {
        m_window = std::make_unique<MainWindow>(*m_document);
        m_window->resize(1366, 740);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    /// Types into a field and leaves it by Tab, Enter or a click on `elsewhere`, which takes no focus.
    static void typeAndLeave(QWidget* field, const QString& text, const QString& way, QWidget* elsewhere)
    {
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        QWidget* list = QApplication::activePopupWidget();
        if (way == "click") {
            QWidget* target = list ? list : elsewhere;
            QTest::mouseClick(target, Qt::LeftButton, {}, target->mapFromGlobal(elsewhere->mapToGlobal(QPoint(2, 2))));
        } else {
            QTest::keyClick(list ? list : field, way == "Enter" ? Qt::Key_Return : Qt::Key_Tab);
        }
        QCoreApplication::processEvents();
    }

    static void addWaysToLeave()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"Tab", "Enter", "click"})
            QTest::newRow(way) << way;
    }

    static QLineEdit* cellEditor(QTableView& table, int column)
    {
        table.setCurrentIndex(table.model()->index(0, column));
        table.edit(table.currentIndex());
        return qobject_cast<QLineEdit*>(table.indexWidget(table.currentIndex()));
    }

private Q_SLOTS:
    void initTestCase() { setUpApplication(); }

    /// Federated, pooled (the baseline) and each site alone.
    void init()
    {
        QSettings().clear();
        QLocale::setDefault(QLocale("en_GB"));
        Scenario scenario;
        applyAssignments(scenario,
                         {"training.source=estimate", "training.model=resnet50", "estimate.samples_per_client=20000",
                          "clients.1.hardware=NVIDIA Tesla T4", "clients.2.location=PL"},
                         {});
        completeFigures(scenario);
        Study study;
        addScenario(study, scenario);
        addModeComparison(study, 0);
        m_document = std::make_unique<StudyDocument>();
        m_document->reset(study);
        m_document->select(0);
    }

    void cleanup()
    {
        m_window.reset();
        m_document.reset();
    }

    void aSliderAndFreeTextShowWhatIsComputed_data() { addWaysToLeave(); }

    void aSliderAndFreeTextShowWhatIsComputed()
    {
        QFETCH(QString, way);
        showWindow();
        QWidget* label = shownChild(*m_window, "scope");
        auto* number = shownChild<QLineEdit>(*m_window, "training.participation");
        auto* slider = shownChild<QSlider>(*number->parentWidget());
        const int before = slider->value();
        typeAndLeave(number, "0.2", way, label);
        QVERIFY(slider->value() < before);
        // Moving the slider replaces a number that is still being typed.
        QTest::keyClicks(number, "5");
        if (way == "click")
            QTest::mouseClick(slider, Qt::LeftButton, {}, QPoint(slider->width() * 3 / 4, slider->height() / 2));
        else
            QTest::keyClick(slider, Qt::Key_PageUp);
        QTRY_COMPARE(number->text().toDouble(), options()[0].training.participation);
        QVERIFY(options()[0].training.participation > 0.25);

        typeInto(*m_window, "findSetting", "Site name");
        typeAndLeave(shownChild(*m_window, "clients.1.name"), "North ward", way, label);
        QCOMPARE(values("clients.1.name"), QStringList(3, "North ward"));
    }

    void aFleetCellShowsWhatIsComputed_data() { addWaysToLeave(); }

    void aFleetCellShowsWhatIsComputed()
    {
        QFETCH(QString, way);
        const std::vector<std::tuple<int, QString, std::string, QString>> cells{
            {FleetModel::Name, "North", "name", "North"},
            {FleetModel::Samples, "300", "samples", "300"},
            {FleetModel::Pue, "1.3", "pue", "1.3"},
            {FleetModel::Location, "Sweden", "location", "SE"},
            {FleetModel::Hardware, "NVIDIA L4", "hardware", "NVIDIA L4"}};
        for (const auto& [column, typed, key, stored] : cells) {
            FleetDialog dialog(*m_document);
            dialog.show();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            auto* table = shownChild<QTableView>(dialog);
            typeAndLeave(cellEditor(*table, column), typed, way, shownChild(dialog, "fleetStatus"));
            QCOMPARE(values("clients.1." + key), QStringList(3, stored));
            QCOMPARE(table->model()->index(0, column).data().toString(), typed);
        }
    }

    void aRefusedFleetCellStaysUntilItIsCorrected()
    {
        FleetDialog dialog(*m_document);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        auto* table = shownChild<QTableView>(dialog);
        auto* status = shownChild<QLabel>(dialog, "fleetStatus");
        typeAndLeave(cellEditor(*table, FleetModel::Pue), "0.4", "Enter", status);
        cellEditor(*table, FleetModel::LinkKind);
        QTest::keyClick(table->indexWidget(table->currentIndex()), Qt::Key_Down);
        QCOMPARE(values("clients.1.link"), QStringList(3, "mobile"));
        QCOMPARE(table->model()->index(0, FleetModel::Pue).data().toString(), "0.4");
        QVERIFY2(status->text().contains(QRegularExpression("Building overhead: .*still use: 1\\.")),
                 qPrintable(status->text()));
        typeAndLeave(cellEditor(*table, FleetModel::Pue), "1.4", "Enter", status);
        QVERIFY(!status->text().contains("still use"));
    }

    void theSweepEditorShowsWhatIsComputed_data() { addWaysToLeave(); }

    void theSweepEditorShowsWhatIsComputed()
    {
        QFETCH(QString, way);
        for (const auto& [name, typed] : {std::pair("values", "0.2, 0.7"), {"repeats", "2"}, {"setting", "Local ep"}}) {
            SweepDialog dialog(*m_document);
            dialog.show();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            auto* setting = shownChild<QComboBox>(dialog, "setting");
            const auto* list = shownChild<QLineEdit>(dialog, "values");
            const auto* repeats = shownChild<QSpinBox>(dialog, "repeats");
            typeAndLeave(shownChild(dialog, name), typed, way, shownChild(dialog, "summary"));
            if (dialog.isVisible())
                clickButton(dialog, "Apply Without Running");
            const SweepAxis axis = options()[0].sweep.at(0);
            QCOMPARE(setting->currentText(), setting->itemText(setting->findData(QString::fromStdString(axis.key))));
            QCOMPARE(parseSweepValues(axis.key, list->text()), axis.values);
            QCOMPARE(repeats->text().toInt(), repeatsOf(options()[0]));
            m_document->undoStack().undo();
        }
    }

    void theTrustEditorsShowWhatIsComputed_data() { addWaysToLeave(); }

    void theTrustEditorsShowWhatIsComputed()
    {
        QFETCH(QString, way);
        showWindow();
        showView(m_window.get(), "trust");
        shownChild<QTabWidget>(*m_window, "trustSide")->setCurrentIndex(1);
        auto* tree = shownChild<QTreeView>(*m_window, "trustTree");
        tree->expandAll();
        auto* lower = shownChild<QLineEdit>(*m_window, "trustLower");
        for (QModelIndex row = tree->model()->index(0, 0); row.isValid() && !lower->isEnabled();
             row = tree->indexBelow(row)) {
            tree->setCurrentIndex(row);
            QCoreApplication::processEvents();
        }
        QWidget* label = shownChild(*m_window, "trustHeading");
        typeAndLeave(shownChild(*m_window, "trustUpper"), "987654", way, label);
        QCOMPARE(options()[0].trust.upperBounds.size(), 1U);
        QCOMPARE(options()[0].trust.upperBounds.begin()->second, 987654.0);

        const QModelIndex pillar = tree->currentIndex().parent().parent();
        tree->setCurrentIndex(pillar);
        typeAndLeave(shownChild(*m_window, "trustShare"), "40", way, label);
        const TrustScore trust = trustOf(m_document->results().cases.front());
        QVERIFY(std::ranges::any_of(trust.items, [&](const TrustItem& item) {
            return QString::fromStdString(item.node->label) == pillar.data() && std::abs(item.share - 0.4) < 0.001;
        }));

        clickButton(*m_window, "Fact sheet");
        auto* text = shownChild<QPlainTextEdit>(*m_window);
        typeAndLeave(text, "To sort scans", way, shownChild(*m_window, "project"));
        QVERIFY(text->toPlainText().startsWith("To sort scans"));
        QCOMPARE(values(text->objectName().toStdString()).front(), text->toPlainText());
    }
};

QTEST_MAIN(FieldEntryTest)
#include "field_entry_test.moc"
