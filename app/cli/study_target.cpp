#include "app/cli/study_target.h"

#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{
namespace
{

int siteFrom(const QCommandLineParser& parser, const Scenario& scenario)
{
    const QString site = parser.value("site").toLower();
    if (site == "clients")
        return SettingRef::EveryGroup;
    if (site == "server")
        return Access::ServerSite;
    const int group = site.section('.', -1).toInt();
    if (group < 1 || group > std::ssize(scenario.deployment.clients)) {
        throw InputError(fill(Text::tr("--site: must be clients, server or a group from 1 to %1, not \"%2\"."),
                              scenario.deployment.clients.size(), site.toStdString()));
    }
    return group - 1;
}

} // namespace

void declareTargetOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"into", Cli::tr("Put it into this study, which is saved in place unless --save is given."), "STUDY"},
        {"save", Cli::tr("Save the study here; without --into, a new one."), "STUDY"},
        {"scenario", Cli::tr("The scenario to change or start from; the first by default."), "NAME"},
        {"site", Cli::tr("The site that takes the figures."), "clients|server|N", "clients"},
        {"set", Cli::tr("Also change a setting of that scenario."), "KEY=VALUE"},
    });
}

std::optional<StudyTarget> targetFrom(const QCommandLineParser& parser)
{
    if (!parser.isSet("into") && !parser.isSet("save")) {
        for (const char* option : {"scenario", "site", "set"}) {
            if (parser.isSet(option))
                throw InputError(fill(Text::tr("--%1 needs a study: give --into or --save."), option));
        }
        return std::nullopt;
    }
    const QString path = parser.value(parser.isSet("save") ? "save" : "into");
    if (isExample(path))
        throw InputError(Text::tr("An example cannot be changed: give --save."));
    StudyTarget target{.saver = StudySaver(path, parser.value("into")),
                       .study = parser.isSet("into") ? loadStudy(parser.value("into")) : newStudy(),
                       .path = path,
                       .isNew = !parser.isSet("into")};
    if (parser.isSet("scenario"))
        target.scenario = scenarioNamed(target.study, parser.value("scenario").toStdString(), "--scenario");
    target.site = siteFrom(parser, target.study.scenarios[target.scenario]);
    return target;
}

void applySetOptions(Scenario& scenario, const QCommandLineParser& parser)
{
    applyAssignments(scenario, optionValues(parser, "set"));
}

bool saveTarget(StudyTarget& target)
{
    if (!target.saver.finish(target.study))
        return false;
    tell(fill(Text::tr("Saved %1."), target.path.toStdString()));
    return true;
}

} // namespace fedprint
