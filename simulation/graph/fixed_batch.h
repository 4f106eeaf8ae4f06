#pragma once

#include "simulation/graph/graph.h"

// A model that was exported without `dynamic_shapes` has its batch size written into some nodes. What follows guesses
// which of their numbers is the batch, so a learner checks the guess against the exported batch size before it trains.
namespace fedprint
{

/// The name of the node's argument that may hold the batch size; empty if it has none.
std::string_view sizesArgumentOf(const GraphNode& node);

/// That argument's numbers for another batch size. `self` is the shape that the node's `self` has in that batch.
TensorShape sizesForBatch(const ModelGraph& graph, const GraphNode& node, const TensorShape& self, std::int64_t batch);

} // namespace fedprint
