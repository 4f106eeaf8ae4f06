#include "models/document/study_document.h"
#include "models/study/study_file.h"
#include "tests/support/grid_server.h"
#include "tests/support/window_driver.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/live_intensity_dialog.h"
#include "widgets/shell/main_window.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScopeGuard>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QUndoStack>

using namespace fedprint;

class ImportWindowTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;
    fixtures::GridServer m_server;
    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;

    static QString labelText(const QWidget& dialog, const char* name)
    {
        return dialog.findChild<QLabel*>(name)->text();
    }

    /// Calls `open`, and `use` on the import dialog once it has read its file.
    static void withPreview(const std::function<void()>& open, const std::function<void(ImportDialog&)>& use)
    {
        bool used = false;
        whenDialogOpens<ImportDialog>([&](ImportDialog& dialog) {
            const auto close = qScopeGuard([&] {
                used = true;
                if (dialog.isVisible())
                    dialog.reject();
            });
            QTRY_VERIFY_WITH_TIMEOUT(!labelText(dialog, "summary").startsWith("Reading"), 60000);
            use(dialog);
        });
        open();
        QTRY_VERIFY_WITH_TIMEOUT(used, 60000);
    }

    void drop(const QString& fixture, const std::function<void(ImportDialog&)>& use)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(QFileInfo("tests/fixtures/import/" + fixture).absoluteFilePath())});
        withPreview(
            [&] {
                QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
                QCoreApplication::sendEvent(m_window.get(), &enter);
                QDropEvent release({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
                QCoreApplication::sendEvent(m_window.get(), &release);
            },
            use);
    }

    void paste(const QString& text, const std::function<void(ImportDialog&)>& use)
    {
        QGuiApplication::clipboard()->setText(text);
        withPreview([this] { m_window->findChild<QAction*>("importClipboard")->trigger(); }, use);
    }

private Q_SLOTS:
    void initTestCase() { fixtures::useNoKeychain(m_home.path()); }

    void init()
    {
        m_window.reset();
        m_document = std::make_unique<StudyDocument>();
        m_window = std::make_unique<MainWindow>(*m_document);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void cleanupTestCase()
    {
        m_window.reset();
        m_document.reset();
    }

    void aDroppedLogAsksOnlyForWhatItLacks()
    {
        drop("flower-lines.log", [](ImportDialog& dialog) {
            QVERIFY(!dialog.findChild<QWidget*>("training.clients"));
            typeInto(dialog, "training.local_epochs", "many");
            clickButton(dialog, "Import");
            QVERIFY(dialog.isVisible() && labelText(dialog, "preview").contains("Local epochs"));
            typeInto(dialog, "training.local_epochs", "3");
            QVERIFY(dialog.isVisible());
            clickButton(dialog, "Import");
        });
        const TrainingSpec spec = m_document->selectedScenario().training;
        QVERIFY(spec.source == Source::Import && spec.clients == 20 && spec.localEpochs == 3);
        QCOMPARE(m_document->results().cases.back().accuracy, 0.81);

        drop("wandb_export.csv", [](ImportDialog& dialog) {
            typeInto(dialog, "training.clients", "7");
            clickButton(dialog, "Import");
        });
        QCOMPARE(m_document->study().scenarios.size(), std::size_t{4});
        QCOMPARE(m_document->study().scenarios.back().training.clients, 7);
        m_document->undoStack().undo();
        QCOMPARE(m_document->study().scenarios.size(), std::size_t{2});
    }

    void aFailedOrCancelledImportChangesNothing()
    {
        paste("<b>a</b>,b\nc,d\n", [](ImportDialog& dialog) {
            QVERIFY(labelText(dialog, "warnings").contains("<b>a</b>"));
            QCOMPARE(dialog.findChild<QLabel*>("warnings")->textFormat(), Qt::PlainText);
            QVERIFY(!dialog.findChild<QPushButton*>("accept")->isEnabled());
        });
        drop("no-such-file.csv",
             [](ImportDialog& dialog) { QVERIFY(labelText(dialog, "warnings").contains("no-such")); });
        drop("sites.csv", [](ImportDialog& dialog) { clickButton(dialog, "Cancel"); });
        QCOMPARE(m_document->undoStack().count(), 0);
    }

    void aPastedSiteListIsCorrectedInThePreview()
    {
        paste("Country\tHardware\tCount\nNamibia\tTesla T4\t3\nGermny\tInvented Chip\t4\n", [](ImportDialog& dialog) {
            auto* table = shownChild<QTableWidget>(dialog);
            QVERIFY(labelText(dialog, "preview").contains("Row 3"));
            table->item(1, 1)->setText("DEU");
            QVERIFY(!dialog.findChild<QPushButton*>("accept")->isEnabled());
            table->item(1, 5)->setText("12,5");
            clickButton(dialog, "Import");
        });
        const Scenario& scenario = m_document->selectedScenario();
        QCOMPARE(scenario.training.clients, 7);
        QCOMPARE(scenario.deployment.clients.at(1).powerW, 12.5);
    }

    void aRefusedColumnIsGivenItsRoleAndUnitInThePreview()
    {
        paste("time,north\n10:00,0.25\n", [](ImportDialog& dialog) {
            QVERIFY(!dialog.findChild<QPushButton*>("accept")->isEnabled());
            const auto choose = [&dialog](const char* name, Qt::Key key) {
                QTest::keyClick(shownChild<QComboBox>(dialog, name), key);
                QTRY_VERIFY_WITH_TIMEOUT(!labelText(dialog, "summary").startsWith("Reading"), 60000);
            };
            choose("role:north", Qt::Key_G);
            QVERIFY(labelText(dialog, "warnings").contains("below 2 g/kWh"));
            choose("unit:north", Qt::Key_Down);
            clickButton(dialog, "Import");
        });
        QCOMPARE(m_document->selectedScenario().deployment.clients[0].gridGPerKwh, 250.0);
    }

    void aRunRecordNeedsNoAnswers()
    {
        drop("run-record.csv", [](ImportDialog& dialog) {
            for (const char* key : {"training.clients", "training.local_epochs", "estimate.samples_per_client"})
                QVERIFY(!dialog.findChild<QWidget*>(key));
            clickButton(dialog, "Import");
        });
        QCOMPARE(m_document->selectedScenario().deployment.clients.at(1).name, "South");
        QCOMPARE(m_document->results().cases.back().footprint.downloadBytes, 9e6);
    }

    void measuredStandsBesideModelled()
    {
        drop("emissions.csv", [](ImportDialog& dialog) {
            QVERIFY(labelText(dialog, "warnings").contains("Quebec"));
            QCOMPARE(labelText(dialog, "comparison11"), "100 W");
            QVERIFY(labelText(dialog, "comparison12").chopped(2).toDouble() > 150); // The card and its host.
            typeInto(dialog, "samples", "36000");
            clickButton(dialog, "Import");
        });
        const std::vector<Scenario>& scenarios = m_document->study().scenarios;
        QVERIFY(!scenarios.at(0).deployment.clients[0].measured);
        QCOMPARE(scenarios.at(1).deployment.clients[0].secondsPerSample, 0.1);
    }

    void aMeasurementReachesEveryOptionWithTheSameMachinesAndModel()
    {
        for (int copy = 0; copy < 3; ++copy)
            m_document->duplicate(0);
        m_document->setValue(1, "training.compression", "int8");
        m_document->setValue(2, "training.model", "mlp");
        m_document->setValue(3, "clients.hardware", "NVIDIA L4");
        m_document->select(0);
        drop("emissions.csv", [](ImportDialog& dialog) { clickButton(dialog, "Import"); });
        QList<bool> measured;
        for (const Scenario& option : m_document->study().scenarios)
            measured << option.deployment.clients[0].measured;
        QCOMPARE(measured, QList<bool>({true, true, false, false}));
    }

    void hourlyIntensityGoesToTheChosenSite()
    {
        drop("hourly.csv", [](ImportDialog& dialog) {
            QTest::keyClick(shownChild<QComboBox>(dialog, "site"), Qt::Key_Down);
            QTest::keyClick(shownChild<QComboBox>(dialog, "series"), Qt::Key_Down);
            clickButton(dialog, "Import");
        });
        QCOMPARE(m_document->selectedScenario().deployment.server.hourlyGPerKwh.at(0), 52.0);
    }

    void liveIntensityIsFetchedOnlyWhenAsked()
    {
        const auto fetch = [this](const QString& token) {
            m_server.answerWith(200, fixtures::GridServer::reading("DE", "302"));
            LiveIntensityDialog dialog(*m_document, m_window.get());
            dialog.show();
            QTRY_VERIFY_WITH_TIMEOUT(labelText(dialog, "tokenNote").contains("in memory only"), 60000);
            QVERIFY(m_server.requests().isEmpty());
            QTest::keyClicks(shownChild<QLineEdit>(dialog, "token"), token);
            clickButton(dialog, "Fetch");
            QTRY_VERIFY_WITH_TIMEOUT(labelText(dialog, "result").contains("302 g/kWh"), 60000);
            QVERIFY(m_server.requests().value(0).contains("typed-token"));
            clickButton(dialog, "Use in Option");
        };
        fetch("typed-token");
        fetch({});
        const QByteArray saved = studyToBytes(m_document->study());
        QCOMPARE(m_document->selectedScenario().deployment.clients[0].gridGPerKwh, 302.0);
        QVERIFY(saved.contains("2024-03-06 19:00 UTC") && !saved.contains("typed-token"));
    }
};

QTEST_MAIN(ImportWindowTest)
#include "import_window_test.moc"
