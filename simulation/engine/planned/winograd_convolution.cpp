#include "simulation/engine/planned/layers.h"

namespace fedprint::planned
{
namespace
{

using kernels::WinogradStep;
using kernels::WinogradTiles;

constexpr Index TileCells = 36;
constexpr Index TileSide = 4;

/// The distance between the matrices of a tile's cells. One more cache line keeps them out of each other's sets.
constexpr Index cellStride(Index values)
{
    return values + kernels::WidestLanes;
}

template <typename Value>
void spreadCells(Value* (&cells)[TileCells], float* first, Index stride, Index count = TileCells)
{
    for (Index cell = 0; cell < count; ++cell)
        cells[cell] = first + cell * stride;
}

/// A padded 3×3 convolution in tiles of 4×4 outputs, each for 36 products where the direct way takes 144. It stays in
/// single precision, because its transforms would magnify the rounding of bfloat16.
class WinogradConvolution final : public PlannedLayer
{
public:
    explicit WinogradConvolution(const ConvolutionSpec& spec)
        : m_spec(spec), m_weights(*spec.weights), m_height(spec.window.y.in), m_width(spec.window.x.in),
          m_across(piecesOf(m_width, TileSide)), m_tiles(piecesOf(m_height, TileSide) * m_across)
    {
        inputs = kept = {spec.input};
        output = spec.output;
        tensors = {spec.weights, spec.bias};
        takesFinisher = true;
    }

    void forward(BatchPass& pass) override { convolve(pass, false, pass.values(m_spec.input), {pass.values(output)}); }

    void backward(BatchPass& pass) override
    {
        if (const GradientTarget target = pass.claimGradient(m_spec.input); target.values)
            convolve(pass, true, pass.gradient(output), target);
        if (isLearning(pass, &m_weights))
            learnWeights(pass);
        stepBias(pass, m_spec.bias, output);
    }

private:
    /// Some samples of one tile, and where they lie among the rows of a product.
    struct TileRows {
        Index tile;
        IndexRange samples;
        Index row;
    };

    /// Rows are numbered by tile and then by sample.
    template <typename Visit>
    static void forTileRows(const BatchPass& pass, IndexRange rows, const Visit& visit)
    {
        for (Index row = rows.first; row < rows.end();) {
            const Index sample = row % pass.samples;
            const Index count = std::min(pass.samples - sample, rows.end() - row);
            visit(TileRows{row / pass.samples, {sample, count}, row - rows.first});
            row += count;
        }
    }

    /// Calls `visit(cell, first row of the image)` for the cells of a tile that lie in the image, with a `halo` around
    /// it.
    template <typename Visit>
    void forPixels(const BatchPass& pass, const TileRows& rows, Index halo, const Visit& visit) const
    {
        const Index side = TileSide + 2 * halo;
        const Index top = rows.tile / m_across * TileSide - halo;
        const Index left = rows.tile % m_across * TileSide - halo;
        for (Index y = std::max<Index>(top, 0); y < std::min(top + side, m_height); ++y)
            for (Index x = std::max<Index>(left, 0); x < std::min(left + side, m_width); ++x)
                visit((y - top) * side + x - left, (y * m_width + x) * pass.samples + rows.samples.first);
    }

    /// From `columns` of an image to the rows of 36 matrices, which are `columns` wide and `stride` apart.
    void transformImage(const BatchPass& pass, WinogradStep step, const TileRows& rows, const float* image, Index pitch,
                        Index columns, float* to, Index stride) const
    {
        WinogradTiles tiles{.rows = rows.samples.count, .columns = columns, .fromRow = pitch, .toRow = columns};
        forPixels(pass, rows, step == WinogradStep::Input ? 1 : 0,
                  [&](Index cell, Index row) { tiles.from[cell] = image + row * pitch; });
        spreadCells(tiles.to, to + rows.row * columns, stride);
        pass.kernels.products.winograd(step, tiles);
    }

    /// Gives [panel][cell][depth][column]. Backward, the kernel is turned about and its channels swap roles.
    const float* transformWeights(BatchPass& pass, bool backward, Index depth, Index pitch) const
    {
        const Index stride = cellStride(depth * m_weights.panel);
        const Index panels = piecesOf(pitch, m_weights.panel);
        float* transformed = pass.scratch.reserve(panels * TileCells * stride);
        pass.share(panels, [&](Index panel) {
            const IndexRange columns{panel * m_weights.panel,
                                     std::min(m_weights.panel, pitch - panel * m_weights.panel)};
            WinogradTiles tiles{.rows = 1, .columns = depth * columns.count};
            float* turned = backward ? threadScratch(9 * stride) : nullptr;
            for (Index tap = 0; tap < 9; ++tap) {
                tiles.from[tap] = backward ? turned + tap * stride : m_weights.values() + m_weights.offset(panel, tap);
                if (backward)
                    m_weights.transposeTap(pass, 8 - tap, columns, turned + tap * stride);
            }
            spreadCells(tiles.to, transformed + panel * TileCells * stride, stride);
            pass.kernels.products.winograd(WinogradStep::Weights, tiles);
        });
        return transformed;
    }

    void convolve(BatchPass& pass, bool backward, const float* image, GradientTarget target) const
    {
        const Index depth = backward ? m_weights.columns : m_weights.inputs;
        const Index fromPitch = padded(depth);
        const Index toPitch = padded(backward ? m_weights.inputs : m_weights.columns);
        const float* weights = transformWeights(pass, backward, depth, toPitch);
        const Index weightStride = cellStride(depth * m_weights.panel);
        // Few rows keep a piece in the cache, but each piece reads all the weights.
        const EvenCut cut(m_tiles * pass.samples, m_weights.size() > 1 << 18 ? 64 : 32);
        if (!backward)
            expectBlocks(pass, cut.parts);
        pass.share(cut.parts, [&](Index part) {
            const IndexRange rows = cut[part];
            const Index inStride = cellStride(rows.count * fromPitch);
            const Index outStride = cellStride(rows.count * m_weights.panel);
            float* cells = threadScratch(TileCells * (inStride + outStride));
            float* products = cells + TileCells * inStride;
            forTileRows(pass, rows, [&](const TileRows& some) {
                transformImage(pass, WinogradStep::Input, some, image, fromPitch, fromPitch, cells, inStride);
            });
            const float* right = weights;
            for (Index column = 0; column < toPitch; column += m_weights.panel) {
                const Index width = std::min(m_weights.panel, toPitch - column);
                for (Index cell = 0; cell < TileCells; ++cell, right += weightStride) {
                    const kernels::ProductTerm term{cells + cell * inStride, right};
                    pass.kernels.products.multiply({.rows = rows.count,
                                                    .columns = width,
                                                    .depth = depth,
                                                    .terms = &term,
                                                    .termCount = 1,
                                                    .leftRow = fromPitch,
                                                    .leftDepth = 1,
                                                    .rightDepth = width,
                                                    .result = products + cell * outStride,
                                                    .resultRow = width,
                                                    .ahead = right + weightStride,
                                                    .aheadCount = depth * width});
                }
                forTileRows(pass, rows, [&](const TileRows& some) {
                    WinogradTiles tiles{.rows = some.samples.count,
                                        .columns = width,
                                        .fromRow = width,
                                        .toRow = toPitch,
                                        .add = target.add,
                                        .bias = backward ? nullptr : shifted(valuesOf(m_spec.bias), column)};
                    spreadCells(tiles.from, products + some.row * width, outStride);
                    forPixels(pass, some, 0,
                              [&](Index cell, Index row) { tiles.to[cell] = target.values + row * toPitch + column; });
                    pass.kernels.products.winograd(WinogradStep::Output, tiles);
                    if (!backward)
                        forPixels(pass, some, 0, [&](Index, Index row) {
                            finishBlock(pass, part, {row, some.samples.count}, {column, width});
                        });
                });
            }
        });
        countWork(pass);
    }

    /// The gradient is summed over the tiles as 36 cells, and turned into the 9 taps once.
    void learnWeights(BatchPass& pass) const
    {
        const Index inPitch = padded(m_weights.inputs);
        const Index outPitch = padded(m_weights.columns);
        const Index panels = m_weights.panels();
        const EvenCut chunks(m_tiles * pass.samples, m_weights.size() > 1 << 18 ? 256 : 128);
        const Index mostRows = piecesOf(chunks.total, chunks.parts);
        const Index inStride = cellStride(mostRows * inPitch);
        const Index outStride = cellStride(mostRows * m_weights.panel);
        const Index sumStride = cellStride(m_weights.inputs * m_weights.panel);
        float* cells = pass.scratch.reserve(TileCells * (inStride + panels * (outStride + sumStride)));
        float* gradients = cells + TileCells * inStride;
        float* sums = gradients + TileCells * panels * outStride;

        for (Index chunk = 0; chunk < chunks.parts; ++chunk) {
            const IndexRange rows = chunks[chunk];
            const EvenCut cut(rows.count, 32);
            pass.share(cut.parts, [&](Index part) {
                forTileRows(pass, {rows.first + cut[part].first, cut[part].count}, [&](TileRows some) {
                    some.row += cut[part].first;
                    transformImage(pass, WinogradStep::Input, some, pass.values(m_spec.input), inPitch, inPitch, cells,
                                   inStride);
                    for (Index panel = 0; panel < panels; ++panel)
                        transformImage(pass, WinogradStep::OutputGradient, some,
                                       pass.gradient(output) + panel * m_weights.panel, outPitch,
                                       m_weights.width(panel), gradients + panel * TileCells * outStride, outStride);
                });
            });
            pass.share(TileCells, [&](Index cell) {
                for (Index panel = 0; panel < panels; ++panel) {
                    const Index width = m_weights.width(panel);
                    const kernels::ProductTerm term{cells + cell * inStride,
                                                    gradients + (panel * TileCells + cell) * outStride};
                    const bool last = panel + 1 == panels;
                    pass.kernels.products.multiply(
                        {.rows = m_weights.inputs,
                         .columns = width,
                         .depth = rows.count,
                         .terms = &term,
                         .termCount = 1,
                         .leftRow = 1,
                         .leftDepth = inPitch,
                         .rightDepth = width,
                         .result = sums + (panel * TileCells + cell) * sumStride,
                         .resultRow = width,
                         .add = chunk > 0,
                         .ahead = last ? term.left + inStride : term.right + TileCells * outStride,
                         .aheadCount = last ? inStride : outStride});
                }
            });
        }
        const EvenCut cut(m_weights.inputs, 64);
        pass.share(panels * cut.parts, [&](Index piece) {
            const Index panel = piece / cut.parts;
            const IndexRange range = cut[piece % cut.parts];
            WinogradTiles tiles{.rows = 1, .columns = range.count * m_weights.width(panel)};
            spreadCells(tiles.from, sums + panel * TileCells * sumStride + range.first * m_weights.width(panel),
                        sumStride);
            spreadCells(tiles.to, threadScratch(9 * cellStride(tiles.columns)), cellStride(tiles.columns), 9);
            pass.kernels.products.winograd(WinogradStep::WeightGradient, tiles);
            for (Index tap = 0; tap < 9; ++tap)
                m_weights.step(pass, m_weights.offset(panel, tap, range.first), tiles.to[tap], tiles.columns);
        });
        countWork(pass);
    }

    void countWork(BatchPass& pass) const
    {
        pass.multiplyAdds +=
            static_cast<double>(m_tiles * TileCells * pass.samples * m_weights.inputs * m_weights.columns);
    }

    ConvolutionSpec m_spec;
    const PackedTensor& m_weights;
    Index m_height;
    Index m_width;
    Index m_across;
    Index m_tiles;
};

} // namespace

bool suitsWinograd(const ConvolutionSpec& spec, Index samples, bool bfloat16)
{
    const auto fits = [](const WindowAxis& axis) {
        return axis.kernel == 3 && axis.stride == 1 && axis.padding == 1 && axis.dilation == 1;
    };
    if (!fits(spec.window.y) || !fits(spec.window.x) || spec.weights->inputs < kernels::WidestLanes)
        return false;
    // In multiply-adds for each pair of channels. Transforming a value takes about as long as 24 of them, and a weight
    // as 48, since it comes from farther away.
    const auto tiles = static_cast<double>(piecesOf(spec.window.y.in, TileSide) * piecesOf(spec.window.x.in, TileSide));
    const double transforms =
        24.0 / static_cast<double>(spec.weights->inputs) + 24.0 / static_cast<double>(spec.weights->columns);
    const double cost = TileCells * (tiles * (1 + transforms) + 48.0 / static_cast<double>(samples));
    return cost < static_cast<double>(spec.window.allUses()) * (bfloat16 ? 0.6 : 0.9);
}

LayerPointer winogradConvolution(const ConvolutionSpec& spec)
{
    return std::make_unique<WinogradConvolution>(spec);
}

} // namespace fedprint::planned
