#pragma once

#include "simulation/kernels/operators.h"

// The kernels from which any network's layers are made. Plain data only, for the reason given in operators.h.
//
// Rows are padded to a multiple of WidestLanes. The padding may hold anything, and never reaches a real value.
namespace fedprint::kernels
{

struct ProductTerm {
    const float* left;
    const float* right;
};

/// result (+)= bias + the sum over the terms of left × right.
struct MatrixProduct {
    Index rows;
    Index columns; ///< Padded.
    Index depth;
    const ProductTerm* terms;
    Index termCount;
    Index leftRow; ///< This or `leftDepth` is 1.
    Index leftDepth;
    Index rightDepth;
    float* result;
    Index resultRow;
    bool add;
    const float* bias; ///< One for each column, or null.
    /// Memory that the caller needs next, which is fetched while the product keeps the processor busy.
    const float* ahead;
    Index aheadCount;
};

/// The steps of Winograd's F(4×4, 3×3) (Lavin and Gray, 2016), and the sides of the tiles that each maps.
enum class WinogradStep {
    Input,          ///< 6 to 6
    Weights,        ///< 3 to 6
    Output,         ///< 6 to 4
    OutputGradient, ///< 4 to 6
    WeightGradient, ///< 6 to 3
};

/// Each cell of a tile is a matrix. A null cell is read as zeros, or not written.
struct WinogradTiles {
    const float* from[36];
    float* to[36];
    Index rows;
    Index columns;
    Index fromRow;
    Index toRow;
    bool add;
    const float* bias;
};

struct ProductKernels {
    Index panel; ///< The columns that a product computes at once.
    void (*multiply)(const MatrixProduct& product);
    /// Rounds both factors to bfloat16 and sums in single precision. Only for a processor that hasBfloat16().
    void (*multiplyBfloat16)(const MatrixProduct& product);
    /// Neither side needs padding.
    void (*transpose)(const float* from, Index fromRow, Index rows, Index columns, float* to, Index toRow);
    void (*winograd)(WinogradStep step, const WinogradTiles& tiles);
    /// Does nothing but multiply-adds in registers, and returns how many: the limit that no kernel can pass.
    double (*saturate)(Index repeats);
};

enum class Curve { Clamp, Leaky, Gelu, GeluTanh, Silu, Sigmoid, Tanh, HardSwish, HardSigmoid };

/// The default changes nothing.
struct ActivationRule {
    Curve curve = Curve::Clamp;
    float low = -__builtin_inff(); ///< For Curve::Leaky, the slope below zero.
    float high = __builtin_inff();
};

/// activation(input × scale + shift + residual), with a scale and a shift for each column.
struct PointwiseRows {
    Index rows;
    Index columns;
    Index pitch;
    const float* input;
    const float* scale; ///< Null for none, and then no shift either.
    const float* shift;
    const float* residual;
    ActivationRule activation;
};

/// With g the gradient before the activation and d = input - centre. Whatever is null is left out.
struct PointwiseGradients {
    const float* output; ///< Decides where a clamp passes the gradient, which saves computing it again.
    const float* outputGradient;
    const float* centre;
    float* sums;     ///< += g
    float* products; ///< += g × d
    float* residual; ///< (+)= g
    bool addToResidual;
    float* input; ///< (+)= g × scale + d × slope + offset
    bool addToInput;
    const float* slope;
    const float* offset;
};

/// One pixel's rows under one tap of a window.
struct WindowTap {
    const float* values;
    const float* other; ///< What each function below says.
    std::int32_t tap;
};

struct WindowRows {
    const WindowTap* taps;
    Index tapCount;
    Index rows;
    Index pitch;
    float* result;
    bool add;
};

struct NormalisedRows {
    Index rows;
    Index columns; ///< Without the padding.
    Index pitch;
    const float* input;
    const float* weight;
    float epsilon;
};

/// Whether a value is dropped depends only on the seed and on its place.
struct DropoutRule {
    std::uint32_t seed;
    float chance;
};

/// One step of SGD or Adam, as LocalSteps describes it. Whatever is null is left out.
struct ParameterStep {
    float* weights;
    float* firstMoment;
    float* secondMoment;
    const float* anchor;
    const float* correction;
    float* gradientSum;
    bool fresh; ///< The moments count as zero.
    float rate;
    float momentum;
    float proximal;
    float decay;
    float rootBias;
};

struct RowKernels {
    void (*pointwise)(const PointwiseRows& rows, float* output);
    void (*pointwiseBackward)(const PointwiseRows& rows, const PointwiseGradients& gradients);
    /// Adds each column's sum of (value - centre), and of its square. Without a centre, only the plain sums.
    void (*sumColumns)(const float* values, Index rows, Index columns, Index pitch, const float* centre, float* sums,
                       float* squares);
    /// result (+)= left × right, or just left. `count` is padded.
    void (*multiplyEach)(const float* left, const float* right, Index count, float* result, bool add);
    void (*dropout)(DropoutRule rule, Index place, const float* values, Index count, float* result, bool add);

    /// `other` is a row of weights.
    void (*depthwise)(const WindowRows& window, const float* bias);
    /// The same backward, where the result may be null. It also adds the column sums of values × input to each tap's
    /// row of `weightGradient`.
    void (*depthwiseBackward)(const WindowRows& window, const float* input, float* weightGradient);
    /// `other` points at one weight for all.
    void (*weightedSum)(const WindowRows& window);
    /// The first of equals wins. `winners` may be null.
    void (*maximum)(const WindowRows& window, float* winners);
    /// `other` holds the winners.
    void (*maximumBackward)(const WindowRows& window);

    void (*layerNorm)(const NormalisedRows& rows, const float* bias, float* output);
    /// Adds to the gradients of the weight and the bias. That of the input may be null.
    void (*layerNormBackward)(const NormalisedRows& rows, const float* outputGradient, float* weightGradient,
                              float* biasGradient, float* inputGradient, bool add);
    /// Of scale × row, in place. A causal row sees no column after its own. The rest of the pitch becomes zero.
    void (*softmax)(float* values, Index rows, Index columns, Index pitch, float scale, bool causal);
    void (*softmaxBackward)(const float* shares, float* gradient, Index rows, Index columns, Index pitch, float scale);

    void (*step)(const ParameterStep& step, const float* gradient, Index count);
};

extern const ProductKernels portableProducts, avx2Products, avx512Products;
extern const RowKernels portableRows, avx2Rows, avx512Rows;

} // namespace fedprint::kernels
