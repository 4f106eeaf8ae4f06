#pragma once

#include "simulation/graph/architecture.h"
#include "simulation/kernels/fused_model.h"

namespace fedprint
{

/// The model as the fused kernels' layers, if its graph is one that they compute.
std::optional<kernels::Layers> fusedLayersOf(const Architecture& model);

} // namespace fedprint
