#pragma once

#include "simulation/trace/model_facts.h"
#include "simulation/trace/trainer.h"

#include <memory>
#include <span>

namespace fedprint
{

/// A view of labelled samples in host memory. Just one of `pixels` and `values` is filled.
struct SampleSet {
    std::span<const std::uint8_t> pixels; ///< Row by row with the channels interleaved (NHWC).
    std::span<const float> values;        ///< A table's rows or cached features, read as they are.
    std::span<const std::int32_t> labels; ///< In regression, the range that each target lies in.
    std::span<const float> targets;       ///< Standardised; empty in classification.
};

enum class Split { Train, Test };

/// What stays the same throughout a run. The memory that it views outlives the run's learners.
struct Workload {
    Architecture model;
    SampleSet train;
    SampleSet test;
    /// The model reads (pixel / 255 - mean) / deviation. One for each channel that it takes; empty for `values`.
    std::vector<float> mean;
    std::vector<float> deviation;
    /// In regression the model predicts (target - targetMean) / targetDeviation, so that one learning rate suits any
    /// unit.
    double targetMean = 0;
    double targetDeviation = 1;
    /// Gives the values of the model's frozen tensors. Reading them is slow, so it waits until they are needed.
    std::function<std::span<const float>()> frozenValues;
    bool inExportedBatches = false; ///< The graph runs only on batches of the size that it was exported for.

    Device device = Device::Cpu;
    std::int64_t batchSize = 32; ///< The usual one: an epoch's last batch may be smaller, or a little larger.
    Optimiser optimiser = Optimiser::Sgd;
    float learningRate = 0.01F;
    float momentum = 0;
    float weightDecay = 0;
    Arithmetic arithmetic = Arithmetic::Fp32; ///< A wish, which LearnerFactory::bfloat16 answers.

    bool regression() const { return !train.targets.empty() || !test.targets.empty(); }
    const SampleSet& samples(Split split) const { return split == Split::Train ? train : test; }
    /// Floats of optimiser state: SGD's velocity, if it has momentum, or Adam's first moments and then its second.
    std::int64_t momentCount() const
    {
        return model.parameters * (optimiser == Optimiser::Adam ? 2 : momentum != 0 ? 1 : 0);
    }
};

/// Consecutive optimiser steps of one client's round. With g the gradient of the batch's mean cross-entropy, or its
/// mean squared error in regression, a step is
///
///     gradientSum += g;  g += proximal * (parameters - anchor) + correction + weightDecay * parameters;
///
/// and then PyTorch's SGD (v = momentum * v + g; p -= rate * v) or Adam (0.9, 0.999, 1e-8).
/// Batch norm's batch counters are left to the caller.
struct LocalSteps {
    std::span<float> state; ///< Read and written.
    /// Workload::momentCount() floats, in any layout that suits the learner. Their content means nothing while
    /// `stepsBefore` is 0, and need not be written when `last`; when both hold, it may be empty.
    std::span<float> moments;
    std::int64_t stepsBefore = 0; ///< Taken so far in this client's round.
    bool last = true;             ///< No further steps follow in this client's round.

    std::span<const std::int32_t> rows;       ///< The training samples of all the batches, one batch after another.
    std::span<const std::int32_t> batchSizes; ///< One for each step.
    std::uint64_t seed = 0;                   ///< With a step's number, it decides what the random layers draw.
    bool flipLabels = false; ///< Train towards class (classes - 1 - label), or the target mirrored about the mean.
    float rateShare = 1;     ///< Multiplies the workload's learning rate.

    // Each is empty, or as long as the parameters and laid out like them.
    std::span<const float> anchor;
    float proximal = 0;
    std::span<const float> correction;
    std::span<float> gradientSum;

    /// Called after each step by a learner whose calls take long enough for progress to show within them.
    std::function<void()> onStep;
};

/// Trains and runs a model for one worker. It is used by one thread at a time, though not always the same one, and
/// starts no thread of its own, though it may call shareWork(). It remembers nothing between calls: the same call gives
/// the same bits on any learner from the same factory. Both functions throw Cancelled well within a second of the stop
/// request.
class Learner
{
public:
    virtual ~Learner() = default;

    /// Returns the sum of the steps' mean losses.
    virtual double train(const LocalSteps& steps, const std::stop_token& stop) = 0;

    /// Writes a row of logits for each sample, in evaluation mode. There may be any number of rows.
    virtual void predict(std::span<const float> state, Split split, std::span<const std::int32_t> rows,
                         std::span<float> logits, const std::stop_token& stop) = 0;
};

/// Makes the learners of one run, which may share what it holds, such as the data on a GPU.
struct LearnerFactory {
    std::string name; ///< With a version and the instruction set, if they change results: the cache's key covers it.
    std::function<std::unique_ptr<Learner>()> make; ///< Called on the workers, possibly at the same time.
    /// Idle workers help with each call, and a call starts by reordering the state, so calls should be long.
    bool sharesSteps = false;
    int workersPerClient = 1; ///< How many share the steps of one client before another client starts.
    bool bfloat16 = false;
};

/// The fastest learners that can do the work. It returns soon: anything slow waits for the first make().
LearnerFactory learnersFor(const Workload& workload);

/// LibTorch's own operators and autograd, for any model on any device.
LearnerFactory generalLearners(const Workload& workload);

} // namespace fedprint
