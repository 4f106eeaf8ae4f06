#include "models/study/study_file.h"

#include "models/base/bounded_json.h"
#include "models/base/files.h"
#include "models/catalogue/catalogue.h"
#include "models/study/migrations.h"
#include "models/study/study_inputs.h"
#include "simulation/analysis/stored_models.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/figures_json.h"
#include "simulation/scenario/settings_json.h"
#include "simulation/trace/trace_json.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>
#include <nlohmann/json.hpp>

#include <set>
#include <unordered_map>

namespace fedprint
{
namespace
{

using StudyJson = nlohmann::ordered_json;
using TraceList = std::vector<std::shared_ptr<const Trace>>;

constexpr std::string_view formatName = "fedprint-study";
constexpr QLatin1String examplePrefix("example:");

std::string dumped(const StudyJson& json, int indent)
{
    return json.dump(indent, ' ', false, StudyJson::error_handler_t::replace);
}

/// The traces to save, each once.
struct SavedTraces {
    TraceList list;
    std::unordered_map<const Trace*, std::size_t> places;

    std::size_t add(const std::shared_ptr<const Trace>& trace)
    {
        const auto [place, isNew] = places.emplace(trace.get(), list.size());
        if (isNew)
            list.push_back(trace);
        return place->second;
    }
};

/// A trace is kept while some case asks for its training settings, even one that cannot be priced just now.
SavedTraces tracesInUse(const Study& study)
{
    SavedTraces used;
    if (study.traces.empty())
        return used;
    std::unordered_map<TrainingSpec, TraceList, RequestHash> bySettings;
    for (const auto& trace : study.traces)
        bySettings[trace->request.spec].push_back(trace);
    TraceList priced;
    for (const Result& result : evaluate(study).cases) {
        if (result.scenario.training.source != Source::Simulate)
            continue;
        if (result.trace)
            priced.push_back(result.trace);
        else
            for (const auto& trace : bySettings[effectiveTraining(result.scenario)])
                used.add(trace);
    }
    // These go last because a later trace supersedes an earlier one.
    for (const auto& trace : priced)
        used.add(trace);
    return used;
}

StudyJson scenarioToJson(const Scenario& scenario, SavedTraces& traces)
{
    StudyJson sweep = StudyJson::array();
    for (const SweepAxis& axis : scenario.sweep) {
        StudyJson values = StudyJson::array();
        for (const Value& value : axis.values)
            values.push_back(toJson(value));
        sweep.push_back({{"key", axis.key}, {"values", values}});
    }
    StudyJson json{{"id", scenario.id},
                   {"colour", scenario.colour},
                   {"settings", settingsToJson(scenario)},
                   {"sweep", sweep},
                   {"figures", toJson(figuresWithModelFiles(scenario))}};
    if (scenario.recorded)
        json["recorded"] = traces.add(scenario.recorded);
    return json;
}

/// The project is written as its departures from this: the first scenario, with as many groups.
Scenario projectBase(const Study& study, std::size_t groups)
{
    Scenario base = study.scenarios.front();
    base.deployment.clients.resize(groups);
    return base;
}

StudyJson projectToJson(const Study& study)
{
    const std::size_t groups = study.project->deployment.clients.size();
    const StudyJson base = settingsToJson(projectBase(study, groups));
    const StudyJson own = settingsToJson(*study.project);
    StudyJson departures = StudyJson::object();
    // Both list the same keys in the same order.
    for (auto one = own.begin(), other = base.begin(); one != own.end(); ++one, ++other)
        if (*one != *other && one.key() != "name")
            departures.get_ref<StudyJson::object_t&>().emplace_back(one.key(), *one);
    return {{"groups", groups}, {"settings", std::move(departures)}};
}

/// A field that this version does not know would be lost on saving, so it is refused.
void requireOnlyFields(const StudyJson& json, std::initializer_list<std::string_view> known)
{
    if (!json.is_object())
        throw InputError(Text::tr("it must be a map of fields."));
    for (const auto& entry : json.items())
        if (std::ranges::find(known, entry.key()) == known.end())
            throw InputError(fill(Text::tr("%1: there is no such field."), entry.key()));
}

const StudyJson& optionalList(const StudyJson& json, const char* field)
{
    static const StudyJson none = StudyJson::array();
    if (json.contains(field) && !json[field].is_array())
        throw InputError(fill(Text::tr("%1: must be a list."), field));
    return json.contains(field) ? json[field] : none;
}

std::optional<std::size_t> optionalIndex(const StudyJson& json, const char* field, std::size_t count)
{
    if (!json.contains(field) || json[field].is_null())
        return std::nullopt;
    if (!json[field].is_number_unsigned() || json[field].get<std::size_t>() >= count)
        throw InputError(fill(Text::tr("%1: must be a whole number below %2."), field, count));
    return json[field].get<std::size_t>();
}

SweepAxis axisFromJson(const StudyJson& json, const Scenario& scenario)
{
    requireOnlyFields(json, {"key", "values"});
    SweepAxis axis{.key = json.at("key").get<std::string>()};
    findSetting(axis.key);
    if (std::ranges::find(scenario.sweep, axis.key, &SweepAxis::key) != scenario.sweep.end())
        throw InputError(fill(Text::tr("%1: is swept twice."), axis.key), axis.key);
    Scenario trial = scenario;
    for (const StudyJson& value : optionalList(json, "values")) {
        setValue(trial, axis.key, valueFromJson(value, axis.key));
        axis.values.push_back(valueOf(trial, axis.key));
    }
    return axis;
}

Scenario scenarioFromJson(const StudyJson& json, const TraceList& traces, std::size_t index)
{
    requireOnlyFields(json, {"id", "colour", "settings", "sweep", "figures", "recorded"});
    Scenario scenario;
    constexpr std::size_t mostIds = 1000000000000000;
    scenario.id = ScenarioId{optionalIndex(json, "id", mostIds).value_or(0)};
    constexpr std::size_t mostColours = 1000000;
    scenario.colour = static_cast<int>(optionalIndex(json, "colour", mostColours).value_or(index));
    applySettings(scenario, json.at("settings"));
    for (const StudyJson& axis : optionalList(json, "sweep"))
        scenario.sweep.push_back(axisFromJson(axis, scenario));
    if (json.contains("figures"))
        scenario.figures = figuresFromJson(json["figures"]);
    completeFigures(scenario);
    if (const auto recorded = optionalIndex(json, "recorded", traces.size()))
        scenario.recorded = traces[*recorded];
    return scenario;
}

std::shared_ptr<const Scenario> projectFromJson(const StudyJson& json, const Study& study)
{
    requireOnlyFields(json, {"groups", "settings"});
    const std::size_t groups =
        optionalIndex(json, "groups", mostGroups + 1).value_or(study.scenarios.front().deployment.clients.size());
    if (groups == 0)
        throw InputError(Text::tr("groups: there must be at least one."));
    Scenario project = projectBase(study, groups);
    applySettings(project, json.at("settings"));
    project.sweep.clear();
    completeFigures(project);
    return std::make_shared<const Scenario>(std::move(project));
}

/// Runs `read`, and puts `place` before any complaint.
template <typename Read>
auto readingAt(const std::string& place, Read read)
{
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.what(), error.key());
    } catch (const nlohmann::json::exception& error) {
        throw InputError(fill(Text::tr("%1: is damaged: %2"), place, jsonProblem(error)));
    }
}

void requireKnownFormat(const StudyJson& json)
{
    if (!json.is_object() || !json.contains("format") || json["format"] != formatName)
        throw InputError(Text::tr("this is not a Fedprint study."));
    if (!json.contains("version") || !json["version"].is_number_unsigned() || json["version"] == 0)
        throw InputError(Text::tr("version: must be a whole number from 1."));
    if (json["version"] > studyFormatVersion)
        throw InputError(fill(Text::tr("its format version is %1, and this Fedprint reads up to version %2. "
                                       "Open it with a newer Fedprint."),
                              json["version"].get<double>(), studyFormatVersion));
}

Study studyFromJson(StudyJson json)
{
    requireKnownFormat(json);
    migrateStudy(json);
    requireOnlyFields(json, {"format", "version", "saved_by", "title", "description", "baseline", "folder", "project",
                             "scenarios", "traces"});
    Study study{.title = json.value("title", ""),
                .description = json.value("description", ""),
                .folder = json.value("folder", "")};
    TraceList traces;
    for (const StudyJson& trace : optionalList(json, "traces"))
        traces.push_back(readingAt(fill(Text::tr("trace %1"), traces.size() + 1),
                                   [&trace] { return std::make_shared<const Trace>(traceFromJson(trace)); }));
    for (const StudyJson& scenario : optionalList(json, "scenarios")) {
        const std::size_t index = study.scenarios.size();
        study.scenarios.push_back(readingAt(fill(Text::tr("scenario %1"), index + 1),
                                            [&] { return scenarioFromJson(scenario, traces, index); }));
    }
    if (study.scenarios.empty())
        throw InputError(Text::tr("scenarios: a study needs at least one."));
    requireCasesFit(study);
    adoptScenarios(study);
    if (json.contains("project"))
        study.project = readingAt("project", [&] { return projectFromJson(json["project"], study); });
    study.baseline = optionalIndex(json, "baseline", study.scenarios.size());
    std::ranges::copy_if(traces, std::back_inserter(study.traces),
                         [](const auto& trace) { return trace->request.spec.source == Source::Simulate; });
    return study;
}

QString exampleResource(const QString& path)
{
    return QStringLiteral(":/examples/%1.fedprint").arg(path.mid(examplePrefix.size()));
}

/// translations/catalogues.py collects these texts from the example files.
std::string translatedExampleText(const std::string& text)
{
    return QCoreApplication::translate("Examples", text.c_str()).toStdString();
}

void translateExample(Study& study)
{
    study.title = translatedExampleText(study.title);
    study.description = translatedExampleText(study.description);
    for (Scenario& scenario : study.scenarios)
        scenario.name = translatedExampleText(scenario.name);
}

/// From the head of the file alone: some examples are megabytes long.
QString exampleField(const QString& path, const std::string& field)
{
    QFile file(exampleResource(path));
    for (bool open = file.open(QIODevice::ReadOnly); open && !file.atEnd();) {
        const QByteArray line = file.readLine().trimmed();
        if (line.startsWith(('"' + field + "\":").c_str()))
            return QString::fromStdString(
                translatedExampleText(StudyJson::parse('{' + line.chopped(1).toStdString() + '}')[field]));
    }
    return {};
}

} // namespace

void requireCasesFit(const Study& study)
{
    double cases = 0;
    // An oversized sweep is never expanded: it shows as one failed case, which the user can put right.
    for (const Scenario& scenario : study.scenarios)
        cases += caseCount(scenario) > mostCases ? 1 : caseCount(scenario);
    if (cases > mostStudyCases)
        throw InputError(fill(Text::tr("scenarios: together they have %1 cases, and the limit for a study is %2."),
                              cases, mostStudyCases));
}

QByteArray studyToBytes(const Study& study, const QString& path)
{
    requireCasesFit(study);
    SavedTraces traces = tracesInUse(study);
    StudyJson json{{"format", formatName},
                   {"version", studyFormatVersion},
                   {"saved_by", version()},
                   {"title", study.title},
                   {"description", study.description},
                   {"baseline", study.baseline ? StudyJson(*study.baseline) : StudyJson()}};
    if (!path.isEmpty() && needsItsFolder(study, folderOf(path)))
        json["folder"] = QDir(folderOf(path)).relativeFilePath(QString::fromStdString(study.folder)).toStdString();
    if (study.project && study.scenarios.size() > 1)
        json["project"] = projectToJson(study);
    StudyJson& scenarios = json["scenarios"] = StudyJson::array();
    for (const Scenario& scenario : study.scenarios)
        scenarios.push_back(scenarioToJson(scenario, traces));

    // Settings are indented for people to read; a trace, which would run to thousands of lines, takes one.
    std::string text = dumped(json, 1);
    text.resize(text.rfind('\n'));
    text += ",\n \"traces\": [";
    for (const auto& trace : traces.list)
        text += (&trace == traces.list.data() ? "\n  " : ",\n  ") + dumped(toJson(*trace), -1);
    text += "\n ]\n}\n";
    if (std::ssize(text) > mostStudyBytes)
        throw InputError(fill(Text::tr("The study is larger than the limit of %1 MB. Remove some of its scenarios."),
                              mostStudyBytes / 1000000));
    return QByteArray::fromStdString(text);
}

Study studyFromBytes(const QByteArray& bytes)
{
    if (bytes.trimmed().isEmpty())
        throw InputError(Text::tr("the file is empty."));
    // An editor may have saved it as UTF-16.
    const auto encoding = QStringConverter::encodingForData(bytes);
    const QByteArray utf8 = encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
    try {
        return studyFromJson(parseBoundedJson({utf8.constData(), static_cast<std::size_t>(utf8.size())}));
    } catch (const nlohmann::json::exception& error) {
        throw InputError(fill(Text::tr("this is not a Fedprint study, or it is damaged: %1"), jsonProblem(error)));
    }
}

Study loadStudy(const QString& path)
{
    if (isExample(path) && !QFile::exists(exampleResource(path))) {
        std::vector<std::string> known;
        for (const Example& example : examples())
            known.push_back(example.path.toStdString());
        throw InputError(
            fill(Text::tr("%1: there is no such example. There are: %2."), path.toStdString(), joined(known)));
    }
    const QByteArray bytes = readFile(isExample(path) ? exampleResource(path) : path, mostStudyBytes);
    Study study = readingAt(path.toStdString(), [&bytes] { return studyFromBytes(bytes); });
    if (isExample(path)) {
        translateExample(study);
        return study;
    }
    const QDir own(folderOf(path));
    study.folder = QDir::cleanPath(own.filePath(QString::fromStdString(study.folder))).toStdString();
    if (!needsItsFolder(study, own.path()))
        study.folder = own.path().toStdString();
    adoptScenarios(study);
    return study;
}

void saveStudy(const Study& study, const QString& path)
{
    writeFile(path, studyToBytes(study, path));
}

Study newStudy()
{
    Study study;
    Scenario scenario;
    scenario.name = Text::tr("Scenario");
    addScenario(study, std::move(scenario));
    return study;
}

void addScenarios(Study& study, std::vector<Scenario> scenarios)
{
    std::set<int> colours;
    std::set<std::string> names;
    for (const Scenario& scenario : study.scenarios) {
        colours.insert(scenario.colour);
        names.insert(scenario.name);
    }
    int colour = 0;
    std::map<std::string, int> repeats;
    for (Scenario& scenario : scenarios) {
        while (!colours.insert(colour).second)
            ++colour;
        scenario.colour = colour;
        for (const std::string stem = scenario.name; !names.insert(scenario.name).second;)
            scenario.name = stem + ' ' + std::to_string(2 + repeats[stem]++);
        scenario.id = ScenarioId::None;
        completeFigures(scenario);
        study.scenarios.push_back(std::move(scenario));
    }
    adoptScenarios(study);
}

std::size_t addScenario(Study& study, Scenario scenario)
{
    addScenarios(study, {std::move(scenario)});
    return study.scenarios.size() - 1;
}

std::vector<Example> examples()
{
    std::vector<Example> found;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.fedprint"}, QDir::Files, QDir::Name)) {
        const QString path = examplePrefix + file.completeBaseName();
        const QString title = exampleField(path, "title");
        found.push_back({path, title.isEmpty() ? file.completeBaseName() : title, exampleField(path, "description")});
    }
    static const QRegularExpression ofAPaper(QStringLiteral(":(chong|feng|qiu)"));
    std::ranges::stable_partition(found, [](const Example& example) { return !example.path.contains(ofAPaper); });
    return found;
}

bool isExample(const QString& path)
{
    return path.startsWith(examplePrefix);
}

} // namespace fedprint
