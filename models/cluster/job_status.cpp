#include "models/cluster/cluster_job.h"
#include "models/cluster/slurm.h"
#include "models/cluster/task_progress.h"

#include <QCoreApplication>
#include <QFile>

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

JobStatus ClusterJob::status(const std::stop_token& stop) const
{
    JobStatus status;
    std::map<int, slurm::QueuedTask> queued;
    // Slurm is asked before the files are read, so a task that ends in between is not taken for lost.
    if (!std::ranges::all_of(tasks(), [this](int task) { return hasFinished(task); })) {
        try {
            queued = slurm::queuedTasks(m_name, stop);
        } catch (const std::runtime_error& error) {
            status.problem = QString::fromUtf8(error.what());
        }
    }
    const bool cancelled = QFile::exists(pathOf("cancelled"));
    for (const auto& [number, runs] : m_runs) {
        const TaskProgress progress = readTaskProgress(progressPath(number)).value_or(TaskProgress());
        const slurm::QueuedTask known = queued.contains(number) ? queued[number] : slurm::QueuedTask{"COMPLETED"};
        TaskStatus& task = status.tasks.emplace_back(TaskStatus{number, TaskState::Unknown, runs, progress.fraction});
        if (progress.state == TaskProgress::State::Done && QFile::exists(resultPath(number))) {
            task.state = TaskState::Done;
        } else if (!status.problem.isEmpty()) {
            task.detail = progress.message;
        } else if (!known.hasEnded()) {
            task.state = known.isWaiting() ? TaskState::Waiting : TaskState::Running;
            task.detail = known.isWaiting() ? known.reason : progress.message;
        } else if (cancelled) {
            task.state = TaskState::Cancelled;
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
    return status;
}

} // namespace fedprint
