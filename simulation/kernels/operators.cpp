#include "simulation/kernels/vectors.h"

namespace fedprint::kernels
{
namespace
{

constexpr int NarrowLanes = Lanes < RowLanes ? Lanes : RowLanes;

/// `Pools` pooled pixels of one block of channels. Each input value is loaded once for a whole kernel row.
template <int In, int Out, int Pools>
void convolveTile(const ConvShape& shape, const float* input, Index corner, const float* weights, const float* bias,
                  float* output, std::int32_t* winners)
{
    constexpr int Columns = 2 * Pools;
    const Index side = shape.inSide;
    Floats<Out> sums[2][Columns];
    FEDPRINT_UNROLL
    for (int x = 0; x < Columns; ++x)
        sums[0][x] = sums[1][x] = loadVector<Out>(bias);

    for (Index channel = 0; channel < shape.inChannels; ++channel) {
        const float* row = input + (channel / In * side * side + corner) * In + channel % In;
        _Pragma("GCC unroll 1") for (int kernelRow = 0; kernelRow < KernelSide; ++kernelRow)
        {
            Floats<Out> taps[KernelSide];
            FEDPRINT_UNROLL
            for (int tap = 0; tap < KernelSide; ++tap)
                taps[tap] = loadVector<Out>(weights + tap * Out);
            FEDPRINT_UNROLL
            for (int x = 0; x < Columns + KernelSide - 1; ++x) {
                FEDPRINT_UNROLL
                for (int y = 0; y < 2; ++y) {
                    const float value = row[(y * side + x) * In];
                    FEDPRINT_UNROLL
                    for (int tap = 0; tap < KernelSide; ++tap)
                        if (x - tap >= 0 && x - tap < Columns)
                            sums[y][x - tap] += value * taps[tap];
                }
            }
            weights += KernelSide * Out;
            row += side * In;
            // Otherwise the compiler carries a row of values into the next pass, and spills the sums to do so.
            __asm__("" : "+r"(row));
        }
    }

    FEDPRINT_UNROLL
    for (int pool = 0; pool < Pools; ++pool) {
        Floats<Out> best = sums[0][2 * pool];
        Ints<Out> winner{};
        FEDPRINT_UNROLL
        for (int other = 1; other < 4; ++other) {
            const Floats<Out> candidate = sums[other / 2][2 * pool + other % 2];
            const auto better = candidate > best; // The first of equals wins, as in PyTorch.
            winner = better ? Ints<Out>{} + static_cast<std::int32_t>(other / 2 * side + other % 2) : winner;
            best = better ? candidate : best;
        }
        storeVector(output + pool * Out, best < 0 ? Floats<Out>{} : best); // Keeps NaN, so that divergence shows.
        storeVector(winners + pool * Out, winner + static_cast<std::int32_t>(corner + 2 * pool));
    }
}

template <int In, int Out>
void convolveImage(const ConvShape& shape, const float* input, const float* weights, const float* bias, float* output,
                   std::int32_t* winners)
{
    constexpr int Pools = ManyRegisters ? 4 : 2;
    for (Index channel = 0; channel < shape.outChannels; channel += Out) {
        const float* blockWeights = weights + channel * shape.inChannels * KernelTaps;
        for (Index y = 0; y < shape.outSide; ++y) {
            for (Index x = 0; x < shape.outSide;) {
                const Index corner = 2 * (y * shape.inSide + x);
                const bool whole = x + Pools <= shape.outSide;
                (whole ? convolveTile<In, Out, Pools> : convolveTile<In, Out, 1>)(shape, input, corner, blockWeights,
                                                                                  bias + channel, output, winners);
                const Index done = whole ? Pools : 1;
                x += done;
                output += done * Out;
                winners += done * Out;
            }
        }
    }
}

template <int Out>
auto convolutionFrom(Index inLanes)
{
    if (inLanes == 1)
        return convolveImage<1, Out>;
    return inLanes == Lanes ? convolveImage<Lanes, Out> : convolveImage<NarrowLanes, Out>;
}

void convolve(const ConvShape& shape, const float* input, const float* weights, const float* bias, float* output,
              std::int32_t* winners)
{
    const auto run =
        shape.outLanes == Lanes ? convolutionFrom<Lanes>(shape.inLanes) : convolutionFrom<NarrowLanes>(shape.inLanes);
    run(shape, input, weights, bias, output, winners);
}

/// Adds to a patch of `target` each survivor's gradient times the patch of `source` at its place.
template <int Width, int Rows, int Columns>
[[gnu::always_inline]] inline void addPatchRows(float* target, Index targetRow, const float* source, Index sourceRow,
                                                const Survivor* survivors, Index count)
{
    Floats<Width> sums[Rows][Columns];
    FEDPRINT_UNROLL
    for (int i = 0; i < Rows * Columns; ++i)
        sums[i / Columns][i % Columns] = loadVector<Width>(target + i / Columns * targetRow + i % Columns * Width);
    const Survivor* const end = survivors + count;
    do {
        const float* patch = source + survivors->place;
        const float gradient = survivors->gradient;
        FEDPRINT_UNROLL
        for (int y = 0; y < Rows; ++y) {
            FEDPRINT_UNROLL
            for (int x = 0; x < Columns; ++x)
                sums[y][x] += gradient * loadVector<Width>(patch + x * Width);
            patch += sourceRow;
        }
    } while (++survivors != end);
    FEDPRINT_UNROLL
    for (int i = 0; i < Rows * Columns; ++i)
        storeVector(target + i / Columns * targetRow + i % Columns * Width, sums[i / Columns][i % Columns]);
}

template <int Width>
void addPatches(float* target, Index targetRow, const float* source, Index sourceRow, const Survivor* survivors,
                Index count)
{
    if constexpr (ManyRegisters) {
        addPatchRows<Width, KernelSide, KernelSide>(target, targetRow, source, sourceRow, survivors, count);
    } else {
        addPatchRows<Width, 3, KernelSide>(target, targetRow, source, sourceRow, survivors, count);
        addPatchRows<Width, 2, KernelSide>(target + 3 * targetRow, targetRow, source + 3 * sourceRow, sourceRow,
                                           survivors, count);
    }
}

/// Lists one channel's survivors, placed by their offset in the input, and returns how many there are.
template <int In>
Index listSurvivors(const ConvShape& shape, const ConvBackward& pass, Index channel)
{
    const Index lanes = shape.outLanes;
    const Index size = shape.outSide * shape.outSide * lanes;
    const Index first = channel / lanes * size + channel % lanes;
    const float* const output = pass.output;
    const float* const gradients = pass.outputGradient;
    const std::int32_t* const winners = pass.winners;
    Survivor* const list = pass.byChannel;
    Index count = 0;
    for (Index at = first; at < first + size; at += lanes) {
        list[count] = {winners[at] * In, gradients[at]};
        count += output[at] > 0 ? 1 : 0;
    }
    float sums[2] = {};
    list[count].gradient = 0;
    for (Index i = 0; i < count; i += 2) {
        sums[0] += list[i].gradient;
        sums[1] += list[i + 1].gradient;
    }
    pass.biasGradient[channel] += sums[0] + sums[1];
    return count;
}

void backwardOnPlanes(const ConvShape& shape, const ConvBackward& pass)
{
    const Index side = shape.inSide;
    for (Index out = 0; out < shape.outChannels; ++out) {
        const Index count = listSurvivors<1>(shape, pass, out);
        for (Index in = 0; count > 0 && in < shape.inChannels; ++in)
            addPatchRows<NarrowLanes, KernelSide, RowLanes / NarrowLanes>(
                pass.weightGradient + (out * shape.inChannels + in) * KernelSide * RowLanes, RowLanes,
                pass.input + in * side * side, side, pass.byChannel, count);
    }
}

template <int In>
void backwardOnBlocks(const ConvShape& shape, const ConvBackward& pass)
{
    const Index pixels = shape.inSide * shape.inSide;
    const Index blocks = (shape.inChannels + In - 1) / In;
    const Index imageRow = shape.inSide * In;
    for (Index out = 0; out < shape.outChannels; ++out) {
        const Index count = listSurvivors<In>(shape, pass, out);
        const Index filter = out * blocks * KernelTaps * In;
        for (Index block = 0; count > 0 && block < blocks; ++block)
            addPatches<In>(pass.weightGradient + filter + block * KernelTaps * In, KernelSide * In,
                           pass.input + block * pixels * In, imageRow, pass.byChannel, count);
        for (Index i = 0; i < count; ++i) {
            const Index pixel = pass.byChannel[i].place / In;
            pass.byPixel[pixel * shape.outChannels + pass.pixelCounts[pixel]++] = {static_cast<std::int32_t>(filter),
                                                                                   pass.byChannel[i].gradient};
        }
    }

    __builtin_memset(pass.inputGradient, 0, blocks * pixels * In * sizeof(float));
    for (Index block = 0; block < blocks; ++block)
        for (Index pixel = 0; pixel < pixels; ++pixel)
            if (pass.pixelCounts[pixel] > 0)
                addPatches<In>(pass.inputGradient + (block * pixels + pixel) * In, imageRow,
                               pass.weights + block * KernelTaps * In, KernelSide * In,
                               pass.byPixel + pixel * shape.outChannels, pass.pixelCounts[pixel]);
    __builtin_memset(pass.pixelCounts, 0, pixels * sizeof(std::int32_t));
}

/// Pooling passes a gradient to one pixel in four, and ReLU stops about half of those. Working on the survivors alone
/// does an eighth of a dense backward pass.
void convolveBackward(const ConvShape& shape, const ConvBackward& pass)
{
    if (shape.inLanes == 1)
        backwardOnPlanes(shape, pass);
    else
        (shape.inLanes == Lanes ? backwardOnBlocks<Lanes> : backwardOnBlocks<NarrowLanes>)(shape, pass);
}

void dense(const float* input, Index rows, Index width, const float* weights, const float* bias, Index units, bool relu,
           float* output, Index outputWidth)
{
    constexpr int Rows = 4;
    constexpr int Units = ManyRegisters ? 6 : 3;
    // A tile that overhangs repeats the last row or unit, and writes the same value again.
    for (Index firstUnit = 0; firstUnit < units; firstUnit += Units) {
        for (Index firstRow = 0; firstRow < rows; firstRow += Rows) {
            const auto unit = [&](int i) { return smallerOf(firstUnit + i, units - 1); };
            const auto row = [&](int i) { return smallerOf(firstRow + i, rows - 1); };
            Floats<Lanes> sums[Units][Rows] = {};
            Index at = 0;
            do {
                FEDPRINT_UNROLL
                for (int i = 0; i < Units * Rows; ++i)
                    sums[i % Units][i / Units] += loadVector<Lanes>(weights + unit(i % Units) * width + at) *
                                                  loadVector<Lanes>(input + row(i / Units) * width + at);
            } while ((at += Lanes) < width);
            FEDPRINT_UNROLL
            for (int u = 0; u < Units; ++u) {
                Floats<4> totals = addPairs(addPairs(foldToFour<Lanes>(sums[u][0]), foldToFour<Lanes>(sums[u][1])),
                                            addPairs(foldToFour<Lanes>(sums[u][2]), foldToFour<Lanes>(sums[u][3])));
                totals += bias[unit(u)];
                if (relu)
                    totals = totals < 0 ? Floats<4>{} : totals;
                FEDPRINT_UNROLL
                for (int r = 0; r < Rows; ++r)
                    output[row(r) * outputWidth + unit(u)] = totals[r];
            }
        }
    }
}

template <int Rows, int Vectors>
void multiplyTile(Strided left, Index depth, const float* right, Index width, bool add, float* product)
{
    Floats<Lanes> sums[Rows][Vectors];
    FEDPRINT_UNROLL
    for (int i = 0; i < Rows * Vectors; ++i)
        sums[i / Vectors][i % Vectors] =
            add ? loadVector<Lanes>(product + i / Vectors * width + i % Vectors * Lanes) : Floats<Lanes>{};
    do {
        FEDPRINT_UNROLL
        for (int i = 0; i < Rows * Vectors; ++i)
            sums[i / Vectors][i % Vectors] +=
                left.data[i / Vectors * left.rowStride] * loadVector<Lanes>(right + i % Vectors * Lanes);
        left.data += left.columnStride;
        right += width;
    } while (--depth > 0);
    FEDPRINT_UNROLL
    for (int i = 0; i < Rows * Vectors; ++i)
        storeVector(product + i / Vectors * width + i % Vectors * Lanes, sums[i / Vectors][i % Vectors]);
}

template <int Vectors>
void multiplyStrip(Strided left, Index rows, Index depth, const float* right, Index width, bool add, float* product)
{
    while (rows > 0) {
        const Index done = rows >= 4 ? 4 : 1;
        (done == 4 ? multiplyTile<4, Vectors> : multiplyTile<1, Vectors>)(left, depth, right, width, add, product);
        left.data += done * left.rowStride;
        product += done * width;
        rows -= done;
    }
}

void multiply(Strided left, Index rows, Index depth, const float* right, Index width, bool add, float* product)
{
    constexpr int Vectors = ManyRegisters ? 4 : 3;
    Index at = 0;
    for (; at + Vectors * Lanes <= width; at += Vectors * Lanes)
        multiplyStrip<Vectors>(left, rows, depth, right + at, width, add, product + at);
    for (; at < width; at += Lanes)
        multiplyStrip<1>(left, rows, depth, right + at, width, add, product + at);
}

void reluBackward(const float* __restrict output, float* __restrict gradient, Index count)
{
    for (Index i = 0; i < count; i += Lanes)
        storeVector(gradient + i,
                    loadVector<Lanes>(output + i) > 0 ? loadVector<Lanes>(gradient + i) : Floats<Lanes>{});
}

void addScaled(float* __restrict target, float scale, const float* __restrict source, Index count)
{
    for (Index i = 0; i < count; ++i)
        target[i] += scale * source[i];
}

void addProximal(float* __restrict gradient, float mu, const float* __restrict weights, const float* __restrict anchor,
                 Index count)
{
    for (Index i = 0; i < count; ++i)
        gradient[i] += mu * (weights[i] - anchor[i]);
}

void momentumStep(float* __restrict weights, float* __restrict velocity, const float* __restrict gradient, float rate,
                  float momentum, Index count)
{
    for (Index i = 0; i < count; ++i) {
        velocity[i] = momentum * velocity[i] + gradient[i];
        weights[i] -= rate * velocity[i];
    }
}

void adamStep(float* __restrict weights, float* __restrict mean, float* __restrict square,
              const float* __restrict gradient, AdamStep step, Index count)
{
    for (Index i = 0; i < count; ++i) {
        mean[i] = float{AdamBeta1} * mean[i] + float{1 - AdamBeta1} * gradient[i];
        square[i] = float{AdamBeta2} * square[i] + float{1 - AdamBeta2} * gradient[i] * gradient[i];
        weights[i] -= step.rate * mean[i] / (__builtin_sqrtf(square[i]) * step.rootBias + AdamEpsilon);
    }
}

} // namespace

const Operators FEDPRINT_TABLE(Operators) = {Lanes,       NarrowLanes,  convolve,     convolveBackward,
                                             dense,       multiply,     reluBackward, addScaled,
                                             addProximal, momentumStep, adamStep};

} // namespace fedprint::kernels
