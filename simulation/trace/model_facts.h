#pragma once

#include "simulation/strategies/strategy.h"
#include "simulation/trace/trace.h"

#include <string_view>

namespace fedprint
{

/// A table's row is one channel, one high and as wide as it has features.
struct InputShape {
    std::int64_t channels = 1;
    std::int64_t height = 1;
    std::int64_t width = 1;

    bool operator==(const InputShape&) const = default;

    std::int64_t size() const { return channels * height * width; }
};

/// One named tensor of a network, with PyTorch's name, shape and row-major layout.
struct TensorSlot {
    enum class Role { Weight, Bias, NormScale, NormShift, RunningMean, RunningVariance, BatchCounter };

    std::string name;
    Role role = Role::Weight;
    std::vector<std::int64_t> shape;
    std::int64_t offset = 0; ///< In the flat state.
    std::int64_t size = 0;
    std::int64_t fanIn = 0; ///< Of the layer, for a weight or bias.

    bool operator==(const TensorSlot&) const = default;
};

/// A network as one flat state of floats: the parameters in PyTorch's order, which ends with the head (the last linear
/// layer); then batch norm's running means and variances; then its batch counters.
///
/// `mlp` is fc1, fc2. `lenet` and `cnn` are conv1, conv2, fc1, fc2, and `convnet2` adds bn1 and bn2. `resnet18` has
/// timm's names. A head on its own is fc.
struct Architecture {
    std::optional<Model> model; ///< Unset for a head on its own.
    InputShape input;
    std::int64_t classes = 0;
    std::int64_t features = 0; ///< What the head reads.
    std::vector<TensorSlot> tensors;
    std::int64_t headOffset = 0;
    std::int64_t parameters = 0;
    std::int64_t counterOffset = 0;
    std::int64_t stateSize = 0;
    double forwardFlops = 0;  ///< Two for each multiply-add of the convolutions and linear layers.
    double trainingFlops = 0; ///< Forward, and the gradients of all weights and of every layer's input but the first.
    double activations = 0;   ///< Values that those layers put out for one sample.

    bool operator==(const Architecture&) const = default;

    bool hasBatchNorm() const { return stateSize > parameters; }
    std::int64_t headSize() const { return parameters - headOffset; }
    const TensorSlot& tensor(std::string_view name) const;
};

/// Throws InputError when the network cannot read such an input: a table, or too small an image. `resnet18` always
/// takes three channels, and repeats a grey one.
Architecture architectureOf(Model model, InputShape input, std::int64_t classes);

/// The head alone, as a linear model on the network's features.
Architecture headOf(const Architecture& network);

/// What is trained and exchanged under `spec`: only the head when fine-tuning it, all but the head when it is personal.
ModelFacts factsOf(const Architecture& network, const TrainingSpec& spec);

inline bool isRobust(Strategy strategy)
{
    return traitsOf(strategy).robust;
}

struct Traffic {
    double down = 0;
    double up = 0;
};

/// The bytes that one client moves in one round; none unless training is federated.
Traffic roundTraffic(const TrainingSpec& spec, const ModelFacts& model);

/// The bytes that a client downloads once, in the first round that it takes part in: the public set, and the frozen
/// part of the network when only the head is trained.
double setupBytes(const TrainingSpec& spec, const Architecture& network, double bytesPerSample);

/// How many others a client shares a mask with under secure aggregation.
std::int64_t maskNeighbours(std::int64_t cohort);

/// The most samples that join the batch before them rather than end an epoch on their own. Batch norm's gradients grow
/// without bound as a batch shrinks: one step on two small images wrecks ResNet-18.
std::int64_t mergedRemainder(std::int64_t batchSize, bool batchNorm);

/// Optimiser steps in one epoch. With batch norm, a client that holds a single sample takes none.
std::int64_t stepsPerEpoch(std::int64_t samples, std::int64_t batchSize, bool batchNorm);

} // namespace fedprint
