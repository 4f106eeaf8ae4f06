#include "models/document/project.h"

#include "models/document/setting_order.h"

#include <algorithm>
#include <iterator>

namespace fedprint
{
namespace
{

int groupCount(const Scenario& scenario)
{
    return static_cast<int>(scenario.deployment.clients.size());
}

bool affects(const Setting& setting, const Scenario& option)
{
    // Pooled training has no clients, but their number still sets how much data it gets.
    return !setting.applies || setting.applies(option) || setting.key == "training.clients";
}

using Options = std::vector<const Scenario*>;
using SettingCell = std::pair<const Setting*, int>;

Value valueAt(const Scenario& option, const SettingCell& cell)
{
    return cell.first->access.get(option, cell.second);
}

/// The other modes are derived from a federation, so it speaks first.
Options federationsFirst(const std::vector<Scenario>& scenarios)
{
    Options options;
    options.reserve(scenarios.size());
    for (const Scenario& option : scenarios)
        options.push_back(&option);
    std::ranges::stable_partition(options, [](const Scenario* one) { return one->training.mode == Mode::Federated; });
    return options;
}

template <typename Predicate>
Options those(const Options& options, const Predicate& holds)
{
    Options chosen;
    std::ranges::copy_if(options, std::back_inserter(chosen), [&holds](const Scenario* one) { return holds(*one); });
    return chosen;
}

Options withGroupsOf(const Scenario& shared, const Options& options)
{
    return those(options, [&shared](const Scenario& option) { return groupCount(option) == groupCount(shared); });
}

/// The first option with the most common value.
template <typename Read>
const Scenario& mostUsual(const Options& options, const Read& read)
{
    std::map<Value, int> counts;
    for (const Scenario* option : options)
        ++counts[read(*option)];
    return **std::ranges::max_element(options, {}, [&](const Scenario* option) { return counts[read(*option)]; });
}

/// Calls `visit` with each cell in which an option departs from `shared`, and the options that have that cell.
template <typename Visit>
void forEachUnevenCell(const Scenario& shared, const Options& options, const Visit& visit)
{
    const Options sameFleet = withGroupsOf(shared, options);
    std::vector<int> unevenGroups;
    for (std::size_t group = 0; group < shared.deployment.clients.size(); ++group)
        if (std::ranges::any_of(sameFleet, [&](const Scenario* option) {
                return option->deployment.clients[group] != shared.deployment.clients[group];
            }))
            unevenGroups.push_back(static_cast<int>(group));
    const auto visitIfUneven = [&](const SettingCell& cell, const Options& holders) {
        const Value value = valueAt(shared, cell);
        if (std::ranges::any_of(holders, [&](const Scenario* option) { return valueAt(*option, cell) != value; }))
            visit(cell, holders);
    };
    for (const Setting& setting : settings()) {
        if (setting.perSite) {
            visitIfUneven({&setting, Access::ServerSite}, options);
            for (const int group : unevenGroups)
                visitIfUneven({&setting, group}, sameFleet);
        } else if (setting.key != "name") {
            visitIfUneven({&setting, SettingRef::EveryGroup}, options);
        }
    }
}

Scenario guessedProject(const Options& options)
{
    Scenario shared =
        mostUsual(options, [](const Scenario& one) { return Value(static_cast<double>(groupCount(one))); });
    forEachUnevenCell(shared, options, [&shared](const SettingCell& cell, const Options& holders) {
        const Setting& setting = *cell.first;
        Options voters = those(holders, [&setting](const Scenario& option) { return affects(setting, option); });
        if (voters.empty())
            return;
        if (setting.stage == Stage::Training && voters.front()->training.mode == Mode::Federated)
            voters = those(voters, [](const Scenario& option) { return option.training.mode == Mode::Federated; });
        const auto read = [&cell](const Scenario& option) { return valueAt(option, cell); };
        setting.access.set(shared, cell.second, read(mostUsual(voters, read)));
    });
    return shared;
}

void addFigures(const Scenario& from, Scenario& to)
{
    to.figures.hardware.insert(from.figures.hardware.begin(), from.figures.hardware.end());
    to.figures.locations.insert(from.figures.locations.begin(), from.figures.locations.end());
}

} // namespace

Project::Project(const Study& study)
{
    const Options options = federationsFirst(study.scenarios);
    const Scenario values = study.project ? *study.project : guessedProject(options);
    // What is no setting, such as the figures and an imported run, comes from an option.
    const Options sameFleet = withGroupsOf(values, options);
    m_shared = *(sameFleet.empty() ? options : sameFleet).front();
    const bool agreedFleet = withGroupsOf(m_shared, options).size() == options.size();
    std::vector<Site> groups =
        sameFleet.empty() && agreedFleet ? m_shared.deployment.clients : values.deployment.clients;
    m_shared.training = values.training;
    m_shared.estimate = values.estimate;
    m_shared.deployment = values.deployment;
    m_shared.deployment.clients = std::move(groups);
    m_shared.trust = values.trust;
    for (const Scenario* option : options) {
        addFigures(*option, m_shared);
        std::erase_if(m_shared.sweep, [option](const SweepAxis& axis) {
            return std::ranges::find(option->sweep, axis) == option->sweep.end();
        });
        if (groupCount(*option) != groupCount(m_shared))
            m_ownFleet.insert(option->id);
    }
    addFigures(values, m_shared);

    forEachUnevenCell(m_shared, options, [&](const Cell& cell, const Options& holders) {
        const Value first = valueAt(*holders.front(), cell);
        const auto agrees = [&](const Scenario* option) { return valueAt(*option, cell) == first; };
        if (holders.size() == options.size() && std::ranges::all_of(holders, agrees))
            return cell.first->access.set(m_shared, cell.second, first);
        for (const Scenario* option : holders)
            if (affects(*cell.first, *option) && valueAt(*option, cell) != valueAt(m_shared, cell))
                m_own[option->id].insert(cell);
    });
}

Scenario Project::sharedAfter(const std::vector<Scenario>& before, const std::vector<Scenario>& after) const
{
    std::map<ScenarioId, const Scenario*> earlier;
    for (const Scenario& option : before)
        earlier.emplace(option.id, &option);
    const Options kept =
        those(federationsFirst(after), [&earlier](const Scenario& option) { return earlier.contains(option.id); });
    Scenario shared = m_shared;
    const Options hadFleet = those(kept, [this](const Scenario& option) { return !m_ownFleet.contains(option.id); });
    const bool fleetMoved = !hadFleet.empty() && withGroupsOf(shared, hadFleet).empty();
    if (fleetMoved) {
        const auto ownCells = [this](const Scenario* option) {
            const auto own = m_own.find(option->id);
            return own == m_own.end()
                       ? 0
                       : std::ranges::count_if(own->second, [](const Cell& cell) { return cell.second >= 0; });
        };
        shared.deployment.clients = (*std::ranges::min_element(hadFleet, {}, ownCells))->deployment.clients;
    }
    forEachUnevenCell(m_shared, kept, [&](const Cell& cell, const Options& holders) {
        if (cell.second >= 0 && fleetMoved)
            return;
        const Value value = valueAt(m_shared, cell);
        const Options followers = those(holders, [&](const Scenario& option) {
            return (cell.second < 0 || !m_ownFleet.contains(option.id)) &&
                   valueAt(*earlier.at(option.id), cell) == value;
        });
        const auto stayed = [&](const Scenario* option) { return valueAt(*option, cell) == value; };
        if (!followers.empty() && std::ranges::none_of(followers, stayed))
            cell.first->access.set(shared, cell.second, valueAt(*followers.front(), cell));
    });
    return shared;
}

bool Project::owns(const Scenario& option, const Cell& cell) const
{
    const auto own = m_own.find(option.id);
    return (own != m_own.end() && own->second.contains(cell)) || (cell.second >= 0 && m_ownFleet.contains(option.id));
}

bool Project::differs(const Scenario& option, const std::string& key) const
{
    if (key == fleetKey)
        return m_ownFleet.contains(option.id);
    const SettingRef ref = findSetting(key);
    if (!ref.setting->perSite || ref.site != SettingRef::EveryGroup)
        return owns(option, {ref.setting, ref.site});
    const auto own = m_own.find(option.id);
    if (own == m_own.end())
        return false;
    const auto firstGroup = own->second.lower_bound({ref.setting, 0});
    return firstGroup != own->second.end() && firstGroup->first == ref.setting;
}

std::vector<std::string> Project::differences(const Scenario& option) const
{
    std::vector<Cell> cells;
    if (const auto own = m_own.find(option.id); own != m_own.end()) {
        for (const Cell& cell : own->second) {
            if (!cells.empty() && cells.back().first == cell.first && cells.back().second != Access::ServerSite)
                cells.back().second = SettingRef::EveryGroup;
            else
                cells.push_back(cell);
        }
    }
    std::ranges::stable_sort(cells, {}, [](const Cell& cell) { return effectRank(*cell.first); });
    std::vector<std::string> keys;
    if (m_ownFleet.contains(option.id))
        keys.emplace_back(fleetKey);
    for (const auto& [setting, site] : cells)
        keys.push_back(setting->perSite ? siteKey(site, setting->key) : setting->key);
    return keys;
}

void Project::setIfFollowed(Scenario& option, const std::string& key, const Value& value) const
{
    const SettingRef ref = findSetting(key);
    if (!differs(option, key)) {
        setValue(option, key, value);
    } else if (ref.setting->perSite && ref.site == SettingRef::EveryGroup) {
        for (int group = 0; group < groupCount(option); ++group)
            if (!owns(option, {ref.setting, group}))
                setValue(option, siteKey(group, ref.setting->key), value);
    }
}

bool meansTheSameIn(const Scenario& one, const Scenario& other, const std::string& key)
{
    return key != "training.rounds" ||
           (one.training.mode == Mode::Centralised) == (other.training.mode == Mode::Centralised);
}

void copySetting(const Scenario& from, Scenario& to, const std::string& key)
{
    addFigures(from, to);
    const SettingRef ref = key == Project::fleetKey ? SettingRef() : findSetting(key);
    const bool ofGroups = !ref.setting || (ref.setting->perSite && ref.site != Access::ServerSite);
    if (!ofGroups) {
        ref.setting->access.set(to, ref.site, ref.setting->access.get(from, ref.site));
    } else if (!ref.setting) {
        to.deployment.clients = from.deployment.clients;
        std::erase_if(to.sweep, [&to](const SweepAxis& axis) { return findSetting(axis.key).site >= groupCount(to); });
    } else if (groupCount(from) == groupCount(to)) {
        for (int group = 0; group < groupCount(to); ++group)
            if (ref.site == group || ref.site == SettingRef::EveryGroup)
                ref.setting->access.set(to, group, ref.setting->access.get(from, group));
    }
}

} // namespace fedprint
