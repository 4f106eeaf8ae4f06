#include "simulation/engine/planned/packed_tensor.h"

namespace fedprint::planned
{

PackedTensor::PackedTensor(TensorSlot tensor, Index tapCount, Index inputCount, Index panelWidth)
    : slot(std::move(tensor)), taps(tapCount), inputs(inputCount), columns(slot.size / (taps * inputs)),
      panel(panelWidth > 0 ? panelWidth : padded(columns))
{
}

void PackedTensor::use(TensorArray which, bool used)
{
    m_used[static_cast<std::size_t>(which)] = used;
    if (used)
        m_arrays[static_cast<std::size_t>(which)].reserve(size());
}

/// Calls `piece(panel, its real columns, a range of inputs)`.
template <typename Piece>
void PackedTensor::inPieces(const BatchPass& pass, const Piece& piece) const
{
    pass.share(panels(), [&](Index number) {
        const Index together = padded(piecesOf(128, taps));
        for (Index input = 0; input < inputs; input += together)
            piece(number, std::min(panel, columns - number * panel),
                  IndexRange{input, std::min(together, inputs - input)});
    });
}

void PackedTensor::load(const BatchPass& pass, TensorArray which, std::span<const float> flat)
{
    use(which, true);
    const Index depth = taps * inputs;
    inPieces(pass, [&](Index number, Index real, IndexRange range) {
        const Index wide = width(number);
        float* rows = threadScratch(range.count * taps * wide);
        if (real < wide)
            std::fill_n(rows, range.count * taps * wide, 0.0F);
        pass.kernels.products.transpose(&flat[slot.offset + number * panel * depth + range.first * taps], depth, real,
                                        range.count * taps, rows, wide);
        for (Index tap = 0; tap < taps; ++tap)
            for (Index input = 0; input < range.count; ++input)
                std::copy_n(rows + (input * taps + tap) * wide, wide,
                            array(which) + offset(number, tap, range.first + input));
    });
}

void PackedTensor::store(const BatchPass& pass, TensorArray which, std::span<float> flat) const
{
    const Index depth = taps * inputs;
    inPieces(pass, [&](Index number, Index real, IndexRange range) {
        const Index wide = width(number);
        float* rows = threadScratch(range.count * taps * wide);
        for (Index tap = 0; tap < taps; ++tap)
            for (Index input = 0; input < range.count; ++input)
                std::copy_n(array(which) + offset(number, tap, range.first + input), wide,
                            rows + (input * taps + tap) * wide);
        pass.kernels.products.transpose(rows, wide, range.count * taps, real,
                                        &flat[slot.offset + number * panel * depth + range.first * taps], depth);
    });
}

void PackedTensor::loadUnordered(const BatchPass& pass, TensorArray which, std::span<const float> flat)
{
    pass.share(panels(), [&](Index number) {
        const Index real = std::min(panel, columns - number * panel);
        for (Index row = 0; row < taps * inputs; ++row)
            std::copy_n(&flat[slot.offset + offset(number) + row * real], real, array(which) + offset(number, 0, row));
    });
}

void PackedTensor::storeUnordered(const BatchPass& pass, TensorArray which, std::span<float> flat) const
{
    pass.share(panels(), [&](Index number) {
        const Index real = std::min(panel, columns - number * panel);
        for (Index row = 0; row < taps * inputs; ++row)
            std::copy_n(array(which) + offset(number, 0, row), real, &flat[slot.offset + offset(number) + row * real]);
    });
}

void PackedTensor::transposeTap(const BatchPass& pass, Index tap, IndexRange range, float* to) const
{
    for (Index number = 0; number < panels(); ++number)
        pass.kernels.products.transpose(
            values() + offset(number, tap, range.first), width(number), std::min(range.count, inputs - range.first),
            std::min(panel, columns - number * panel), to + number * panel * range.count, range.count);
}

void PackedTensor::step(const BatchPass& pass, Index first, const float* gradient, Index count) const
{
    kernels::ParameterStep step = pass.step;
    step.weights = values() + first;
    step.firstMoment = shifted(array(TensorArray::FirstMoment), first);
    step.secondMoment = shifted(array(TensorArray::SecondMoment), first);
    step.anchor = shifted(array(TensorArray::Anchor), first);
    step.correction = shifted(array(TensorArray::Correction), first);
    step.gradientSum = shifted(array(TensorArray::GradientSum), first);
    // Neither optimiser moves a weight that has never had a gradient.
    if (gradient || step.anchor || step.correction || step.decay != 0)
        pass.kernels.rows.step(step, gradient, count);
}

void stepBias(BatchPass& pass, const PackedTensor* bias, BufferId output)
{
    if (!isLearning(pass, bias))
        return;
    const Index pitch = pass.shape(output).pitch;
    const float* sums =
        pass.sumOver(pass.lightCut(pass.rowsOf(output), pitch), pitch, [&](IndexRange rows, float* own) {
            pass.kernels.rows.sumColumns(pass.gradient(output) + rows.first * pitch, rows.count, pitch, pitch, nullptr,
                                         own, nullptr);
        });
    bias->step(pass, 0, sums, pitch);
}

} // namespace fedprint::planned
