#include "widgets/report/report_actions.h"

#include "models/base/latest_task.h"
#include "models/document/study_document.h"
#include "simulation/base/error.h"
#include "widgets/charts/export_dialog.h"
#include "widgets/report/export_plan.h"
#include "widgets/report/report_dialog.h"
#include "widgets/report/report_pdf.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>
#include <QToolBar>

namespace fedprint
{
namespace
{

/// Works out a plan in the background, then writes its files one at a time between events. It deletes itself.
class ExportProgress : public QProgressDialog
{
    Q_DECLARE_TR_FUNCTIONS(ExportProgress)

public:
    using Planner = std::function<ExportPlan(const std::stop_token&)>;

    /// `destination` is the file or folder to offer afterwards.
    ExportProgress(QWidget* window, const QDir& folder, QString destination, const Planner& planner)
        : QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 0, window), m_folder(folder),
          m_destination(std::move(destination)), m_task(new LatestTask(this))
    {
        setWindowTitle(tr("Export"));
        setAutoClose(false);
        setAutoReset(false);
        connect(this, &QProgressDialog::canceled, this, &QObject::deleteLater);
        m_task->start([this, planner](const std::stop_token& stop) -> std::function<void()> {
            try {
                return [this, plan = planner(stop)] {
                    m_plan = plan;
                    setMaximum(static_cast<int>(plan.files.size()));
                    write(0);
                };
            } catch (const std::exception& error) {
                return [this, reason = QString::fromUtf8(error.what())] { fail(reason); };
            }
        });
        show();
    }

    static ReportSource sourceOf(const StudyDocument& document)
    {
        return {document.sharedResults(), QString::fromStdString(document.study().title),
                QString::fromStdString(document.study().description), document.selectedOutcome(),
                ReportDialog::rememberedAuthor()};
    }

    static bool hasResults(QWidget* window, const StudyDocument& document)
    {
        if (std::ranges::any_of(document.results().cases, [](const Result& result) { return result.trace != nullptr; }))
            return true;
        showMessage(window, QMessageBox::Information, tr("There are no results to export yet."),
                    tr("Run the options first."));
        return false;
    }

    static QString studyName(const StudyDocument& document)
    {
        const QString name = QFileInfo(document.path()).completeBaseName();
        return name.isEmpty() ? QStringLiteral("fedprint") : name;
    }

    static void exportReport(QWidget* window, const StudyDocument& document)
    {
        if (!hasResults(window, document))
            return;
        ReportDialog dialog(sourceOf(document), window);
        const QString path = chosenPath(dialog, studyName(document) + QStringLiteral("-report.pdf"));
        if (path.isEmpty())
            return;
        new ExportProgress(window, QFileInfo(path).dir(), path,
                           [source = dialog.source(), name = QFileInfo(path).fileName()](const std::stop_token&) {
                               return ExportPlan{{{name, [report = reportOf(source)](const QString& file) {
                                                       writeReport(report, file);
                                                   }}}};
                           });
    }

    /// Everything is written to a new folder, so that nothing is overwritten.
    static void exportEverything(QWidget* window, const StudyDocument& document)
    {
        if (!hasResults(window, document))
            return;
        const QString parent = QFileDialog::getExistingDirectory(window, tr("Export Everything to a New Folder In"));
        if (parent.isEmpty())
            return;
        const QString first = QDir(parent).filePath(studyName(document) + QStringLiteral("-export"));
        QString folder = first;
        for (int number = 2; QFileInfo::exists(folder); ++number)
            folder = first + u'-' + QString::number(number);
        if (!QDir().mkdir(folder)) {
            showMessage(window, QMessageBox::Warning, tr("The export failed."),
                        tr("%1: the folder cannot be made.").arg(folder));
            return;
        }
        new ExportProgress(window, folder, folder,
                           [source = sourceOf(document), options = ExportDialog::rememberedOptions()](
                               const std::stop_token& stop) { return planEverything(source, options, stop); });
    }

private:
    void write(std::size_t index)
    {
        if (wasCanceled())
            return;
        if (index == m_plan.files.size())
            return succeed();
        try {
            m_plan.files[index].write(m_folder.filePath(m_plan.files[index].fileName));
        } catch (const InputError& error) {
            return fail(QString::fromUtf8(error.what()));
        }
        setValue(static_cast<int>(index) + 1);
        QTimer::singleShot(0, this, [this, index] { write(index + 1); });
    }

    QMessageBox* endWith(QMessageBox::Icon icon, const QString& text)
    {
        auto* box = new QMessageBox(icon, windowTitle(), text, QMessageBox::Close, parentWidget());
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        hide();
        deleteLater();
        return box;
    }

    void fail(const QString& reason)
    {
        endWith(QMessageBox::Warning, tr("The export failed.") + u'\n' + reason)->open();
    }

    void succeed()
    {
        const QStringList lines =
            QStringList{tr("Saved as %1").arg(QDir::toNativeSeparators(m_destination))} + m_plan.leftOut;
        QMessageBox* box = endWith(QMessageBox::Information, lines.join(u'\n'));
        connect(box->addButton(QMessageBox::Open), &QPushButton::clicked, box,
                [url = QUrl::fromLocalFile(m_destination)] { QDesktopServices::openUrl(url); });
        box->open();
    }

    QDir m_folder;
    QString m_destination;
    ExportPlan m_plan;
    LatestTask* m_task;
};

} // namespace

void addReportActions(const FeatureHost& host)
{
    host.exports->addSeparator();
    QAction* report = host.exports->addAction(
        ExportProgress::tr("Re&port…"), QKeySequence::Print, host.window,
        [window = host.window, &document = host.document] { ExportProgress::exportReport(window, document); });
    report->setObjectName(QStringLiteral("exportReport"));
    host.toolBar->addAction(report);
    host.exports
        ->addAction(
            ExportProgress::tr("&Everything…"), host.window,
            [window = host.window, &document = host.document] { ExportProgress::exportEverything(window, document); })
        ->setObjectName(QStringLiteral("exportEverything"));
}

} // namespace fedprint
