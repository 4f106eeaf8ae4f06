#include "simulation/kernels/fused_model.h"

#include "simulation/base/error.h"
#include "simulation/kernels/operators.h"

#include <algorithm>
#include <array>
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
        m_blocks.push_back({m_paddedCount, rows, columns, paddedWidth(columns)});
        m_paddedCount += rows * m_blocks.back().width;
        m_count += rows * columns;
        return m_blocks.back();
    }

    const float* at(const Block& block) { return at(Buffer::Parameters, block.offset); }

    void load(Buffer buffer, std::span<const float> flat)
    {
        Aligned<float>& padded = m_buffers[static_cast<int>(buffer)];
        padded.assign(m_paddedCount, 0.0F); // A diverged run leaves NaN in the padding too.
        if (!flat.empty())
            forEachRow(std::ssize(flat),
                       [&](Index from, Index to, Index n) { std::copy_n(&flat[from], n, &padded[to]); });
    }

    void store(Buffer buffer, std::span<float> flat)
    {
        const float* padded = at(buffer, 0);
        forEachRow(std::ssize(flat), [&](Index to, Index from, Index n) { std::copy_n(padded + from, n, &flat[to]); });
    }

    void beginStep(const StepRule& rule, double number)
    {
        m_rule = rule;
        if (rule.adam)
            m_adam = {static_cast<float>(rule.learningRate / (1 - std::pow(AdamBeta1, number))),
                      static_cast<float>(1 / std::sqrt(1 - std::pow(AdamBeta2, number)))};
    }

    void update(Index offset, float* gradient, Index count)
    {
        using enum Buffer;
        float* values = at(Parameters, offset);
        if (m_rule.sumGradients)
            m_operators.addScaled(at(GradientSum, offset), 1, gradient, count);
        if (m_rule.proximal != 0)
            m_operators.addProximal(gradient, m_rule.proximal, values, at(Anchor, offset), count);
        if (m_rule.corrected)
            m_operators.addScaled(gradient, 1, at(Correction, offset), count);
        if (m_rule.weightDecay != 0)
            m_operators.addScaled(gradient, m_rule.weightDecay, values, count);
        if (m_rule.adam)
            m_operators.adamStep(values, at(FirstMoment, offset), at(SecondMoment, offset), gradient, m_adam, count);
        else if (m_rule.momentum != 0)
            m_operators.momentumStep(values, at(FirstMoment, offset), gradient, m_rule.learningRate, m_rule.momentum,
                                     count);
        else
            m_operators.addScaled(values, -m_rule.learningRate, gradient, count);
    }

private:
    float* at(Buffer buffer, Index offset)
    {
        Aligned<float>& padded = m_buffers[static_cast<int>(buffer)];
        if (padded.empty())
            throw std::logic_error("a buffer was used before it was loaded");
        return &padded[offset];
    }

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

    const Operators& m_operators;
    std::vector<Block> m_blocks;
    Index m_count = 0;
    Index m_paddedCount = 0;
    std::array<Aligned<float>, static_cast<int>(Buffer::GradientSum) + 1> m_buffers;
    StepRule m_rule;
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

    /// Takes up new weights, with no gradient yet.
    void repack(Weights& weights)
    {
        std::ranges::fill(weightGradient, 0.0F);
        std::ranges::fill(biasGradient, 0.0F);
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

/// Returns one sample's cross-entropy, and writes `share` times its gradient.
float crossEntropy(std::span<const float> logits, std::int32_t label, float share, float* gradient)
{
    if (label < 0 || label >= std::ssize(logits))
        throw std::invalid_argument("a label is not one of the classes");
    const float largest = *std::ranges::max_element(logits);
    float sum = 0;
    for (std::size_t i = 0; i < logits.size(); ++i) {
        gradient[i] = std::exp(logits[i] - largest);
        sum += gradient[i];
    }
    gradient[label] -= sum;
    for (std::size_t i = 0; i < logits.size(); ++i)
        gradient[i] *= share / sum;
    return std::log(sum) + (largest - logits[label]);
}

} // namespace

struct FusedModel::Parts {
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

FusedModel::FusedModel(const Layers& layers, InstructionSet set) : m_parts(std::make_unique<Parts>(set))
{
    Parts& parts = *m_parts;
    Index channels = layers.channels;
    Index side = layers.side;
    Index lanes = 1;
    parts.images = {channels * side * side, paddedWidth(channels * side * side + RowLanes)};
    for (const Index outChannels : layers.convolutions) {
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

    std::vector<std::int64_t> sizes = layers.hidden;
    sizes.insert(sizes.begin(), channels * side * side);
    sizes.push_back(layers.classes);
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

FusedModel::~FusedModel() = default;

void FusedModel::load(Buffer buffer, std::span<const float> flat)
{
    m_parts->weights.load(buffer, flat);
    if (buffer == Buffer::Parameters)
        for (ConvLayer& layer : m_parts->convolutions)
            layer.repack(m_parts->weights);
}

void FusedModel::store(Buffer buffer, std::span<float> flat) const
{
    m_parts->weights.store(buffer, flat);
}

void FusedModel::reserve(std::int64_t rows)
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

std::span<float> FusedModel::input(std::int64_t row)
{
    Activations& inputs = m_parts->inputs();
    return std::span(inputs.values).subspan(row * inputs.width, inputs.columns);
}

void FusedModel::forward(std::int64_t rows, const std::stop_token& stop)
{
    Parts& parts = *m_parts;
    if (rows < 1 || rows > parts.capacity)
        throw std::invalid_argument("the batch is empty or was not reserved");
    const FlushDenormals flush;
    for (Index row = 0; row < rows && !parts.convolutions.empty(); ++row) {
        checkStop(stop);
        parts.convolve(row);
    }
    for (std::size_t layer = 0; layer < parts.denses.size(); ++layer) {
        checkStop(stop);
        const Activations& in = parts.activations[layer];
        Activations& out = parts.activations[layer + 1];
        parts.operators.dense(in.values.data(), rows, in.width, parts.weights.at(parts.denses[layer].weight),
                              parts.weights.at(parts.denses[layer].bias), out.columns, layer + 1 < parts.denses.size(),
                              out.values.data(), out.width);
    }
}

std::span<const float> FusedModel::logits(std::int64_t row) const
{
    const Activations& last = m_parts->activations.back();
    return std::span(last.values).subspan(row * last.width, last.columns);
}

double FusedModel::step(std::span<const std::int32_t> labels, const StepRule& rule, std::int64_t number,
                        const std::stop_token& stop)
{
    Parts& parts = *m_parts;
    const Index rows = std::ssize(labels);
    const FlushDenormals flush;
    forward(rows, stop);

    Activations& last = parts.activations.back();
    const float share = 1 / static_cast<float>(rows);
    double loss = 0;
    for (Index row = 0; row < rows; ++row)
        loss += crossEntropy(logits(row), labels[row], share, &last.gradient[row * last.width]);

    parts.weights.beginStep(rule, static_cast<double>(number));
    for (std::size_t layer = parts.denses.size(); layer-- > 0;)
        parts.denseBackward(layer, rows);
    for (Index row = 0; row < rows && !parts.convolutions.empty(); ++row) {
        checkStop(stop);
        parts.convolveBackward(row);
    }
    for (ConvLayer& layer : parts.convolutions)
        layer.update(parts.weights);
    return loss / static_cast<double>(rows);
}

} // namespace fedprint::kernels
