#pragma once

#include "simulation/graph/graph.h"

namespace fedprint
{

/// Whether a value holds a row of class scores for each sample.
bool givesScores(const ModelGraph& graph, ValueId value);

/// Completes a graph that was read from an export: which buffers are batch norm's, which token is padding, what keeps
/// the model from being trained, and what its user should know.
void reviewExport(ModelGraph& graph);

} // namespace fedprint
