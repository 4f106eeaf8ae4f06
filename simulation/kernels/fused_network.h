#pragma once

#include "simulation/kernels/instruction_set.h"

#include <memory>
#include <span>

namespace fedprint::kernels
{

/// Unpadded 5×5 convolutions, each with ReLU and 2×2 max-pool, then dense layers with ReLU between them.
struct Architecture {
    std::int64_t channels = 1; ///< The number of features, for a plain vector.
    std::int64_t side = 1;
    std::vector<std::int64_t> convolutions; ///< Output channels of each.
    std::vector<std::int64_t> hidden;       ///< Units of each dense layer before the last.
    std::int64_t classes = 0;
};

/// One client's optimiser, as PyTorch's SGD or Adam with their other settings at the defaults.
struct StepRule {
    bool adam = false;
    double learningRate = 0.01;
    double momentum = 0;
    double proximalMu = 0;             ///< Pulls towards the weights that training began with.
    std::span<const float> correction; ///< Added to every gradient; may be empty.
    bool sumGradients = false;         ///< Needed for `meanGradient()`.
};

/// Trains and evaluates a small network on one thread, allocating only when a batch is larger than any before.
/// Flat vectors are in PyTorch's order and layouts: each layer's weight, then its bias.
class FusedNetwork
{
public:
    /// Throws std::invalid_argument when the image is too small for the convolutions.
    explicit FusedNetwork(const Architecture& architecture, InstructionSet set = bestInstructionSet());
    ~FusedNetwork();

    std::int64_t parameterCount() const;
    void load(std::span<const float> parameters);
    void store(std::span<float> parameters) const;

    /// Makes room for a batch. Inputs written before may be lost.
    void reserve(std::int64_t rows);
    /// Where to write one sample of the batch, as [channel][y][x].
    std::span<float> input(std::int64_t row);

    /// Runs the first `rows` inputs through the network.
    void forward(std::int64_t rows);
    std::span<const float> logits(std::int64_t row) const;

    /// Resets the optimiser. Call it after `load()`.
    void beginTraining(const StepRule& rule);
    /// One step on the mean cross-entropy of as many inputs as there are labels. Returns their summed loss.
    double step(std::span<const std::int32_t> labels);
    /// Over the steps since `beginTraining()`, without the proximal term and the correction.
    void meanGradient(std::span<float> gradient) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

/// The loss of one sample. Its softmax goes to `probabilities`, if given.
double crossEntropy(std::span<const float> logits, std::int32_t label, float* probabilities = nullptr);

} // namespace fedprint::kernels
