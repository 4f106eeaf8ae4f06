#include "simulation/kernels/fused_network.h"

#include "simulation/kernels/operators.h"

#include <algorithm>
#include <cmath>
#include <new>
#include <stdexcept>

namespace fedprint::kernels
{
namespace
{

template <typename Value>
struct CacheLineAllocator {
    using value_type = Value;
    static constexpr std::align_val_t Line{64};

    Value* allocate(std::size_t count) { return static_cast<Value*>(::operator new(count * sizeof(Value), Line)); }
    void deallocate(Value* values, std::size_t) { ::operator delete(values, Line); }
    bool operator==(const CacheLineAllocator&) const = default;
};
template <typename Value>
using Aligned = std::vector<Value, CacheLineAllocator<Value>>;

/// A dense layer is updated this many units at a time, so that its weights cross the caches once a step.
constexpr Index UnitsPerBlock = 32;

Index roundedUp(Index count, Index multiple)
{
    return (count + multiple - 1) / multiple * multiple;
}

Index paddedWidth(Index columns)
{
    const Index width = roundedUp(columns, WidestLanes);
    return width % 256 == 0 ? width + WidestLanes : width; // Rows 1 KiB apart would share a few cache sets.
}

/// One of PyTorch's tensors, with padded rows, inside the flat buffers.
struct Block {
    Index offset = 0;
    Index rows = 0;
    Index columns = 0;
    Index width = 0;
};

/// The parameters and their optimiser.
class Weights
{
public:
    explicit Weights(const Operators& operators) : m_operators(operators) {}

    Block add(Index rows, Index columns)
    {
        m_blocks.push_back({std::ssize(m_values), rows, columns, paddedWidth(columns)});
        m_values.resize(m_values.size() + rows * m_blocks.back().width);
        m_count += rows * columns;
        return m_blocks.back();
    }

    Index count() const { return m_count; }
    const float* at(const Block& block) const { return m_values.data() + block.offset; }
    void load(std::span<const float> flat) { pad(flat, m_values); }
    void store(std::span<float> flat) const { unpad(m_values, flat); }

    void begin(const StepRule& rule)
    {
        m_rule = rule;
        m_steps = 0;
        const auto reset = [&](Aligned<float>& buffer, bool used) { buffer.assign(used ? m_values.size() : 0, 0.0F); };
        reset(m_velocity, rule.adam || rule.momentum != 0);
        reset(m_square, rule.adam);
        reset(m_gradientSum, rule.sumGradients);
        reset(m_correction, !rule.correction.empty());
        if (!rule.correction.empty())
            pad(rule.correction, m_correction);
        if (rule.proximalMu != 0)
            m_anchor = m_values;
    }

    void nextStep()
    {
        const auto step = static_cast<double>(++m_steps);
        if (m_rule.adam)
            m_adam = {static_cast<float>(m_rule.learningRate / (1 - std::pow(AdamBeta1, step))),
                      static_cast<float>(1 / std::sqrt(1 - std::pow(AdamBeta2, step)))};
    }

    void update(Index offset, float* gradient, Index count)
    {
        float* values = m_values.data() + offset;
        const auto rate = static_cast<float>(m_rule.learningRate);
        if (m_rule.sumGradients)
            m_operators.addScaled(&m_gradientSum[offset], 1, gradient, count);
        if (m_rule.proximalMu != 0)
            m_operators.addProximal(gradient, static_cast<float>(m_rule.proximalMu), values, &m_anchor[offset], count);
        if (!m_correction.empty())
            m_operators.addScaled(gradient, 1, &m_correction[offset], count);
        if (m_rule.adam)
            m_operators.adamStep(values, &m_velocity[offset], &m_square[offset], gradient, m_adam, count);
        else if (m_rule.momentum != 0)
            m_operators.momentumStep(values, &m_velocity[offset], gradient, rate, static_cast<float>(m_rule.momentum),
                                     count);
        else
            m_operators.addScaled(values, -rate, gradient, count);
    }

    void meanGradient(std::span<float> flat) const
    {
        if (!m_rule.sumGradients)
            throw std::logic_error("gradients were not summed");
        unpad(m_gradientSum, flat);
        for (float& value : flat)
            value /= static_cast<float>(std::max<Index>(m_steps, 1));
    }

private:
    template <typename Copy>
    void forEachRow(Index flatSize, Copy copy) const
    {
        if (flatSize != m_count)
            throw std::invalid_argument("a flat vector does not fit the network");
        Index flat = 0;
        for (const Block& block : m_blocks)
            for (Index row = 0; row < block.rows; ++row, flat += block.columns)
                copy(flat, block.offset + row * block.width, block.columns);
    }

    void pad(std::span<const float> flat, Aligned<float>& padded) const
    {
        std::ranges::fill(padded, 0.0F); // A diverged run leaves NaN in the padding too.
        forEachRow(std::ssize(flat), [&](Index from, Index to, Index n) { std::copy_n(&flat[from], n, &padded[to]); });
    }

    void unpad(const Aligned<float>& padded, std::span<float> flat) const
    {
        forEachRow(std::ssize(flat), [&](Index to, Index from, Index n) { std::copy_n(&padded[from], n, &flat[to]); });
    }

    const Operators& m_operators;
    std::vector<Block> m_blocks;
    Index m_count = 0;
    Aligned<float> m_values, m_velocity, m_square, m_anchor, m_correction, m_gradientSum;
    StepRule m_rule;
    Index m_steps = 0;
    AdamStep m_adam{};
};

struct ConvLayer {
    ConvLayer(const ConvShape& convShape, Weights& weights)
        : shape(convShape), weight(weights.add(1, shape.outChannels * shape.inChannels * KernelTaps)),
          bias(weights.add(1, shape.outChannels)),
          outputSize(roundedUp(shape.outChannels, shape.outLanes) * shape.outSide * shape.outSide),
          forwardWeights(roundedUp(shape.outChannels, shape.outLanes) * shape.inChannels * KernelTaps),
          backwardWeights(shape.outChannels * roundedUp(shape.inChannels, shape.inLanes) * KernelTaps),
          weightGradient(backwardWeights.size() / KernelSide * (onPlanes() ? RowLanes : KernelSide)),
          biasGradient(shape.outChannels), flatGradient(weight.columns), outputGradient(outputSize),
          byChannel(shape.outSide * shape.outSide + 1), pixelCounts(onPlanes() ? 0 : shape.inSide * shape.inSide),
          byPixel(pixelCounts.size() * shape.outChannels)
    {
    }

    bool onPlanes() const { return shape.inLanes == 1; }

    /// Calls `visit` with the start of each 5×5 kernel in PyTorch's layout, the forward one and the backward one.
    template <typename Visit>
    void forEachKernel(Visit visit) const
    {
        const Index inPadded = roundedUp(shape.inChannels, shape.inLanes);
        for (Index out = 0; out < shape.outChannels; ++out) {
            const Index outLane = out & (shape.outLanes - 1);
            for (Index in = 0; in < shape.inChannels; ++in) {
                const Index inLane = in & (shape.inLanes - 1);
                visit((out * shape.inChannels + in) * KernelTaps,
                      ((out - outLane) * shape.inChannels + in * shape.outLanes) * KernelTaps + outLane,
                      (out * inPadded + in - inLane) * KernelTaps + inLane);
            }
        }
    }

    void repack(const Weights& weights)
    {
        const float* values = weights.at(weight);
        forEachKernel([&](Index flat, Index forward, Index backward) {
            for (Index tap = 0; tap < KernelTaps; ++tap)
                forwardWeights[forward + tap * shape.outLanes] = backwardWeights[backward + tap * shape.inLanes] =
                    values[flat + tap];
        });
    }

    void update(Weights& weights)
    {
        forEachKernel([&](Index flat, Index, Index backward) {
            for (Index y = 0; y < KernelSide; ++y)
                for (Index x = 0; x < KernelSide; ++x)
                    flatGradient[flat + y * KernelSide + x] =
                        weightGradient[onPlanes() ? (flat / KernelSide + y) * RowLanes + x
                                                  : backward + (y * KernelSide + x) * shape.inLanes];
        });
        weights.update(weight.offset, flatGradient.data(), weight.columns);
        weights.update(bias.offset, biasGradient.data(), bias.columns);
        std::ranges::fill(weightGradient, 0.0F);
        std::ranges::fill(biasGradient, 0.0F);
        repack(weights);
    }

    /// Calls `visit` with each output's place in PyTorch's flattened order and in this layer's own.
    template <typename Visit>
    void forEachOutput(Visit visit) const
    {
        const Index pixels = shape.outSide * shape.outSide;
        const Index lanes = shape.outLanes;
        for (Index channel = 0; channel < shape.outChannels; ++channel) {
            const Index lane = channel & (lanes - 1);
            for (Index pixel = 0; pixel < pixels; ++pixel)
                visit(channel * pixels + pixel, (channel - lane) * pixels + pixel * lanes + lane);
        }
    }

    ConvShape shape;
    Block weight;
    Block bias;
    Index outputSize;
    Aligned<float> forwardWeights, backwardWeights, weightGradient, biasGradient, flatGradient;
    Aligned<float> outputGradient; ///< Of one sample.
    Aligned<float> output;
    Aligned<std::int32_t> winners;
    std::vector<Survivor> byChannel;
    std::vector<std::int32_t> pixelCounts;
    std::vector<Survivor> byPixel;
};

/// A batch of padded rows, and their gradient.
struct Activations {
    Index columns = 0;
    Index width = 0;
    Aligned<float> values;
    Aligned<float> gradient;
};

struct DenseLayer {
    Block weight;
    Block bias;
};

} // namespace

struct FusedNetwork::Parts {
    explicit Parts(InstructionSet set) : operators(operatorsFor(set)), weights(operators) {}

    /// What the caller fills.
    Activations& inputs() { return convolutions.empty() ? activations.front() : images; }

    const float* convInput(std::size_t layer, Index row) const
    {
        if (layer == 0)
            return &images.values[row * images.width];
        return &convolutions[layer - 1].output[row * convolutions[layer - 1].outputSize];
    }

    void convolve(Index row)
    {
        for (std::size_t i = 0; i < convolutions.size(); ++i) {
            ConvLayer& layer = convolutions[i];
            operators.convolve(layer.shape, convInput(i, row), layer.forwardWeights.data(), weights.at(layer.bias),
                               &layer.output[row * layer.outputSize], &layer.winners[row * layer.outputSize]);
        }
        const float* pooled = convInput(convolutions.size(), row);
        float* flattened = &activations.front().values[row * activations.front().width];
        convolutions.back().forEachOutput([&](Index flat, Index own) { flattened[flat] = pooled[own]; });
    }

    void convolveBackward(Index row)
    {
        const float* flattened = &activations.front().gradient[row * activations.front().width];
        float* pooled = convolutions.back().outputGradient.data();
        convolutions.back().forEachOutput([&](Index flat, Index own) { pooled[own] = flattened[flat]; });
        for (std::size_t i = convolutions.size(); i-- > 0;) {
            ConvLayer& layer = convolutions[i];
            operators.convolveBackward(
                layer.shape, {convInput(i, row), convInput(i + 1, row), &layer.winners[row * layer.outputSize],
                              layer.outputGradient.data(), layer.backwardWeights.data(), layer.weightGradient.data(),
                              layer.biasGradient.data(), i > 0 ? convolutions[i - 1].outputGradient.data() : nullptr,
                              layer.byChannel.data(), layer.byPixel.data(), layer.pixelCounts.data()});
        }
    }

    void denseBackward(std::size_t layer, Index rows)
    {
        const auto& [weight, bias] = denses[layer];
        Activations& in = activations[layer];
        const Activations& out = activations[layer + 1];
        for (Index unit = 0; unit < out.columns; unit += UnitsPerBlock) {
            const Index units = std::min(UnitsPerBlock, out.columns - unit);
            const float* gradient = &out.gradient[unit];
            if (layer > 0 || !convolutions.empty())
                operators.multiply({gradient, out.width, 1}, rows, units, weights.at(weight) + unit * in.width,
                                   in.width, unit > 0, in.gradient.data());
            operators.multiply({gradient, 1, out.width}, units, rows, in.values.data(), in.width, false,
                               scratch.data());
            weights.update(weight.offset + unit * in.width, scratch.data(), units * in.width);
        }
        operators.multiply({&One, 0, 0}, 1, rows, out.gradient.data(), out.width, false, scratch.data());
        weights.update(bias.offset, scratch.data(), out.columns);
        if (layer > 0)
            operators.reluBackward(in.values.data(), in.gradient.data(), rows * in.width);
    }

    static constexpr float One = 1;

    const Operators& operators;
    Weights weights;
    Activations images;
    std::vector<ConvLayer> convolutions;
    std::vector<DenseLayer> denses;
    std::vector<Activations> activations; ///< Before each dense layer, and after the last.
    Aligned<float> scratch;
    Index capacity = 0;
};

FusedNetwork::FusedNetwork(const Architecture& architecture, InstructionSet set) : m_parts(std::make_unique<Parts>(set))
{
    Parts& parts = *m_parts;
    Index channels = architecture.channels;
    Index side = architecture.side;
    Index lanes = 1;
    parts.images = {channels * side * side, paddedWidth(channels * side * side + RowLanes)};
    for (const Index outChannels : architecture.convolutions) {
        const Index outSide = (side - KernelSide + 1) / 2;
        if (outSide < 1)
            throw std::invalid_argument("the image is too small for the convolutions");
        const Index outLanes = outChannels <= RowLanes ? parts.operators.narrowLanes : parts.operators.lanes;
        parts.convolutions.emplace_back(ConvShape{channels, side, lanes, outChannels, outSide, outLanes},
                                        parts.weights);
        channels = outChannels;
        side = outSide;
        lanes = outLanes;
    }

    std::vector<std::int64_t> sizes = architecture.hidden;
    sizes.insert(sizes.begin(), channels * side * side);
    sizes.push_back(architecture.classes);
    Index widest = 0;
    for (const Index size : sizes) {
        if (size < 1)
            throw std::invalid_argument("a layer has no units");
        if (!parts.activations.empty())
            parts.denses.push_back(
                {parts.weights.add(size, parts.activations.back().columns), parts.weights.add(1, size)});
        parts.activations.push_back({size, paddedWidth(size)});
        widest = std::max(widest, paddedWidth(size));
    }
    parts.scratch.resize(UnitsPerBlock * widest);
}

FusedNetwork::~FusedNetwork() = default;

std::int64_t FusedNetwork::parameterCount() const
{
    return m_parts->weights.count();
}

void FusedNetwork::load(std::span<const float> parameters)
{
    m_parts->weights.load(parameters);
    for (ConvLayer& layer : m_parts->convolutions)
        layer.repack(m_parts->weights);
}

void FusedNetwork::store(std::span<float> parameters) const
{
    m_parts->weights.store(parameters);
}

void FusedNetwork::reserve(std::int64_t rows)
{
    Parts& parts = *m_parts;
    if (rows <= parts.capacity)
        return;
    parts.inputs().values.resize(rows * parts.inputs().width);
    for (ConvLayer& layer : parts.convolutions) {
        layer.output.resize(rows * layer.outputSize);
        layer.winners.resize(rows * layer.outputSize);
    }
    for (Activations& batch : parts.activations) {
        batch.values.resize(rows * batch.width);
        batch.gradient.resize(rows * batch.width);
    }
    parts.capacity = rows;
}

std::span<float> FusedNetwork::input(std::int64_t row)
{
    Activations& inputs = m_parts->inputs();
    return std::span(inputs.values).subspan(row * inputs.width, inputs.columns);
}

void FusedNetwork::forward(std::int64_t rows)
{
    Parts& parts = *m_parts;
    if (rows < 1 || rows > parts.capacity)
        throw std::invalid_argument("the batch is empty or was not reserved");
    const FlushDenormals flush;
    for (Index row = 0; row < rows && !parts.convolutions.empty(); ++row)
        parts.convolve(row);
    for (std::size_t layer = 0; layer < parts.denses.size(); ++layer) {
        const Activations& in = parts.activations[layer];
        Activations& out = parts.activations[layer + 1];
        parts.operators.dense(in.values.data(), rows, in.width, parts.weights.at(parts.denses[layer].weight),
                              parts.weights.at(parts.denses[layer].bias), out.columns, layer + 1 < parts.denses.size(),
                              out.values.data(), out.width);
    }
}

std::span<const float> FusedNetwork::logits(std::int64_t row) const
{
    const Activations& last = m_parts->activations.back();
    return std::span(last.values).subspan(row * last.width, last.columns);
}

void FusedNetwork::beginTraining(const StepRule& rule)
{
    m_parts->weights.begin(rule);
}

double FusedNetwork::step(std::span<const std::int32_t> labels)
{
    Parts& parts = *m_parts;
    const Index rows = std::ssize(labels);
    const FlushDenormals flush;
    forward(rows);

    Activations& last = parts.activations.back();
    const float share = 1 / static_cast<float>(rows);
    double loss = 0;
    for (Index row = 0; row < rows; ++row) {
        float* gradient = &last.gradient[row * last.width];
        loss += crossEntropy(logits(row), labels[row], gradient);
        gradient[labels[row]] -= 1;
        for (Index i = 0; i < last.columns; ++i)
            gradient[i] *= share;
    }

    parts.weights.nextStep();
    for (std::size_t layer = parts.denses.size(); layer-- > 0;)
        parts.denseBackward(layer, rows);
    for (Index row = 0; row < rows && !parts.convolutions.empty(); ++row)
        parts.convolveBackward(row);
    for (ConvLayer& layer : parts.convolutions)
        layer.update(parts.weights);
    return loss;
}

void FusedNetwork::meanGradient(std::span<float> gradient) const
{
    m_parts->weights.meanGradient(gradient);
}

double crossEntropy(std::span<const float> logits, std::int32_t label, float* probabilities)
{
    if (label < 0 || label >= std::ssize(logits))
        throw std::invalid_argument("a label is not one of the classes");
    const float largest = *std::ranges::max_element(logits);
    float sum = 0;
    for (std::size_t i = 0; i < logits.size(); ++i) {
        const float odds = std::exp(logits[i] - largest);
        sum += odds;
        if (probabilities)
            probabilities[i] = odds;
    }
    for (std::size_t i = 0; probabilities && i < logits.size(); ++i)
        probabilities[i] /= sum;
    return std::log(sum) + (largest - logits[label]);
}

} // namespace fedprint::kernels
