#pragma once

#include "simulation/analysis/study.h"
#include "simulation/scenario/settings.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace fedprint
{

/// What the options of a study have in common, and where each departs from that.
class Project
{
public:
    /// Stands where a key would for an option whose number of groups is not the project's.
    static constexpr const char* fleetKey = "clients";

    /// The values are those of `study.project`, except that what all options agree on is always the project's. A study
    /// without one gets the most common value of each setting.
    explicit Project(const Study& study);

    /// A scenario that holds the shared value of every setting.
    const Scenario& shared() const { return m_shared; }
    /// Whether the option has its own value for a full key, or its own groups for `fleetKey`.
    bool differs(const Scenario& option, const std::string& key) const;
    /// The keys in which the option differs, by their effect. A setting that differs in several groups has one key.
    std::vector<std::string> differences(const Scenario& option) const;

    /// Sets the value wherever the option follows the project. Throws InputError.
    void setIfFollowed(Scenario& option, const std::string& key, const Value& value) const;

    /// The shared values after an edit that turned the options `before` into `after` and was meant for the project.
    /// A value moves if every option that had it has moved.
    Scenario sharedAfter(const std::vector<Scenario>& before, const std::vector<Scenario>& after) const;

private:
    using Cell = std::pair<const Setting*, int>; ///< A setting and its site.

    bool owns(const Scenario& option, const Cell& cell) const;

    Scenario m_shared;
    std::map<ScenarioId, std::set<Cell>> m_own;
    std::set<ScenarioId> m_ownFleet;
};

/// Pooled training counts its rounds in passes over the data, so their number cannot be shared with other modes.
bool meansTheSameIn(const Scenario& one, const Scenario& other, const std::string& key);

/// Copies the value of a key from Project::differences(), with the catalogue figures that it names.
void copySetting(const Scenario& from, Scenario& to, const std::string& key);

} // namespace fedprint
