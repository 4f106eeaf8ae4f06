#pragma once

#include "simulation/scenario/settings.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace fedprint
{

/// What the options of a study have in common, and where each departs from that. Every option stores all of its
/// values, so the project is worked out from them and is no part of the file.
class Project
{
public:
    /// Stands where a key would for an option whose number of groups is not the project's.
    static constexpr const char* fleetKey = "clients";

    /// A setting's shared value is the one that most options have. Options that had their own value in `earlier` do
    /// not count and a tie keeps its value, so that editing one option does not move the project.
    explicit Project(const std::vector<Scenario>& options, const Project* earlier = nullptr);

    /// A scenario that holds the shared value of every setting.
    const Scenario& shared() const { return m_shared; }
    /// Whether the option has its own value for a full key, or its own groups for `fleetKey`.
    bool differs(const Scenario& option, const std::string& key) const;
    /// The keys in which the option differs, by their effect. A setting that differs in several groups has one key.
    std::vector<std::string> differences(const Scenario& option) const;

    /// Sets the value wherever the option follows the project. Throws InputError.
    void setIfFollowed(Scenario& option, const std::string& key, const Value& value) const;

private:
    using Cell = std::pair<const Setting*, int>; ///< A setting and its site.

    void shareCell(const std::vector<const Scenario*>& options, const Cell& cell, const Project* earlier);
    bool owns(const Scenario& option, const Cell& cell) const;

    Scenario m_shared;
    std::map<ScenarioId, std::set<Cell>> m_own;
    std::set<ScenarioId> m_ownFleet;
    std::set<ScenarioId> m_options;
};

/// Copies the value of a key from Project::differences(), with the catalogue figures that it names.
void copySetting(const Scenario& from, Scenario& to, const std::string& key);

} // namespace fedprint
