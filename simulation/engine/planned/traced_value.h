#pragma once

#include "simulation/engine/planned/layer_list.h"

namespace fedprint::planned
{

/// Where one element of a value lies.
struct ValueCell {
    static constexpr std::int16_t Shared = -1;

    std::int16_t source = 0; ///< A buffer or, when all samples share it, a tensor of the LayerList.
    std::int16_t sample = 0; ///< In the batch that the graph's shapes are for.
    std::int32_t position = 0;
    std::int32_t channel = 0;
};

using ValueCells = std::vector<ValueCell>;

/// A graph's value, by where its elements lie. Views only rearrange this record, so any chain of them costs at most one
/// copy when the model runs, and it shows that no sample reads another's values, so any batch size will do.
class TracedValue
{
public:
    /// A buffer read as PyTorch's [sample][channel][positions...].
    static TracedValue image(TensorShape shape, BufferId buffer);
    /// The tensor with this number in the LayerList, which is a plain vector there.
    static TracedValue shared(TensorShape shape, Index tensor);
    TracedValue(TensorShape shape, ValueCells cells);

    const TensorShape& shape() const { return m_shape; }
    /// NoBuffer unless it was made by image().
    BufferId imageBuffer() const { return m_image; }
    /// In row-major order.
    const ValueCells& cells() const;
    Index size() const { return static_cast<Index>(elementsOf(m_shape)); }
    /// From one that may count from the end.
    std::size_t axis(std::int64_t given) const;

    TracedValue reshaped(const TensorShape& shape) const;
    TracedValue permuted(const std::vector<std::size_t>& axes) const;
    TracedValue sliced(std::size_t axis, Index first, Index step, Index count) const;
    TracedValue broadcast(const TensorShape& shape) const;
    static TracedValue concatenated(const std::vector<TracedValue>& parts, std::size_t axis, const TensorShape& shape);

    /// The same arrangement in another buffer.
    TracedValue in(BufferId buffer) const;
    /// An arrangement for a buffer whose channels are the last axis, with each sample's rows in their present order.
    TracedValue asRows(Index samples) const;
    /// Of an arrangement by asRows(), with rows of another length.
    TracedValue widened(Index channels) const;
    /// An arrangement of [sample][head][token][width] as AttentionSpec wants it.
    static TracedValue byHeads(const TensorShape& shape);

private:
    TracedValue() = default;
    TensorShape strides() const;
    TracedValue strided(const TensorShape& shape, const TensorShape& steps, Index first) const;

    TensorShape m_shape;
    BufferId m_image = NoBuffer;
    mutable std::shared_ptr<const ValueCells> m_cells;
};

/// The copies that bring a value into an arrangement, for a buffer of the given shape.
std::vector<CopiedRun> runsBetween(const TracedValue& value, const TracedValue& arrangement, BufferShape shape,
                                   const LayerList& list);

} // namespace fedprint::planned
