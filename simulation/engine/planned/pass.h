#pragma once

#include "simulation/base/error.h"
#include "simulation/engine/learner/shared_work.h"
#include "simulation/kernels/instruction_set.h"
#include "simulation/kernels/layer_kernels.h"

#include <algorithm>
#include <memory>
#include <span>
#include <stop_token>

namespace fedprint::planned
{

using kernels::Index;

constexpr Index piecesOf(Index total, Index piece)
{
    return (total + piece - 1) / piece;
}

constexpr Index padded(Index count)
{
    return piecesOf(count, kernels::WidestLanes) * kernels::WidestLanes;
}

struct IndexRange {
    Index first = 0;
    Index count = 0;

    Index end() const { return first + count; }
};

/// A range cut into nearly equal parts of at most `most`. Several parts come to an even number, to suit two workers.
struct EvenCut {
    EvenCut(Index whole, Index most) : total(whole), parts(piecesOf(whole, std::max<Index>(1, most)))
    {
        parts = std::min(total, parts > 1 ? parts + parts % 2 : parts);
    }

    IndexRange operator[](Index part) const
    {
        return {total * part / parts, total * (part + 1) / parts - total * part / parts};
    }

    Index total;
    Index parts;
};

/// Aligned floats without starting values, so that the pages which are never used take no memory.
class FloatStore
{
public:
    /// The content is lost when it grows.
    float* reserve(Index count);
    float* data() const { return m_values.get(); }
    Index capacity() const { return m_capacity; }

private:
    struct Release {
        void operator()(float* values) const;
    };

    std::unique_ptr<float, Release> m_values;
    Index m_capacity = 0;
};

/// The calling thread's own memory, for one piece of work.
float* threadScratch(Index count);

/// The values between two layers, laid out as [position][sample][channel]. A position is a pixel or a token. With the
/// samples inside it, every row under a convolution's tap is either inside the image or not, so padding costs nothing.
struct BufferShape {
    Index positions = 1;
    Index channels = 1;
    /// From one row to the next. Only an input image of few channels has less than padded(channels).
    Index pitch = 0;

    bool operator==(const BufferShape&) const = default;
};

using BufferId = int;
constexpr BufferId NoBuffer = -1;

enum class PassKind {
    Predict, ///< Forward, in evaluation mode.
    Train,
    Explain, ///< In evaluation mode, then backward to the input any number of times.
};

struct GradientTarget {
    float* values = nullptr; ///< Null when nothing needs the gradient.
    bool add = false;        ///< Another layer has already written its part.
};

struct KernelSet {
    KernelSet(kernels::InstructionSet set, bool bfloat16)
        : products(kernels::productKernelsFor(set)), rows(kernels::rowKernelsFor(set)),
          multiply(bfloat16 ? products.multiplyBfloat16 : products.multiply)
    {
    }

    const kernels::ProductKernels& products;
    const kernels::RowKernels& rows;
    void (*multiply)(const kernels::MatrixProduct&); ///< In the run's arithmetic.
};

/// One batch on its way through the layers.
struct BatchPass {
    struct Place {
        BufferShape shape;
        float* values = nullptr;
        GradientTarget gradient; ///< Its pitch is always padded(channels).
    };

    const KernelSet& kernels;
    PassKind kind = PassKind::Predict;
    Index samples = 0;
    std::stop_token stop;
    std::uint64_t seed = 0;
    kernels::ParameterStep step{}; ///< Without its arrays.
    std::vector<Place> places;
    FloatStore scratch;      ///< For one layer at a time, and all its pieces.
    double multiplyAdds = 0; ///< Those that the convolutions and matrix products have performed.

    bool training() const { return kind == PassKind::Train; }
    const BufferShape& shape(BufferId id) const { return places[id].shape; }
    Index rowsOf(BufferId id) const { return shape(id).positions * samples; }
    float* values(BufferId id) const { return id == NoBuffer ? nullptr : places[id].values; }
    float* gradient(BufferId id) const { return places[id].gradient.values; }

    /// The same forward and backward for the layer that writes `output`. It drops nothing outside training.
    kernels::DropoutRule dropoutRule(BufferId output, float chance) const;

    /// The caller must write all of it.
    GradientTarget claimGradient(BufferId id)
    {
        if (id == NoBuffer)
            return {};
        const GradientTarget target = places[id].gradient;
        places[id].gradient.add = true;
        return target;
    }

    template <typename Piece>
    void share(Index count, const Piece& piece) const
    {
        const auto checked = [&](std::size_t number) {
            checkStop(stop);
            piece(static_cast<Index>(number));
        };
        shareWork(static_cast<std::size_t>(count), std::cref(checked));
    }

    /// For work that costs little for each value.
    static EvenCut lightCut(Index rows, Index pitch) { return {rows, std::max(32768 / pitch, piecesOf(rows, 64))}; }

    /// Calls `piece(range, sums)` on the parts of the cut, each with `width` zeros of its own to add to. Returns their
    /// total, which lies in `scratch`.
    template <typename Piece>
    float* sumOver(const EvenCut& cut, Index width, const Piece& piece)
    {
        float* sums = scratch.reserve(cut.parts * width);
        share(cut.parts, [&](Index part) {
            std::fill_n(sums + part * width, width, 0.0F);
            piece(cut[part], sums + part * width);
        });
        for (Index part = 1; part < cut.parts; ++part)
            kernels.rows.multiplyEach(sums + part * width, nullptr, width, sums, true);
        return sums;
    }
};

float logSumExp(std::span<const float> values);

/// Adds an offset to a pointer that may be null.
template <typename Value>
Value* shifted(Value* values, Index offset)
{
    return values ? values + offset : nullptr;
}

} // namespace fedprint::planned
