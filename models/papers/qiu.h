#pragma once

#include "models/papers/figure_origin.h"
#include "simulation/analysis/results.h"

// Qiu et al., "Can Federated Learning Save the Planet?" (2020).
namespace fedprint
{

/// Every printed cell of Tables 1, 4, 6 and 7 beside the figure that its inputs give, without and with the network.
/// The rounds and times are the paper's, so this checks its equation and not its experiments.
Table qiuReproduction();

/// Each simulated set-up at both of the paper's accuracies: our rounds and grams beside its own, where it has them.
Table qiuRunsTable(const std::vector<Results>& studies, FigureOrigin origin);

/// The example studies of published data, by name.
std::vector<std::pair<QString, Study>> qiuStudies();

/// Whether any scenario is one of the paper's.
bool citesQiu(const Study& study);

/// Whether the paper's scenarios count the network.
bool countsQiuNetwork(const Study& study);

/// Puts the network term of their Eq. 1 into the paper's scenarios, or leaves it out as their tables do.
void setQiuNetwork(Study& study, bool counted);

} // namespace fedprint
