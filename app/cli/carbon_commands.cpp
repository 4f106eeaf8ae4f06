#include "app/cli/study_options.h"
#include "models/carbon/mode_comparison.h"
#include "models/carbon/pooled_option.h"
#include "models/catalogue/catalogue_editing.h"
#include "models/catalogue/user_catalogue.h"
#include "models/registry/study_tables.h"
#include "models/study/study_file.h"
#include "simulation/analysis/reporting.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

namespace fedprint
{
namespace
{

void declareModes(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addOptions({
        {"save", Cli::tr("Save the study with the scenarios that were added."), "STUDY"},
        {"table", Cli::tr("The table to print, as for run."), "NAME", "findings"},
    });
}

int compareModes(const QCommandLineParser& parser)
{
    const StudyTable& table = studyTable(parser.value("table").toStdString());
    const RunOptions options = runOptionsFrom(parser);
    std::optional<StudySaver> saver = saverFrom(parser);
    Study study = studyFrom(parser);
    const bool serverChosen = std::ranges::any_of(
        parser.values("set"), [](const QString& assignment) { return assignment.startsWith("server.hardware"); });
    const std::vector<std::string> names = addModeComparison(study, subjectScenario(study, parser), serverChosen);
    tell(describePooled(study.scenarios[study.baseline.value_or(0)]));
    const int status = complete(study, options).exitStatus;
    if (const std::optional<EqualQuality> target = readAtEqualQuality(study, names))
        tell(fill(Text::tr("All three are read at %1 %2."), target->metric.noun, target->score));
    else
        tell(Text::tr("No score is known, so they are compared by their passes over the data."));
    const bool saved = !saver || saver->finish(study, status);
    print(table.build(evaluate(study)));
    return saved ? status : ExitFailure;
}

int printCard(const QCommandLineParser& parser)
{
    Study study = studyFrom(parser);
    study.scenarios = {study.scenarios[subjectScenario(study, parser)]};
    study.baseline.reset();
    const Completed completed = complete(study, runOptionsFrom(parser));
    const Result& result = completed.results.first(completed.results.outcomes.front());
    if (!result.trace)
        throw InputError(result.problem);
    print(QByteArray::fromStdString(modelCardBlock(result)));
    return completed.exitStatus;
}

void declareCatalogue(QCommandLineParser& parser)
{
    parser.addPositionalArgument("KIND", "hardware, locations");
    parser.addPositionalArgument("WORDS", Cli::tr("List only the entries that hold these words."), "[WORDS]");
    parser.addOptions({
        {"add", Cli::tr("Add an entry of your own, or replace it, with the figures that --set gives."), "NAME"},
        {"set",
         Cli::tr("For hardware: %1. For a location: %2.")
             .arg(QString::fromStdString(joined(ownEntryKeys(Lookup::Hardware))),
                  QString::fromStdString(joined(ownEntryKeys(Lookup::Location)))),
         "KEY=VALUE"},
        {"remove", Cli::tr("Remove an entry of your own."), "NAME"},
        {"passmark", Cli::tr("Load your own PassMark table of processors or GPUs."), "FILE"},
        {"forget-passmark", Cli::tr("Forget your PassMark tables.")},
    });
}

int runCatalogue(const QCommandLineParser& parser)
{
    QStringList words = parser.positionalArguments();
    const QString kind = words.takeFirst().toLower();
    if (kind != "hardware" && kind != "locations")
        throw InputError(fill(Text::tr("%1: must be hardware or locations."), kind.toStdString()));
    const Lookup lookup = kind == "hardware" ? Lookup::Hardware : Lookup::Location;
    if (parser.isSet("set") && !parser.isSet("add"))
        throw InputError(Text::tr("--set: needs --add NAME."));

    if (parser.isSet("add")) {
        OwnEntryFields fields;
        for (const QString& assignment : parser.values("set"))
            fields[assignment.section(u'=', 0, 0).toStdString()] = assignment.section(u'=', 1).toStdString();
        saveOwnEntry(lookup, parser.value("add").toStdString(), fields);
        words = QStringList{parser.value("add")};
    }
    if (parser.isSet("remove"))
        removeUserEntry(lookup, parser.value("remove").toStdString());
    if (parser.isSet("forget-passmark"))
        forgetPassMark();
    if (parser.isSet("passmark"))
        tell(fill(Text::tr("Chips read: %1."), importPassMark(parser.value("passmark"))));
    if (words.isEmpty() && !parser.optionNames().isEmpty())
        return ExitDone;
    if (const QString problem = userCatalogueProblem(); !problem.isEmpty())
        tell(problem.toStdString());
    print(catalogueTable(lookup, words.join(u' ')));
    return ExitDone;
}

} // namespace

Command modesCommand()
{
    return {.name = "modes",
            .summary = Cli::tr("Compare federated, centralised and each site alone, at equal quality."),
            .declare = declareModes,
            .run = compareModes,
            .mostArguments = 1};
}

Command cardCommand()
{
    return {.name = "card",
            .summary = Cli::tr("Print a scenario's co2_eq_emissions block for a Hugging Face model card."),
            .declare = declareStudyOptions,
            .run = printCard,
            .mostArguments = 1};
}

Command catalogueCommand()
{
    return {.name = "catalogue",
            .summary = Cli::tr("Search the hardware and locations, or add your own."),
            .declare = declareCatalogue,
            .run = runCatalogue,
            .fewestArguments = 1,
            .mostArguments = 20};
}

} // namespace fedprint
