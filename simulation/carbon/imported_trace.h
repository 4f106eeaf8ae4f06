#pragma once

#include "simulation/carbon/footprint.h"

namespace fedprint
{

/// The hardware of the sites that train, as importedTrace() compares it with StatedWork::hardware. Neighbours that are
/// alike are named once.
std::vector<std::string> trainingHardwareOf(const Scenario& scenario);

} // namespace fedprint
