#include "app/cli/study_options.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

namespace fedprint
{

// Each prints its table and returns the exit status.
int reproduceQiu(const QCommandLineParser& parser);
int reproduceChong(const QCommandLineParser& parser);
int reproduceFeng(const QCommandLineParser& parser);

namespace
{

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
    parser.addOption({"studies", Cli::tr("For qiu: also save its tables as studies in this folder."), "FOLDER"});
    declareRunOptions(parser);
}

int reproducePaper(const QCommandLineParser& parser)
{
    const std::string name = parser.positionalArguments().front().toLower().toStdString();
    const auto paper = reproductions.find(name);
    if (paper == reproductions.end())
        throw InputError(fill(Text::tr("%1: there is no such paper. There are: %2."), name, paperNames()));
    return paper->second(parser);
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
