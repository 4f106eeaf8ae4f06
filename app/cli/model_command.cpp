#include "app/cli/command.h"
#include "models/catalogue/model_catalogue.h"
#include "models/study/assignments.h"
#include "simulation/base/text.h"
#include "simulation/trace/model_library.h"

namespace fedprint
{
namespace
{

int describeModel(const QCommandLineParser& parser)
{
    Scenario scenario;
    scenario.training.dataset.clear();
    setValue(scenario, "training.model", parser.positionalArguments().front().toStdString());
    applyAssignments(scenario, optionValues(parser, "set"), {});
    print(modelTable(scenario, !scenario.training.dataset.empty()));
    if (modelDefinition(scenario.training.model)->fixedSizes) {
        std::ranges::for_each(usualArchitectureOf(scenario.training)->graph->notes, tell);
        if (const std::string obstacle = trainingObstacle(scenario.training.model); !obstacle.empty())
            tell(fill(Text::tr("It can only be estimated, because %1."), obstacle));
    }
    return ExitDone;
}

} // namespace

Command modelCommand()
{
    return {.name = "model",
            .summary = Cli::tr("Print a model's parameters, layers and work for one sample as CSV."),
            .declare =
                [](QCommandLineParser& parser) {
                    parser.addPositionalArgument(
                        "NAME|FILE", Cli::tr("A built-in model, a .pt2 export, or a Hugging Face config.json."));
                    parser.addOption(
                        {"set", Cli::tr("Change a setting. fedprint-cli settings lists the keys."), "KEY=VALUE"});
                },
            .run = describeModel,
            .fewestArguments = 1,
            .mostArguments = 1};
}

} // namespace fedprint
