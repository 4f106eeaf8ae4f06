#pragma once

#include "simulation/graph/graph.h"

namespace fedprint
{

/// A model file is data, so only the operations listed here are ever run: ATen has others that open files.
enum class OperationKind {
    Unknown,
    Product,      ///< Convolutions and matrix products, whose work is counted.
    Light,        ///< Its work is negligible beside theirs.
    View,         ///< Light too, and its result may share memory with its first input.
    EstimateOnly, ///< Light too, but the learners cannot run it.
};

OperationKind kindOf(const GraphNode& node);

/// One matrix product or convolution within a node, for the graph's whole batch.
struct ProductCost {
    double multiplyAdds = 0;
    double outputs = 0;
    /// What each factor depends on. The backward pass repeats the work once for each factor that needs a gradient.
    std::vector<ValueId> left;
    std::vector<ValueId> right;
};

/// Throws std::out_of_range when the node lacks an argument or a dimension that its operation must have.
std::vector<ProductCost> productsOf(const ModelGraph& graph, const GraphNode& node);

} // namespace fedprint
