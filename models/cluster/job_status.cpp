#include "models/base/files.h"
#include "models/cluster/cluster_job.h"
#include "models/cluster/slurm.h"
#include "models/cluster/task_progress.h"
#include "simulation/base/platform.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <array>

namespace fedprint
{
namespace
{

struct Jobs {
    Q_DECLARE_TR_FUNCTIONS(Jobs)
};

QString endingText(const QString& slurmState)
{
    if (slurmState == "TIMEOUT")
        return Jobs::tr("It reached its time limit.");
    if (slurmState == "OUT_OF_MEMORY")
        return Jobs::tr("It ran out of memory.");
    if (slurmState == "CANCELLED")
        return Jobs::tr("It was cancelled in Slurm.");
    if (slurmState == "NODE_FAIL" || slurmState == "BOOT_FAIL")
        return Jobs::tr("Its node failed.");
    return slurmState == "PREEMPTED" ? Jobs::tr("It was pre-empted.") : QString();
}

QString hiddenText()
{
    return Jobs::tr("Slurm hides other users' tasks here (PrivateData). Ask the user who sent them.");
}

/// A running task touches its progress file every 30 seconds. The rest allows for file servers' caches and clocks.
bool wasTouchedLately(const QString& progressFile)
{
    constexpr int longestSilenceSeconds = 300;
    const QFileInfo file(progressFile);
    return file.exists() && file.lastModified().secsTo(QDateTime::currentDateTime()) < longestSilenceSeconds;
}

} // namespace

int JobStatus::count(TaskState state) const
{
    return static_cast<int>(std::ranges::count(tasks, state, &TaskStatus::state));
}

bool JobStatus::isActive() const
{
    return count(TaskState::Waiting) + count(TaskState::Running) + count(TaskState::Unknown) > 0;
}

std::vector<int> JobStatus::unfinished() const
{
    std::vector<int> numbers;
    for (const TaskStatus& task : tasks)
        if (task.state == TaskState::Failed || task.state == TaskState::Cancelled)
            numbers.push_back(task.number);
    return numbers;
}

double JobStatus::fraction() const
{
    double done = 0;
    double runs = 0;
    for (const TaskStatus& task : tasks) {
        done += task.fraction * task.runs;
        runs += task.runs;
    }
    return runs > 0 ? done / runs : 0;
}

QString JobStatus::summary() const
{
    QStringList parts{Jobs::tr("%1 of %2 tasks done").arg(count(TaskState::Done)).arg(tasks.size())};
    const auto mention = [&](TaskState state, const QString& text) {
        if (count(state) > 0)
            parts << text.arg(count(state));
    };
    mention(TaskState::Running, Jobs::tr("%1 running"));
    mention(TaskState::Waiting, Jobs::tr("%1 waiting"));
    mention(TaskState::Failed, Jobs::tr("%1 failed"));
    mention(TaskState::Cancelled, Jobs::tr("%1 cancelled"));
    mention(TaskState::Unknown, Jobs::tr("%1 unknown"));
    return parts.join(", ");
}

std::string_view taskStateId(TaskState state)
{
    constexpr std::array<std::string_view, 6> ids{"waiting", "running", "done", "failed", "cancelled", "unknown"};
    return ids.at(static_cast<std::size_t>(state));
}

QString taskStateText(TaskState state)
{
    const std::array texts{Jobs::tr("Waiting"), Jobs::tr("Running"),   Jobs::tr("Done"),
                           Jobs::tr("Failed"),  Jobs::tr("Cancelled"), Jobs::tr("Unknown")};
    return texts.at(static_cast<std::size_t>(state));
}

bool ClusterJob::hasFinished(int task) const
{
    const auto progress = readTaskProgress(progressPath(task));
    return progress && progress->state == TaskProgress::State::Done && QFile::exists(resultPath(task));
}

QString ClusterJob::lastLogLine(int task) const
{
    constexpr qint64 tailBytes = 600;
    QFile log(logPath(task));
    if (!log.open(QIODevice::ReadOnly) || !log.seek(std::max<qint64>(0, log.size() - tailBytes)))
        return {};
    return QString::fromUtf8(log.read(tailBytes)).trimmed().section('\n', -1);
}

std::set<QString> ClusterJob::clusters() const
{
    std::set<QString> names;
    for (const auto& [number, task] : m_tasks)
        names.insert(task.cluster);
    return names;
}

std::map<int, slurm::QueuedTask> ClusterJob::listedTasks(const std::stop_token& stop) const
{
    std::map<int, slurm::QueuedTask> listed;
    for (const QString& cluster : clusters())
        for (const auto& [number, task] : slurm::queuedTasks(m_name, cluster, stop))
            if (m_tasks.contains(number) && m_tasks.at(number).cluster == cluster)
                listed[number] = task;
    return listed;
}

std::set<int> ClusterJob::hiddenTasks(const std::stop_token& stop) const
{
    std::set<int> hidden;
    for (const QString& cluster : clusters()) {
        std::set<int> others;
        for (const auto& [number, task] : m_tasks)
            if (task.cluster == cluster && task.sender != platform::userId() && !hasFinished(number))
                others.insert(number);
        if (!others.empty() && slurm::hidesOthersJobs(cluster, stop))
            hidden.merge(others);
    }
    return hidden;
}

void ClusterJob::cancel(const std::stop_token& stop) const
{
    for (const QString& cluster : clusters())
        slurm::cancel(m_name, cluster, stop);
    // scancel reports no error for the hidden tasks that it leaves running.
    if (!hiddenTasks(stop).empty())
        throw std::runtime_error(hiddenText().toStdString());
    writeFile(pathOf("cancelled"), {});
}

JobStatus ClusterJob::status(const std::stop_token& stop) const
{
    JobStatus status;
    std::map<int, slurm::QueuedTask> listed;
    std::set<int> hidden;
    // Slurm is asked before the files are read, so a task that ends in between is not taken for lost.
    if (!std::ranges::all_of(tasks(), [this](int task) { return hasFinished(task); })) {
        try {
            listed = listedTasks(stop);
            hidden = hiddenTasks(stop);
        } catch (const std::runtime_error& error) {
            status.problem = QString::fromUtf8(error.what());
        }
    }
    const bool cancelled = QFile::exists(pathOf("cancelled"));
    for (const auto& [number, sent] : m_tasks) {
        const TaskProgress progress = readTaskProgress(progressPath(number)).value_or(TaskProgress());
        const bool reportedEnd = progress.state != TaskProgress::State::Running;
        const slurm::QueuedTask known = listed.contains(number) ? listed[number] : slurm::QueuedTask{"COMPLETED"};
        TaskStatus& task =
            status.tasks.emplace_back(TaskStatus{number, TaskState::Unknown, sent.runs, progress.fraction});
        if (progress.state == TaskProgress::State::Done && QFile::exists(resultPath(number))) {
            task.state = TaskState::Done;
        } else if (!status.problem.isEmpty()) {
            task.detail = progress.message;
        } else if (!known.hasEnded()) {
            task.state = known.isWaiting() ? TaskState::Waiting : TaskState::Running;
            task.detail = known.isWaiting() ? known.reason : progress.message;
        } else if (!reportedEnd && (!listed.contains(number) || hidden.contains(number)) &&
                   wasTouchedLately(progressPath(number))) {
            task.state = TaskState::Running;
            task.detail = progress.message;
        } else if (cancelled) {
            task.state = TaskState::Cancelled;
        } else if (!reportedEnd && hidden.contains(number)) {
            task.detail = hiddenText();
        } else {
            task.state = TaskState::Failed;
            task.detail = endingText(known.state);
            if (progress.state == TaskProgress::State::Done)
                task.detail = Jobs::tr("Its results are missing or damaged.");
            else if (progress.state == TaskProgress::State::Failed)
                task.detail = progress.message;
            else if (task.detail.isEmpty() && !QFile::exists(logPath(number)))
                task.detail = Jobs::tr("It left no log. Can the nodes write to the job's folder?");
            else if (task.detail.isEmpty())
                task.detail = (Jobs::tr("It ended without its results.") + ' ' + lastLogLine(number)).trimmed();
        }
    }
    // While a task runs, the hidden ones may be waiting for it, which is no reason to stop following the job.
    if (status.problem.isEmpty() && status.count(TaskState::Unknown) > 0 && status.count(TaskState::Running) == 0)
        status.problem = hiddenText();
    return status;
}

} // namespace fedprint
