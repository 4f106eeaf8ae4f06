#include "simulation/engine/planned/traced_value.h"

#include <limits>
#include <utility>

namespace fedprint::planned
{
namespace
{

/// Tracing a value larger than this would delay the start by seconds.
void requireTraceable(const TensorShape& shape)
{
    require(elementsOf(shape) >= 1 && elementsOf(shape) <= 1 << 23);
}

ValueCell cellAt(Index source, Index sample, Index position, Index channel)
{
    require(std::max(source, sample) <= std::numeric_limits<std::int16_t>::max());
    return {static_cast<std::int16_t>(source), static_cast<std::int16_t>(sample), static_cast<std::int32_t>(position),
            static_cast<std::int32_t>(channel)};
}

} // namespace

TracedValue::TracedValue(TensorShape shape, ValueCells cells)
    : m_shape(std::move(shape)), m_cells(std::make_shared<const ValueCells>(std::move(cells)))
{
    require(std::ssize(*m_cells) == size());
}

TracedValue TracedValue::image(TensorShape shape, BufferId buffer)
{
    require(shape.size() >= 2 && elementsOf(shape) >= 1);
    TracedValue value;
    value.m_shape = std::move(shape);
    value.m_image = buffer;
    return value;
}

TracedValue TracedValue::shared(TensorShape shape, Index tensor)
{
    requireTraceable(shape);
    ValueCells cells(static_cast<std::size_t>(elementsOf(shape)));
    for (Index at = 0; at < std::ssize(cells); ++at)
        cells[at] = cellAt(tensor, ValueCell::Shared, 0, at);
    return {std::move(shape), std::move(cells)};
}

const ValueCells& TracedValue::cells() const
{
    if (m_cells)
        return *m_cells;
    requireTraceable(m_shape);
    const Index positions = size() / m_shape[0] / m_shape[1];
    ValueCells cells;
    for (Index sample = 0; sample < m_shape[0]; ++sample)
        for (Index channel = 0; channel < m_shape[1]; ++channel)
            for (Index position = 0; position < positions; ++position)
                cells.push_back(cellAt(m_image, sample, position, channel));
    m_cells = std::make_shared<const ValueCells>(std::move(cells));
    return *m_cells;
}

std::size_t TracedValue::axis(std::int64_t given) const
{
    require(given >= -std::ssize(m_shape) && given < std::ssize(m_shape));
    return static_cast<std::size_t>(given < 0 ? given + std::ssize(m_shape) : given);
}

TensorShape TracedValue::strides() const
{
    TensorShape steps(m_shape.size(), 1);
    for (std::size_t axis = m_shape.size(); axis-- > 1;)
        steps[axis - 1] = steps[axis] * m_shape[axis];
    return steps;
}

TracedValue TracedValue::strided(const TensorShape& shape, const TensorShape& steps, Index first) const
{
    requireTraceable(shape);
    const ValueCells& from = cells();
    ValueCells picked(static_cast<std::size_t>(elementsOf(shape)));
    TensorShape counters(shape.size());
    for (ValueCell& cell : picked) {
        cell = from.at(static_cast<std::size_t>(first));
        for (std::size_t axis = shape.size(); axis-- > 0;) {
            first += steps[axis];
            if (++counters[axis] < shape[axis])
                break;
            first -= steps[axis] * std::exchange(counters[axis], 0);
        }
    }
    return {shape, std::move(picked)};
}

TracedValue TracedValue::reshaped(const TensorShape& shape) const
{
    require(elementsOf(shape) == elementsOf(m_shape));
    if (m_image != NoBuffer && shape.size() >= 2 && shape[0] == m_shape[0] && shape[1] == m_shape[1])
        return image(shape, m_image);
    cells();
    TracedValue value = *this;
    value.m_shape = shape;
    value.m_image = NoBuffer;
    return value;
}

TracedValue TracedValue::permuted(const std::vector<std::size_t>& axes) const
{
    TensorShape shape;
    TensorShape steps;
    for (const std::size_t axis : axes) {
        shape.push_back(m_shape.at(axis));
        steps.push_back(strides()[axis]);
    }
    return strided(shape, steps, 0);
}

TracedValue TracedValue::sliced(std::size_t axis, Index first, Index step, Index count) const
{
    const Index length = m_shape.at(axis);
    require(first >= 0 && first < length && step >= 1 && count >= 1 && count - 1 <= (length - 1 - first) / step);
    if (count == length)
        return *this;
    TensorShape shape = m_shape;
    TensorShape steps = strides();
    shape[axis] = count;
    const Index stride = std::exchange(steps[axis], steps[axis] * std::min(step, length));
    return strided(shape, steps, first * stride);
}

TracedValue TracedValue::broadcast(const TensorShape& shape) const
{
    if (shape == m_shape)
        return *this;
    require(shape.size() >= m_shape.size());
    const std::size_t added = shape.size() - m_shape.size();
    TensorShape steps(shape.size());
    for (std::size_t axis = 0; axis < m_shape.size(); ++axis) {
        require(m_shape[axis] == 1 || m_shape[axis] == shape[added + axis]);
        steps[added + axis] = m_shape[axis] == 1 ? 0 : strides()[axis];
    }
    return strided(shape, steps, 0);
}

TracedValue TracedValue::concatenated(const std::vector<TracedValue>& parts, std::size_t axis, const TensorShape& shape)
{
    requireTraceable(shape);
    const auto outer = static_cast<Index>(elementsOf({shape.begin(), shape.begin() + static_cast<Index>(axis)}));
    ValueCells cells;
    for (Index block = 0; block < outer; ++block) {
        for (const TracedValue& part : parts) {
            const Index length = part.size() / outer;
            cells.insert(cells.end(), part.cells().begin() + block * length,
                         part.cells().begin() + (block + 1) * length);
        }
    }
    return {shape, std::move(cells)};
}

TracedValue TracedValue::in(BufferId buffer) const
{
    if (m_image != NoBuffer)
        return image(m_shape, buffer);
    ValueCells moved = cells();
    for (ValueCell& cell : moved)
        cell = cellAt(buffer, cell.sample, cell.position, cell.channel);
    return {m_shape, std::move(moved)};
}

TracedValue TracedValue::asRows(Index samples) const
{
    require(!m_shape.empty());
    const Index channels = m_shape.back();
    const Index rows = size() / channels;
    require(rows % samples == 0);
    std::vector<Index> positions(static_cast<std::size_t>(samples));
    const ValueCells& from = cells();
    ValueCells arranged(from.size());
    for (Index row = 0; row < rows; ++row) {
        // A shared row, such as a class token, belongs to the sample that it would in a batch-first value.
        const Index own = from[row * channels].sample;
        const Index sample = own == ValueCell::Shared ? row / (rows / samples) : own;
        const Index position = positions.at(sample)++;
        require(position < rows / samples);
        for (Index channel = 0; channel < channels; ++channel)
            arranged[row * channels + channel] = cellAt(0, sample, position, channel);
    }
    return {m_shape, std::move(arranged)};
}

TracedValue TracedValue::widened(Index channels) const
{
    TensorShape shape = m_shape;
    const Index before = std::exchange(shape.back(), channels);
    requireTraceable(shape);
    ValueCells arranged;
    for (Index first = 0, end = size(); first < end; first += before)
        for (Index channel = 0; channel < channels; ++channel)
            arranged.push_back(cellAt(0, (*m_cells)[first].sample, (*m_cells)[first].position, channel));
    return {shape, std::move(arranged)};
}

TracedValue TracedValue::byHeads(const TensorShape& shape)
{
    requireTraceable(shape);
    ValueCells arranged;
    for (Index sample = 0; sample < shape.at(0); ++sample)
        for (Index head = 0; head < shape.at(1); ++head)
            for (Index token = 0; token < shape.at(2); ++token)
                for (Index channel = 0; channel < shape.at(3); ++channel)
                    arranged.push_back(cellAt(0, sample, token, head * padded(shape[3]) + channel));
    return {shape, std::move(arranged)};
}

std::vector<CopiedRun> runsBetween(const TracedValue& value, const TracedValue& arrangement, BufferShape shape,
                                   const LayerList& list)
{
    require(value.shape() == arrangement.shape());
    const ValueCells& sources = value.cells();
    const ValueCells& places = arrangement.cells();
    std::vector<const ValueCell*> sourceAt(static_cast<std::size_t>(shape.positions * shape.channels));
    for (std::size_t at = 0; at < sources.size(); ++at) {
        const ValueCell& source = sources[at];
        const ValueCell*& known =
            sourceAt.at(static_cast<std::size_t>(places[at].position * shape.channels + places[at].channel));
        known = known ? known : &source;
        // Every sample must read its own values, and from the same places as the others.
        const bool shared = source.sample == ValueCell::Shared;
        require((shared || source.sample == places[at].sample) && shared == (known->sample == ValueCell::Shared) &&
                source.source == known->source && source.position == known->position &&
                source.channel == known->channel);
    }
    std::vector<CopiedRun> runs;
    for (Index at = 0; at < std::ssize(sourceAt); ++at) {
        const ValueCell* source = sourceAt[at];
        if (!source)
            continue;
        const bool shared = source->sample == ValueCell::Shared;
        const CopiedRun run{shared ? NoBuffer : source->source,
                            shared ? &list.tensors[source->source] : nullptr,
                            source->position,
                            source->channel,
                            at / shape.channels,
                            at % shape.channels,
                            1};
        CopiedRun* last = runs.empty() ? nullptr : &runs.back();
        if (last && last->buffer == run.buffer && last->tensor == run.tensor &&
            last->fromPosition == run.fromPosition && last->toPosition == run.toPosition &&
            last->fromChannel + last->length == run.fromChannel && last->toChannel + last->length == run.toChannel)
            ++last->length;
        else
            runs.push_back(run);
    }
    return runs;
}

} // namespace fedprint::planned
