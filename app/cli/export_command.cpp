#include "app/cli/lead_options.h"
#include "app/cli/study_options.h"
#include "models/charts/chart_table.h"
#include "models/registry/chart_registry.h"
#include "simulation/base/error.h"
#include "widgets/charts/chart_export.h"

namespace fedprint
{
namespace
{

QStringList chartNames()
{
    QStringList names;
    for (const NamedChart& chart : namedCharts())
        names << chart.name;
    return names;
}

void declareExport(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addOptions({
        {"chart", Cli::tr("The chart: %1.").arg(chartNames().join(", ")), "NAME", "tradeoff"},
        {{"o", "output"},
         Cli::tr("A .png, .svg, .pdf or .csv file. Without one, the chart's data is printed as CSV."),
         "FILE"},
        {"size", Cli::tr("A 16:9 slide, one column of a paper, or its full width."), "slide|column|page", "slide"},
        {"width", Cli::tr("The width of a PNG."), "PIXELS"},
        {"axis", Cli::tr("The scale of the horizontal axis; by default, the one that suits the data."), "linear|log"},
        {"across", Cli::tr("A sweep chart's horizontal axis."), "KEY"},
        {"lines", Cli::tr("The setting with a line, or a row, for each value."), "KEY"},
        {"over", Cli::tr("The setting that degradation or deviation is taken over."), "KEY"},
        {"measure", Cli::tr("What sweep and heatmap show. Accuracy is another name for score."),
         "score|co2e|carbon_cost", "score"},
    });
    declareLeadOptions(parser);
}

ChartOptions chartOptionsFrom(const QCommandLineParser& parser)
{
    constexpr std::array Measures{SweepMeasure::Score, SweepMeasure::Emissions, SweepMeasure::CarbonCost,
                                  SweepMeasure::Score};
    ChartOptions options{
        .sweep = {.measure = Measures.at(choiceOption(parser, "measure", {"score", "co2e", "carbon_cost", "accuracy"})),
                  .across = parser.value("across").toStdString(),
                  .lines = parser.value("lines").toStdString(),
                  .over = parser.value("over").toStdString()}};
    if (parser.isSet("axis"))
        options.logarithmic = choiceOption(parser, "axis", {"linear", "log"}) == 1;
    return options;
}

int runExport(const QCommandLineParser& parser)
{
    // Everything that can be refused is, before any training.
    const QString name = chartNames()[choiceOption(parser, "chart", chartNames())];
    const ExportOptions size{static_cast<ExportSize>(choiceOption(parser, "size", {"slide", "column", "page"})),
                             parser.isSet("width") ? wholeOption(parser, "width", leastPixelWidth, mostPixelWidth) : 0};
    const QString path = parser.value("output");
    if (parser.isSet("output"))
        checkExportPath(path);
    ChartOptions options = chartOptionsFrom(parser);
    const RunOptions runOptions = runOptionsFrom(parser);
    Study study = studyFrom(parser);
    Completed completed{.results = evaluate(study)};
    options.outcome = leadFrom(parser, completed.results);
    if (name != "data")
        completed = complete(study, runOptions);

    const Chart chart = buildChart(name, completed.results, options);
    if (const auto* empty = std::get_if<EmptyState>(&chart.plot))
        throw InputError(QStringLiteral("--chart %1: %2").arg(name, empty->reason).toStdString());
    for (const QString& note : chart.notes)
        tell(note.toStdString());
    if (parser.isSet("output"))
        exportChart(chart, path, size);
    else
        print(tableOf(chart));
    return completed.exitStatus;
}

} // namespace

Command exportCommand()
{
    return {.name = "export",
            .summary = Cli::tr("Draw one of a study's charts to a file, or print its data."),
            .declare = declareExport,
            .run = runExport,
            .mostArguments = 1,
            .draws = true};
}

} // namespace fedprint
