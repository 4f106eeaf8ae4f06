#pragma once

#include "simulation/engine/learner/learner.h"

#include <ATen/core/Tensor.h>

namespace fedprint
{

/// One pass of a batch through a model.
struct ModelPass {
    const std::vector<at::Tensor>& state; ///< One for each of the architecture's tensors; the counters are not read.
    bool training = false;                ///< Dropout is on, and batch norm uses and updates its statistics.
    std::uint64_t seed = 0;               ///< Decides what the random layers draw.
    std::stop_token stop;                 ///< Heeded between layers, forward and backward.
};

/// Runs a model's graph node by node with LibTorch's operators. Several threads may use it at once.
///
/// Inputs are standardised NCHW images (best stored channels-last), or rows of values.
class TorchProgram
{
public:
    /// Puts the frozen tensors on the device. Throws InputError, naming the node, if this LibTorch cannot run one.
    explicit TorchProgram(const Workload& workload);
    ~TorchProgram();

    at::Tensor logits(const at::Tensor& inputs, const ModelPass& pass) const;
    /// What the head reads, as a row for each sample.
    at::Tensor features(const at::Tensor& inputs, const ModelPass& pass) const;

private:
    struct Step;

    at::Tensor run(const at::Tensor& inputs, const ModelPass& pass, std::size_t steps, ValueId result) const;
    at::Tensor runBatch(const at::Tensor& inputs, const ModelPass& pass, std::size_t steps, ValueId result) const;

    const Workload& m_workload;
    const ModelGraph& m_graph;
    std::vector<at::Tensor> m_frozen;
    std::vector<Step> m_steps;
};

/// The loss's gradient by each parameter; zeros for one that the loss does not depend on.
std::vector<at::Tensor> gradientsOf(const at::Tensor& loss, const std::vector<at::Tensor>& parameters);

/// A view into flat values for each tensor.
std::vector<at::Tensor> viewsOf(const std::vector<TensorSlot>& slots, const at::Tensor& values);

} // namespace fedprint
