#pragma once

#include "simulation/engine/planned/layer_list.h"

namespace fedprint::planned
{

/// Where each buffer and its gradient lie in one block of memory, in floats for each sample. Those that are never
/// needed at the same time share a place.
struct BufferPlan {
    static constexpr Index Nowhere = -1;

    std::vector<Index> values;
    std::vector<Index> gradients;
    Index size = 0;
};

BufferPlan planBuffers(const LayerList& list, PassKind kind);

} // namespace fedprint::planned
