#include "app/cli/command.h"
#include "models/datasets/dataset_tables.h"
#include "models/datasets/own_data.h"
#include "models/datasets/store_actions.h"
#include "models/import/reading_text.h"
#include "models/study/assignments.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/data/dataset.h"
#include "simulation/scenario/settings.h"

#include <QDeadlineTimer>

namespace fedprint
{
namespace
{

void declareDatasets(QCommandLineParser& parser)
{
    parser.addPositionalArgument("ACTION",
                                 Cli::tr("list (the default), get, remove, or check, which reads a dataset and "
                                         "prints how it was read."),
                                 "[list|get|remove|check]");
    parser.addPositionalArgument("NAME", Cli::tr("A name from the list; for check, also a path."), "[NAME]");
    parser.addOptions({
        {"from", Cli::tr("For get: a local copy, or the address of a mirror."), "PATH|URL"},
        {"label-column", Cli::tr("For check: the column of a table that holds the class."), "NAME"},
        {"set", Cli::tr("For check: a setting that says how to read it, such as training.client_column."), "KEY=VALUE"},
        {"table", Cli::tr("For check: classes (the default), sites or reading."), "NAME", "classes"},
    });
}

void getStoreItem(const StoreItem& item, const QString& from)
{
    QDeadlineTimer nextReport(1000);
    const auto progress = [&](double fraction) {
        if (!nextReport.hasExpired())
            return;
        nextReport.setRemainingTime(2000);
        tell(fill("%1: %2%", item.name.toStdString(), qRound(fraction * 100)));
    };
    if (from.startsWith("http://") || from.startsWith("https://"))
        downloadToStore(fromMirror(item, QUrl(from)), {}, progress);
    else if (from.isEmpty() && statusOf(item).path.isEmpty())
        downloadToStore(item, {}, progress);
    else if (const QString remark = from.isEmpty() ? from : copyToStore(item, from, {}, progress); !remark.isEmpty())
        tell(remark.toStdString());
}

void tellReading(const FileReading& reading)
{
    if (!reading.format.empty())
        tell(fill(Text::tr("Read as: %1"), reading.format));
    for (const std::string& line :
         readingLines(reading, "training.label_column, .client_column, .ignore_columns, .column_roles=HEADING=ROLE"))
        tell(line);
}

void checkDataset(const QString& name, const QCommandLineParser& parser)
{
    const QString table = parser.value("table");
    if (!QStringList{"classes", "sites", "reading"}.contains(table))
        throw InputError(
            fill(Text::tr("--table: must be one of %1, not \"%2\"."), "classes, sites, reading", table.toStdString()));
    Scenario scenario;
    scenario.training.labelColumn = parser.value("label-column").toStdString();
    for (const QString& text : parser.values("set")) {
        const Assignment assignment = parseAssignment(text.toStdString());
        setValue(scenario, assignment.key, assignment.value);
    }
    scenario.training.dataset = name.toStdString();
    try {
        const auto data = loadDataset(scenario.training);
        tellReading(data->reading);
        for (const std::string& line : datasetSummary(*data))
            tell(line);
        print(table == "classes" ? classTable(*data)
              : table == "sites" ? ownerTable(*data)
                                 : readingTable(data->reading));
    } catch (const MisreadError& error) {
        tellReading(error.reading());
        throw;
    }
}

int manageDatasets(const QCommandLineParser& parser)
{
    const QString action = parser.positionalArguments().value(0, "list");
    const QString name = parser.positionalArguments().value(1);
    if (!QStringList{"list", "get", "remove", "check"}.contains(action))
        throw InputError(fill(Text::tr("datasets: \"%1\" is not list, get, remove or check."), action.toStdString()));
    if (action != "list" && name.isEmpty())
        throw InputError(fill(Text::tr("datasets %1: a name is missing."), action.toStdString()));

    if (action == "check") {
        checkDataset(name, parser);
        return ExitDone;
    }
    const std::vector<StoreItem> items = name.isEmpty() ? storeItems() : std::vector{findStoreItem(name)};
    if (action == "get")
        getStoreItem(items.front(), parser.value("from"));
    else if (action == "remove")
        removeFromStore(items.front());
    print(storeTable(items));
    return ExitDone;
}

} // namespace

Command datasetsCommand()
{
    return {.name = "datasets",
            .summary = Cli::tr("List, download, check or remove datasets and weights."),
            .declare = declareDatasets,
            .run = manageDatasets,
            .mostArguments = 2};
}

} // namespace fedprint
