#include "app/cli/study_options.h"
#include "models/base/files.h"
#include "models/cluster/task_progress.h"
#include "models/recovery/figure_changes.h"
#include "models/registry/study_tables.h"
#include "models/runs/run_queue.h"
#include "models/study/study_file.h"
#include "models/study/study_inputs.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace fedprint
{
namespace
{

void declareRun(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addOptions({
        {"save", Cli::tr("Save the study, with its sweeps and traces."), "STUDY"},
        {"save-model", Cli::tr("Write the final global model of the one case, or of --scenario, as safetensors."),
         "FILE"},
        {"shard", Cli::tr("Run only part I of N, counting from 1. merge joins the saved parts."), "I/N"},
        {"progress", Cli::tr("Keep how far it has got in this JSON file."), "FILE"},
    });
    declareTableOption(parser);
}

/// Keeps --progress up to date, if it was asked for.
class ProgressFile
{
public:
    explicit ProgressFile(QString path) : m_path(std::move(path))
    {
        if (!m_path.isEmpty())
            writeTaskProgress(m_path, m_progress);
    }

    void follow(const RunQueue& queue)
    {
        if (m_path.isEmpty() || queue.isIdle() || !m_next.hasExpired())
            return;
        m_next.setRemainingTime(std::chrono::seconds(2));
        m_progress.runs = static_cast<int>(queue.ended() + queue.size());
        m_progress.runsDone = static_cast<int>(queue.ended());
        double done = m_progress.runsDone;
        for (const auto& run : queue.runs())
            done += run.fraction;
        m_progress.fraction = done / m_progress.runs;
        m_progress.message = progressLines(queue).value(0);
        write();
    }

    /// With an empty `failure`, as done.
    void end(const std::string& failure)
    {
        m_progress.state = failure.empty() ? TaskProgress::State::Done : TaskProgress::State::Failed;
        m_progress.message = QString::fromStdString(failure);
        if (failure.empty()) {
            m_progress.runsDone = m_progress.runs;
            m_progress.fraction = 1;
        }
        write();
    }

private:
    void write() const
    {
        try {
            if (!m_path.isEmpty())
                writeTaskProgress(m_path, m_progress);
        } catch (const InputError& error) {
            // A progress file that cannot be written must not stop the training.
            tell(error.what());
        }
    }

    QString m_path;
    TaskProgress m_progress;
    QDeadlineTimer m_next{0};
};

/// Saves as runs finish, so that a kill loses none, but never for more than a twentieth of the time.
class InterimSaves
{
public:
    InterimSaves(const Study& study, StudySaver* saver) : m_study(study), m_saver(saver), m_saved(study.traces.size())
    {
    }

    void saveIfDue()
    {
        if (m_next.hasExpired())
            save();
    }

    void save()
    {
        if (!m_saver || m_study.traces.size() == m_saved)
            return;
        QElapsedTimer timer;
        timer.start();
        m_saved = m_study.traces.size();
        try {
            m_saver->save(m_study);
        } catch (const InputError& error) {
            // There may be room again by the end.
            tell(error.what());
        }
        m_next.setRemainingTime(20 * timer.elapsed());
    }

private:
    const Study& m_study;
    StudySaver* m_saver;
    std::size_t m_saved;
    QDeadlineTimer m_next{0};
};

void tellOfNewerFigures(const Study& study, const QString& path)
{
    if (const auto changes = path.isEmpty() || isExample(path) ? 0 : figureChanges(study).size(); changes > 0)
        tell(fill(Text::tr("%1: worked out with its stored figures, of which the catalogue has since changed %2. "
                           "fedprint-cli figures shows the difference."),
                  path.toStdString(), changes));
}

/// Trains the one case that --save-model is for, so that the rest of the run finds its trace.
void trainAndSaveModel(Study& study, const QCommandLineParser& parser, const RunOptions& options,
                       const TrainingWatch& watch)
{
    const QString file = parser.value("save-model");
    requireWritable(file);
    const std::size_t scenario = subjectScenario(study, parser);
    const bool named = parser.values("scenario").size() == 1 || parser.isSet("add");
    if ((study.scenarios.size() > 1 && !named) || caseCount(study.scenarios[scenario]) > 1)
        throw InputError(
            Text::tr("--save-model: a file holds one model. Name one scenario with --scenario, without a sweep."));
    const Results results = evaluate(study);
    const Result& result = *std::ranges::find(results.cases, scenario, &Result::scenarioIndex);
    trainPlanned(study, {modelSavingRun(result, file.toStdString())}, options, watch);
    if (!study.failures.empty() && study.failures.back().badInput)
        throw InputError(study.failures.back().message);
    if (!study.failures.empty() || study.traces.back()->ending == Ending::Diverged)
        throw std::runtime_error(study.failures.empty() ? Text::tr("training diverged, so there is no model to save.")
                                                        : study.failures.back().message);
    study.fileHashes = currentFileHashes(study);
}

int runWithProgress(const QCommandLineParser& parser, ProgressFile& progress)
{
    const StudyTable& table = studyTable(parser.value("table").toStdString());
    const auto shard = parser.isSet("shard") ? std::optional(parseShard(parser.value("shard"))) : std::nullopt;
    const RunOptions options = runOptionsFrom(parser);
    const QString source = parser.positionalArguments().value(0);
    std::optional<StudySaver> saver = saverFrom(parser);
    Study study = studyFrom(parser);
    tellOfNewerFigures(study, source);

    InterimSaves interim(study, saver && saver->takesUnfinished() ? &*saver : nullptr);
    const auto follow = [&](const RunQueue& queue) {
        if (!queue.isIdle())
            interim.saveIfDue();
        progress.follow(queue);
    };
    const auto interrupted = [&] {
        interim.save();
        if (saver)
            saver->tellOfConflict();
    };
    if (parser.isSet("save-model"))
        trainAndSaveModel(study, parser, options, {follow, interrupted});
    const Completed completed = complete(study, options, shard, {follow, interrupted});
    // The table is printed even if the save fails: it may be all that is left of a night's work.
    const bool saved = !saver || saver->finish(study, completed.exitStatus);
    if (!saved)
        progress.end(Text::tr("Its results could not be saved."));
    else
        progress.end(study.failures.empty() ? std::string() : study.failures.front().message);
    Table printed = table.build(completed.results);
    if (completed.results.cases.empty())
        printed.columns = table.build(evaluate(study)).columns;
    print(printed);
    return saved ? completed.exitStatus : ExitFailure;
}

int runStudy(const QCommandLineParser& parser)
{
    ProgressFile progress(parser.value("progress"));
    try {
        return runWithProgress(parser, progress);
    } catch (const std::exception& error) {
        progress.end(error.what());
        throw;
    }
}

} // namespace

Command runCommand()
{
    return {.name = "run",
            .summary = Cli::tr("Train what a study needs, work out its footprint, and print a table as CSV."),
            .declare = declareRun,
            .run = runStudy,
            .mostArguments = 1};
}

} // namespace fedprint
