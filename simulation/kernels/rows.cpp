#include "simulation/kernels/layer_kernels.h"
#include "simulation/kernels/vectors.h"

namespace fedprint::kernels
{
namespace
{

using WideInts = Ints<Lanes>;
using WideBits = std::uint32_t __attribute__((vector_size(sizeof(Wide))));

[[gnu::always_inline]] inline WideInts laneNumbers()
{
    WideInts numbers{};
    FEDPRINT_UNROLL
    for (int lane = 0; lane < Lanes; ++lane)
        numbers[lane] = lane;
    return numbers;
}

/// The first `count` lanes, and `rest` in the others.
[[gnu::always_inline]] inline Wide firstLanes(Wide values, Index count, float rest = 0)
{
    return laneNumbers() < static_cast<std::int32_t>(count) ? values : splat(rest);
}

[[gnu::always_inline]] inline float sumOfLanes(Wide values)
{
    const Floats<4> four = foldToFour<Lanes>(values);
    return (four[0] + four[2]) + (four[1] + four[3]);
}

template <int Width>
[[gnu::always_inline]] inline float highestOfLanes(Floats<Width> values)
{
    if constexpr (Width == 2) {
        return values[0] > values[1] ? values[0] : values[1];
    } else {
        Floats<Width / 2> halves[2];
        __builtin_memcpy(halves, &values, sizeof values);
        return highestOfLanes<Width / 2>(halves[0] > halves[1] ? halves[0] : halves[1]);
    }
}

/// NaN stays NaN, so that divergence shows.
[[gnu::always_inline]] inline Wide clamped(Wide values, float low, float high)
{
    const Wide raised = values < low ? splat(low) : values;
    return raised > high ? splat(high) : raised;
}

/// 2^n × e^r with |r| ≤ ln 2 / 2, where Taylor's series to the seventh power is exact in single precision.
[[gnu::always_inline]] inline Wide exponential(Wide values)
{
    constexpr float Rounder = 0x1.8p23F;
    const Wide x = clamped(values, -87, 87);
    const Wide shifted = x * 1.44269504F + Rounder;
    const Wide n = shifted - Rounder;
    const Wide r = x - n * 0.693359375F + n * 2.12194440e-4F;
    Wide series = r * (1.0F / 5040) + 1.0F / 720;
    series = ((((series * r + 1.0F / 120) * r + 1.0F / 24) * r + 1.0F / 6) * r + 0.5F) * r + 1;
    return (series * r + 1) * reinterpret_cast<Wide>((reinterpret_cast<WideBits>(shifted) + 127) << 23);
}

[[gnu::always_inline]] inline Wide logistic(Wide x)
{
    return 1 / (1 + exponential(-x));
}

struct CurvePoint {
    Wide value;
    Wide slope;
};

template <Curve Kind>
[[gnu::always_inline]] inline CurvePoint onCurve(Wide x, ActivationRule rule)
{
    const Wide one = splat(1);
    if constexpr (Kind == Curve::Clamp) {
        return {clamped(x, rule.low, rule.high), x <= rule.low ? Wide{} : x >= rule.high ? Wide{} : one};
    } else if constexpr (Kind == Curve::Leaky) {
        const Wide slope = x > 0 ? one : splat(rule.low);
        return {x * slope, slope};
    } else if constexpr (Kind == Curve::Gelu) {
        // The normal distribution's tail, within 1e-7 (Abramowitz and Stegun, 26.2.17).
        const Wide density = exponential(x * x * -0.5F) * 0.39894228F;
        const Wide t = 1 / (1 + 0.2316419F * (x < 0 ? -x : x));
        const Wide tail =
            density * t *
            ((((1.330274429F * t - 1.821255978F) * t + 1.781477937F) * t - 0.356563782F) * t + 0.319381530F);
        const Wide share = x < 0 ? tail : 1 - tail;
        return {x * share, share + x * density};
    } else if constexpr (Kind == Curve::GeluTanh) {
        const Wide share = logistic(1.59576912F * x * (1 + 0.044715F * x * x));
        return {x * share, share + x * share * (1 - share) * 1.59576912F * (1 + 0.134145F * x * x)};
    } else if constexpr (Kind == Curve::Silu) {
        const Wide share = logistic(x);
        return {x * share, share + x * share * (1 - share)};
    } else if constexpr (Kind == Curve::Sigmoid) {
        const Wide share = logistic(x);
        return {share, share * (1 - share)};
    } else if constexpr (Kind == Curve::Tanh) {
        // Near zero the difference would cancel, so the series stands in.
        const Wide square = x * x;
        const Wide value =
            square < 0.01F ? x * (1 + square * (square * (2.0F / 15) - 1.0F / 3)) : 2 * logistic(2 * x) - 1;
        return {value, 1 - value * value};
    } else {
        const Wide share = clamped(x + 3, 0, 6) * (1.0F / 6);
        const Wide slope = x <= -3 ? Wide{} : x >= 3 ? Wide{} : splat(1.0F / 6);
        return Kind == Curve::HardSigmoid ? CurvePoint{share, slope} : CurvePoint{x * share, share + x * slope};
    }
}

[[gnu::always_inline]] inline Wide beforeActivation(const PointwiseRows& rows, Index at, Index column)
{
    Wide value = loadWide(rows.input + at);
    if (rows.scale)
        value = value * loadWide(rows.scale + column) + loadWide(rows.shift + column);
    return rows.residual ? value + loadWide(rows.residual + at) : value;
}

// These take their descriptions by value, so that the compiler need not read them again after each store.
template <Curve Kind>
void pointwiseOn(const PointwiseRows rows, float* output)
{
    for (Index row = 0; row < rows.rows; ++row)
        for (Index column = 0, at = row * rows.pitch; column < rows.columns; column += Lanes, at += Lanes)
            storeVector(output + at, onCurve<Kind>(beforeActivation(rows, at, column), rows.activation).value);
}

template <Curve Kind>
void pointwiseBackwardOn(const PointwiseRows rows, const PointwiseGradients to)
{
    for (Index row = 0; row < rows.rows; ++row) {
        for (Index column = 0, at = row * rows.pitch; column < rows.columns; column += Lanes, at += Lanes) {
            Wide gradient = loadWide(to.outputGradient + at);
            if (to.output || rows.input)
                gradient *= onCurve<Kind>(to.output ? loadWide(to.output + at) : beforeActivation(rows, at, column),
                                          rows.activation)
                                .slope;
            const Wide distance = to.centre ? loadWide(rows.input + at) - loadWide(to.centre + column) : Wide{};
            if (to.sums) {
                storeOrAdd(to.sums + column, gradient, true);
                storeOrAdd(to.products + column, gradient * distance, true);
            }
            if (to.residual)
                storeOrAdd(to.residual + at, gradient, to.addToResidual);
            if (!to.input)
                continue;
            if (rows.scale)
                gradient *= loadWide(rows.scale + column);
            if (to.slope)
                gradient += distance * loadWide(to.slope + column) + loadWide(to.offset + column);
            storeOrAdd(to.input + at, gradient, to.addToInput);
        }
    }
}

template <int Kind = 0>
void pointwise(const PointwiseRows& rows, float* output)
{
    if (rows.activation.curve == Curve{Kind})
        pointwiseOn<Curve{Kind}>(rows, output);
    else if constexpr (Curve{Kind} != Curve::HardSigmoid)
        pointwise<Kind + 1>(rows, output);
}

template <int Kind = 0>
void pointwiseBackward(const PointwiseRows& rows, const PointwiseGradients& gradients)
{
    if (rows.activation.curve == Curve{Kind})
        pointwiseBackwardOn<Curve{Kind}>(rows, gradients);
    else if constexpr (Curve{Kind} != Curve::HardSigmoid)
        pointwiseBackward<Kind + 1>(rows, gradients);
}

void sumColumns(const float* values, Index rows, Index columns, Index pitch, const float* centre, float* sums,
                float* squares)
{
    constexpr Index Together = 8;
    for (Index first = 0; first < rows; first += Together) {
        for (Index column = 0; column < columns; column += Lanes) {
            const Wide middle = centre ? loadWide(centre + column) : Wide{};
            Wide sum{};
            Wide square{};
            for (Index row = first; row < smallerOf(rows, first + Together); ++row) {
                __builtin_prefetch(values + (row + 2 * Together) * pitch + column);
                const Wide distance = loadWide(values + row * pitch + column) - middle;
                sum += distance;
                square += distance * distance;
            }
            storeOrAdd(sums + column, sum, true);
            if (centre)
                storeOrAdd(squares + column, square, true);
        }
    }
}

void multiplyEach(const float* left, const float* right, Index count, float* result, bool add)
{
    for (Index at = 0; at < count; at += Lanes)
        storeOrAdd(result + at, right ? loadWide(left + at) * loadWide(right + at) : loadWide(left + at), add);
}

void dropout(DropoutRule rule, Index place, const float* values, Index count, float* result, bool add)
{
    const auto limit = static_cast<std::uint32_t>(static_cast<double>(rule.chance) * 0xFFFFFFFFU);
    const float scale = rule.chance < 1 ? 1 / (1 - rule.chance) : 0;
    for (Index at = 0; at < count; at += Lanes) {
        // MurmurHash3's finaliser (Appleby, 2011).
        WideBits bits =
            (reinterpret_cast<WideBits>(laneNumbers()) + static_cast<std::uint32_t>(place + at)) * 0x9E3779B9U;
        bits ^= rule.seed;
        bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
        bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
        storeOrAdd(result + at, loadWide(values + at) * ((bits ^ bits >> 16) < limit ? Wide{} : splat(scale)), add);
    }
}

template <int Rows>
void depthwiseRows(const WindowRows window, Index row, const float* bias)
{
    for (Index column = 0, at = row * window.pitch; column < window.pitch; column += Lanes, at += Lanes) {
        Wide sums[Rows];
        FEDPRINT_UNROLL
        for (Wide& sum : sums)
            sum = bias ? loadWide(bias + column) : Wide{};
        for (Index tap = 0; tap < window.tapCount; ++tap) {
            const Wide weight = loadWide(window.taps[tap].other + column);
            FEDPRINT_UNROLL
            for (int r = 0; r < Rows; ++r)
                sums[r] += weight * loadWide(window.taps[tap].values + at + r * window.pitch);
        }
        FEDPRINT_UNROLL
        for (int r = 0; r < Rows; ++r)
            storeOrAdd(window.result + at + r * window.pitch, sums[r], window.add);
    }
}

void depthwise(const WindowRows& window, const float* bias)
{
    Index row = 0;
    for (; row + 4 <= window.rows; row += 4)
        depthwiseRows<4>(window, row, bias);
    for (; row < window.rows; ++row)
        depthwiseRows<1>(window, row, bias);
}

template <int Rows>
void depthwiseBackwardRows(const WindowRows window, Index row, const float* input, float* weightGradient)
{
    for (Index column = 0, at = row * window.pitch; column < window.pitch; column += Lanes, at += Lanes) {
        Wide inputs[Rows];
        Wide sums[Rows];
        FEDPRINT_UNROLL
        for (int r = 0; r < Rows; ++r) {
            inputs[r] = loadWide(input + at + r * window.pitch);
            sums[r] = Wide{};
        }
        for (Index tap = 0; tap < window.tapCount; ++tap) {
            const Wide weight = loadWide(window.taps[tap].other + column);
            Wide products{};
            FEDPRINT_UNROLL
            for (int r = 0; r < Rows; ++r) {
                const Wide gradient = loadWide(window.taps[tap].values + at + r * window.pitch);
                sums[r] += gradient * weight;
                products += gradient * inputs[r];
            }
            storeOrAdd(weightGradient + window.taps[tap].tap * window.pitch + column, products, true);
        }
        FEDPRINT_UNROLL
        for (int r = 0; r < Rows; ++r)
            if (window.result)
                storeOrAdd(window.result + at + r * window.pitch, sums[r], window.add);
    }
}

void depthwiseBackward(const WindowRows& window, const float* input, float* weightGradient)
{
    Index row = 0;
    for (; row + 4 <= window.rows; row += 4)
        depthwiseBackwardRows<4>(window, row, input, weightGradient);
    for (; row < window.rows; ++row)
        depthwiseBackwardRows<1>(window, row, input, weightGradient);
}

void weightedSum(const WindowRows& given)
{
    const WindowRows window = given;
    for (Index at = 0; at < window.rows * window.pitch; at += Lanes) {
        Wide sum{};
        for (Index tap = 0; tap < window.tapCount; ++tap)
            sum += *window.taps[tap].other * loadWide(window.taps[tap].values + at);
        storeOrAdd(window.result + at, sum, window.add);
    }
}

void maximum(const WindowRows& given, float* winners)
{
    const WindowRows window = given;
    for (Index at = 0; at < window.rows * window.pitch; at += Lanes) {
        Wide best = loadWide(window.taps[0].values + at);
        WideInts winner = WideInts{} + window.taps[0].tap;
        Wide poison = best * 0; // NaN if any value is not finite.
        for (Index tap = 1; tap < window.tapCount; ++tap) {
            const Wide value = loadWide(window.taps[tap].values + at);
            poison += value * 0;
            winner = value > best ? WideInts{} + window.taps[tap].tap : winner;
            best = value > best ? value : best;
        }
        storeVector(window.result + at, best + poison);
        if (winners)
            storeVector(winners + at, winner);
    }
}

void maximumBackward(const WindowRows& given)
{
    const WindowRows window = given;
    for (Index at = 0; at < window.rows * window.pitch; at += Lanes) {
        Wide sum{};
        for (Index tap = 0; tap < window.tapCount; ++tap) {
            const WindowTap& reader = window.taps[tap];
            const Wide gradient = loadWide(reader.values + at);
            sum += reinterpret_cast<WideInts>(loadWide(reader.other + at)) == reader.tap ? gradient : Wide{};
        }
        storeOrAdd(window.result + at, sum, window.add);
    }
}

struct RowSpread {
    float mean;
    float inverseDeviation;
};

[[gnu::always_inline]] inline RowSpread spreadOf(const float* values, Index columns, float epsilon)
{
    Wide sum{};
    for (Index column = 0; column < columns; column += Lanes)
        sum += firstLanes(loadWide(values + column), columns - column);
    const float mean = sumOfLanes(sum) / static_cast<float>(columns);
    Wide squares{};
    for (Index column = 0; column < columns; column += Lanes) {
        const Wide distance = firstLanes(loadWide(values + column) - mean, columns - column);
        squares += distance * distance;
    }
    return {mean, 1 / __builtin_sqrtf(sumOfLanes(squares) / static_cast<float>(columns) + epsilon)};
}

void layerNorm(const NormalisedRows& given, const float* bias, float* output)
{
    const NormalisedRows rows = given;
    for (Index start = 0; start < rows.rows * rows.pitch; start += rows.pitch) {
        const auto [mean, inverse] = spreadOf(rows.input + start, rows.columns, rows.epsilon);
        for (Index column = 0; column < rows.columns; column += Lanes)
            storeVector(output + start + column,
                        (loadWide(rows.input + start + column) - mean) * inverse * loadWide(rows.weight + column) +
                            (bias ? loadWide(bias + column) : Wide{}));
    }
}

void layerNormBackward(const NormalisedRows& given, const float* outputGradient, float* weightGradient,
                       float* biasGradient, float* inputGradient, bool add)
{
    const NormalisedRows rows = given;
    for (Index start = 0; start < rows.rows * rows.pitch; start += rows.pitch) {
        const auto [mean, inverse] = spreadOf(rows.input + start, rows.columns, rows.epsilon);
        Wide sum{};
        Wide products{};
        for (Index column = 0; column < rows.columns; column += Lanes) {
            const Wide standard = (loadWide(rows.input + start + column) - mean) * inverse;
            const Wide gradient = loadWide(outputGradient + start + column);
            storeOrAdd(weightGradient + column, gradient * standard, true);
            storeOrAdd(biasGradient + column, gradient, true);
            const Wide weighted = gradient * loadWide(rows.weight + column);
            sum += firstLanes(weighted, rows.columns - column);
            products += firstLanes(weighted * standard, rows.columns - column);
        }
        const float offset = sumOfLanes(sum) / static_cast<float>(rows.columns);
        const float slope = sumOfLanes(products) / static_cast<float>(rows.columns) * inverse;
        for (Index column = 0; inputGradient && column < rows.columns; column += Lanes) {
            const Wide weighted = loadWide(outputGradient + start + column) * loadWide(rows.weight + column);
            storeOrAdd(inputGradient + start + column,
                       (weighted - offset - (loadWide(rows.input + start + column) - mean) * slope) * inverse, add);
        }
    }
}

void softmax(float* values, Index rows, Index columns, Index pitch, float scale, bool causal)
{
    for (Index row = 0; row < rows; ++row, values += pitch) {
        const Index seen = causal ? smallerOf(columns, row + 1) : columns;
        Wide highest = splat(values[0] * scale);
        for (Index column = 0; column < seen; column += Lanes) {
            const Wide value = firstLanes(loadWide(values + column) * scale, seen - column, -__builtin_inff());
            highest = value > highest ? value : highest;
        }
        const float top = highestOfLanes<Lanes>(highest);
        Wide sum{};
        for (Index column = 0; column < pitch; column += Lanes) {
            const Wide share = firstLanes(exponential(loadWide(values + column) * scale - top), seen - column);
            storeVector(values + column, share);
            sum += share;
        }
        const float inverse = 1 / sumOfLanes(sum);
        for (Index column = 0; column < seen; column += Lanes)
            storeVector(values + column, loadWide(values + column) * inverse);
    }
}

void softmaxBackward(const float* shares, float* gradient, Index rows, Index columns, Index pitch, float scale)
{
    for (Index row = 0; row < rows; ++row, shares += pitch, gradient += pitch) {
        Wide sum{};
        for (Index column = 0; column < columns; column += Lanes)
            sum += firstLanes(loadWide(shares + column) * loadWide(gradient + column), columns - column);
        const float mean = sumOfLanes(sum);
        for (Index column = 0; column < columns; column += Lanes)
            storeVector(gradient + column, loadWide(shares + column) * (loadWide(gradient + column) - mean) * scale);
    }
}

[[gnu::always_inline]] inline Wide squareRoot(Wide values)
{
    float lanes[Lanes];
    storeVector(lanes, values);
    _Pragma("GCC unroll 1") for (float& lane : lanes) lane = __builtin_sqrtf(lane);
    return loadWide(lanes);
}

void stepParameters(const ParameterStep& given, const float* gradients, Index count)
{
    const ParameterStep step = given;
    for (Index at = 0; at < count; at += Lanes) {
        const Wide weight = loadWide(step.weights + at);
        Wide change = gradients ? loadWide(gradients + at) : Wide{};
        if (step.gradientSum)
            storeOrAdd(step.gradientSum + at, change, true);
        if (step.anchor)
            change += step.proximal * (weight - loadWide(step.anchor + at));
        if (step.correction)
            change += loadWide(step.correction + at);
        if (step.decay != 0)
            change += step.decay * weight;
        const Wide before = step.firstMoment && !step.fresh ? loadWide(step.firstMoment + at) : Wide{};
        if (step.secondMoment) {
            const Wide mean = before + static_cast<float>(1 - AdamBeta1) * (change - before);
            const Wide square =
                static_cast<float>(AdamBeta2) * (step.fresh ? Wide{} : loadWide(step.secondMoment + at)) +
                static_cast<float>(1 - AdamBeta2) * change * change;
            storeVector(step.firstMoment + at, mean);
            storeVector(step.secondMoment + at, square);
            change = mean / (squareRoot(square) * step.rootBias + AdamEpsilon);
        } else if (step.firstMoment) {
            change += step.momentum * before;
            storeVector(step.firstMoment + at, change);
        }
        storeVector(step.weights + at, weight - step.rate * change);
    }
}

} // namespace

const RowKernels FEDPRINT_TABLE(Rows){pointwise<>, pointwiseBackward<>, sumColumns,  multiplyEach,    dropout,
                                      depthwise,   depthwiseBackward,   weightedSum, maximum,         maximumBackward,
                                      layerNorm,   layerNormBackward,   softmax,     softmaxBackward, stepParameters};

} // namespace fedprint::kernels
