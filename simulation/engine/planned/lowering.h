#pragma once

#include "simulation/engine/learner/learner.h"
#include "simulation/engine/planned/layer_list.h"

namespace fedprint::planned
{

/// Turns a model's graph into layers, up to its logits or to what its head reads. Throws NotPlannable.
LayerList lowerGraph(const Workload& workload, Index panel, bool bfloat16, bool toFeatures);

} // namespace fedprint::planned
