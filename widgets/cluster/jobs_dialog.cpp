#include "widgets/cluster/jobs_dialog.h"

#include "models/base/format.h"
#include "models/cluster/cluster_monitor.h"
#include "widgets/recovery/text_list.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/file_actions.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>

namespace fedprint
{
namespace
{

QString progressText(double fraction)
{
    return formatPercent(std::floor(fraction * 100) / 100);
}

} // namespace

JobsDialog::JobsDialog(ClusterMonitor& monitor, FileActions& files, QWidget* parent)
    : QDialog(parent), m_monitor(monitor), m_files(files),
      m_jobs(new TextList("jobs", {tr("Study"), tr("Sent"), tr("Slurm job"), tr("Progress"), tr("State")}, 0, {3})),
      m_tasks(new TextList("tasks", {tr("Task"), tr("Runs"), tr("Progress"), tr("State"), tr("Detail")}, 4, {0, 1, 2})),
      m_note(plainLabel({}, Tone::Muted)), m_options(new QLineEdit),
      m_log(button(tr("Show &Log"), [this] { showLog(); })),
      m_resubmit(button(tr("&Resubmit Unfinished"),
                        [this] { m_monitor.resubmit(current()->folder, QProcess::splitCommand(m_options->text())); })),
      m_open(button(tr("&Open Its Study"), [this] { openStudy(); })),
      m_cancel(button(tr("Cancel &Job"), [this] { cancelJob(); })),
      m_forget(button(tr("Remove &from List"), [this] { m_monitor.forget(current()->folder); }))
{
    setWindowTitle(tr("Cluster Jobs"));
    m_note->setObjectName("jobNote");
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_options->setPlaceholderText(tr("Other sbatch options when resubmitting, such as --time=8:00:00"));
    m_options->setAccessibleName(m_options->placeholderText());
    QPushButton* adopt = button(tr("&Add Job…"), [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("The Job's Folder")); !folder.isEmpty())
            m_monitor.adopt(folder);
    });

    auto* taskRow = new QHBoxLayout;
    taskRow->addWidget(m_log);
    taskRow->addWidget(m_options, 1);
    taskRow->addWidget(m_resubmit);
    auto* jobRow = new QHBoxLayout;
    for (QPushButton* one : {m_open, m_cancel, m_forget, adopt})
        jobRow->addWidget(one);
    jobRow->addStretch();
    jobRow->addWidget(button(tr("R&efresh"), [this] { m_monitor.refresh(); }));
    jobRow->addWidget(button(tr("&Close"), [this] { reject(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_jobs, 2);
    layout->addWidget(m_note);
    layout->addWidget(m_tasks, 3);
    layout->addLayout(taskRow);
    layout->addLayout(jobRow);
    resize(920, 560);

    connect(m_jobs, &QTreeWidget::currentItemChanged, this, &JobsDialog::showTasks);
    connect(m_tasks, &QTreeWidget::currentItemChanged, this, [this] { m_log->setEnabled(m_tasks->currentItem()); });
    connect(m_tasks, &QTreeWidget::itemDoubleClicked, this, &JobsDialog::showLog);
    connect(&monitor, &ClusterMonitor::changed, this, &JobsDialog::showJobs);
    connect(&monitor, &ClusterMonitor::failed, this,
            [this](const QString& message) { showMessage(this, QMessageBox::Warning, message); });
    monitor.refresh();
}

QPushButton* JobsDialog::button(const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

const WatchedJob* JobsDialog::current() const
{
    const int row = m_jobs->currentRow();
    return row >= 0 && row < std::ssize(m_monitor.jobs()) ? &m_monitor.jobs()[static_cast<std::size_t>(row)] : nullptr;
}

void JobsDialog::showJobs()
{
    QList<QStringList> rows;
    for (const auto& [folder, job, status, servesStudy] : m_monitor.jobs()) {
        if (job)
            rows.append({job->title(), QLocale().toString(job->submitted(), QLocale::ShortFormat),
                         job->slurmIds().join(", "), progressText(status.fraction()), status.summary()});
        else
            rows.append({folder, {}, {}, {}, tr("Cannot be reached")});
    }
    m_jobs->setRows(rows);
    if (!m_jobs->currentItem())
        m_jobs->setCurrentItem(m_jobs->topLevelItem(0));
    showTasks();
}

void JobsDialog::showTasks()
{
    const WatchedJob* watched = current();
    const JobStatus status = watched ? watched->status : JobStatus();
    QList<QStringList> rows;
    for (const TaskStatus& task : status.tasks)
        rows.append({QString::number(task.number), formatCount(task.runs), progressText(task.fraction),
                     taskStateText(task.state), task.detail.simplified()});
    m_tasks->setRows(rows);
    if (!m_tasks->currentItem())
        m_tasks->setCurrentItem(m_tasks->topLevelItem(0));
    const QString usual = watched ? tr("Its files are in %1").arg(watched->folder)
                                  : tr("There are no jobs yet. Tools > Send to Cluster starts one.");
    m_note->setText(status.problem.isEmpty() ? usual : status.problem);
    setTone(m_note, status.problem.isEmpty() ? Tone::Muted : Tone::Error);
    const bool ready = watched && !m_monitor.isBusy();
    m_log->setEnabled(m_tasks->currentItem());
    m_resubmit->setEnabled(ready && !status.unfinished().empty());
    m_options->setEnabled(!status.unfinished().empty());
    m_open->setEnabled(watched && watched->job);
    m_cancel->setEnabled(ready && status.isActive());
    m_forget->setEnabled(ready && (!status.isActive() || !status.problem.isEmpty()));
}

void JobsDialog::showLog()
{
    constexpr qint64 mostLogBytes = 200000;
    const int task = current()->status.tasks.at(static_cast<std::size_t>(m_tasks->currentRow())).number;
    QFile log(current()->job->logPath(task));
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Log of Task %1").arg(task));
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setPlaceholderText(tr("The task has written nothing yet."));
    if (log.open(QIODevice::ReadOnly) && log.seek(std::max<qint64>(0, log.size() - mostLogBytes)))
        text->setPlainText(QString::fromUtf8(log.read(mostLogBytes)));
    text->moveCursor(QTextCursor::End);
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(close, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(text);
    layout->addWidget(close);
    dialog.resize(820, 460);
    dialog.exec();
}

void JobsDialog::openStudy()
{
    const ClusterJob& job = *current()->job;
    const QString path = QFile::exists(job.studyPath()) ? job.studyPath() : job.snapshotPath();
    if (m_files.open(path))
        accept();
}

void JobsDialog::cancelJob()
{
    const QString folder = current()->folder;
    if (showMessage(this, QMessageBox::Question, tr("Cancel this job's remaining tasks?"),
                    tr("Finished runs are kept, and the rest can be resubmitted."),
                    QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes)
        m_monitor.cancel(folder);
}

} // namespace fedprint
