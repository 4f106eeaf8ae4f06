#include "simulation/engine/planned/layers.h"

namespace fedprint::planned
{
namespace
{

using kernels::WindowRows;
using kernels::WindowTap;

/// A layer whose window stays within one channel.
class WindowLayer : public PlannedLayer
{
protected:
    WindowLayer(BufferId input, BufferId result, const SlidingWindow& window) : m_input(input), m_window(window)
    {
        inputs = {input};
        output = result;
    }

    /// The positions of the side that is written, in an order that goes down strips of a few rows.
    EvenCut cutOf(const BatchPass& pass, bool backward) const
    {
        const BufferShape& shape = pass.shape(backward ? m_input : output);
        return pass.lightCut(shape.positions, pass.samples * shape.pitch);
    }

    /// Calls `work(position, rows)` for a range of that order. `other(tap, output position)` fills WindowTap::other.
    template <typename Other, typename Work>
    void slide(const BatchPass& pass, bool backward, IndexRange range, GradientTarget target, const Other& other,
               const Work& work) const
    {
        // Windows that overlap then follow each other closely enough to meet in the cache.
        constexpr Index Strip = 4;
        const Index width = backward ? m_window.x.in : m_window.x.out;
        const Index height = backward ? m_window.y.in : m_window.y.out;
        const Index pitch = pass.shape(output).pitch;
        const Index block = pass.samples * pitch;
        const float* source = backward ? pass.gradient(output) : pass.values(m_input);
        thread_local std::vector<WindowTap> taps;
        for (Index at = range.first; at < range.end(); ++at) {
            const Index top = at / (Strip * width) * Strip;
            const Index tall = std::min(Strip, height - top);
            const Index position = (top + (at - top * width) % tall) * width + (at - top * width) / tall;
            taps.clear();
            m_window.forLinks(backward, position, [&](Index tap, Index linked) {
                taps.push_back({source + linked * block, other(tap, backward ? linked : position),
                                static_cast<std::int32_t>(tap)});
            });
            work(position, WindowRows{taps.data(), std::ssize(taps), pass.samples, pitch,
                                      shifted(target.values, position * block), target.add});
        }
    }

    template <typename Other, typename Work>
    void slideAll(BatchPass& pass, bool backward, const Other& other, const Work& work) const
    {
        const GradientTarget target = backward ? pass.claimGradient(m_input) : GradientTarget{pass.values(output)};
        const EvenCut cut = cutOf(pass, backward);
        pass.share(target.values ? cut.parts : 0,
                   [&](Index part) { slide(pass, backward, cut[part], target, other, work); });
    }

    BufferId m_input;
    SlidingWindow m_window;
};

class DepthwiseConvolution final : public WindowLayer
{
public:
    explicit DepthwiseConvolution(const ConvolutionSpec& spec)
        : WindowLayer(spec.input, spec.output, spec.window), m_weights(*spec.weights), m_bias(spec.bias),
          m_uses(spec.window.allUses())
    {
        kept = inputs;
        tensors = {spec.weights, spec.bias};
        takesFinisher = true;
    }

    void forward(BatchPass& pass) override
    {
        const EvenCut cut = cutOf(pass, false);
        expectBlocks(pass, cut.parts);
        pass.share(cut.parts, [&](Index part) {
            slide(pass, false, cut[part], {pass.values(output)}, WeightsByTap{m_weights},
                  [&](Index position, const WindowRows& rows) {
                      pass.kernels.rows.depthwise(rows, valuesOf(m_bias));
                      finishBlock(pass, part, {position * rows.rows, rows.rows}, {0, rows.pitch});
                  });
        });
        countWork(pass, 1);
    }

    void backward(BatchPass& pass) override
    {
        if (isLearning(pass, &m_weights)) {
            const GradientTarget target = pass.claimGradient(m_input);
            const float* gradient =
                pass.sumOver(cutOf(pass, true), m_weights.size(), [&](IndexRange range, float* sums) {
                    slide(pass, true, range, target, WeightsByTap{m_weights},
                          [&](Index position, const WindowRows& rows) {
                              pass.kernels.rows.depthwiseBackward(
                                  rows, pass.values(m_input) + position * rows.rows * rows.pitch, sums);
                          });
                });
            m_weights.step(pass, 0, gradient, m_weights.size());
            countWork(pass, 2);
        } else if (pass.gradient(m_input)) {
            slideAll(pass, true, WeightsByTap{m_weights},
                     [&](Index, const WindowRows& rows) { pass.kernels.rows.depthwise(rows, nullptr); });
            countWork(pass, 1);
        }
        stepBias(pass, m_bias, output);
    }

private:
    struct WeightsByTap {
        const PackedTensor& weights;

        const float* operator()(Index tap, Index /*position*/) const { return weights.values() + tap * weights.panel; }
    };

    void countWork(BatchPass& pass, Index passes) const
    {
        pass.multiplyAdds += static_cast<double>(passes * m_uses * pass.samples * m_weights.columns);
    }

    const PackedTensor& m_weights;
    const PackedTensor* m_bias;
    Index m_uses;
};

class MaxPool final : public WindowLayer
{
public:
    MaxPool(BufferId input, BufferId result, BufferId winners, const SlidingWindow& window)
        : WindowLayer(input, result, window)
    {
        notes = winners;
    }

    void forward(BatchPass& pass) override
    {
        float* winners = pass.kind == PassKind::Predict ? nullptr : pass.values(notes);
        slideAll(
            pass, false, [](Index, Index) { return nullptr; },
            [&](Index position, const WindowRows& rows) {
                pass.kernels.rows.maximum(rows, shifted(winners, position * rows.rows * rows.pitch));
            });
    }

    void backward(BatchPass& pass) override
    {
        const Index block = pass.samples * pass.shape(output).pitch;
        slideAll(
            pass, true, [&](Index, Index position) { return pass.values(notes) + position * block; },
            [&](Index, const WindowRows& rows) { pass.kernels.rows.maximumBackward(rows); });
    }
};

class AveragePool final : public WindowLayer
{
public:
    AveragePool(BufferId input, BufferId result, const SlidingWindow& window, bool countsPadding)
        : WindowLayer(input, result, window)
    {
        for (Index position = 0; position < window.outputs(); ++position) {
            Index inside = 0;
            window.forLinks(false, position, [&inside](Index, Index) { ++inside; });
            m_shares.push_back(1 / static_cast<float>(countsPadding ? window.taps() : inside));
        }
    }

    void forward(BatchPass& pass) override { average(pass, false); }
    void backward(BatchPass& pass) override { average(pass, true); }

private:
    void average(BatchPass& pass, bool backward) const
    {
        slideAll(
            pass, backward, [this](Index, Index position) { return &m_shares[position]; },
            [&](Index, const WindowRows& rows) { pass.kernels.rows.weightedSum(rows); });
    }

    std::vector<float> m_shares; ///< By output: one over the count that it divides by.
};

} // namespace

Index WindowAxis::uses(Index tap) const
{
    Index count = 0;
    for (Index output = 0; output < out; ++output)
        count += inputAt(output, tap) >= 0 ? 1 : 0;
    return count;
}

Index SlidingWindow::allUses() const
{
    Index count = 0;
    for (Index tap = 0; tap < taps(); ++tap)
        count += uses(tap);
    return count;
}

LayerPointer depthwiseConvolution(const ConvolutionSpec& spec)
{
    return std::make_unique<DepthwiseConvolution>(spec);
}

LayerPointer maxPool(BufferId input, BufferId output, BufferId winners, const SlidingWindow& window)
{
    return std::make_unique<MaxPool>(input, output, winners, window);
}

LayerPointer averagePool(BufferId input, BufferId output, const SlidingWindow& window, bool countsPadding)
{
    return std::make_unique<AveragePool>(input, output, window, countsPadding);
}

} // namespace fedprint::planned
