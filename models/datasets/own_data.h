#pragma once

#include "simulation/analysis/study.h"
#include "simulation/data/dataset.h"

// A user's own dataset: what was found in it, and its place in a study.
namespace fedprint
{

/// What the samples are, what is predicted, the trivial answer and the sites, then the dataset's remarks.
std::vector<std::string> datasetSummary(const Dataset& data);

/// A fleet with a group for each site is offered up to this many.
inline constexpr std::size_t mostSitesAsGroups = 500;

struct OwnData {
    TrainingSpec reading; ///< Its dataset, and the settings that say how to read that.
    bool isTable = false;
    std::vector<std::string> sites; ///< To make clients of; empty to leave the split as it is.
    bool sitesAsGroups = false;
};

/// Makes the scenario simulate on the data. A group that already has a site's name is kept as it is.
void useOwnData(Scenario& scenario, const OwnData& data);

} // namespace fedprint
