#pragma once

#include "simulation/engine/planned/traced_value.h"

namespace fedprint::planned
{

/// A node's argument, or `absent`. One that is only known while the graph runs is not plannable.
std::int64_t wholeArgument(const GraphNode& node, std::string_view name, std::int64_t absent);
double realArgument(const GraphNode& node, std::string_view name, double absent);
TensorShape listArgument(const GraphNode& node, std::string_view name);

/// The outputs of a node that only rearranges `self`; empty for any other node.
std::vector<TracedValue> viewsBy(const ModelGraph& graph, const GraphNode& node, const TracedValue& self);

/// Layers never write in place, so no value may be read after a node has changed it through another view.
void requireNoReadAfterChange(const ModelGraph& graph);

} // namespace fedprint::planned
