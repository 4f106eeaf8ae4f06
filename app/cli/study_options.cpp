#include "app/cli/study_options.h"

#include "models/charts/format.h"
#include "models/measure/own_emissions.h"
#include "models/runs/run_queue.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/ledger.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <set>

namespace fedprint
{
namespace
{

std::vector<std::string> optionValues(const QCommandLineParser& parser, const QString& name)
{
    std::vector<std::string> values;
    for (const QString& value : parser.values(name))
        values.push_back(value.toStdString());
    return values;
}

std::size_t scenarioNamed(const Study& study, const std::string& name, std::string_view option)
{
    std::vector<std::string> names;
    std::ranges::transform(study.scenarios, std::back_inserter(names), &Scenario::name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw InputError(
            fill(Text::tr("%1: no scenario is named \"%2\". There are: %3."), option, name, joined(names, "; ")));
    return static_cast<std::size_t>(found - names.begin());
}

/// The scenarios that --set and --sweep apply to, after adding the one that --add asks for.
std::vector<std::size_t> chooseScenarios(Study& study, const QCommandLineParser& parser)
{
    std::vector<std::size_t> chosen;
    for (const std::string& name : optionValues(parser, "scenario"))
        chosen.push_back(scenarioNamed(study, name, "--scenario"));
    if (parser.isSet("add")) {
        Scenario copy = study.scenarios[chosen.empty() ? 0 : chosen.front()];
        copy.name = parser.value("add").toStdString();
        return {addScenario(study, std::move(copy))};
    }
    if (chosen.empty()) {
        chosen.resize(study.scenarios.size());
        std::iota(chosen.begin(), chosen.end(), 0);
    }
    return chosen;
}

void tellProgress(const RunQueue& queue)
{
    for (const QueuedRun& run : queue.runs()) {
        if (!run.running)
            break;
        QString line = QStringLiteral("[%1/%2] %3: %4, %5%")
                           .arg(QString::number(queue.ended() + 1), QString::number(queue.ended() + queue.size()),
                                run.label, run.stage, QString::number(qRound(run.fraction * 100)));
        if (run.secondsLeft)
            line += ", " + Cli::tr("about %1 left").arg(formatDuration(std::ceil(*run.secondsLeft)));
        tell(line.toStdString());
    }
}

void trainPlanned(Study& study, std::vector<PlannedRun> planned, const RunOptions& options)
{
    RunQueue queue;
    queue.setOptions(options);
    for (const std::string& warning : queue.warnings(planned))
        tell(warning);
    if (const auto seconds = queue.expectedSeconds(planned); seconds && planned.size() > 1)
        tell(Cli::tr("%1 runs to train: about %2, less for those that are cached.")
                 .arg(QString::number(planned.size()), formatDuration(std::ceil(*seconds)))
                 .toStdString());
    QEventLoop loop;
    QElapsedTimer sinceProgress;
    sinceProgress.start();
    QObject::connect(&queue, &RunQueue::changed, [&] {
        constexpr qint64 progressMilliseconds = 2000;
        if (sinceProgress.hasExpired(progressMilliseconds)) {
            sinceProgress.restart();
            tellProgress(queue);
        }
    });
    QObject::connect(&queue, &RunQueue::finished, [&study](const auto& trace) { study.traces.push_back(trace); });
    QObject::connect(&queue, &RunQueue::failed,
                     [&study](const Failure& failure) { study.failures.push_back(failure); });
    QObject::connect(&queue, &RunQueue::idle, &loop, &QEventLoop::quit);
    OwnEmissions emissions(queue);
    queue.enqueue(std::move(planned));
    loop.exec();
    tell(Cli::tr("Simulating emitted about %1.").arg(emissions.session().text()).toStdString());
}

/// Tells each failure and each note once, however many cases share it.
void tellNews(const Results& results, std::set<std::string>& told)
{
    for (const Result& result : results.cases) {
        const auto tellOnce = [&](const std::string& text) {
            if (!text.empty() && told.insert(text).second)
                tell(result.scenario.name + ": " + text);
        };
        tellOnce(result.problem);
        if (result.trace) {
            std::ranges::for_each(result.trace->notes, tellOnce);
            std::ranges::for_each(cautionsOf(*result.trace, result.scenario), tellOnce);
        }
    }
}

} // namespace

void declareStudyOptions(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "STUDY", Cli::tr("A .fedprint file, or example:NAME. Without one, the default scenario."), "[STUDY]");
    parser.addOptions({
        {"set", Cli::tr("Change a setting. fedprint-cli settings lists the keys."), "KEY=VALUE"},
        {"sweep", Cli::tr("Run every value of a setting; several sweeps combine."), "KEY=V1,V2,..."},
        {"scenario", Cli::tr("Apply --set and --sweep to this scenario only."), "NAME"},
        {"add", Cli::tr("Add a copy of the first scenario, or of --scenario, and change only the copy."), "NAME"},
        {"baseline", Cli::tr("Compare the others with this scenario."), "NAME"},
        {"title", Cli::tr("The study's title."), "TEXT"},
        {"description", Cli::tr("What the study is about."), "TEXT"},
    });
    declareRunOptions(parser);
}

void declareRunOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"workers", Cli::tr("Training threads; one for each core by default. Results do not depend on it."), "N"},
        {"device", Cli::tr("Where to train."), "cpu|cuda", "cpu"},
        {"no-cache", Cli::tr("Ignore the cache and the study's stored traces.")},
    });
}

Study studyFrom(const QCommandLineParser& parser)
{
    const QStringList paths = parser.positionalArguments();
    Study study = paths.isEmpty() ? newStudy() : loadStudy(paths.front());
    for (const std::size_t index : chooseScenarios(study, parser))
        applyAssignments(study.scenarios[index], optionValues(parser, "set"), optionValues(parser, "sweep"));
    if (parser.isSet("baseline"))
        study.baseline = scenarioNamed(study, parser.value("baseline").toStdString(), "--baseline");
    if (parser.isSet("title"))
        study.title = parser.value("title").toStdString();
    if (parser.isSet("description"))
        study.description = parser.value("description").toStdString();
    if (parser.isSet("no-cache"))
        study.traces.clear();
    return study;
}

RunOptions runOptionsFrom(const QCommandLineParser& parser)
{
    RunOptions options;
    if (!parser.isSet("no-cache"))
        options.cacheFolder = RunQueue::defaultCacheFolder();
    if (parser.isSet("workers"))
        options.workers = wholeOption(parser, "workers", 1, mostWorkers);
    const QString device = parser.value("device").toLower();
    if (device == "cuda") {
        options.device = Device::Cuda;
        if (const std::string problem = trainer().deviceProblem(Device::Cuda); !problem.empty())
            throw InputError("--device cuda: " + problem);
    } else if (device != "cpu") {
        throw InputError(fill(Text::tr("--device: must be cpu or cuda, not \"%1\"."), device.toStdString()));
    }
    return options;
}

Completed complete(Study& study, const RunOptions& options)
{
    std::set<std::string> told;
    Completed completed{.results = evaluate(study)};
    const std::vector<Result>& cases = completed.results.cases;
    if (auto planned = plannedRuns(completed.results); !planned.empty()) {
        tellNews(completed.results, told);
        trainPlanned(study, std::move(planned), options);
        completed.results = evaluate(study);
    }
    const auto failed = std::ranges::count(cases, Status::Failed, &Result::status);
    const bool badInput = std::ranges::all_of(study.failures, &Failure::badInput);
    if (failed == std::ssize(cases)) {
        if (badInput)
            throw InputError(cases.front().problem);
        throw std::runtime_error(cases.front().problem);
    }
    tellNews(completed.results, told);
    if (failed > 0)
        completed.exitStatus = badInput ? ExitBadInput : ExitFailure;
    return completed;
}

} // namespace fedprint
