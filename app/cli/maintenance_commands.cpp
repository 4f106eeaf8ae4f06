#include "app/cli/study_options.h"
#include "models/base/format.h"
#include "models/recovery/figure_changes.h"
#include "models/recovery/run_cache.h"
#include "models/runs/run_queue.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

namespace fedprint
{
namespace
{

void declareCache(QCommandLineParser& parser)
{
    parser.addPositionalArgument("ACTION", Cli::tr("list, the default, or clear."), "[list|clear]");
    parser.addOption({"limit", Cli::tr("Keep the cache below this size from now on, such as 20GB."), "SIZE"});
}

int tendCache(const QCommandLineParser& parser)
{
    const QString action = parser.positionalArguments().value(0, "list");
    if (action != "list" && action != "clear")
        throw InputError(fill(Text::tr("cache: the action must be list or clear, not \"%1\"."), action.toStdString()));
    const QString folder = QString::fromStdString(RunQueue::defaultCacheFolder());
    if (parser.isSet("limit"))
        setCacheLimit(parseCacheLimit(parser.value("limit")));
    if (const qint64 most = action == "clear" ? 0 : cacheLimit();
        (action == "clear" || parser.isSet("limit")) && trimCache(folder, most) > most)
        throw std::runtime_error(fill(Text::tr("%1: some of its files cannot be removed."), folder.toStdString()));
    tell(Cli::tr("%1 holds %2; the limit is %3.")
             .arg(folder, formatBytes(static_cast<double>(cacheBytes(folder))),
                  formatBytes(static_cast<double>(cacheLimit())))
             .toStdString());
    print(cacheTable(cacheEntries(folder)));
    return ExitDone;
}

void declareFigures(QCommandLineParser& parser)
{
    parser.addPositionalArgument("STUDY", Cli::tr("A .fedprint file."));
    parser.addOptions({
        {"table", Cli::tr("Print the figures that changed, or their effect on each scenario."), "changes|effect",
         "changes"},
        {{"o", "save"}, Cli::tr("Save the study with today's figures."), "STUDY"},
    });
}

int compareFigures(const QCommandLineParser& parser)
{
    const QString table = parser.value("table");
    if (table != "changes" && table != "effect")
        throw InputError(fill(Text::tr("--table: must be changes or effect, not \"%1\"."), table.toStdString()));
    const QString path = parser.positionalArguments().front();
    std::optional<StudySaver> saver;
    if (parser.isSet("save"))
        saver.emplace(parser.value("save"), path);
    Study study = loadStudy(path);
    const std::vector<FigureChange> changes = figureChanges(study);
    if (changes.empty())
        tell(Text::tr("The study's figures are those of today's catalogue."));
    print(table == "changes" ? figureChangeTable(changes) : figureEffectTable(figureEffects(study)));
    updateFigures(study);
    return !saver || saver->finish(study) ? ExitDone : ExitFailure;
}

} // namespace

Command cacheCommand()
{
    return {.name = "cache",
            .summary = Cli::tr("List, limit or clear the cache of runs and checkpoints."),
            .declare = declareCache,
            .run = tendCache,
            .mostArguments = 1};
}

Command figuresCommand()
{
    return {.name = "figures",
            .summary = Cli::tr("Compare a study's stored figures with today's catalogue, and update them."),
            .declare = declareFigures,
            .run = compareFigures,
            .fewestArguments = 1,
            .mostArguments = 1};
}

} // namespace fedprint
