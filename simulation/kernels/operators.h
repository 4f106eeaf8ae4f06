#pragma once

#include <cstddef>
#include <cstdint>

// Plain data only. An inline function here would be compiled for every instruction set, and the linker could keep the
// copy that this processor cannot run.
namespace fedprint::kernels
{

using Index = std::ptrdiff_t;

constexpr Index KernelSide = 5;
constexpr Index KernelTaps = KernelSide * KernelSide;
constexpr Index RowLanes = 8;     ///< A kernel row is padded to this in the gradient of a convolution on planes.
constexpr Index WidestLanes = 16; ///< Rows of a matrix are padded with zeros to a multiple of this.

/// An unpadded 5×5 convolution, ReLU and 2×2 max-pool. Images are [channel / lanes][y][x][channel % lanes], so one
/// lane means PyTorch's planes; planes need `RowLanes` readable floats after them.
struct ConvShape {
    Index inChannels;
    Index inSide;
    Index inLanes;
    Index outChannels;
    Index outSide; ///< After pooling.
    Index outLanes;
};

/// One gradient that survived ReLU and pooling.
struct Survivor {
    std::int32_t place;
    float gradient;
};

/// The backward pass of one sample. Weights and their gradient are [out][in / lanes][tap][in % lanes]; on planes the
/// gradient is [out][in][kernel row][RowLanes], and there is no input gradient.
struct ConvBackward {
    const float* input;
    const float* output;
    const std::int32_t* winners;
    const float* outputGradient;
    const float* weights;
    float* weightGradient; ///< Added to.
    float* biasGradient;   ///< Added to.
    float* inputGradient;
    Survivor* byChannel;       ///< Scratch: outSide² + 1.
    Survivor* byPixel;         ///< Scratch: inSide² × outChannels.
    std::int32_t* pixelCounts; ///< Scratch: inSide², zero before and after.
};

/// A matrix whose element (i, j) is at `data[i * rowStride + j * columnStride]`.
struct Strided {
    const float* data;
    Index rowStride;
    Index columnStride;
};

struct AdamStep {
    float rate;     ///< Learning rate / (1 - beta1^t).
    float rootBias; ///< 1 / sqrt(1 - beta2^t).
};

constexpr double AdamBeta1 = 0.9;
constexpr double AdamBeta2 = 0.999;
constexpr float AdamEpsilon = 1e-8F;

struct Operators {
    Index lanes;
    Index narrowLanes; ///< For a layer with few channels.

    /// Weights are [out / lanes][in][tap][out % lanes]. `winners` gets the input pixel at the corner of each
    /// winning window.
    void (*convolve)(const ConvShape& shape, const float* input, const float* weights, const float* bias, float* output,
                     std::int32_t* winners);
    void (*convolveBackward)(const ConvShape& shape, const ConvBackward& pass);

    /// output = input × weightsᵀ + bias, where the rows of both `input` and `weights` are `width` floats.
    void (*dense)(const float* input, Index rows, Index width, const float* weights, const float* bias, Index units,
                  bool relu, float* output, Index outputWidth);
    /// product (+)= left × right, where the rows of both `right` and `product` are `width` floats.
    void (*multiply)(Strided left, Index rows, Index depth, const float* right, Index width, bool add, float* product);
    void (*reluBackward)(const float* output, float* gradient, Index count);

    /// target += scale × source
    void (*addScaled)(float* target, float scale, const float* source, Index count);
    /// gradient += mu × (weights - anchor)
    void (*addProximal)(float* gradient, float mu, const float* weights, const float* anchor, Index count);
    void (*momentumStep)(float* weights, float* velocity, const float* gradient, float rate, float momentum,
                         Index count);
    void (*adamStep)(float* weights, float* mean, float* square, const float* gradient, AdamStep step, Index count);
};

extern const Operators portableOperators;
extern const Operators avx2Operators;
extern const Operators avx512Operators;

} // namespace fedprint::kernels
