#include "app/cli/study_options.h"
#include "models/base/files.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_tables.h"
#include "simulation/base/text.h"
#include "simulation/trust/fact_sheet.h"

namespace fedprint
{
namespace
{

void declareFactSheet(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addOption({{"o", "output"}, Cli::tr("Write to this file, not to standard output."), "FILE.json"});
}

int printFactSheets(const QCommandLineParser& parser)
{
    if (parser.isSet("output"))
        requireWritable(parser.value("output"));
    Study study = studyFrom(parser);
    const Completed completed = complete(study, runOptionsFrom(parser));
    std::vector<const Result*> cases;
    for (const Result& result : completed.results.cases) {
        if (result.trace)
            cases.push_back(&result);
    }
    const QByteArray json = QByteArray::fromStdString(factSheetJson(cases));
    if (parser.isSet("output"))
        writeFile(parser.value("output"), json);
    else
        print(json);
    return completed.exitStatus;
}

void declareCompare(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addPositionalArgument(
        "A B", Cli::tr("The two to compare, as --table summary names them. By default, the baseline and the next."),
        "[A B]");
}

int printComparison(const QCommandLineParser& parser)
{
    Study study = studyFrom(parser);
    const auto [first, second] = pairToCompare(evaluate(study), parser.positionalArguments().mid(1));
    const Completed completed = complete(study, runOptionsFrom(parser));
    const TrustComparison comparison = compareTrust(completed.results, first, second);
    std::ranges::for_each(comparison.findings, tell);
    std::ranges::for_each(comparison.warnings, tell);
    for (const Proposal& proposal : comparison.proposals)
        for (const std::string& warning : proposal.trust.warnings)
            tell(proposal.name + ": " + warning);
    print(comparisonTable(comparison));
    return completed.exitStatus;
}

} // namespace

Command factSheetCommand()
{
    return {.name = "factsheet",
            .summary = Cli::tr("Print each case's fact sheet and trust score as JSON."),
            .declare = declareFactSheet,
            .run = printFactSheets,
            .mostArguments = 1};
}

Command compareCommand()
{
    return {.name = "compare",
            .summary = Cli::tr("Compare two scenarios' trust scores, and find the weights that flip the winner."),
            .declare = declareCompare,
            .run = printComparison,
            .mostArguments = 3};
}

} // namespace fedprint
