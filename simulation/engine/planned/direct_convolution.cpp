#include "simulation/engine/planned/layers.h"

#include <cstring>

namespace fedprint::planned
{
namespace
{

using kernels::ProductTerm;

std::vector<ProductTerm>& emptyTerms()
{
    thread_local std::vector<ProductTerm> terms;
    terms.clear();
    return terms;
}

/// One matrix product for each position, with a term for each tap that meets the image.
class DirectConvolution final : public PlannedLayer
{
public:
    explicit DirectConvolution(const ConvolutionSpec& spec)
        : m_spec(spec), m_window(spec.window), m_weights(*spec.weights), m_uses(m_window.allUses())
    {
        inputs = kept = {spec.input};
        output = spec.output;
        tensors = {spec.weights, spec.bias};
        takesFinisher = true;
        for (Index tap = 0; tap < m_window.taps(); ++tap)
            m_live.push_back(m_window.uses(tap) > 0);
    }

    void forward(BatchPass& pass) override
    {
        const Index inPitch = pass.shape(m_spec.input).pitch;
        const Index outPitch = pass.shape(output).pitch;
        const Index panels = m_weights.panels();
        const Index unit = rowsPerUnit(pass);
        const bool unfolded = unfolds(pass);
        const EvenCut cut(pass.rowsOf(output) / unit, std::max<Index>(128, 8192 / depth()) / unit);
        expectBlocks(pass, cut.parts);
        pass.share(cut.parts * panels, [&](Index piece) {
            // Whichever of the weights and the inputs is larger crosses the cache once.
            const bool weightsStay = m_weights.size() > pass.rowsOf(m_spec.input) * inPitch;
            const Index panel = weightsStay ? piece / cut.parts : piece % panels;
            const Index part = weightsStay ? piece % cut.parts : piece / panels;
            const IndexRange units = cut[part];
            const Index column = panel * m_weights.panel;
            kernels::MatrixProduct product{.columns = m_weights.width(panel),
                                           .depth = unfolded ? depth() : m_weights.inputs,
                                           .leftRow = unfolded ? unfoldedPitch() : inPitch,
                                           .leftDepth = 1,
                                           .rightDepth = m_weights.width(panel),
                                           .resultRow = outPitch,
                                           .bias = shifted(valuesOf(m_spec.bias), column)};
            const Index together = m_window.isPointwise() || unfolded ? units.count : 1;
            for (Index at = units.first; at < units.end(); at += together) {
                std::vector<ProductTerm>& terms = emptyTerms();
                const float* input = pass.values(m_spec.input);
                if (unfolded) {
                    terms.push_back({unfold(pass, units, threadScratch(units.count * unit * unfoldedPitch())),
                                     weightsAt(panel, 0)});
                } else if (m_window.isPointwise()) {
                    terms.push_back({input + at * inPitch, weightsAt(panel, 0)});
                } else {
                    m_window.forLinks(false, at, [&](Index tap, Index position) {
                        terms.push_back({input + position * unit * inPitch, weightsAt(panel, tap)});
                    });
                }
                product.rows = together * unit;
                product.result = pass.values(output) + at * unit * outPitch + column;
                if (weightsStay && panel + 1 < panels) {
                    // Each product fetches its share of the next panel.
                    const Index perUnit = m_weights.offset(1) / cut.total;
                    product.ahead = weightsAt(panel + 1, 0) + at * perUnit;
                    product.aheadCount = std::ranges::count(m_live, false) == 0 ? together * perUnit : 0;
                } else if (!unfolded && !terms.empty()) {
                    product.aheadCount = product.rows * inPitch * m_window.x.stride / panels;
                    product.ahead = terms.back().left + product.rows * inPitch + panel * product.aheadCount;
                }
                multiply(pass, product, terms);
                finishBlock(pass, part, {at * unit, product.rows}, {column, product.columns});
            }
        });
        countWork(pass, unfolded);
    }

    void backward(BatchPass& pass) override
    {
        const GradientTarget target = pass.claimGradient(m_spec.input);
        if (target.values && isLearning(pass, &m_weights) && rowsPerUnit(pass) == 1 && m_window.isPointwise() &&
            m_weights.size() <= 1 << 16 && pass.rowsOf(output) >= 1024)
            return sweepBackward(pass, target);
        if (target.values)
            passGradientBack(pass, target);
        if (isLearning(pass, &m_weights))
            learnWeights(pass);
        stepBias(pass, m_spec.bias, output);
    }

private:
    /// A range of the weights' rows in one panel, for every tap.
    struct WeightBlock {
        Index panel;
        IndexRange rows;
        Index taps;
        Index width;

        Index perTap() const { return rows.count * width; }
    };

    Index depth() const { return m_weights.taps * m_weights.inputs; }
    const float* weightsAt(Index panel, Index tap, Index input = 0) const
    {
        return m_weights.values() + m_weights.offset(panel, tap, input);
    }
    /// Work is cut by position, except where any range of rows makes one product.
    Index rowsPerUnit(const BatchPass& pass) const
    {
        return m_window.isPointwise() && !unfolds(pass) ? 1 : pass.samples;
    }
    /// A tap of an input image is too shallow for a product of its own, so the taps are first copied into one row.
    bool unfolds(const BatchPass& pass) const { return pass.shape(m_spec.input).pitch < kernels::WidestLanes; }
    Index unfoldedPitch() const { return padded(depth() + 3); }

    void countWork(BatchPass& pass, bool unfolded) const
    {
        const Index uses = unfolded ? m_window.outputs() * m_window.taps() : m_uses;
        pass.multiplyAdds += static_cast<double>(uses * pass.samples * m_weights.inputs * m_weights.columns);
    }

    static void multiply(const BatchPass& pass, kernels::MatrixProduct& product, const std::vector<ProductTerm>& terms)
    {
        product.terms = terms.data();
        product.termCount = std::ssize(terms);
        pass.kernels.multiply(product);
    }

    const float* unfold(const BatchPass& pass, IndexRange positions, float* rows) const
    {
        constexpr Index Narrow = 4;
        const Index pitch = unfoldedPitch();
        const Index samples = pass.samples;
        static constexpr float zeros[Narrow]{};
        for (Index at = 0; at < positions.count; ++at) {
            const Index position = positions.first + at;
            float* to = rows + at * samples * pitch;
            for (Index down = 0; down < m_window.y.kernel; ++down) {
                const Index y = m_window.y.inputAt(position / m_window.x.out, down);
                for (Index across = 0; across < m_window.x.kernel; ++across, to += m_weights.inputs) {
                    const Index x = m_window.x.inputAt(position % m_window.x.out, across);
                    const Index step = y < 0 || x < 0 ? 0 : Narrow;
                    const float* from =
                        step ? pass.values(m_spec.input) + (y * m_window.x.in + x) * samples * Narrow : zeros;
                    // Each copy overwrites the spare channels of the one before.
                    _Pragma("GCC unroll 4") for (Index sample = 0; sample < samples; ++sample)
                        std::memcpy(to + sample * pitch, from + sample * step, sizeof zeros);
                }
            }
        }
        return rows;
    }

    void passGradientBack(BatchPass& pass, GradientTarget target) const
    {
        const Index inPitch = padded(m_weights.inputs);
        const Index outPitch = pass.shape(output).pitch;
        const Index panels = piecesOf(inPitch, m_weights.panel);
        const Index unit = m_window.isPointwise() ? 1 : pass.samples;
        // Longer pieces than forward, since each starts by transposing its weights.
        const EvenCut cut(pass.rowsOf(m_spec.input) / unit, 384 * m_window.y.stride * m_window.x.stride / unit);
        pass.share(cut.parts * panels, [&](Index piece) {
            const Index column = piece % panels * m_weights.panel;
            const Index width = std::min(m_weights.panel, inPitch - column);
            const Index perTap = m_weights.columns * width;
            float* turned = threadScratch(m_weights.taps * perTap);
            for (Index tap = 0; tap < m_weights.taps; ++tap)
                if (m_live[tap])
                    m_weights.transposeTap(pass, tap, {column, width}, turned + tap * perTap);
            kernels::MatrixProduct product{.columns = width,
                                           .depth = m_weights.columns,
                                           .leftRow = outPitch,
                                           .leftDepth = 1,
                                           .rightDepth = width,
                                           .resultRow = inPitch,
                                           .add = target.add};
            const IndexRange units = cut[piece / panels];
            const Index together = m_window.isPointwise() ? units.count : 1;
            for (Index at = units.first; at < units.end(); at += together) {
                std::vector<ProductTerm>& terms = emptyTerms();
                if (m_window.isPointwise()) {
                    terms.push_back({pass.gradient(output) + at * outPitch, turned});
                } else {
                    m_window.forLinks(true, at, [&](Index tap, Index position) {
                        terms.push_back({pass.gradient(output) + position * unit * outPitch, turned + tap * perTap});
                    });
                }
                product.rows = together * unit;
                product.result = target.values + at * unit * inPitch + column;
                if (!terms.empty() || !target.add)
                    multiply(pass, product, terms);
            }
        });
        countWork(pass, false);
    }

    /// For few weights and many rows, where the time goes on fetching the rows: all three gradients in one sweep.
    void sweepBackward(BatchPass& pass, GradientTarget target) const
    {
        constexpr Index Chunk = 96;
        const Index inPitch = padded(m_weights.inputs);
        const Index outPitch = pass.shape(output).pitch;
        const Index panel = m_weights.panel;
        const EvenCut cut(pass.rowsOf(output), std::max(4 * Chunk, piecesOf(pass.rowsOf(output), 32)));
        const float* gradients = pass.sumOver(cut, m_weights.size() + outPitch, [&](IndexRange range, float* sums) {
            float* packed = threadScratch(Chunk * panel + inPitch * m_weights.columns);
            float* turned = packed + Chunk * panel;
            for (Index column = 0; column < inPitch; column += panel)
                m_weights.transposeTap(pass, 0, {column, std::min(panel, inPitch - column)},
                                       turned + column * m_weights.columns);
            const EvenCut chunks(range.count, Chunk);
            for (Index chunk = 0; chunk < chunks.parts; ++chunk) {
                const IndexRange rows{range.first + chunks[chunk].first, chunks[chunk].count};
                const float* gradient = pass.gradient(output) + rows.first * outPitch;
                for (Index column = 0; column < inPitch; column += panel) {
                    const Index width = std::min(panel, inPitch - column);
                    const ProductTerm term{gradient, turned + column * m_weights.columns};
                    pass.kernels.multiply(
                        {.rows = rows.count,
                         .columns = width,
                         .depth = m_weights.columns,
                         .terms = &term,
                         .termCount = 1,
                         .leftRow = outPitch,
                         .leftDepth = 1,
                         .rightDepth = width,
                         .result = target.values + rows.first * inPitch + column,
                         .resultRow = inPitch,
                         .add = target.add,
                         .ahead = pass.values(m_spec.input) + rows.first * inPitch + column * rows.count,
                         .aheadCount = width * rows.count});
                }
                for (Index number = 0; number < m_weights.panels(); ++number)
                    sumGradient(pass, {number, {0, m_weights.inputs}, 1, m_weights.width(number)}, rows, true, packed,
                                sums + m_weights.offset(number));
                if (isLearning(pass, m_spec.bias))
                    pass.kernels.rows.sumColumns(gradient, rows.count, outPitch, outPitch, nullptr,
                                                 sums + m_weights.size(), nullptr);
            }
        });
        m_weights.step(pass, 0, gradients, m_weights.size());
        if (isLearning(pass, m_spec.bias))
            m_spec.bias->step(pass, 0, gradients + m_weights.size(), outPitch);
        countWork(pass, false);
        countWork(pass, false);
    }

    /// A block's step follows its gradient while that is in the cache, so no gradient of the whole layer is stored.
    /// Where the blocks are too few to share out, parts of the batch are summed apart.
    void learnWeights(BatchPass& pass) const
    {
        const bool unfolded = unfolds(pass);
        const Index taps = unfolded ? 1 : m_weights.taps;
        const Index liveTaps = unfolded ? 1 : std::ranges::count(m_live, true);
        const EvenCut rowCut(unfolded ? depth() : m_weights.inputs,
                             unfolded ? depth() : std::max<Index>(24, 576 / std::max<Index>(1, liveTaps)));
        const Index blocks = rowCut.parts * m_weights.panels();
        const auto blockAt = [&](Index number) {
            const Index panel = number / rowCut.parts;
            return WeightBlock{panel, rowCut[number % rowCut.parts], taps, m_weights.width(panel)};
        };
        const Index unit = rowsPerUnit(pass);
        const Index units = pass.rowsOf(output) / unit;
        const EvenCut batchCut(units, std::max(piecesOf(512, unit), piecesOf(units, piecesOf(16, blocks))));
        const Index blockSize = taps * piecesOf(rowCut.total, rowCut.parts) * m_weights.panel;
        float* parts = batchCut.parts > 1 ? pass.scratch.reserve(batchCut.parts * blocks * blockSize) : nullptr;
        const Index chunk = piecesOf(128, unit);
        const Index packedSize = chunk * unit * (m_weights.panel + (unfolded ? unfoldedPitch() : 0));

        pass.share(batchCut.parts * blocks, [&](Index piece) {
            float* packed = threadScratch(packedSize + blockSize);
            float* sums = parts ? parts + piece * blockSize : packed + packedSize;
            const WeightBlock block = blockAt(piece % blocks);
            const IndexRange range = batchCut[piece / blocks];
            for (Index at = range.first; at < range.end(); at += chunk)
                sumGradient(pass, block, {at, std::min(chunk, range.end() - at)}, at > range.first, packed, sums);
            if (!parts)
                stepBlock(pass, block, sums);
        });
        pass.share(parts ? blocks : 0, [&](Index number) {
            const WeightBlock block = blockAt(number);
            float* sums = parts + number * blockSize;
            for (Index part = 1; part < batchCut.parts; ++part)
                pass.kernels.rows.multiplyEach(sums + part * blocks * blockSize, nullptr, taps * block.perTap(), sums,
                                               true);
            stepBlock(pass, block, sums);
        });
        countWork(pass, unfolded);
    }

    void sumGradient(const BatchPass& pass, const WeightBlock& block, IndexRange units, bool add, float* packed,
                     float* sums) const
    {
        const Index unit = rowsPerUnit(pass);
        const Index rows = units.count * unit;
        const Index outPitch = pass.shape(output).pitch;
        const Index inPitch = pass.shape(m_spec.input).pitch;
        const float* gradient = pass.gradient(output) + units.first * unit * outPitch + block.panel * m_weights.panel;
        if (outPitch > block.width) {
            for (Index row = 0; row < rows; ++row)
                pass.kernels.rows.multiplyEach(gradient + row * outPitch, nullptr, block.width,
                                               packed + row * block.width, false);
            gradient = packed;
        }
        const bool unfolded = unfolds(pass);
        const bool whole = unfolded || m_window.isPointwise();
        kernels::MatrixProduct product{.rows = block.rows.count,
                                       .columns = block.width,
                                       .depth = whole ? rows : unit,
                                       .leftRow = 1,
                                       .leftDepth = unfolded ? unfoldedPitch() : inPitch,
                                       .rightDepth = block.width,
                                       .resultRow = block.width,
                                       .add = add};
        const float* input = pass.values(m_spec.input) + block.rows.first;
        for (Index tap = 0; tap < block.taps; ++tap) {
            if (!whole && !m_live[tap])
                continue;
            std::vector<ProductTerm>& terms = emptyTerms();
            if (whole)
                terms.push_back(
                    {unfolded ? unfold(pass, units, packed + rows * block.width) : input + units.first * inPitch,
                     gradient});
            for (Index at = 0; !whole && at < units.count; ++at) {
                const Index y = m_window.y.inputAt((units.first + at) / m_window.x.out, tap / m_window.x.kernel);
                const Index x = m_window.x.inputAt((units.first + at) % m_window.x.out, tap % m_window.x.kernel);
                if (y >= 0 && x >= 0)
                    terms.push_back(
                        {input + (y * m_window.x.in + x) * unit * inPitch, gradient + at * unit * block.width});
            }
            product.result = sums + tap * block.perTap();
            // Next comes either the step or the gradient of further rows, and either would wait for memory.
            product.aheadCount = add ? rows * block.width / block.taps : block.perTap();
            product.ahead = add ? pass.gradient(output) + units.end() * unit * outPitch +
                                      block.panel * m_weights.panel * rows + tap * product.aheadCount
                                : m_weights.readByStep() + m_weights.offset(block.panel, tap, block.rows.first);
            if (!terms.empty() || !add)
                multiply(pass, product, terms);
        }
    }

    void stepBlock(const BatchPass& pass, const WeightBlock& block, const float* sums) const
    {
        for (Index tap = 0; tap < block.taps; ++tap)
            m_weights.step(pass, m_weights.offset(block.panel, tap, block.rows.first),
                           unfolds(pass) || m_live[tap] ? sums + tap * block.perTap() : nullptr, block.perTap());
    }

    ConvolutionSpec m_spec;
    SlidingWindow m_window;
    const PackedTensor& m_weights;
    Index m_uses;
    std::vector<bool> m_live; ///< By tap: whether it ever meets the image.
};

} // namespace

LayerPointer directConvolution(const ConvolutionSpec& spec)
{
    return std::make_unique<DirectConvolution>(spec);
}

} // namespace fedprint::planned
