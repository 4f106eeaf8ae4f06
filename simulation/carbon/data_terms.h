#pragma once

#include "simulation/carbon/resolve.h"
#include "simulation/scenario/scenario.h"

// The ranged inputs that belong to no device.
namespace fedprint
{

/// The network's kWh/GB on one link, or the router's watts under `network.model=link`. Unless the user narrows it, its
/// range holds the other method's result too.
Input networkRateOf(const NetworkSpec& network, Link link, double linkMbps);

/// The same without its range, which is slow to work out.
double centralNetworkRate(const NetworkSpec& network, Link link);

/// In W/TB.
Input storagePowerOf(const NetworkSpec& network);

/// What a pooled estimate's training is divided by; exactly 1 for any other scenario.
Input extraPassesOf(const Scenario& scenario);

} // namespace fedprint
