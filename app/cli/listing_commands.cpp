#include "app/cli/command.h"
#include "models/study/study_file.h"
#include "models/tables/settings_reference.h"

namespace fedprint
{

Command settingsCommand()
{
    return {.name = "settings",
            .summary = Cli::tr("List every setting with its range and default."),
            .declare =
                [](QCommandLineParser& parser) {
                    parser.addOption({"markdown", Cli::tr("As a page of the manual, not CSV.")});
                },
            .run = [](const QCommandLineParser& parser) -> int {
                print(parser.isSet("markdown") ? settingsMarkdown() : csvOf(settingsTable()));
                return ExitDone;
            }};
}

Command examplesCommand()
{
    return {.name = "examples",
            .summary = Cli::tr("List the example studies."),
            .declare = [](QCommandLineParser&) {},
            .run = [](const QCommandLineParser&) -> int {
                Table table{.columns = {"study", "title"}};
                for (const Example& example : examples())
                    table.rows.push_back({example.path.toStdString(), example.title.toStdString()});
                print(table);
                return ExitDone;
            }};
}

} // namespace fedprint
