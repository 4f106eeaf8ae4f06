#pragma once

#include "simulation/engine/planned/packed_tensor.h"

#include <optional>

namespace fedprint::planned
{

/// A layer that works on single values, for which the layer before does what it can on each block that it finishes,
/// while that is in the cache: all of it in PassKind::Predict, and batch norm's sums in training.
class BlockFinisher
{
public:
    virtual ~BlockFinisher() = default;
    /// The blocks come in `parts`. Those of one part and the same columns come on one thread, in a fixed order.
    virtual void expectBlocks(BatchPass& pass, Index parts) = 0;
    virtual void takeBlock(const BatchPass& pass, Index part, IndexRange rows, IndexRange columns) = 0;
};

/// One or more of a graph's nodes, with their backward pass.
class PlannedLayer
{
public:
    virtual ~PlannedLayer() = default;

    virtual void forward(BatchPass& pass) = 0;
    /// In training it also takes the optimiser's step on the layer's own tensors.
    virtual void backward(BatchPass& pass) = 0;

    std::vector<BufferId> inputs;
    BufferId output = NoBuffer;
    BufferId notes = NoBuffer;                ///< Written forward and read backward, by this layer alone.
    std::vector<BufferId> kept;               ///< The values that the backward pass reads.
    std::vector<const PackedTensor*> tensors; ///< Some may be null.

    bool takesFinisher = false;
    /// The next layer, when only it reads this one's output. In PassKind::Predict both then write to one place.
    BlockFinisher* finisher = nullptr;
    /// Its first input's gradient may overwrite its output's.
    bool backwardInPlace = false;

protected:
    void expectBlocks(BatchPass& pass, Index parts) const
    {
        if (finisher)
            finisher->expectBlocks(pass, parts);
    }

    void finishBlock(const BatchPass& pass, Index part, IndexRange rows, IndexRange columns) const
    {
        if (finisher)
            finisher->takeBlock(pass, part, rows, columns);
    }
};

using LayerPointer = std::unique_ptr<PlannedLayer>;

/// How a kernel slides along one axis.
struct WindowAxis {
    Index in = 1;
    Index out = 1;
    Index kernel = 1;
    Index stride = 1;
    Index padding = 0;
    Index dilation = 1;

    /// Each gives -1 where there is none.
    Index inputAt(Index output, Index tap) const
    {
        const Index input = output * stride - padding + tap * dilation;
        return input >= 0 && input < in ? input : -1;
    }
    Index outputAt(Index input, Index tap) const
    {
        const Index reach = input + padding - tap * dilation;
        return reach >= 0 && reach % stride == 0 && reach / stride < out ? reach / stride : -1;
    }
    /// The outputs at which a tap meets the image, and not its padding.
    Index uses(Index tap) const;
};

struct SlidingWindow {
    WindowAxis y;
    WindowAxis x;

    Index taps() const { return y.kernel * x.kernel; }
    Index outputs() const { return y.out * x.out; }
    Index uses(Index tap) const { return y.uses(tap / x.kernel) * x.uses(tap % x.kernel); }
    Index allUses() const;
    /// Each output reads the input at its own position, as in a linear layer.
    bool isPointwise() const { return taps() == 1 && y.stride * x.stride == 1 && y.padding + x.padding == 0; }

    /// Calls `visit(tap, position)` for each input that an output reads or, `backward`, each output that reads an
    /// input.
    template <typename Visit>
    void forLinks(bool backward, Index position, const Visit& visit) const
    {
        const Index width = backward ? x.in : x.out;
        const Index row = position / width;
        const Index column = position % width;
        for (Index down = 0; down < y.kernel; ++down) {
            const Index otherRow = backward ? y.outputAt(row, down) : y.inputAt(row, down);
            for (Index across = 0; otherRow >= 0 && across < x.kernel; ++across)
                if (const Index other = backward ? x.outputAt(column, across) : x.inputAt(column, across); other >= 0)
                    visit(down * x.kernel + across, otherRow * (backward ? x.out : x.in) + other);
        }
    }
};

/// A convolution, or a linear layer as one of 1×1.
struct ConvolutionSpec {
    BufferId input;
    BufferId output;
    SlidingWindow window;
    const PackedTensor* weights;
    const PackedTensor* bias;
};

LayerPointer directConvolution(const ConvolutionSpec& spec);
LayerPointer winogradConvolution(const ConvolutionSpec& spec);
/// Whether Winograd's method applies, and is the quicker one for batches of this size.
bool suitsWinograd(const ConvolutionSpec& spec, Index samples, bool bfloat16);
/// Its weights are one panel.
LayerPointer depthwiseConvolution(const ConvolutionSpec& spec);

LayerPointer maxPool(BufferId input, BufferId output, BufferId winners, const SlidingWindow& window);
LayerPointer averagePool(BufferId input, BufferId output, const SlidingWindow& window, bool countsPadding);

struct BatchNormSpec {
    const PackedTensor* weight;
    const PackedTensor* bias;
    const PackedTensor* runningMean;
    const PackedTensor* runningVariance;
    bool learnsStatistics;
    float momentum;
    float epsilon;
};

/// activation(norm(input) + residual), or the same with input × factor + addend in place of the norm.
struct PointwiseSpec {
    BufferId input = NoBuffer;
    BufferId output = NoBuffer;
    std::optional<BatchNormSpec> norm;
    float factor = 1;
    float addend = 0;
    BufferId residual = NoBuffer;
    std::optional<kernels::ActivationRule> activation;
};

LayerPointer pointwiseLayer(const PointwiseSpec& spec);
LayerPointer productLayer(BufferId left, BufferId right, BufferId output);
LayerPointer dropoutLayer(BufferId input, BufferId output, float chance);

LayerPointer layerNorm(BufferId input, BufferId output, const PackedTensor* weight, const PackedTensor* bias,
                       float epsilon);
LayerPointer logSoftmaxLayer(BufferId input, BufferId output);
LayerPointer embeddingLayer(BufferId tokens, BufferId output, const PackedTensor* table, Index paddingToken);

/// In each buffer a position is a token, and each head has padded(width) channels.
struct AttentionSpec {
    BufferId query;
    BufferId key;
    BufferId value;
    BufferId output;
    BufferId shares; ///< A position for each head and query, and a channel for each key.
    Index heads;
    Index width;
    float scale;
    float dropout;
    bool causal;
};

LayerPointer attentionLayer(const AttentionSpec& spec);

/// Consecutive channels that are copied for every sample, from a buffer or from a tensor that all samples share.
struct CopiedRun {
    BufferId buffer;
    const PackedTensor* tensor;
    Index fromPosition;
    Index fromChannel;
    Index toPosition;
    Index toChannel;
    Index length;
};

LayerPointer gatherLayer(std::vector<CopiedRun> runs, BufferId output);

} // namespace fedprint::planned
