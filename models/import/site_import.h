#pragma once

#include "simulation/import/imported.h"
#include "simulation/scenario/scenario.h"

namespace fedprint
{

/// A row of a site list, looked up in the catalogues.
struct MatchedSite {
    ListedSite listed;
    std::string location;     ///< What the setting will store; empty when the row names none.
    std::string locationName; ///< Empty when unknown.
    std::string hardwareName; ///< The catalogue's; empty when unknown.
    std::optional<double> cataloguePowerW;
    std::string locationProblem; ///< Why the row cannot be used as it is, with suggestions.
    std::string hardwareProblem;

    std::string problem() const { return locationProblem.empty() ? hardwareProblem : locationProblem; }
};

MatchedSite matchSite(const ListedSite& listed);
std::vector<MatchedSite> matchSites(const std::vector<ListedSite>& listed);

/// How many clients the list has: a row without a count is one. Absent for a list of shares.
std::optional<double> listedClients(const std::vector<MatchedSite>& sites);

/// Makes the sites the scenario's fleet; what a row leaves out is as in the group of its name, or else the first.
/// Throws InputError, naming the row, and then changes nothing.
void setFleet(Scenario& scenario, const std::vector<MatchedSite>& sites, bool setClients, const std::string& file);

} // namespace fedprint
