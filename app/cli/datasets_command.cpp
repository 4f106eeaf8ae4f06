#include "app/cli/command.h"
#include "models/datasets/dataset_tables.h"
#include "models/datasets/store_actions.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/data/dataset.h"

#include <QDeadlineTimer>

namespace fedprint
{
namespace
{

void declareDatasets(QCommandLineParser& parser)
{
    parser.addPositionalArgument("ACTION",
                                 Cli::tr("list (the default), get, remove, or check, which reads a dataset and "
                                         "prints its classes."),
                                 "[list|get|remove|check]");
    parser.addPositionalArgument("NAME", Cli::tr("A name from the list; for check, also a path."), "[NAME]");
    parser.addOptions({
        {"from", Cli::tr("For get: a local copy, or the address of a mirror."), "PATH|URL"},
        {"label-column", Cli::tr("For check: the column of a table that holds the class."), "NAME"},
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

void checkDataset(const QString& name, const QString& labelColumn)
{
    const auto data = loadDataset({.dataset = name.toStdString(), .labelColumn = labelColumn.toStdString()});
    tell(data->isTable()       ? fill(Text::tr("A table of %1 features."), data->channels)
         : data->channels == 1 ? Text::tr("Grey images.")
                               : Text::tr("Colour images."));
    if (!data->ownerNames.empty())
        tell(fill(Text::tr("Natural clients: %1."), data->ownerNames.size()));
    for (const std::string& note : data->notes)
        tell(note);
    print(classTable(*data));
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
        checkDataset(name, parser.value("label-column"));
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
