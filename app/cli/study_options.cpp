#include "app/cli/study_options.h"

#include "models/base/files.h"
#include "models/document/project.h"
#include "models/registry/study_tables.h"
#include "models/runs/run_queue.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "models/study/study_inputs.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/carbon/ledger.h"

#include <QFileInfo>

#include <set>

namespace fedprint
{
namespace
{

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

/// As in the window, a change to some scenarios is their difference, and a change to all is the project's.
void editScenarios(Study& study, const QCommandLineParser& parser)
{
    const Study before{.scenarios = study.scenarios, .project = study.project};
    const std::vector<std::size_t> chosen = chooseScenarios(study, parser);
    for (const std::size_t index : chosen)
        applyAssignments(study.scenarios[index], optionValues(parser, "set"), optionValues(parser, "sweep"));
    if (study.scenarios.size() > 1 && study.scenarios != before.scenarios) {
        const Project project(before);
        const bool all = chosen.size() == study.scenarios.size();
        study.project = std::make_shared<const Scenario>(all ? project.sharedAfter(before.scenarios, study.scenarios)
                                                             : project.shared());
    }
}

/// Tells each failure and each note once, however many cases share it.
void tellNews(const Results& results, std::set<std::string>& told)
{
    for (const Result& result : results.cases) {
        const auto tellOnce = [&](const std::string& text) {
            if (!text.empty() && told.insert(text).second)
                tell(isolated(result.scenario.name) + ": " + text);
        };
        tellOnce(result.problem);
        if (result.trace) {
            std::ranges::for_each(result.trace->notes, tellOnce);
            std::ranges::for_each(cautionsOf(result), tellOnce);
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
        {"train-again", Cli::tr("Train from the start, and replace the runs in the study and the cache.")},
    });
}

bool ignoresStoredRuns(const QCommandLineParser& parser)
{
    return parser.isSet("no-cache") || parser.isSet("train-again");
}

Study studyFrom(const QCommandLineParser& parser)
{
    const QStringList paths = parser.positionalArguments();
    Study study = paths.isEmpty() ? newStudy() : loadStudy(paths.front());
    editScenarios(study, parser);
    if (parser.isSet("baseline"))
        study.baseline = scenarioNamed(study, parser.value("baseline").toStdString(), "--baseline");
    if (parser.isSet("title"))
        study.title = parser.value("title").toStdString();
    if (parser.isSet("description"))
        study.description = parser.value("description").toStdString();
    if (ignoresStoredRuns(parser))
        study.traces.clear();
    study.fileHashes = currentFileHashes(study);
    for (const Scenario& scenario : study.scenarios)
        if (caseCount(scenario) > mostCases)
            throw InputError(fill(Text::tr("%1: its sweep has %2 cases, and the limit is %3."), scenario.name,
                                  caseCount(scenario), mostCases));
    requireCasesFit(study);
    return study;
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

std::size_t subjectScenario(const Study& study, const QCommandLineParser& parser)
{
    if (parser.isSet("add"))
        return study.scenarios.size() - 1;
    const auto named = std::ranges::find(study.scenarios, parser.value("scenario").toStdString(), &Scenario::name);
    return named == study.scenarios.end() ? 0 : static_cast<std::size_t>(named - study.scenarios.begin());
}

Device deviceFrom(const QCommandLineParser& parser)
{
    const QString device = parser.value("device").toLower();
    if (device != "cpu" && device != "cuda")
        throw InputError(fill(Text::tr("--device: must be cpu or cuda, not \"%1\"."), device.toStdString()));
    return device == "cuda" ? Device::Cuda : Device::Cpu;
}

RunOptions runOptionsFrom(const QCommandLineParser& parser)
{
    RunOptions options{.reuseCache = !parser.isSet("train-again")};
    if (!parser.isSet("no-cache"))
        options.cacheFolder = RunQueue::defaultCacheFolder();
    if (parser.isSet("workers"))
        options.workers = wholeOption(parser, "workers", 1, mostWorkers);
    options.device = deviceFrom(parser);
    if (options.device == Device::Cuda)
        if (const std::string problem = trainer().deviceProblem(Device::Cuda); !problem.empty())
            throw InputError("--device cuda: " + problem);
    return options;
}

Completed complete(Study& study, const RunOptions& options, std::optional<Shard> shard, const TrainingWatch& watch)
{
    std::set<std::string> told;
    const auto priced = [&] { return shard ? shardOf(evaluate(study), *shard) : evaluate(study); };
    Completed completed{.results = priced()};
    const std::vector<Result>& cases = completed.results.cases;
    if (auto planned = plannedRuns(completed.results); !planned.empty()) {
        tellNews(completed.results, told);
        completed.results = {}; // Two sets of results may not fit in memory.
        trainPlanned(study, std::move(planned), options, watch);
        study.fileHashes = currentFileHashes(study);
        completed.results = priced();
    }
    const auto failed = std::ranges::count(cases, Status::Failed, &Result::status);
    const bool badInput = std::ranges::all_of(study.failures, &Failure::badInput);
    if (failed > 0 && failed == std::ssize(cases)) {
        if (badInput)
            throw InputError(cases.front().problem);
        throw std::runtime_error(cases.front().problem);
    }
    tellNews(completed.results, told);
    if (failed > 0)
        completed.exitStatus = badInput ? ExitBadInput : ExitFailure;
    return completed;
}

void declareTableOption(QCommandLineParser& parser)
{
    parser.addOption({"table",
                      Cli::tr("The table to print: %1.").arg(QString::fromStdString(joined(studyTableNames()))), "NAME",
                      "results"});
}

std::optional<StudySaver> saverFrom(const QCommandLineParser& parser)
{
    if (!parser.isSet("save"))
        return std::nullopt;
    const bool dropsRuns = parser.isSet("set") || parser.isSet("sweep") || ignoresStoredRuns(parser);
    return StudySaver(parser.value("save"), parser.positionalArguments().value(0), dropsRuns);
}

StudySaver::StudySaver(const QString& path, const QString& readFrom, bool dropsRuns) : m_path(path)
{
    requireWritable(path);
    if (const QFileInfo target(path); target.isFile() && target == QFileInfo(readFrom))
        m_digest = fileDigest(path);
    m_takesUnfinished = !QFile::exists(path) || (isInPlace() && !dropsRuns);
}

void StudySaver::save(const Study& study)
{
    const QByteArray bytes = studyToBytes(study, m_path);
    if (!m_digest)
        return writeFile(m_path, bytes);
    if (!writeFileIfUnchanged(m_path, bytes, *m_digest)) {
        const QFileInfo taken(m_path);
        m_path = QStringLiteral("%1/%2.conflict-%3.fedprint")
                     .arg(taken.path(), taken.completeBaseName(), QString::fromLatin1(digestOf(bytes).left(6)));
        m_conflict = fill(Text::tr("%1: someone else changed it meanwhile, so it was left alone and this version was "
                                   "saved as %2. fedprint-cli merge brings their runs together."),
                          taken.filePath().toStdString(), m_path.toStdString());
        writeFile(m_path, bytes);
    }
    m_digest = digestOf(bytes);
}

bool StudySaver::finish(const Study& study, int status)
{
    // A slip in --set must not cost the file the runs that it holds.
    if (status == ExitBadInput && !m_takesUnfinished) {
        tell(fill(Text::tr("%1 was left as it was, because some of the input is bad."), m_path.toStdString()));
        return true;
    }
    try {
        save(study);
    } catch (const InputError& error) {
        tell(error.what());
        return false;
    }
    tellOfConflict();
    return m_conflict.empty();
}

void StudySaver::tellOfConflict() const
{
    if (!m_conflict.empty())
        tell(m_conflict);
}

} // namespace fedprint
