#include "app/cli/study_options.h"
#include "models/cluster/cluster_job.h"
#include "models/registry/study_tables.h"
#include "models/runs/run_queue.h"
#include "models/study/study_file.h"
#include "models/study/study_inputs.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QFile>
#include <QThread>

namespace fedprint
{
namespace
{

/// The end of `merge` and `job collect`: saves, prints the table, and fails while runs are missing.
int concludeMerge(const QCommandLineParser& parser, Study& study, const RunMerger& merger,
                  std::optional<StudySaver>& saver)
{
    std::ranges::for_each(merger.notes(), tell);
    study.fileHashes = currentFileHashes(study);
    const Results results = evaluate(study);
    const std::size_t missing = missingRequests(results).size();
    if (missing > 0) {
        const auto first = std::ranges::find_if(results.outcomes, [&results](const Outcome& outcome) {
            return results.cases[outcome.results.back()].status == Status::NotRun;
        });
        tell(fill(Text::tr("Runs still missing: %1 of %2."), missing, requestsOf(results).size()));
        if (first != results.outcomes.end())
            tell(fill(Text::tr("The first belongs to %1."), labelOf(results, *first)));
        if (const auto stale =
                std::ranges::find_if(results.cases, [](const Result& one) { return !one.changedFile.empty(); });
            stale != results.cases.end())
            tell(stale->problem);
    }
    const bool saved = !saver || saver->finish(study);
    print(studyTable(parser.value("table").toStdString()).build(results));
    return saved && missing == 0 ? ExitDone : ExitFailure;
}

void declareMerge(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "STUDY", Cli::tr("Files saved by run --shard. The first gives the scenarios, and all give their runs."),
        "STUDY...");
    parser.addOption({{"o", "save", "output"}, Cli::tr("Save the merged study."), "STUDY"});
    declareTableOption(parser);
}

int mergeShards(const QCommandLineParser& parser)
{
    studyTable(parser.value("table").toStdString());
    const QStringList paths = parser.positionalArguments();
    std::optional<StudySaver> saver;
    if (parser.isSet("save"))
        saver.emplace(parser.value("save"), paths.front());
    Study study = loadStudy(paths.front());
    RunMerger merger(study);
    for (const QString& path : paths.mid(1))
        merger.addFrom(loadStudy(path), path);
    return concludeMerge(parser, study, merger, saver);
}

QCommandLineOption sbatchOption()
{
    return {"sbatch", Cli::tr("Pass an option to sbatch, as in --sbatch=--qos=long."), "OPTION"};
}

void declareSubmit(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addOptions({
        {"folder", Cli::tr("A folder that the nodes share with this computer; the current one by default."), "PATH",
         "."},
        {"tasks", Cli::tr("Tasks in the array; one for each run by default, up to %1.").arg(defaultMostTasks), "N"},
        {"at-once", Cli::tr("The most tasks that may run at the same time."), "N"},
        {"partition", Cli::tr("Slurm's partition."), "NAME"},
        {"account", Cli::tr("The account to charge."), "NAME"},
        {"time", Cli::tr("A task's time limit, such as 2:00:00."), "TIME"},
        {"memory", Cli::tr("A task's memory, such as 8G."), "SIZE"},
        sbatchOption(),
        {"setup", Cli::tr("A shell command that each task runs first, such as module load."), "COMMAND"},
        {"program", Cli::tr("fedprint-cli as the nodes see it; this one by default."), "PATH"},
    });
}

int submitJob(const QCommandLineParser& parser)
{
    const auto number = [&parser](const char* name, int most) {
        return parser.isSet(name) ? wholeOption(parser, name, 1, most) : 0;
    };
    const ClusterOptions options{.sharedFolder = parser.value("folder"),
                                 .program = parser.value("program"),
                                 .tasks = number("tasks", mostShards),
                                 .atOnce = number("at-once", mostShards),
                                 .cpus = number("workers", mostWorkers),
                                 .partition = parser.value("partition"),
                                 .account = parser.value("account"),
                                 .time = parser.value("time"),
                                 .memory = parser.value("memory"),
                                 .device = deviceFrom(parser),
                                 .useCache = !ignoresStoredRuns(parser),
                                 .sbatchOptions = parser.values("sbatch"),
                                 .setup = parser.values("setup").join('\n')};
    const Study study = studyFrom(parser);
    for (const Result& result : evaluate(study).cases)
        if (result.status == Status::Failed)
            throw InputError(result.scenario.name + ": " + result.problem);
    const QString source = parser.positionalArguments().value(0);
    const ClusterJob job = ClusterJob::submit(study, isExample(source) ? QString() : source, options);
    tell(fill(Text::tr("Sent as Slurm job %1; tasks: %2. fedprint-cli job status, given this folder, follows it."),
              job.slurmIds().back().toStdString(), job.tasks().size()));
    print(job.folder().toUtf8() + '\n');
    return ExitDone;
}

int listJobs()
{
    Table table{.columns = {"folder", "title", "study", "submitted", "slurm_ids", "tasks", "done", "running", "waiting",
                            "failed", "problem"}};
    for (const QString& folder : ClusterJob::known()) {
        auto& row = table.rows.emplace_back(std::vector<Value>{folder.toStdString()});
        try {
            const ClusterJob job(folder);
            const JobStatus status = job.status();
            const auto count = [&status](TaskState state) { return static_cast<double>(status.count(state)); };
            row.insert(row.end(), {job.title().toStdString(), job.studyPath().toStdString(),
                                   job.submitted().toUTC().toString(Qt::ISODate).toStdString(),
                                   job.slurmIds().join(' ').toStdString(), static_cast<double>(status.tasks.size()),
                                   count(TaskState::Done), count(TaskState::Running), count(TaskState::Waiting),
                                   static_cast<double>(status.unfinished().size()), status.problem.toStdString()});
        } catch (const InputError& error) {
            row.resize(table.columns.size() - 1);
            row.emplace_back(std::string(error.what()));
        }
    }
    print(table);
    return ExitDone;
}

JobStatus awaitJob(const ClusterJob& job, bool wait)
{
    // A controller that restarts is back within minutes; one that stays silent longer is reported.
    constexpr int mostSilentLooks = 20;
    constexpr unsigned long longestPause = 30000;
    QString told;
    int silentLooks = 0;
    for (unsigned long pause = 500;; pause = std::min(longestPause, pause * 5 / 4)) {
        JobStatus status = job.status();
        if (const QString line = (status.summary() + ". " + status.problem).trimmed(); line != told)
            tell((told = line).toStdString());
        silentLooks = status.problem.isEmpty() ? 0 : silentLooks + 1;
        if (!wait || !status.isActive() || silentLooks > mostSilentLooks)
            return status;
        QThread::msleep(pause);
    }
}

int showJob(const ClusterJob& job, bool wait)
{
    const JobStatus status = awaitJob(job, wait);
    Table table{.columns = {"task", "state", "runs", "fraction", "detail", "log"}};
    for (const TaskStatus& task : status.tasks)
        table.rows.push_back({static_cast<double>(task.number), std::string(taskStateId(task.state)),
                              static_cast<double>(task.runs), task.fraction, task.detail.toStdString(),
                              job.logPath(task.number).toStdString()});
    print(table);
    return status.problem.isEmpty() && status.unfinished().empty() ? ExitDone : ExitFailure;
}

int collectJob(const QCommandLineParser& parser, const ClusterJob& job)
{
    studyTable(parser.value("table").toStdString());
    const QString target = parser.value("save");
    std::optional<StudySaver> saver;
    if (parser.isSet("save"))
        saver.emplace(target, target);
    awaitJob(job, parser.isSet("wait"));
    // The study is read only now, as it may have been edited during the wait.
    if (saver)
        saver.emplace(target, target);
    const Study sent = loadStudy(job.snapshotPath());
    Study study = saver && saver->isInPlace() ? loadStudy(target) : sent;
    RunMerger merger(study);
    merger.addFrom(sent, job.snapshotPath());
    for (const int task : job.tasks())
        merger.add(job.finishedRuns(task));
    return concludeMerge(parser, study, merger, saver);
}

void declareJob(QCommandLineParser& parser)
{
    parser.addPositionalArgument("ACTION", Cli::tr("list, status, collect, resubmit, cancel or forget."));
    parser.addPositionalArgument("FOLDER", Cli::tr("The job's folder, as submit printed it."), "[FOLDER]");
    parser.addOptions({
        {"wait", Cli::tr("status, collect: first wait until no task is running or waiting.")},
        {{"o", "save"}, Cli::tr("collect: add the runs to this study, or create it."), "STUDY"},
        sbatchOption(),
    });
    declareTableOption(parser);
}

int actOnJob(const QCommandLineParser& parser)
{
    const QStringList actions{"list", "status", "collect", "resubmit", "cancel", "forget"};
    const QString action = parser.positionalArguments().value(0, "list");
    const QString folder = parser.positionalArguments().value(1);
    if (!actions.contains(action))
        throw InputError(fill(Text::tr("job: the action must be one of %1, not \"%2\"."),
                              actions.join(", ").toStdString(), action.toStdString()));
    if (action == "list")
        return listJobs();
    if (folder.isEmpty())
        throw InputError(
            fill(Text::tr("job %1: name the job's folder. fedprint-cli job list shows them."), action.toStdString()));
    if (action == "forget") {
        ClusterJob::forget(folder);
        return ExitDone;
    }
    ClusterJob job(folder);
    if (action == "status")
        return showJob(job, parser.isSet("wait"));
    if (action == "collect")
        return collectJob(parser, job);
    if (action == "cancel")
        job.cancel();
    else
        tell(fill(Text::tr("Tasks sent again: %1."), job.resubmit(parser.values("sbatch"))));
    return ExitDone;
}

} // namespace

Command mergeCommand()
{
    return {.name = "merge",
            .summary = Cli::tr("Join the shards of a study, and print a table as CSV."),
            .declare = declareMerge,
            .run = mergeShards,
            .fewestArguments = 1,
            .mostArguments = std::numeric_limits<int>::max()};
}

Command submitCommand()
{
    return {.name = "submit",
            .summary = Cli::tr("Send a study's training to Slurm as a job array, with --workers cores for each task."),
            .declare = declareSubmit,
            .run = submitJob,
            .mostArguments = 1};
}

Command jobCommand()
{
    return {.name = "job",
            .summary = Cli::tr("Follow, collect, resubmit or cancel what was sent to Slurm."),
            .declare = declareJob,
            .run = actOnJob,
            .mostArguments = 2};
}

} // namespace fedprint
