#pragma once

#include "models/cluster/shards.h"
#include "models/cluster/slurm.h"
#include "simulation/trace/trainer.h"

#include <QDateTime>
#include <QStringList>

#include <set>

namespace fedprint
{

/// Slurm's default MaxArraySize allows this many tasks.
inline constexpr int defaultMostTasks = 1000;

/// What to ask Slurm for. An empty text or a zero leaves it to the cluster's defaults.
struct ClusterOptions {
    QString sharedFolder; ///< The nodes see it under the same path; the job gets a new folder in it.
    QString program;      ///< fedprint-cli as the nodes see it; by default the one beside this program.
    int tasks = 0;        ///< By default one for each run, up to defaultMostTasks.
    int atOnce = 0;
    int cpus = 0;
    QString partition;
    QString account;
    QString time;
    QString memory;
    Device device = Device::Cpu; ///< CUDA asks for one GPU a task, unless `sbatchOptions` ask for GPUs.
    bool useCache = true;
    QStringList sbatchOptions;
    QString setup; ///< Shell commands that a task runs first, such as `module load`.
};

enum class TaskState { Waiting, Running, Done, Failed, Cancelled, Unknown };

struct TaskStatus {
    int number = 0;
    TaskState state = TaskState::Unknown;
    int runs = 0;
    double fraction = 0;
    QString detail;
};

struct JobStatus {
    std::vector<TaskStatus> tasks;
    QString problem; ///< Why Slurm cannot say what became of the tasks that are Unknown.

    int count(TaskState state) const;
    bool isDone() const { return count(TaskState::Done) == std::ssize(tasks); }
    /// Whether it may still change by itself.
    bool isActive() const;
    /// The tasks that ended without their results.
    std::vector<int> unfinished() const;
    double fraction() const;
    /// "3 of 8 tasks done, 2 running, 3 waiting".
    QString summary() const;
};

/// The `state` column's word for it, and the user's.
std::string_view taskStateId(TaskState state);
QString taskStateText(TaskState state);

/// A study sent to Slurm as a job array. Its folder holds all of its state, so any program on any login
/// node can open it. Whatever asks Slurm or reads results may be slow.
class ClusterJob
{
public:
    /// Sends the runs that the study lacks. `studyPath` is only remembered, and may be empty. Throws.
    static ClusterJob submit(const Study& study, const QString& studyPath, const ClusterOptions& options,
                             const std::stop_token& stop = {});
    /// Throws InputError, naming the folder.
    explicit ClusterJob(const QString& folder);

    /// The folders of this user's jobs, newest first.
    static QStringList known();
    void remember() const;
    /// Takes it off that list; its folder stays.
    static void forget(const QString& folder);

    const QString& folder() const { return m_folder; }
    const QString& title() const { return m_title; }
    const QString& studyPath() const { return m_studyPath; }
    const QDateTime& submitted() const { return m_submitted; }
    const QStringList& slurmIds() const { return m_slurmIds; }
    std::vector<int> tasks() const;
    /// The study as it was sent.
    QString snapshotPath() const;
    QString resultPath(int task) const;
    QString logPath(int task) const;

    JobStatus status(const std::stop_token& stop = {}) const;
    /// What each task trains.
    std::map<int, RequestSet> requestsByTask() const;
    /// The runs that a task has finished so far. A damaged file is set aside, which makes its task a failed one.
    Traces finishedRuns(int task) const;

    /// Sends the unfinished tasks again and returns how many. `options` join sbatch's, such as a longer `--time`.
    int resubmit(const QStringList& options = {}, const std::stop_token& stop = {});
    void cancel(const std::stop_token& stop = {}) const;

private:
    struct Task {
        int runs = 0;
        QString cluster;   ///< Where it was last sent; empty for the default cluster.
        qint64 sender = 0; ///< The id of the user who last sent it.
    };

    ClusterJob() = default;

    void prepareFolder(const Study& study, const ClusterOptions& options);
    void send(const std::vector<int>& tasks, const QStringList& options, const std::stop_token& stop);
    void saveDescription() const;
    QString pathOf(const QString& name) const { return m_folder + '/' + name; }
    QString progressPath(int task) const;
    bool hasFinished(int task) const;
    QString lastLogLine(int task) const;
    /// What Slurm lists, of each task on the cluster that it was sent to.
    std::map<int, slurm::QueuedTask> listedTasks(const std::stop_token& stop) const;
    /// The tasks that another user sent to a cluster which hides them from this user.
    std::set<int> hiddenTasks(const std::stop_token& stop) const;
    std::set<QString> clusters() const;

    QString m_folder;
    QString m_name; ///< Slurm's job name, which no other job has.
    QString m_title;
    QString m_studyPath;
    QDateTime m_submitted;
    int m_shards = 1;
    int m_atOnce = 0;
    std::map<int, Task> m_tasks; ///< By number. A shard that has nothing to train gets no task.
    QStringList m_sbatchOptions;
    QStringList m_slurmIds;
};

} // namespace fedprint
