#pragma once

#include "simulation/graph/graph.h"

#include <memory>

namespace fedprint
{

/// A sample as a dataset holds it. A row of a table, or of tokens, is one channel, one high and as wide as it is long.
struct InputShape {
    std::int64_t channels = 1;
    std::int64_t height = 1;
    std::int64_t width = 1;

    auto operator<=>(const InputShape&) const = default;

    std::int64_t size() const { return channels * height * width; }
};

/// A model's graph, with all that is derived from it.
///
/// What training changes lies in one flat state of floats: the trained parameters in PyTorch's order, with the head's
/// last; then batch norm's running means and variances; then its batch counters. The head is the last trained layer.
struct Architecture {
    std::shared_ptr<const ModelGraph> graph;
    InputShape input;
    std::int64_t classes = 0;
    /// The values that the head reads for one sample; 0 when what follows the head reads earlier values too.
    std::int64_t features = 0;
    std::size_t headNode = 0;
    ValueId headInput{};

    std::vector<TensorSlot> tensors; ///< Those of the state.
    std::int64_t headOffset = 0;
    std::int64_t parameters = 0; ///< The trained ones.
    std::int64_t counterOffset = 0;
    std::int64_t stateSize = 0;
    std::vector<TensorSlot> frozen; ///< The other tensors, which lie in a flat array of their own.
    std::int64_t frozenSize = 0;

    std::int64_t totalParameters = 0;
    double frozenBytes = 0;
    std::int64_t layers = 0;  ///< Those with parameters, normalisations and embeddings included.
    double backwardShare = 0; ///< How far the backward pass reaches: 0 for the last layer alone, 1 for all.
    bool batchNorm = false;   ///< Some layer normalises by the statistics of the batch.

    // For one sample.
    double forwardFlops = 0;  ///< Two for each multiply-add of the convolutions and matrix products.
    double trainingFlops = 0; ///< Those, and the gradients that the trained parameters need.
    double activations = 0;   ///< Values that the same operations put out.

    std::int64_t headSize() const { return parameters - headOffset; }
    /// Throws std::logic_error when the state has no such tensor.
    const TensorSlot& tensor(std::string_view name) const;
};

Architecture layOut(ModelGraph graph, InputShape input);

/// The head and what follows it, as a model of its own that reads `features` values. There must be some.
Architecture headOf(const Architecture& model);

/// The last node that reads a parameter, and those parameters. With `trainedOnly`, frozen ones do not count.
struct LastLayer {
    std::size_t node = 0;
    std::vector<ValueId> parameters;
};
LastLayer lastLayerOf(const ModelGraph& graph, bool trainedOnly);

} // namespace fedprint
