#pragma once

#include "simulation/engine/learner/learner.h"

namespace fedprint
{

/// Looks inside one trained model, in evaluation mode. Several workers may use it at once.
///
/// Inputs are laid out as a SampleSet's, one after another: pixels from 0 to 1 before standardisation, or values.
class Inspector
{
public:
    virtual ~Inspector() = default;

    /// Writes what the head reads for each sample.
    virtual void features(Split split, std::span<const std::int32_t> rows, std::span<float> features,
                          const std::stop_token& stop) const = 0;

    virtual std::vector<float> logits(std::span<const float> inputs, const std::stop_token& stop) const = 0;

    /// For each direction, which weighs every logit of every input, the gradient of that weighted sum by the inputs.
    virtual std::vector<std::vector<float>> gradients(std::span<const float> inputs,
                                                      const std::vector<std::vector<float>>& directions,
                                                      const std::stop_token& stop) const = 0;
};

/// The one that goes with learnersFor(). The workload and the state must outlive it.
std::unique_ptr<Inspector> inspectorFor(const Workload& workload, std::span<const float> state);

/// The same with LibTorch's operators, for any model on any device.
std::unique_ptr<Inspector> generalInspector(const Workload& workload, std::span<const float> state);

} // namespace fedprint
