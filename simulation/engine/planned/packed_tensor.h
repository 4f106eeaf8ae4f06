#pragma once

#include "simulation/engine/planned/pass.h"
#include "simulation/graph/graph.h"

#include <array>

namespace fedprint::planned
{

/// What a step keeps for each parameter.
enum class TensorArray { Values, FirstMoment, SecondMoment, Anchor, Correction, GradientSum };

/// One of the model's tensors, in the layout that its kernel reads. PyTorch's [column][input][tap] becomes
/// [panel of columns][tap][input][column], with the last panel padded. A plain vector is one row of one panel.
class PackedTensor
{
public:
    PackedTensor(TensorSlot tensor, Index tapCount, Index inputCount, Index panelWidth);

    const TensorSlot slot;
    const Index taps;
    const Index inputs;
    const Index columns;
    const Index panel;

    bool isOptimised() const { return slot.trained && slot.role == TensorSlot::Role::Parameter; }
    Index size() const { return taps * inputs * padded(columns); }
    Index panels() const { return piecesOf(columns, panel); }
    Index width(Index number) const { return std::min(panel, padded(columns) - number * panel); }
    Index offset(Index number, Index tap = 0, Index input = 0) const
    {
        return number * panel * taps * inputs + (tap * inputs + input) * width(number);
    }
    float* values() const { return array(TensorArray::Values); }
    /// The array that a step reads and the backward pass has not just read.
    const float* readByStep() const
    {
        return array(TensorArray::FirstMoment) ? array(TensorArray::FirstMoment) : values();
    }

    /// `flat` is the whole state, or whatever else `slot.offset` counts in.
    void load(const BatchPass& pass, TensorArray which, std::span<const float> flat);
    void store(const BatchPass& pass, TensorArray which, std::span<float> flat) const;
    /// For the moments, which only come back to this class and so need not be reordered.
    void loadUnordered(const BatchPass& pass, TensorArray which, std::span<const float> flat);
    void storeUnordered(const BatchPass& pass, TensorArray which, std::span<float> flat) const;

    /// Writes one tap's weights as [column][input], for a padded range of the inputs.
    void transposeTap(const BatchPass& pass, Index tap, IndexRange range, float* to) const;

    /// Makes room for an array, and has the steps use it or not.
    void use(TensorArray which, bool used);

    /// The optimiser's step on a range of the layout. A null gradient says that it is zero in every step.
    void step(const BatchPass& pass, Index first, const float* gradient, Index count) const;

private:
    float* array(TensorArray which) const
    {
        return m_used[static_cast<std::size_t>(which)] ? m_arrays[static_cast<std::size_t>(which)].data() : nullptr;
    }
    template <typename Piece>
    void inPieces(const BatchPass& pass, const Piece& piece) const;

    std::array<FloatStore, 6> m_arrays;
    std::array<bool, 6> m_used{};
};

/// Of a tensor that may be absent.
inline const float* valuesOf(const PackedTensor* tensor)
{
    return tensor ? tensor->values() : nullptr;
}

inline bool isLearning(const BatchPass& pass, const PackedTensor* tensor)
{
    return pass.training() && tensor && tensor->isOptimised();
}

/// Takes the step of a bias that is added to every row of a buffer.
void stepBias(BatchPass& pass, const PackedTensor* bias, BufferId output);

} // namespace fedprint::planned
