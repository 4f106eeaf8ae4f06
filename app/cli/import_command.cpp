#include "app/cli/study_target.h"
#include "models/import/import_summary.h"
#include "models/import/reading_text.h"
#include "models/import/study_import.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <set>

namespace fedprint
{
namespace
{

void declareImport(QCommandLineParser& parser)
{
    parser.addPositionalArgument("FILE", Cli::tr("A training log, a table of rounds, CodeCarbon's emissions.csv, a "
                                                 "site list or hourly intensities."));
    parser.addOptions({
        {"as", Cli::tr("What the file is, if that is not detected."), "curve|codecarbon|sites|hourly"},
        {"column", Cli::tr("A column's role and unit, where it was misread. May be repeated."), "HEADING=ROLE[:UNIT]"},
        {"header-row", Cli::tr("The row that holds a table's headings; 0 for none."), "N"},
        {"reading", Cli::tr("Print how the file was read, as CSV, instead of what it holds.")},
        {"series", Cli::tr("Only the series, zones or runs of this name, or else that contain it; all for all."),
         "NAME"},
        {"accuracy", Cli::tr("Curves: the metric or column that is accuracy."), "NAME"},
        {"steps-per-round", Cli::tr("Curves: the file counts steps, this many to a round."), "N"},
        {"round-zero", Cli::tr("Curves: whether a round 0 is the untrained model."), "untrained|trained"},
        {"time", Cli::tr("Curves: take the devices' time from the file, or model it."), "file|model"},
        {"amounts", Cli::tr("Curves: whether a round's samples, bytes and energy are all clients' or one's."),
         "total|each"},
        {"samples", Cli::tr("CodeCarbon: the samples that the runs trained on, every epoch counted."), "N"},
        {"rows", Cli::tr("CodeCarbon: whether a run's rows are totals so far, or are added up."),
         "cumulative|separate"},
        {"overlap", Cli::tr("CodeCarbon: whether runs at the same time shared one machine."), "separate|shared"},
        {"compare", Cli::tr("CodeCarbon: print measured beside modelled instead of the runs.")},
        {"keep-clients", Cli::tr("Sites: use the counts as shares, and keep the number of clients.")},
        {"utc-offset", Cli::tr("Intensities: how far times without a zone are ahead of UTC."), "HOURS"},
    });
    declareTargetOptions(parser);
}

/// The indices that --series picks, or `usual` without it.
template <typename Item>
std::vector<std::size_t> pickedSeries(const QCommandLineParser& parser, const std::vector<Item>& items,
                                      std::string Item::*name, std::size_t usual)
{
    std::vector<std::size_t> picked;
    const auto pick = [&](const auto& matches) {
        const std::size_t before = picked.size();
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (matches(index, QString::fromStdString(items[index].*name)))
                picked.push_back(index);
        }
        return picked.size() > before;
    };
    if (!parser.isSet("series"))
        pick([&](std::size_t index, const QString&) { return index < usual; });
    for (const QString& wanted : parser.values("series")) {
        if (pick([&](std::size_t, const QString& text) { return text.compare(wanted, Qt::CaseInsensitive) == 0; }) ||
            pick([&](std::size_t, const QString& text) {
                return wanted == "all" || text.contains(wanted, Qt::CaseInsensitive);
            }))
            continue;
        std::vector<std::string> names;
        std::ranges::transform(items, std::back_inserter(names), name);
        names.resize(std::min<std::size_t>(names.size(), 30));
        throw InputError(fill(Text::tr("--series: nothing is named \"%1\". There are: %2."), wanted.toStdString(),
                              joined(names, "; ")));
    }
    std::ranges::sort(picked);
    picked.erase(std::unique(picked.begin(), picked.end()), picked.end());
    return picked;
}

template <typename Item>
std::vector<Item> itemsAt(const std::vector<Item>& items, const std::vector<std::size_t>& indices)
{
    std::vector<Item> chosen;
    std::ranges::transform(indices, std::back_inserter(chosen), [&](std::size_t index) { return items[index]; });
    return chosen;
}

void addCurveScenarios(const QCommandLineParser& parser, const Imported& imported, const std::vector<Curve>& curves,
                       StudyTarget& target)
{
    const Scenario like = target.study.scenarios[target.scenario];
    if (target.isNew)
        target.study.scenarios.clear();
    std::vector<Scenario> made;
    const int stepsPerRound =
        parser.isSet("steps-per-round") ? wholeOption(parser, "steps-per-round", 1, 1'000'000'000) : 1;
    for (const Curve& curve : curves) {
        Scenario scenario = scenarioFor(curve, like);
        scenario.name = scenarioNameFor(imported, curve);
        applySetOptions(scenario, parser);
        made.push_back(finishedScenario(scenario, imported, curve, stepsPerRound));
    }
    const std::size_t first = target.study.scenarios.size();
    addScenarios(target.study, std::move(made));
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const Scenario& added = target.study.scenarios[first + index];
        std::vector<std::string> settings;
        for (const char* key :
             {"training.rounds", "training.clients", "training.participation", "training.local_epochs",
              "training.dataset", "training.model", "clients.hardware", "clients.location"})
            settings.push_back(std::string(key) + '=' + valueText(valueOf(added, key)));
        tell(fill(curves[index].facts.seconds && added.estimate.recordedTimes
                      ? Text::tr("Added \"%1\" with the file's times and %2. --set changes these.")
                      : Text::tr("Added \"%1\" with modelled times and %2. --set changes these."),
                  added.name, joined(settings)));
    }
}

Table importCurves(const QCommandLineParser& parser, const Imported& imported, std::optional<StudyTarget>& target)
{
    std::vector<Curve> curves =
        itemsAt(imported.curves, pickedSeries(parser, imported.curves, &Curve::name, leadingCurves(imported).size()));
    for (const Curve& curve : curves)
        tell(curve.name + ": " + summaryOf(curve).toStdString());
    if (curves.size() < imported.curves.size() && !parser.isSet("series"))
        tell(Text::tr("Further series, such as training figures, are left out; --series all prints them."));
    Table table = curveTable(curves);
    if (!target)
        return table;

    if (!parser.isSet("series")) { // One scenario for each run, from its best series.
        std::set<std::string> runs;
        std::erase_if(curves, [&runs](const Curve& curve) { return !runs.insert(curve.run).second; });
    }
    addCurveScenarios(parser, imported, curves, *target);
    return table;
}

Table importRuns(const QCommandLineParser& parser, const Imported& imported, std::optional<StudyTarget>& target)
{
    const std::vector<std::size_t> picked = pickedSeries(parser, imported.runs, &MeasuredRun::id, SIZE_MAX);
    if (!target && !parser.isSet("compare"))
        return measuredRunTable(itemsAt(imported.runs, picked));

    Scenario scenario = target ? target->study.scenarios[target->scenario] : newStudy().scenarios.front();
    applySetOptions(scenario, parser);
    Calibration calibration = calibrationOf(scenario, imported,
                                            {.runs = parser.isSet("series") ? picked : runsOfMainMachine(imported.runs),
                                             .site = target ? target->site : SettingRef::EveryGroup,
                                             .samples = numberOption(parser, "samples"),
                                             .useCountry = !target || target->isNew});
    applySetOptions(calibration.scenario, parser);
    for (const QString& note : calibration.notes)
        tell(note.toStdString());
    if (target)
        target->study.scenarios[target->scenario] = calibration.scenario;
    if (!parser.isSet("compare"))
        return measuredRunTable(itemsAt(imported.runs, picked));
    Table table{.columns = {"quantity", "measured", "modelled"}};
    for (const ComparisonLine& line : calibration.comparison)
        table.rows.push_back({std::string(line.id), cell(line.measured), cell(line.modelled)});
    return table;
}

Table importSites(const QCommandLineParser& parser, const Imported& imported, std::optional<StudyTarget>& target)
{
    const std::vector<MatchedSite> sites = matchSites(imported.sites);
    if (target) {
        Scenario& scenario = target->study.scenarios[target->scenario];
        setFleet(scenario, sites, !parser.isSet("keep-clients"), imported.file);
        applySetOptions(scenario, parser);
    }
    for (const MatchedSite& site : sites) {
        if (!site.problem().empty())
            tell(fill(Text::tr("%1, row %2: %3"), imported.file, site.listed.line, site.problem()));
    }
    return siteTable(sites);
}

Table importIntensities(const QCommandLineParser& parser, const Imported& imported, std::optional<StudyTarget>& target)
{
    const std::vector<IntensitySeries> series =
        itemsAt(imported.intensities, pickedSeries(parser, imported.intensities, &IntensitySeries::name, SIZE_MAX));
    for (const IntensitySeries& one : series)
        tell(one.name + ": " + summaryOf(one).toStdString());
    if (target) {
        const IntensitySeries& first = series.front();
        if (series.size() > 1 && first.zone != series[1].zone)
            throw InputError(fill(Text::tr("%1 has several zones. Choose one with --series."), imported.file));
        Scenario& scenario = target->study.scenarios[target->scenario];
        setIntensity(scenario, target->site, first.mean, first.byHour, intensitySource(imported, first));
        applySetOptions(scenario, parser);
        tell(fill(Text::tr("Used \"%1\"."), first.name));
    }
    return intensityTable(series);
}

ImportOptions importOptionsFrom(const QCommandLineParser& parser)
{
    ImportOptions options{.accuracyMetric = parser.value("accuracy").toStdString(),
                          .utcOffsetHours = numberOption(parser, "utc-offset").value_or(0)};
    if (parser.isSet("as"))
        options.kind = static_cast<ImportKind>(choiceOption(parser, "as", {"curve", "codecarbon", "sites", "hourly"}));
    for (const std::string& column : optionValues(parser, "column"))
        options.corrections.addColumn(column);
    if (parser.isSet("header-row"))
        options.corrections.facts["header-row"] = parser.value("header-row").toStdString();
    // Checked here too, since a file that lacks the fact would let a slip pass.
    const std::initializer_list<std::pair<const char*, QStringList>> facts{{"round-zero", {"untrained", "trained"}},
                                                                           {"time", {"file", "model"}},
                                                                           {"amounts", {"total", "each"}},
                                                                           {"rows", {"cumulative", "separate"}},
                                                                           {"overlap", {"separate", "shared"}}};
    for (const auto& [key, values] : facts) {
        if (parser.isSet(key))
            options.corrections.facts[key] = values[choiceOption(parser, key, values)].toStdString();
    }
    return options;
}

void tellImportReading(const FileReading& reading)
{
    for (const std::string& line : readingLines(reading, "--column HEADING=ROLE[:UNIT]"))
        tell(line);
}

Imported importedFile(const QCommandLineParser& parser)
{
    try {
        return readImport(parser.positionalArguments().front().toStdString(), importOptionsFrom(parser));
    } catch (const MisreadError& error) {
        tellImportReading(error.reading());
        throw;
    }
}

int runImport(const QCommandLineParser& parser)
{
    std::optional<StudyTarget> target = targetFrom(parser);
    const Imported imported = importedFile(parser);
    tell(summaryOf(imported).toStdString());
    tellImportReading(imported.reading);
    for (const std::string& warning : imported.warnings)
        tell(fill(Text::tr("Warning: %1"), warning));

    constexpr std::array importers{importCurves, importRuns, importSites, importIntensities};
    const Table table = importers[static_cast<std::size_t>(imported.kind)](parser, imported, target);
    const bool saved = !target || saveTarget(*target);
    print(parser.isSet("reading") ? readingTable(imported.reading) : table);
    return saved ? ExitDone : ExitFailure;
}

} // namespace

Command importCommand()
{
    return {.name = "import",
            .summary = Cli::tr("Read a real run, a site list or hourly intensities, and print what was understood."),
            .declare = declareImport,
            .run = runImport,
            .fewestArguments = 1,
            .mostArguments = 1};
}

} // namespace fedprint
