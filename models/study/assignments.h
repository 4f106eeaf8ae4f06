#pragma once

#include "simulation/scenario/scenario.h"

namespace fedprint
{

/// Applies `KEY=VALUE` and `KEY=V1,V2,...` texts, and looks up catalogue figures. Setting a key ends a sweep over it.
/// Throws InputError.
void applyAssignments(Scenario& scenario, const std::vector<std::string>& sets,
                      const std::vector<std::string>& sweeps = {});

} // namespace fedprint
