#pragma once

#include "simulation/analysis/results.h"

namespace fedprint
{

/// Reads `KEY=VALUE`. Throws InputError.
Assignment parseAssignment(std::string_view text);

/// Applies `KEY=VALUE` and `KEY=V1,V2,...` texts, and looks up catalogue figures. Setting a key ends a sweep over it.
/// Throws InputError.
void applyAssignments(Scenario& scenario, const std::vector<std::string>& sets,
                      const std::vector<std::string>& sweeps = {});

} // namespace fedprint
