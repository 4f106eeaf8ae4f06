#include "simulation/kernels/layer_kernels.h"
#include "simulation/kernels/vectors.h"

namespace fedprint::kernels
{
namespace
{

// A tile of sums takes three quarters of the registers.
constexpr int TileRows = 6;
constexpr int TileVectors = ManyRegisters ? 4 : 2;
constexpr Index TileColumns = Index{TileVectors} * Lanes;
constexpr Index CacheLine = 16;

/// With `Paired`, each lane holds two bfloat16 numbers that are neighbours in depth.
template <bool Paired>
[[gnu::always_inline]] inline void multiplyAdd(Wide& sum, Wide left, Wide right)
{
#if defined(__AVX512BW__)
    if constexpr (Paired)
        __asm__("vdpbf16ps %2, %1, %0" : "+v"(sum) : "v"(left), "v"(right));
#endif
    if constexpr (!Paired)
        sum += left * right;
}

template <bool Paired, int Rows, int Vectors>
void multiplyTile(const MatrixProduct& product, Index row, Index column, const float* ahead, Index aheadStep)
{
    Wide sums[Rows][Vectors];
    FEDPRINT_UNROLL
    for (int v = 0; v < Vectors; ++v) {
        const Wide start = product.bias ? loadWide(product.bias + column + v * Lanes) : Wide{};
        FEDPRINT_UNROLL
        for (int r = 0; r < Rows; ++r)
            sums[r][v] = start;
    }
    const Index leftRow = product.leftRow;
    const Index leftDepth = product.leftDepth;
    const Index rightDepth = product.rightDepth;
    const Index resultRow = product.resultRow;
    float* result = product.result + row * resultRow + column;
    FEDPRINT_UNROLL
    for (int r = 0; r < Rows; ++r) {
        FEDPRINT_UNROLL
        for (int at = 0; at < Vectors * Lanes; at += CacheLine)
            __builtin_prefetch(result + r * resultRow + at, 1);
    }
    for (Index term = 0; term < product.termCount; ++term) {
        const float* left = product.terms[term].left + row * leftRow;
        const float* right = product.terms[term].right + column;
        for (Index k = product.depth; k > 0; --k, left += leftDepth, right += rightDepth, ahead += aheadStep) {
            __builtin_prefetch(ahead, 0, 2);
            Wide factors[Vectors];
            FEDPRINT_UNROLL
            for (int v = 0; v < Vectors; ++v)
                factors[v] = loadWide(right + v * Lanes);
            FEDPRINT_UNROLL
            for (int r = 0; r < Rows; ++r) {
                const Wide value = splat(left[r * leftRow]);
                FEDPRINT_UNROLL
                for (int v = 0; v < Vectors; ++v)
                    multiplyAdd<Paired>(sums[r][v], value, factors[v]);
            }
        }
    }
    const bool add = product.add;
    FEDPRINT_UNROLL
    for (int r = 0; r < Rows; ++r) {
        FEDPRINT_UNROLL
        for (int v = 0; v < Vectors; ++v)
            storeOrAdd(result + r * resultRow + v * Lanes, sums[r][v], add);
    }
}

using TileFunction = void (*)(const MatrixProduct&, Index, Index, const float*, Index);

template <bool Paired, int Rows = TileRows, int Vectors = TileVectors>
TileFunction tileFor(Index rows, Index vectors)
{
    if constexpr (Rows > 1)
        if (rows < Rows)
            return tileFor<Paired, Rows - 1, Vectors>(rows, vectors);
    if constexpr (Vectors > 1 && Vectors * Lanes > WidestLanes)
        if (vectors < Vectors)
            return tileFor<Paired, Rows, Vectors - 1>(rows, vectors);
    return multiplyTile<Paired, Rows, Vectors>;
}

template <bool Paired>
void multiplyInTiles(const MatrixProduct& product)
{
    // Tiles of nearly equal height, as a last one of one or two rows would wait for its own sums.
    const Index tiles = (product.rows + TileRows - 1) / TileRows;
    const Index height = product.rows / tiles;
    const Index taller = product.rows % tiles;
    Index fetched = 0;
    for (Index column = 0; column < product.columns; column += TileColumns) {
        const Index vectors = smallerOf(TileColumns, product.columns - column) / Lanes;
        const TileFunction functions[] = {tileFor<Paired>(height, vectors), tileFor<Paired>(height + 1, vectors)};
        for (Index tile = 0, row = 0; tile < tiles; row += height + (tile++ < taller)) {
            const bool fetching = fetched < product.aheadCount;
            functions[tile < taller](product, row, column, fetching ? product.ahead + fetched : product.result,
                                     fetching ? CacheLine : 0);
            fetched += product.termCount * product.depth * CacheLine;
        }
    }
}

#if defined(__AVX512BW__)
using Halves = std::int16_t __attribute__((vector_size(64)));

/// The 16 numbers of `low`, then those of `high`, rounded to bfloat16.
[[gnu::always_inline]] inline Halves rounded(Wide low, Wide high)
{
    Halves both;
    __asm__("vcvtne2ps2bf16 %1, %2, %0" : "=v"(both) : "v"(low), "v"(high));
    return both;
}

/// Reads nothing past `count` values, and gives zeros there.
[[gnu::always_inline]] inline Wide loadFirst(const float* from, Index count)
{
    const auto mask = static_cast<std::uint16_t>(count >= Lanes ? 0xFFFF : count > 0 ? (1U << count) - 1 : 0);
    return __builtin_ia32_loadups512_mask(from, Wide{}, mask);
}

/// Makes one row of pairs from each two rows.
void pairRows(const float* from, Index fromRow, Index rows, Index columns, float* to, Index toRow)
{
    for (Index column = 0; column < columns; column += Lanes) {
        const Index width = columns - column;
        for (Index row = 0; row < rows; row += 2) {
            const float* first = from + row * fromRow + column;
            const Halves both =
                rounded(loadFirst(first, width), row + 1 < rows ? loadFirst(first + fromRow, width) : Wide{});
            storeVector(to + row / 2 * toRow + column,
                        __builtin_shufflevector(both, both, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23, 8,
                                                24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
        }
    }
}

/// Makes pairs of neighbours in each row. It may write up to a vector past them.
void pairColumns(const float* from, Index fromRow, Index rows, Index columns, float* to, Index toRow)
{
    for (Index column = 0; column < columns; column += 2 * Lanes)
        for (Index row = 0; row < rows; ++row) {
            const float* first = from + row * fromRow + column;
            storeVector(to + row * toRow + column / 2, rounded(loadFirst(first, columns - column),
                                                               loadFirst(first + Lanes, columns - column - Lanes)));
        }
}

/// Rounds the factors a piece at a time, into buffers that stay in the nearest cache.
void multiplyBfloat16Block(const MatrixProduct& product, Index row, Index rows, Index column, Index columns)
{
    constexpr Index MostPairs = 96;
    constexpr Index LeftRow = MostPairs + Lanes;
    constexpr Index LeftDepth = 9 * Lanes;
    alignas(64) float left[LeftDepth * LeftRow];
    alignas(64) float right[MostPairs * TileColumns];
    const bool alongRows = product.leftDepth == 1;
    const ProductTerm packed{left, right};
    MatrixProduct piece = product;
    piece.rows = rows;
    piece.columns = columns;
    piece.depth = 0;
    piece.terms = &packed;
    piece.termCount = 1;
    piece.leftRow = alongRows ? LeftRow : 1;
    piece.leftDepth = alongRows ? 1 : LeftDepth;
    piece.rightDepth = columns;
    piece.result += row * product.resultRow + column;
    piece.bias = product.bias ? product.bias + column : nullptr;
    const auto flush = [&piece] {
        multiplyInTiles<true>(piece);
        const Index fetched = smallerOf(piece.aheadCount, piece.rows / TileRows * piece.depth * CacheLine);
        piece.ahead += fetched;
        piece.aheadCount -= fetched;
        piece.depth = 0;
        piece.add = true;
        piece.bias = nullptr;
    };
    for (Index term = 0; term < product.termCount; ++term) {
        for (Index k = 0; k < product.depth;) {
            if (piece.depth == MostPairs)
                flush();
            const Index depth = smallerOf(product.depth - k, 2 * (MostPairs - piece.depth));
            const float* from = product.terms[term].left + row * product.leftRow + k * product.leftDepth;
            if (alongRows)
                pairColumns(from, product.leftRow, rows, depth, left + piece.depth, LeftRow);
            else
                pairRows(from, product.leftDepth, depth, rows, left + piece.depth * LeftDepth, LeftDepth);
            pairRows(product.terms[term].right + k * product.rightDepth + column, product.rightDepth, depth, columns,
                     right + piece.depth * columns, columns);
            piece.depth += (depth + 1) / 2;
            k += depth;
        }
    }
    flush();
}

void multiplyBfloat16(const MatrixProduct& product)
{
    constexpr Index MostRows = 9 * Lanes;
    const Index blocks = (product.rows + MostRows - 1) / MostRows;
    const Index height = (product.rows + blocks - 1) / blocks;
    for (Index column = 0; column < product.columns; column += TileColumns)
        for (Index row = 0; row < product.rows; row += height)
            multiplyBfloat16Block(product, row, smallerOf(height, product.rows - row), column,
                                  smallerOf(TileColumns, product.columns - column));
}
#else
constexpr void (*multiplyBfloat16)(const MatrixProduct&) = nullptr;
#endif

/// Interleaves the halves of two vectors that start at lane `From`.
template <int From, typename Vector>
[[gnu::always_inline]] inline Vector interleaved(Vector first, Vector second)
{
#define FEDPRINT_PAIR(lane) From + (lane), From + Lanes + (lane)
    if constexpr (sizeof(Vector) == 64)
        return __builtin_shufflevector(first, second, FEDPRINT_PAIR(0), FEDPRINT_PAIR(1), FEDPRINT_PAIR(2),
                                       FEDPRINT_PAIR(3), FEDPRINT_PAIR(4), FEDPRINT_PAIR(5), FEDPRINT_PAIR(6),
                                       FEDPRINT_PAIR(7));
    else if constexpr (sizeof(Vector) == 32)
        return __builtin_shufflevector(first, second, FEDPRINT_PAIR(0), FEDPRINT_PAIR(1), FEDPRINT_PAIR(2),
                                       FEDPRINT_PAIR(3));
    else
        return __builtin_shufflevector(first, second, FEDPRINT_PAIR(0), FEDPRINT_PAIR(1));
#undef FEDPRINT_PAIR
}

void transposeSquare(const float* from, Index fromRow, float* to, Index toRow)
{
    Wide rows[Lanes];
    FEDPRINT_UNROLL
    for (int i = 0; i < Lanes; ++i)
        rows[i] = loadWide(from + i * fromRow);
    FEDPRINT_UNROLL
    for (int stage = 0; stage < __builtin_ctz(Lanes); ++stage) {
        Wide mixed[Lanes];
        FEDPRINT_UNROLL
        for (int i = 0; i < Lanes / 2; ++i) {
            mixed[2 * i] = interleaved<0>(rows[i], rows[i + Lanes / 2]);
            mixed[2 * i + 1] = interleaved<Lanes / 2>(rows[i], rows[i + Lanes / 2]);
        }
        FEDPRINT_UNROLL
        for (int i = 0; i < Lanes; ++i)
            rows[i] = mixed[i];
    }
    FEDPRINT_UNROLL
    for (int i = 0; i < Lanes; ++i)
        storeVector(to + i * toRow, rows[i]);
}

void transpose(const float* from, Index fromRow, Index rows, Index columns, float* to, Index toRow)
{
    if (rows < Lanes || columns < Lanes) {
        for (Index row = 0; row < rows; ++row)
            for (Index column = 0; column < columns; ++column)
                to[column * toRow + row] = from[row * fromRow + column];
        return;
    }
    // The last square overlaps the one before it.
    for (Index nextRow = 0; nextRow < rows; nextRow += Lanes)
        for (Index nextColumn = 0; nextColumn < columns; nextColumn += Lanes) {
            const Index row = smallerOf(nextRow, rows - Lanes);
            const Index column = smallerOf(nextColumn, columns - Lanes);
            transposeSquare(from + row * fromRow + column, fromRow, to + column * toRow + row, toRow);
        }
}

/// One dimension of a step, for the points 0, ±1, ±2 and ∞. The two sizes tell the steps apart.
template <int In, int Out>
[[gnu::always_inline]] inline void winogradLine(const Wide (&x)[In], Wide (&y)[Out])
{
    if constexpr (In == 6 && Out == 6) {
        const Wide even = x[4] - 4 * x[2], odd = x[3] - 4 * x[1], farEven = x[4] - x[2], farOdd = x[3] - x[1];
        y[0] = 4 * x[0] + (x[4] - 5 * x[2]);
        y[1] = even + odd;
        y[2] = even - odd;
        y[3] = farEven + 2 * farOdd;
        y[4] = farEven - 2 * farOdd;
        y[5] = 4 * x[1] + (x[5] - 5 * x[3]);
    } else if constexpr (In == 3) {
        const Wide even = (x[0] + x[2]) * (-1.0F / 6), farEven = x[0] * (1.0F / 24) + x[2] * (1.0F / 6);
        y[0] = x[0] * 0.25F;
        y[1] = even - x[1] * (1.0F / 6);
        y[2] = even + x[1] * (1.0F / 6);
        y[3] = farEven + x[1] * (1.0F / 12);
        y[4] = farEven - x[1] * (1.0F / 12);
        y[5] = x[2];
    } else if constexpr (In == 4) {
        const Wide even = x[0] + x[2], odd = x[1] + x[3], farEven = x[0] + 4 * x[2], farOdd = x[1] + 4 * x[3];
        y[0] = x[0];
        y[1] = even + odd;
        y[2] = even - odd;
        y[3] = farEven + 2 * farOdd;
        y[4] = farEven - 2 * farOdd;
        y[5] = x[3];
    } else {
        const Wide even = x[1] + x[2], odd = x[1] - x[2], farEven = x[3] + x[4], farOdd = x[3] - x[4];
        if constexpr (Out == 4) {
            y[0] = x[0] + even + farEven;
            y[1] = odd + 2 * farOdd;
            y[2] = even + 4 * farEven;
            y[3] = odd + 8 * farOdd + x[5];
        } else {
            y[0] = x[0] * 0.25F - even * (1.0F / 6) + farEven * (1.0F / 24);
            y[1] = farOdd * (1.0F / 12) - odd * (1.0F / 6);
            y[2] = (farEven - even) * (1.0F / 6) + x[5];
        }
    }
}

template <int In, int Out>
void winogradTiles(const WinogradTiles& tiles)
{
    // The processor's own prefetcher cannot follow 36 streams.
    constexpr Index Ahead = 8 * CacheLine;
    const bool add = Out == 4 && tiles.add;
    for (Index row = 0; row < tiles.rows; ++row) {
        for (Index column = 0; column < tiles.columns; column += Lanes) {
            const Index from = row * tiles.fromRow + column;
            const Index to = row * tiles.toRow + column;
            Wide half[Out][In];
            FEDPRINT_UNROLL
            for (int x = 0; x < In; ++x) {
                Wide line[In];
                Wide result[Out];
                FEDPRINT_UNROLL
                for (int y = 0; y < In; ++y) {
                    const float* cell = tiles.from[y * In + x];
                    line[y] = cell ? loadWide(cell + from) : Wide{};
                    if (cell)
                        __builtin_prefetch(cell + from + Ahead, 0, 2);
                }
                winogradLine(line, result);
                FEDPRINT_UNROLL
                for (int y = 0; y < Out; ++y)
                    half[y][x] = result[y];
            }
            const Wide bias = Out == 4 && tiles.bias ? loadWide(tiles.bias + column) : Wide{};
            FEDPRINT_UNROLL
            for (int y = 0; y < Out; ++y) {
                Wide result[Out];
                winogradLine(half[y], result);
                FEDPRINT_UNROLL
                for (int x = 0; x < Out; ++x)
                    if (float* cell = tiles.to[y * Out + x])
                        storeOrAdd(cell + to, Out == 4 ? result[x] + bias : result[x], add);
            }
        }
    }
}

void winograd(WinogradStep step, const WinogradTiles& tiles)
{
    constexpr void (*steps[])(const WinogradTiles&) = {winogradTiles<6, 6>, winogradTiles<3, 6>, winogradTiles<6, 4>,
                                                       winogradTiles<4, 6>, winogradTiles<6, 3>};
    steps[static_cast<int>(step)](tiles);
}

double saturate(Index repeats)
{
    constexpr int Chains = TileRows * TileVectors;
    volatile float unknown = 0.5F;
    const Wide factor = splat(unknown);
    Wide sums[Chains];
    FEDPRINT_UNROLL
    for (Wide& sum : sums)
        sum = splat(unknown);
    for (Index repeat = 0; repeat < repeats; ++repeat) {
        FEDPRINT_UNROLL
        for (Wide& sum : sums)
            sum = sum * factor + factor;
    }
    Wide total{};
    FEDPRINT_UNROLL
    for (const Wide& sum : sums)
        total += sum;
    float lanes = 0;
    for (int lane = 0; lane < Lanes; ++lane)
        lanes += total[lane];
    unknown = lanes;
    return static_cast<double>(repeats) * Chains * Lanes;
}

} // namespace

const ProductKernels FEDPRINT_TABLE(Products){TileColumns < WidestLanes ? WidestLanes : TileColumns,
                                              multiplyInTiles<false>,
                                              multiplyBfloat16,
                                              transpose,
                                              winograd,
                                              saturate};

} // namespace fedprint::kernels
