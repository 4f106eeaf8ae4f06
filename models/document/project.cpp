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

/// The option whose value wins the vote that Project's constructor describes. Earlier options win what is left.
template <typename Read, typename Counts>
const Scenario& winnerOf(const std::vector<const Scenario*>& options, const Read& read, const Counts& counts,
                         const Scenario* earlier)
{
    std::map<Value, int> votes;
    for (const Scenario* option : options)
        votes[read(*option)] += counts(*option) ? 1 : 0;
    return **std::ranges::max_element(options, {}, [&](const Scenario* option) {
        const Value value = read(*option);
        return std::pair(votes[value], earlier != nullptr && read(*earlier) == value);
    });
}

void addFigures(const Scenario& from, Scenario& to)
{
    to.figures.hardware.insert(from.figures.hardware.begin(), from.figures.hardware.end());
    to.figures.locations.insert(from.figures.locations.begin(), from.figures.locations.end());
}

} // namespace

Project::Project(const std::vector<Scenario>& options, const Project* earlier)
{
    std::vector<const Scenario*> all;
    all.reserve(options.size());
    for (const Scenario& option : options)
        all.push_back(&option);
    std::ranges::stable_partition(all, [](const Scenario* option) { return option->training.mode == Mode::Federated; });

    m_shared = winnerOf(
        all, [](const Scenario& option) { return Value(static_cast<double>(groupCount(option))); },
        [earlier](const Scenario& option) { return !earlier || !earlier->m_ownFleet.contains(option.id); },
        earlier ? &earlier->m_shared : nullptr);
    std::vector<const Scenario*> sameFleet;
    for (const Scenario* option : all) {
        m_options.insert(option->id);
        addFigures(*option, m_shared);
        std::erase_if(m_shared.sweep, [option](const SweepAxis& axis) {
            return std::ranges::find(option->sweep, axis) == option->sweep.end();
        });
        if (groupCount(*option) == groupCount(m_shared))
            sameFleet.push_back(option);
        else
            m_ownFleet.insert(option->id);
    }

    std::vector<int> unevenGroups;
    for (std::size_t group = 0; group < m_shared.deployment.clients.size(); ++group)
        if (std::ranges::any_of(sameFleet, [&](const Scenario* option) {
                return option->deployment.clients[group] != m_shared.deployment.clients[group];
            }))
            unevenGroups.push_back(static_cast<int>(group));
    for (const Setting& setting : settings()) {
        if (setting.perSite) {
            shareCell(all, {&setting, Access::ServerSite}, earlier);
            for (const int group : unevenGroups)
                shareCell(sameFleet, {&setting, group}, earlier);
        } else if (setting.key != "name") {
            shareCell(all, {&setting, SettingRef::EveryGroup}, earlier);
        }
    }
}

void Project::shareCell(const std::vector<const Scenario*>& options, const Cell& cell, const Project* earlier)
{
    const Setting& setting = *cell.first;
    const auto read = [&](const Scenario& option) { return setting.access.get(option, cell.second); };
    const Value first = read(m_shared);
    if (std::ranges::all_of(options, [&](const Scenario* option) { return read(*option) == first; }))
        return;
    std::vector<const Scenario*> affected;
    std::ranges::copy_if(options, std::back_inserter(affected),
                         [&setting](const Scenario* option) { return affects(setting, *option); });
    if (affected.empty())
        return;
    // Other modes derive their rounds and batches from a federation's, so they must not outvote it.
    const bool federationLeads = setting.stage == Stage::Training && affected.front()->training.mode == Mode::Federated;
    const auto counts = [&](const Scenario& option) {
        if (federationLeads && setting.key == "training.rounds" && option.training.mode != Mode::Federated)
            return false;
        if (earlier && earlier->m_options.contains(option.id))
            return !earlier->owns(option, cell);
        return !federationLeads || option.training.mode == Mode::Federated;
    };
    const bool wasThere = earlier && cell.second < groupCount(earlier->m_shared);
    const Value value = read(winnerOf(affected, read, counts, wasThere ? &earlier->m_shared : nullptr));
    setting.access.set(m_shared, cell.second, value);
    for (const Scenario* option : affected)
        if (read(*option) != value)
            m_own[option->id].insert(cell);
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
