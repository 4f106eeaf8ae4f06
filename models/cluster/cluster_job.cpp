#include "models/cluster/cluster_job.h"

#include "models/base/files.h"
#include "models/cluster/slurm.h"
#include "models/study/study_file.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace fedprint
{
namespace
{

constexpr int jobFormatVersion = 1;
constexpr qint64 mostJobBytes = 100000000;

QString shellQuoted(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

QString taskProgram(const ClusterOptions& options)
{
    return options.program.isEmpty() ? QCoreApplication::applicationDirPath() + "/fedprint-cli" : options.program;
}

QByteArray taskScript(const QString& folder, int shards, const ClusterOptions& options)
{
    // With a single pass of arg(), a % in a path or in the setup stays as it is.
    return QStringLiteral(R"(#!/bin/bash
# One task of a Fedprint job array.
%1
job=%2
task=$SLURM_ARRAY_TASK_ID
# A task that is sent again goes on from the runs that it had finished.
study=$job/results/$task.fedprint
[ -e "$study" ] || study=$job/tasks.fedprint
# A dataset's relative path starts where the job was sent from.
cd %3 2>/dev/null
# The time of the progress file shows that the task is alive, also to those whom squeue does not tell.
while sleep 30 && kill -0 $$; do touch -c "$job/progress/$task.json"; done >/dev/null 2>&1 &
exec %4 run "$study" --shard "$task/%5" --device %6 \
    --save "$job/results/$task.fedprint" --progress "$job/progress/$task.json" \
    --workers "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}" >/dev/null
)")
        .arg(options.setup, shellQuoted(folder), shellQuoted(QDir::currentPath()), shellQuoted(taskProgram(options)),
             QString::number(shards),
             QString(options.device == Device::Cuda ? "cuda" : "cpu") + (options.useCache ? "" : " --no-cache"))
        .toUtf8();
}

void requireSbatchOptions(const QStringList& options)
{
    for (const QString& option : options)
        if (!option.startsWith('-'))
            throw InputError(fill(Text::tr("%1: write an option for sbatch as one word, such as --qos=long."),
                                  option.toStdString()));
}

QStringList sbatchOptionsOf(const ClusterOptions& options)
{
    requireSbatchOptions(options.sbatchOptions);
    QStringList words;
    const auto add = [&words](const char* option, const QString& value) {
        if (!value.trimmed().isEmpty())
            words << option + value.trimmed();
    };
    add("--cpus-per-task=", options.cpus > 0 ? QString::number(options.cpus) : QString());
    add("--partition=", options.partition);
    add("--account=", options.account);
    add("--time=", options.time);
    add("--mem=", options.memory);
    words += options.sbatchOptions;
    return options.device == Device::Cuda ? slurm::withGpuRequest(words) : words;
}

std::map<int, RequestSet> missingByShard(const Results& results, const std::vector<int>& shards)
{
    std::map<int, RequestSet> requests;
    for (std::size_t index = 0; index < shards.size(); ++index)
        if (results.cases[index].status == Status::NotRun)
            requests[shards[index]].insert(requestOf(results.cases[index].scenario));
    return requests;
}

QString jobListFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fedprint/jobs";
}

/// Each job has its own file, so that two programs never write over each other's list.
QString jobListEntry(const QString& folder)
{
    return jobListFolder() + '/' + digestOf(folder.toUtf8()) + ".job";
}

} // namespace

ClusterJob ClusterJob::submit(const Study& study, const QString& studyPath, const ClusterOptions& options,
                              const std::stop_token& stop)
{
    if (options.sharedFolder.trimmed().isEmpty())
        throw InputError(Text::tr("Name a folder that the cluster's nodes share with this computer."));
    if (const QString problem = slurm::problem(); !problem.isEmpty())
        throw std::runtime_error(problem.toStdString());
    ClusterJob job;
    job.m_sbatchOptions = sbatchOptionsOf(options);
    job.m_atOnce = options.atOnce;
    job.m_studyPath = studyPath.isEmpty() ? QString() : QFileInfo(studyPath).absoluteFilePath();
    job.m_title = studyPath.isEmpty() ? QString::fromStdString(study.title) : QFileInfo(studyPath).completeBaseName();
    if (job.m_title.isEmpty())
        job.m_title = QString::fromStdString(study.scenarios.front().name);
    job.m_submitted = QDateTime::currentDateTime();
    job.m_name =
        "fedprint-" + job.m_submitted.toString("yyyyMMdd-HHmmss-") + QUuid::createUuid().toString(QUuid::Id128).left(8);
    job.m_folder = QDir::cleanPath(QDir(options.sharedFolder).absoluteFilePath(job.m_name));
    try {
        job.prepareFolder(study, options);
        // The job is listed before it is sent, so that none runs that the user cannot find.
        job.remember();
        job.send(job.tasks(), {}, stop);
    } catch (const slurm::NoAnswer& error) {
        throw std::runtime_error(fill(Text::tr("%1 The job may have started, so it is kept in %2. Resubmit it if its "
                                               "tasks show as failed."),
                                      error.what(), job.m_folder.toStdString()));
    } catch (const std::exception&) {
        forget(job.m_folder);
        QDir(job.m_folder).removeRecursively();
        throw;
    }
    return job;
}

void ClusterJob::prepareFolder(const Study& study, const ClusterOptions& options)
{
    // A run that failed on this computer may well succeed on the cluster.
    Study lean = study;
    lean.failures.clear();
    const Results results = evaluate(lean);
    if (missingRequests(results).empty())
        throw InputError(Text::tr("The study has nothing to train, so no job was sent."));
    m_shards = std::min(usefulShards(results), options.tasks > 0 ? options.tasks : defaultMostTasks);
    const std::vector<int> shards = shardsOfCases(results, m_shards);
    for (const auto& [task, requests] : missingByShard(results, shards))
        m_tasks[task] = {.runs = static_cast<int>(requests.size()), .sender = platform::userId()};

    // Each task saves a copy of what it reads, so it is given only the traces that spare some task work.
    lean.traces.clear();
    for (std::size_t index = 0; index < shards.size(); ++index)
        if (const Result& result = results.cases[index];
            m_tasks.contains(shards[index]) && result.trace && result.scenario.training.source == Source::Simulate)
            lean.traces.push_back(result.trace);

    for (const char* part : {"results", "progress", "logs"})
        ensureFolder(pathOf(part));
    saveStudy(study, snapshotPath());
    saveStudy(lean, pathOf("tasks.fedprint"));
    writeFile(pathOf("task.sh"), taskScript(m_folder, m_shards, options));
    saveDescription();
}

void ClusterJob::send(const std::vector<int>& tasks, const QStringList& options, const std::stop_token& stop)
{
    const QString array = slurm::arraySpec(tasks) + (m_atOnce > 0 ? '%' + QString::number(m_atOnce) : QString());
    const QStringList joined = m_sbatchOptions + options;
    // A new --gres replaces the one that asked for the GPU.
    const QStringList all = slurm::requestsGpus(m_sbatchOptions) ? slurm::withGpuRequest(joined) : joined;
    const slurm::SentJob sent = slurm::submit(m_name, m_folder, array, all, stop);
    m_sbatchOptions = all;
    m_slurmIds << sent.id;
    for (const int task : tasks) {
        m_tasks[task].cluster = sent.cluster;
        m_tasks[task].sender = platform::userId();
    }
    try {
        saveDescription();
    } catch (const InputError&) {
        // The job is under way, so this must not be reported as a failure to send it. It is found by its name.
    }
}

void ClusterJob::saveDescription() const
{
    QJsonArray tasks;
    for (const auto& [number, task] : m_tasks)
        tasks << QJsonObject{{"task", number}, {"runs", task.runs}, {"cluster", task.cluster}, {"sender", task.sender}};
    const QJsonObject json{{"format", "fedprint-job"},
                           {"version", jobFormatVersion},
                           {"name", m_name},
                           {"title", m_title},
                           {"study", m_studyPath},
                           {"submitted", m_submitted.toUTC().toString(Qt::ISODate)},
                           {"shards", m_shards},
                           {"at_once", m_atOnce},
                           {"tasks", tasks},
                           {"sbatch_options", QJsonArray::fromStringList(m_sbatchOptions)},
                           {"slurm_ids", QJsonArray::fromStringList(m_slurmIds)}};
    writeFile(pathOf("job.json"), QJsonDocument(json).toJson());
}

ClusterJob::ClusterJob(const QString& folder) : m_folder(QDir::cleanPath(QDir(folder).absolutePath()))
{
    const std::string name = folder.toStdString();
    if (!QFile::exists(pathOf("job.json")))
        throw InputError(fill(Text::tr("%1: is not a job's folder, or cannot be reached: it has no job.json."), name));
    const QJsonDocument json = QJsonDocument::fromJson(readFile(pathOf("job.json"), mostJobBytes));
    if (json["version"].toInt() > jobFormatVersion)
        throw InputError(fill(Text::tr("%1: this job was sent by a newer Fedprint."), name));
    m_name = json["name"].toString();
    m_title = json["title"].toString();
    m_studyPath = json["study"].toString();
    m_submitted = QDateTime::fromString(json["submitted"].toString(), Qt::ISODate).toLocalTime();
    m_shards = json["shards"].toInt();
    m_atOnce = json["at_once"].toInt();
    m_sbatchOptions = json["sbatch_options"].toVariant().toStringList();
    m_slurmIds = json["slurm_ids"].toVariant().toStringList();
    const qint64 owner = QFileInfo(pathOf("job.json")).ownerId();
    for (const QJsonValue task : json["tasks"].toArray())
        m_tasks[task["task"].toInt()] = {task["runs"].toInt(), task["cluster"].toString(),
                                         task["sender"].toInteger(owner)};
    // scancel is given the name, so it must not be one that other jobs could have.
    static const QRegularExpression ownName(R"(\Afedprint-\d{8}-\d{6}-[0-9a-f]{8}\z)");
    if (!ownName.match(m_name).hasMatch() || m_tasks.empty() || m_tasks.begin()->first < 1 ||
        m_tasks.rbegin()->first > m_shards || m_shards > mostShards)
        throw InputError(fill(Text::tr("%1: its job.json is damaged."), name));
}

QStringList ClusterJob::known()
{
    QStringList folders;
    for (const QFileInfo& entry : QDir(jobListFolder()).entryInfoList({"*.job"}, QDir::Files, QDir::Time))
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            folders << QString::fromUtf8(file.readAll());
    return folders;
}

void ClusterJob::remember() const
{
    ensureFolder(jobListFolder());
    writeFile(jobListEntry(m_folder), m_folder.toUtf8());
}

void ClusterJob::forget(const QString& folder)
{
    QFile::remove(jobListEntry(QDir::cleanPath(QDir(folder).absolutePath())));
}

std::vector<int> ClusterJob::tasks() const
{
    std::vector<int> numbers;
    for (const auto& entry : m_tasks)
        numbers.push_back(entry.first);
    return numbers;
}

QString ClusterJob::snapshotPath() const
{
    return pathOf("study.fedprint");
}

QString ClusterJob::resultPath(int task) const
{
    return pathOf(QStringLiteral("results/%1.fedprint").arg(task));
}

QString ClusterJob::logPath(int task) const
{
    return pathOf(QStringLiteral("logs/%1.log").arg(task));
}

QString ClusterJob::progressPath(int task) const
{
    return pathOf(QStringLiteral("progress/%1.json").arg(task));
}

std::map<int, RequestSet> ClusterJob::requestsByTask() const
{
    const Results results = evaluate(loadStudy(pathOf("tasks.fedprint")));
    std::map<int, RequestSet> requests = missingByShard(results, shardsOfCases(results, m_shards));
    std::erase_if(requests, [this](const auto& entry) { return !m_tasks.contains(entry.first); });
    return requests;
}

Traces ClusterJob::finishedRuns(int task) const
{
    const QString path = resultPath(task);
    if (!QFile::exists(path))
        return {};
    // A file that cannot be read just now is not a damaged one.
    const QByteArray bytes = readFile(path, mostStudyBytes);
    try {
        return studyFromBytes(bytes).traces;
    } catch (const InputError&) {
        QFile::remove(path + ".damaged");
        QFile::rename(path, path + ".damaged");
        return {};
    }
}

int ClusterJob::resubmit(const QStringList& options, const std::stop_token& stop)
{
    requireSbatchOptions(options);
    QLockFile lock(pathOf("lock"));
    lock.setStaleLockTime(std::chrono::minutes(5));
    if (!lock.tryLock(std::chrono::seconds(2)))
        throw std::runtime_error(fill(Text::tr("%1: another program is resubmitting this job, or its folder cannot be "
                                               "written."),
                                      m_folder.toStdString()));
    *this = ClusterJob(m_folder);
    for (const int task : tasks())
        finishedRuns(task);
    const JobStatus now = status(stop);
    if (!now.problem.isEmpty())
        throw std::runtime_error(now.problem.toStdString());
    const std::vector<int> again = now.unfinished();
    if (again.empty())
        return 0;
    for (const int task : again)
        QFile::remove(progressPath(task));
    send(again, options, stop);
    QFile::remove(pathOf("cancelled"));
    return static_cast<int>(again.size());
}

} // namespace fedprint
