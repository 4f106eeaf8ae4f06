#include "app/cli/lead_options.h"

#include "models/registry/chart_registry.h"

namespace fedprint
{

void declareLeadOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"show", Cli::tr("The scenario to lead with."), "NAME"},
        {"at", Cli::tr("The point of a sweep to lead with."), "KEY=VALUE"},
    });
}

std::optional<std::size_t> leadFrom(const QCommandLineParser& parser, const Results& results)
{
    if (!parser.isSet("show") && !parser.isSet("at"))
        return std::nullopt;
    return findOutcome(results, parser.isSet("show") ? std::optional(parser.value("show").toStdString()) : std::nullopt,
                       optionValues(parser, "at"));
}

} // namespace fedprint
