#include "models/document/project_text.h"

#include "models/base/format.h"
#include "models/base/user_text.h"
#include "models/catalogue/entry.h"
#include "models/document/project.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <set>

namespace fedprint
{
namespace
{

struct ProjectText {
    Q_DECLARE_TR_FUNCTIONS(ProjectText)
};

} // namespace

bool differsByGroup(const Scenario& scenario, const std::string& key)
{
    const auto [setting, site] = findSetting(key);
    if (!setting->perSite || site != SettingRef::EveryGroup)
        return false;
    const Value first = setting->access.get(scenario, 0);
    for (int group = 1; group < std::ssize(scenario.deployment.clients); ++group)
        if (setting->access.get(scenario, group) != first)
            return true;
    return false;
}

QString shownValue(const Scenario& scenario, const std::string& key)
{
    if (key == Project::fleetKey)
        return formatCount(std::ssize(scenario.deployment.clients));
    if (differsByGroup(scenario, key))
        return ProjectText::tr("various");
    const Setting& setting = *findSetting(key).setting;
    const Value value = valueOf(scenario, key);
    const std::string text = valueText(value);
    if (text.empty())
        return ProjectText::tr("not set");
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? ProjectText::tr("on") : ProjectText::tr("off");
    if (const double* number = std::get_if<double>(&value)) {
        constexpr int digits = 4;
        const QString shown = *number == std::floor(*number) ? fieldText(value) : formatNumber(*number, digits);
        return setting.unit.empty() ? shown : shown + QChar::Nbsp + QString::fromStdString(setting.unit);
    }
    if (const auto choice = std::ranges::find(setting.choices, text, &Choice::id); choice != setting.choices.end())
        return QString::fromStdString(choice->label);
    const bool listed = setting.lookup != Lookup::None && setting.lookup != Lookup::Model;
    const QString name = listed ? storedEntry(setting.lookup, scenario, text).name : QString();
    return shownName(name.isEmpty() ? QString::fromStdString(text) : name);
}

QString siteOfKey(const Scenario& scenario, const std::string& key)
{
    const auto [setting, site] = findSetting(key);
    if (!setting->perSite)
        return {};
    if (site == Access::ServerSite)
        return ProjectText::tr("Server");
    if (site == SettingRef::EveryGroup || scenario.deployment.clients.size() == 1)
        return ProjectText::tr("All sites");
    const Site& group = scenario.deployment.clients.at(static_cast<std::size_t>(site));
    return group.name.empty() ? ProjectText::tr("Site %1, %2")
                                    .arg(formatCount(site + 1), shownValue(scenario, siteKey(site, "location")))
                              : shownName(group.name);
}

QString differenceText(const Scenario& option, const std::string& key)
{
    if (key == Project::fleetKey)
        return ProjectText::tr("Groups of clients: %1").arg(shownValue(option, key));
    const DisplayUnit site{.symbol = siteOfKey(option, key)};
    return ProjectText::tr("%1: %2", "a setting and its value")
        .arg(site.heading(QString::fromStdString(findSetting(key).setting->label)), shownValue(option, key));
}

QStringList projectLines(const Scenario& shared)
{
    const Deployment& deployment = shared.deployment;
    std::set<std::string> places;
    for (const Site& group : deployment.clients)
        places.insert(group.location);
    const std::optional<double> size =
        deployment.scale.parameters ? deployment.scale.parameters : shared.estimate.parameters;
    const QString model = size ? ProjectText::tr("%1 parameters").arg(formatNumber(*size))
                               : shownValue(shared, "training.model") + " · " + shownValue(shared, "training.dataset");
    const std::int64_t clients = deployment.scale.clients.value_or(shared.training.clients);
    const QString where = places.size() == 1 ? shownValue(shared, "clients.location")
                                             : ProjectText::tr("%1 locations").arg(formatCount(std::ssize(places)));
    const double runs = deployment.scale.runsPerYear;
    constexpr std::int64_t mostSites = 100;
    const QString many = clients <= mostSites ? ProjectText::tr("%1 sites") : ProjectText::tr("%1 devices");
    return {model, (clients == 1 ? ProjectText::tr("One site") : many.arg(formatCount(clients))) + " · " + where,
            runs == 1 ? ProjectText::tr("One run a year") : ProjectText::tr("%1 runs a year").arg(formatNumber(runs))};
}

} // namespace fedprint
