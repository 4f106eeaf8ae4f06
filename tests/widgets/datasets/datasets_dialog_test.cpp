#include "models/document/fleet_model.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "tests/support/file_server.h"
#include "tests/support/hospital_table.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/datasets/datasets_dialog.h"
#include "widgets/datasets/own_data_dialog.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QNetworkProxy>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

using namespace fedprint;
using namespace fedprint::fixtures;

class DatasetsDialogTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;

    static void press(QDialog& dialog, const char* name)
    {
        auto* button = dialog.findChild<QPushButton*>(name);
        QVERIFY(button->isVisible() && button->isEnabled());
        QTest::mouseClick(button, Qt::LeftButton);
    }

    static QString messageOf(const QDialog& dialog) { return dialog.findChild<QLabel*>("message")->text(); }
    static QString stateOf(const QDialog& dialog) { return dialog.findChild<QTreeWidget*>()->currentItem()->text(2); }

private Q_SLOTS:
    void init()
    {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        m_home = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", m_home->path().toUtf8());
    }

    void downloadCancelResumeUseAndRemove()
    {
        FileServer server;
        StudyDocument document;
        DatasetsDialog dialog(document, {server.publish("mnist", smallMnist())});
        dialog.show();
        QCOMPARE(stateOf(dialog), "Not on this computer");
        QVERIFY(server.offsets.isEmpty());

        server.stallAfter = 50;
        press(dialog, "download");
        QTRY_VERIFY(dialog.findChild<QProgressBar*>()->value() > 0);
        press(dialog, "cancel");
        QTRY_COMPARE(messageOf(dialog), "Cancelled.");
        QVERIFY(stateOf(dialog).contains("downloaded"));

        server.stallAfter = -1;
        press(dialog, "download");
        QTRY_COMPARE(stateOf(dialog), "Ready");
        QCOMPARE(server.offsets.at(1), 50);
        press(dialog, "use");
        QCOMPARE(document.selectedScenario().training.dataset, "mnist");

        dialog.show();
        QTimer::singleShot(0, &dialog, [&] { dialog.findChild<QMessageBox*>()->button(QMessageBox::Yes)->click(); });
        press(dialog, "remove");
        QTRY_COMPARE(stateOf(dialog), "Not on this computer");
    }

    void opensOnWhatTheScenarioLacksAndTakesALocalCopy()
    {
        FileServer server;
        StudyDocument document;
        document.setValue(0, "training.dataset", "mnist");
        DatasetsDialog dialog(document, {server.publish("other", {}), server.publish("mnist", {})});
        dialog.show();
        dialog.copyFrom(saveFile(m_home->filePath("cut.zip"), zipOf(smallMnist()).chopped(30)));
        QTRY_VERIFY(messageOf(dialog).contains("cut.zip is damaged"));
        dialog.copyFrom(saveFile(m_home->filePath("whole.zip"), zipOf(smallMnist())));
        QTRY_COMPARE(stateOf(dialog), "Ready");
        QVERIFY(messageOf(dialog).startsWith("mnist: copied"));
    }

    void quittingMidDownloadKeepsThePart()
    {
        FileServer server;
        server.stallAfter = 50;
        const StoreItem item = server.publish("mnist", smallMnist());
        StudyDocument document;
        {
            DatasetsDialog dialog(document, {item});
            dialog.show();
            press(dialog, "download");
            QTRY_VERIFY(dialog.findChild<QProgressBar*>()->value() > 0);
        }
        QCOMPARE(statusOf(item).partialBytes, 50);
    }

    void aHospitalTableGoesFromFileToScoresAndBills()
    {
        qputenv("XDG_CACHE_HOME", m_home->filePath("cache").toUtf8());
        StudyDocument document;
        MainWindow window(document);
        window.resize(1366, 768);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        window.findChild<QAction*>("ownData")->trigger();
        auto* dialog = shownChild<OwnDataDialog>(window);
        answerFileDialog(saveFile(m_home->filePath("heart.csv"), hospitalTable()));
        clickButton(*dialog, "File…");
        const auto summary = [dialog] { return dialog->findChild<QLabel*>("summary")->text(); };
        QTRY_VERIFY(summary().contains("2 features") && summary().contains("Natural clients: 4"));
        QCOMPARE(shownChild<QComboBox>(*dialog, "role:hospital")->currentText(), "Site");
        QTest::keyClicks(shownChild<QComboBox>(*dialog, "role:age"), "Le");
        QTRY_VERIFY(summary().contains("1 features"));
        QCOMPARE(shownChild<QComboBox>(*dialog, "role:outcome")->currentText(), "Label to predict");
        clickButton(*dialog, "Use in Option");
        QCOMPARE(document.study().scenarios.size(), 2U);
        QCOMPARE(document.selectedScenario().training.ignoreColumns, "age");

        showView(&window, "sites");
        document.run();
        QTRY_VERIFY_WITH_TIMEOUT(document.runs().isIdle() && document.results().cases.back().trace, 120000);
        const auto cell = [&window](int row, int column) {
            return shownChild<QTreeView>(window, "siteGrid")->model()->index(row, column).data().toString();
        };
        QTRY_COMPARE(cell(2, 6), "-100\u00A0points");
        QCOMPARE((QStringList{cell(2, 0), cell(2, 1), cell(2, 2), cell(2, 3), cell(2, 4), cell(2, 5)}).join('|'),
                 "Delta|Germany|70|30|0%|100%");
        QVERIFY(shownChild<ChartView>(window)->chart().title.contains("Delta loses 100"));

        const auto bill = [&document](std::size_t group) {
            return document.results().cases.front().footprint.groups[group].totalGrams();
        };
        const std::array before{bill(0), bill(2)};
        QString samples;
        QString misspelt;
        whenDialogOpens<QDialog>([&](QDialog& fleet) {
            QAbstractItemModel* groups = shownChild<QTableView>(fleet)->model();
            samples = groups->index(2, FleetModel::Samples).data().toString();
            groups->setData(groups->index(2, FleetModel::Location), "FR");
            groups->setData(groups->index(2, FleetModel::Name), "Dleta");
            misspelt = shownChild<QLabel>(fleet, "fleetStatus")->text();
            groups->setData(groups->index(2, FleetModel::Name), "DELTA");
            fleet.reject();
        });
        clickButton(window, "Edit Fleet…");
        QCOMPARE(samples, "70");
        QVERIFY(misspelt.contains("Dleta") && misspelt.contains("Delta"));
        QTRY_COMPARE(cell(2, 1), "France");
        QCOMPARE(bill(0), before[0]);
        QVERIFY(bill(2) < before[1] / 2);
    }

    void aRefusedFileStillShowsItsColumnsToCorrect()
    {
        StudyDocument document;
        OwnDataDialog dialog(document);
        dialog.show();
        QByteArray table = "sick,x,comment\n";
        for (int row = 0; row < 30; ++row)
            table += QString("%1,%2.5,seen on day %2\n").arg(row % 2).arg(row).toUtf8();
        typeInto(dialog, "path", saveFile(m_home->filePath("notes.csv"), table));
        QTRY_VERIFY(dialog.findChild<QLabel*>("summary")->text().contains("does not hold classes"));
        QVERIFY(!dialog.findChild<QPushButton*>("use")->isEnabled());
        QTest::keyClick(shownChild<QComboBox>(dialog, "role:sick"), Qt::Key_Home);
        QTRY_VERIFY(dialog.findChild<QPushButton*>("use")->isEnabled());
        press(dialog, "use");
        QCOMPARE(document.selectedScenario().training.labelColumn, "sick");
        QCOMPARE(document.selectedScenario().training.model, "mlp");
    }
};

QTEST_MAIN(DatasetsDialogTest)
#include "datasets_dialog_test.moc"
