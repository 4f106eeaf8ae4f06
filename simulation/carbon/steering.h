#pragma once

#include "simulation/carbon/pricing.h"

namespace fedprint
{

/// Sets each group's share of a round under carbon-aware selection, where the trace does not name the clients.
void favourCleanGroups(const Work& typical, double participation, const Scenario& scenario, Pricing& pricing);

} // namespace fedprint
