#pragma once

#include "simulation/kernels/instruction_set.h"

#include <memory>
#include <span>
#include <stop_token>

namespace fedprint::kernels
{

/// Unpadded 5×5 convolutions, each with ReLU and 2×2 max-pool, then dense layers with ReLU between them.
struct Layers {
    std::int64_t channels = 1; ///< The number of features, for a plain vector.
    std::int64_t side = 1;
    std::vector<std::int64_t> convolutions; ///< Output channels of each.
    std::vector<std::int64_t> hidden;       ///< Units of each dense layer before the last.
    std::int64_t classes = 0;
};

/// PyTorch's SGD or Adam, with their other settings at the defaults.
struct StepRule {
    bool adam = false;
    float learningRate = 0.01F;
    float momentum = 0;
    float proximal = 0;        ///< The pull towards Buffer::Anchor.
    bool corrected = false;    ///< Buffer::Correction is added to every gradient.
    bool sumGradients = false; ///< Gradients are added to Buffer::GradientSum before either of those.
    float weightDecay = 0;
};

/// The vectors that a step uses, each as long as the parameters. SGD's velocity is the first moment.
enum class Buffer { Parameters, FirstMoment, SecondMoment, Anchor, Correction, GradientSum };

/// Trains and evaluates a small network on one thread, allocating only when a batch is larger than any before.
/// Flat vectors are in PyTorch's order and layouts: each layer's weight, then its bias.
class FusedModel
{
public:
    /// Throws std::invalid_argument when the image is too small for the convolutions.
    explicit FusedModel(const Layers& layers, InstructionSet set = bestInstructionSet());
    ~FusedModel();

    /// An empty `flat` means zeros. Load every buffer that the rule needs before a step.
    void load(Buffer buffer, std::span<const float> flat);
    void store(Buffer buffer, std::span<float> flat) const;

    /// Makes room for a batch. Inputs written before may be lost.
    void reserve(std::int64_t rows);
    /// Where to write one sample of the batch, as [channel][y][x].
    std::span<float> input(std::int64_t row);

    /// Runs the first `rows` inputs through the network. Throws Cancelled on a stop request.
    void forward(std::int64_t rows, const std::stop_token& stop = {});
    std::span<const float> logits(std::int64_t row) const;

    /// One step on the mean cross-entropy of as many inputs as there are labels, which it returns. `number` counts
    /// from 1. After Cancelled, load the parameters again.
    double step(std::span<const std::int32_t> labels, const StepRule& rule, std::int64_t number,
                const std::stop_token& stop = {});

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace fedprint::kernels
