#include "models/document/study_document.h"
#include "tests/support/file_server.h"
#include "widgets/datasets/datasets_dialog.h"

#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QNetworkProxy>
#include <QProgressBar>
#include <QPushButton>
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
};

QTEST_MAIN(DatasetsDialogTest)
#include "datasets_dialog_test.moc"
