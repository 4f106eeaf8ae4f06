#include "app/cli/study_options.h"
#include "models/papers/chong.h"
#include "models/papers/feng.h"
#include "models/papers/qiu.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace fedprint
{
namespace
{

/// Our runs of a paper's experiments.
struct PaperRuns {
    std::vector<Results> studies;
    FigureOrigin origin = FigureOrigin::Replayed;
    int exitStatus = ExitDone;
};

/// Those of the `shipped` examples or of --from, as stored unless the options ask to train them again.
PaperRuns paperRuns(const QCommandLineParser& parser, const QStringList& shipped)
{
    const QStringList paths = parser.isSet("from") ? QStringList{parser.value("from")} : shipped;
    const RunOptions options = runOptionsFrom(parser);
    PaperRuns runs{.origin = ignoresStoredRuns(parser) ? FigureOrigin::Computed : FigureOrigin::Replayed};
    for (const QString& path : paths) {
        Study study = loadStudy(path);
        if (runs.origin == FigureOrigin::Replayed) {
            runs.studies.push_back(evaluate(study));
            continue;
        }
        study.traces.clear();
        Completed completed = complete(study, options);
        runs.studies.push_back(std::move(completed.results));
        runs.exitStatus = std::max(runs.exitStatus, completed.exitStatus);
    }
    if (runs.origin == FigureOrigin::Replayed)
        tell(fill(Text::tr("Nothing was trained: our runs are replayed from %1. --train-again trains them, and needs "
                           "their data (see fedprint-cli datasets)."),
                  paths.join(QStringLiteral(", ")).toStdString()));
    return runs;
}

std::int64_t trueCells(const Table& table, std::string_view name)
{
    const auto column = static_cast<std::size_t>(std::ranges::find(table.columns, name) - table.columns.begin());
    return std::ranges::count_if(table.rows, [column](const auto& row) { return std::get<bool>(row[column]); });
}

void saveQiuStudies(const QDir& folder, const std::vector<std::string>& only)
{
    std::vector<std::pair<QString, Study>> studies = qiuStudies();
    for (const std::string& wanted : only) {
        const auto hasIt = [&](const auto& named) {
            return std::ranges::count(named.second.scenarios, wanted, &Scenario::name) > 0;
        };
        if (std::ranges::none_of(studies, hasIt))
            throw InputError(fill(Text::tr("No scenario is named \"%1\"."), wanted));
    }
    for (auto& [name, study] : studies) {
        if (!only.empty()) {
            std::erase_if(study.scenarios,
                          [&](const Scenario& one) { return std::ranges::count(only, one.name) == 0; });
            study.baseline.reset();
        }
        if (!study.scenarios.empty())
            saveStudy(study, folder.filePath(name + ".fedprint"));
    }
}

int reproduceQiu(const QCommandLineParser& parser)
{
    const bool ofRuns = choiceOption(parser, "table", {"cells", "runs"}) == 1;
    if (parser.isSet("studies"))
        saveQiuStudies(parser.value("studies"), optionValues(parser, "scenario"));
    if (ofRuns) {
        const PaperRuns runs = paperRuns(parser, {"example:qiu-fashion-mnist-trained", "example:qiu-cifar-10-trained"});
        tell(Text::tr("The paper gives no learning rate or batch size. The examples assume 0.01 and 32, with momentum "
                      "0.9, and price our rounds at the paper's times, powers and grid."));
        print(qiuRunsTable(runs.studies, runs.origin));
        return runs.exitStatus;
    }
    const Table table = qiuReproduction();
    tell(fill(Text::tr("%1 of %2 cells agree to the last printed digit, give or take one. That checks the paper's "
                       "equation, not its experiments: the rounds and times are typed in, and %3 cells use a grid "
                       "intensity fitted to the same tables. --table runs has the rounds that we needed."),
              trueCells(table, "agrees"), table.rows.size(), trueCells(table, "grid_fitted")));
    print(table);
    return ExitDone;
}

int reproduceChong(const QCommandLineParser& parser)
{
    const PaperRuns runs = paperRuns(parser, {"example:chong"});
    tell(fill(Text::tr("The paper's method is full fine-tuning, in the full_ columns; where full_image_size is below "
                       "%1, the images were scaled down. The head_ columns train only the last layer."),
              chongImageSize));
    tell(Text::tr("The paper names no optimiser. Assumed: Adam, at 0.001 for the head alone and at the paper's 5.5e-5 "
                  "for full fine-tuning. fedavg_all is the paper's formula, which counts absent clients at the old "
                  "weights."));
    print(chongTable(runs.studies.front(), runs.origin));
    return runs.exitStatus;
}

int reproduceFeng(const QCommandLineParser& /*parser*/)
{
    print(fengReproduction());
    return ExitDone;
}

/// Each prints its table and returns the exit status.
const std::map<std::string, int (*)(const QCommandLineParser&)> reproductions{
    {"chong", reproduceChong},
    {"feng", reproduceFeng},
    {"qiu", reproduceQiu},
};

std::string paperNames()
{
    std::vector<std::string> names;
    names.reserve(reproductions.size());
    for (const auto& [name, reproduce] : reproductions)
        names.push_back(name);
    return joined(names);
}

void declareReproduce(QCommandLineParser& parser)
{
    parser.addPositionalArgument("PAPER", QString::fromStdString(paperNames()));
    parser.addOptions({
        {"table", Cli::tr("For qiu: its printed cells, or our runs of its experiments."), "cells|runs", "cells"},
        {"from", Cli::tr("For chong, and qiu's runs: take our runs from this study, not the examples."), "STUDY"},
        {"studies", Cli::tr("For qiu: also save its tables as studies in this folder."), "FOLDER"},
        {"scenario", Cli::tr("With --studies: keep only the scenarios that are named."), "NAME"},
    });
    declareRunOptions(parser);
}

int reproducePaper(const QCommandLineParser& parser)
{
    const std::string name = parser.positionalArguments().front().toLower().toStdString();
    const auto paper = reproductions.find(name);
    if (paper == reproductions.end())
        throw InputError(fill(Text::tr("%1: there is no such paper. There are: %2."), name, paperNames()));
    const int status = paper->second(parser);
    tell(originLegend());
    return status;
}

} // namespace

Command reproduceCommand()
{
    return {.name = "reproduce",
            .summary = Cli::tr("Print a paper's published figures beside ours."),
            .declare = declareReproduce,
            .run = reproducePaper,
            .fewestArguments = 1,
            .mostArguments = 1};
}

} // namespace fedprint
