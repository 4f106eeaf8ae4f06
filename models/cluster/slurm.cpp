#include "models/cluster/slurm.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace fedprint::slurm
{
namespace
{

constexpr std::chrono::seconds slurmTimeout(120);

std::string notInstalled(const QString& program)
{
    return fill(Text::tr("%1 was not found. Start Fedprint on a computer that can send jobs to Slurm, such as the "
                         "cluster's login node."),
                program.toStdString());
}

/// The program's standard output. Throws Refusal with its complaint.
template <typename Refusal>
QString askSlurm(const QString& program, const QStringList& arguments, const std::stop_token& stop)
{
    const QString path = QStandardPaths::findExecutable(program);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // The user's own filters would hide tasks, which would then look lost.
    for (const QString& variable : environment.keys())
        if (variable.startsWith("SQUEUE_") || variable.startsWith("SCANCEL_"))
            environment.remove(variable);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    if (!path.isEmpty())
        process.start(path, arguments);
    if (!process.waitForStarted())
        throw std::runtime_error(notInstalled(program));
    const QDeadlineTimer deadline(slurmTimeout);
    while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning)
        if (stop.stop_requested() || deadline.hasExpired())
            process.kill();
    if (process.exitStatus() != QProcess::NormalExit)
        throw NoAnswer(fill(Text::tr("%1 gave no answer."), program.toStdString()));
    if (process.exitCode() != 0) {
        const QByteArray complaint = process.readAllStandardError().trimmed().left(2000);
        const std::string message = fill(Text::tr("%1 failed: %2"), program.toStdString(), complaint.toStdString());
        if (complaint.contains("timed out"))
            throw NoAnswer(message);
        throw Refusal(message);
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

QStringList clusterOption(const QString& cluster)
{
    return cluster.isEmpty() ? QStringList() : QStringList{"--clusters=" + cluster};
}

/// The resources that the options ask for with --gres, such as `gpu:a100:2`. sbatch keeps only the last --gres.
QStringList genericResources(const QStringList& options)
{
    const QStringList lists = options.filter(QRegularExpression("^--gres="));
    return lists.value(lists.size() - 1).section('=', 1).split(',', Qt::SkipEmptyParts);
}

} // namespace

bool QueuedTask::isWaiting() const
{
    return !hasEnded() && state != "RUNNING" && state != "COMPLETING";
}

bool QueuedTask::hasEnded() const
{
    static const QStringList endings{"BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED",
                                     "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "REVOKED",  "TIMEOUT"};
    return endings.contains(state);
}

QString problem()
{
    for (const char* program : {"sbatch", "squeue", "scancel"})
        if (QStandardPaths::findExecutable(program).isEmpty())
            return QString::fromStdString(notInstalled(program));
    return {};
}

QString arraySpec(const std::vector<int>& tasks)
{
    QStringList ranges;
    for (std::size_t first = 0, last = 0; first < tasks.size(); first = ++last) {
        while (last + 1 < tasks.size() && tasks[last + 1] == tasks[last] + 1)
            ++last;
        ranges << (first == last ? QString::number(tasks[first])
                                 : QStringLiteral("%1-%2").arg(tasks[first]).arg(tasks[last]));
    }
    return ranges.join(',');
}

bool requestsGpus(const QStringList& options)
{
    // `mps` and `shard` are shares of a GPU. A count of 0 asks for none.
    static const QRegularExpression resource(R"(^(gres[:/])?(gpu|mps|shard)(:|$)(?!(.*:)?0$))");
    static const QRegularExpression option(
        R"(^(-G|--gpus[-a-z]*=|--tres-per-task=(.*,)?gres[:/](gpu|mps|shard)[:=])(?!(.*[:=])?0$).)");
    return !genericResources(options).filter(resource).empty() || !options.filter(option).empty();
}

QStringList withGpuRequest(const QStringList& options)
{
    if (requestsGpus(options))
        return options;
    const QStringList others = genericResources(options).filter(QRegularExpression("^(?!none$|gpu:)"));
    return options + QStringList{"--gres=" + (others + QStringList{"gpu:1"}).join(',')};
}

SentJob submit(const QString& name, const QString& folder, const QString& array, const QStringList& options,
               const std::stop_token& stop)
{
    // Slurm reads the whole path as a pattern, even the part that a relative one takes from the working folder.
    if (folder.contains('\\'))
        throw InputError(
            fill(Text::tr("%1: Slurm cannot write logs to a path with a backslash."), folder.toStdString()));
    const QString logs = QString(folder).replace('%', "%%") + "/logs/%a.log";
    // These follow the user's options, because sbatch keeps the last of each.
    const QStringList own{"--parsable",         "--job-name=" + name, "--array=" + array, "--chdir=" + folder,
                          "--open-mode=append", "--output=" + logs,   folder + "/task.sh"};
    const QString answer = askSlurm<InputError>("sbatch", options + own, stop);
    // A site's wrapper may print more than "ID" or "ID;CLUSTER".
    const QRegularExpressionMatch sent = QRegularExpression(R"((\d+)(?:;(\S*))?\s*\z)").match(answer);
    return {sent.captured(1), sent.captured(2)};
}

std::map<int, QueuedTask> queuedTasks(const QString& name, const QString& cluster, const std::stop_token& stop)
{
    const QStringList arguments{"--noheader",   "--all",          "--array",
                                "--states=all", "--name=" + name, "--format=%F|%K|%T|%r"};
    const QString answer = askSlurm<std::runtime_error>("squeue", arguments + clusterOption(cluster), stop);
    std::map<int, QueuedTask> tasks;
    std::map<int, std::pair<bool, qint64>> ranks;
    for (const QString& line : answer.split('\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.trimmed().split('|');
        const int number = cells.value(1).toInt();
        const QueuedTask task{cells.value(2), cells.value(3) == "None" ? QString() : cells.value(3)};
        if (const std::pair rank(!task.hasEnded(), cells[0].toLongLong()); number > 0 && rank >= ranks[number]) {
            ranks[number] = rank;
            tasks[number] = task;
        }
    }
    return tasks;
}

bool hidesOthersJobs(const QString& cluster, const std::stop_token& stop)
{
    static const QRegularExpression privateJobs(R"(^PrivateData\s*=.*\bjobs\b)", QRegularExpression::MultilineOption);
    return askSlurm<std::runtime_error>("scontrol",
                                        clusterOption(cluster) << "show"
                                                               << "config",
                                        stop)
        .contains(privateJobs);
}

void cancel(const QString& name, const QString& cluster, const std::stop_token& stop)
{
    askSlurm<std::runtime_error>("scancel", QStringList{"--name=" + name} + clusterOption(cluster), stop);
}

} // namespace fedprint::slurm
