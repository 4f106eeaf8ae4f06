#pragma once

#include "simulation/graph/graph.h"

// Passes over a graph that change which of its tensors are trained.
namespace fedprint
{

/// Freezes all but the last layer. Batch norm then keeps to its running statistics.
void trainHeadOnly(ModelGraph& graph);

/// Freezes all but a classifier's last layer, and adds LoRA adapters to attention's query and value projections. A
/// graph that has adapters already stays as it is. Throws InputError when there is no such projection.
void addAdapters(ModelGraph& graph, std::int64_t rank);

} // namespace fedprint
