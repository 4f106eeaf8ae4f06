#pragma once

#include "models/base/table.h"
#include "simulation/analysis/results.h"

// Qiu et al., "Can Federated Learning Save the Planet?" (2020).
namespace fedprint
{

/// Every printed cell of Tables 1, 4, 6 and 7 beside the figure that its inputs give, without and with the network.
Table qiuReproduction();

/// The example studies of published data, by name.
std::vector<std::pair<QString, Study>> qiuStudies();

/// Whether any scenario is one of the paper's.
bool citesQiu(const Study& study);

/// Whether the paper's scenarios count the network.
bool countsQiuNetwork(const Study& study);

/// Puts the network term of their Eq. 1 into the paper's scenarios, or leaves it out as their tables do.
void setQiuNetwork(Study& study, bool counted);

} // namespace fedprint
