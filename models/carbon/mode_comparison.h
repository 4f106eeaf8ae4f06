#pragma once

#include "simulation/analysis/results.h"
#include "simulation/quality/metric.h"

// Federated against centralised against each site alone, at equal quality.
namespace fedprint
{

/// Adds the scenario in its other two modes, with as many passes over the data, and makes the centralised one the
/// baseline. A mode that the study has already is reused. Returns the names of the three, federated first.
/// With `serverChosen`, even the default server is kept for pooled training.
/// Throws InputError for an imported or published scenario.
std::vector<std::string> addModeComparison(Study& study, std::size_t scenario, bool serverChosen = false);

struct EqualQuality {
    Metric metric;
    double score = 0;
};

/// Adds only the mode in which each site trains alone, likewise, and returns its index.
std::size_t addSitesAlone(Study& study, std::size_t scenario);

/// Reads the named scenarios at one target: the first one's own if it has one, else the best score that every
/// federated and centralised run among them reached. Returns it; changes nothing while no such score is known.
std::optional<EqualQuality> readAtEqualQuality(Study& study, const std::vector<std::string>& names);

/// How often a run goes through all the data, at the extrapolated size.
double plannedPasses(const Scenario& scenario);

/// Follows a federation's change from `before` to `after` in the options of other modes, which were `earlier`. An
/// option that made as many passes over the data still does, or the two would be compared at unequal work. Rounds or a
/// batch that the user chose stay.
void keepModesInStep(const std::vector<Scenario>& earlier, const Scenario& before, const Scenario& after,
                     std::vector<Scenario>& options);

} // namespace fedprint
