#pragma once

#include <QStringList>

#include <map>
#include <stdexcept>
#include <stop_token>
#include <vector>

// Slurm, through the sbatch, squeue and scancel on the PATH. Each call waits for the program, so keep it off the GUI
// thread. A job is addressed by its name, which covers resubmissions too and is known before sbatch answers.
namespace fedprint::slurm
{

/// The program was cut off without an answer, so what it was asked for may have happened all the same.
class NoAnswer : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

struct QueuedTask {
    QString state;  ///< Slurm's word, such as PENDING or TIMEOUT.
    QString reason; ///< Why it waits or ended; may be empty.

    bool isWaiting() const;
    bool hasEnded() const;
};

struct SentJob {
    QString id;
    QString cluster; ///< Empty for the default cluster.
};

/// Why jobs cannot be sent from this computer; empty when they can.
QString problem();

/// "1-3,7" for the sorted numbers 1, 2, 3 and 7.
QString arraySpec(const std::vector<int>& tasks);

/// Whether these sbatch options ask for a GPU or a share of one.
bool requestsGpus(const QStringList& options);

/// The same options, with one GPU added unless they ask for GPUs already.
QStringList withGpuRequest(const QStringList& options);

/// Runs `task.sh` in `folder` as a job array. Throws InputError with sbatch's complaint.
SentJob submit(const QString& name, const QString& folder, const QString& array, const QStringList& options,
               const std::stop_token& stop);

/// The tasks that Slurm lists, by their number; of several attempts the latest. Throws std::runtime_error.
std::map<int, QueuedTask> queuedTasks(const QString& name, const QString& cluster, const std::stop_token& stop);

/// Whether squeue leaves out other users' jobs there (`PrivateData=jobs`). Throws std::runtime_error.
bool hidesOthersJobs(const QString& cluster, const std::stop_token& stop);

/// Throws std::runtime_error.
void cancel(const QString& name, const QString& cluster, const std::stop_token& stop);

} // namespace fedprint::slurm
