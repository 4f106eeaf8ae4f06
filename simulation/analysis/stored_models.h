#pragma once

#include "simulation/scenario/scenario.h"

namespace fedprint
{

/// The scenario's figures, with the facts of every model file that it or its sweep names, so that a saved study can be
/// accounted without those files.
Figures figuresWithModelFiles(const Scenario& scenario);

} // namespace fedprint
