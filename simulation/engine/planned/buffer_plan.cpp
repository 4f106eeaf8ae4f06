#include "simulation/engine/planned/buffer_plan.h"

#include <limits>
#include <utility>

namespace fedprint::planned
{
namespace
{

struct BufferLife {
    Index size = 0;
    Index first = std::numeric_limits<Index>::max();
    Index last = -1;
    Index* offset = nullptr;

    void touch(Index time)
    {
        first = std::min(first, time);
        last = std::max(last, time);
    }
};

/// The largest first, each in the lowest gap that is free throughout its life. Returns the size of it all.
Index packLives(std::vector<BufferLife> lives)
{
    std::erase_if(lives, [](const BufferLife& life) { return life.last < 0; });
    std::ranges::stable_sort(lives, std::greater(), &BufferLife::size);
    std::vector<const BufferLife*> placed; // By offset.
    Index size = 0;
    for (const BufferLife& life : lives) {
        Index offset = 0;
        for (const BufferLife* other : placed)
            if (other->first <= life.last && life.first <= other->last && *other->offset < offset + life.size)
                offset = std::max(offset, *other->offset + other->size);
        *life.offset = offset;
        placed.insert(
            std::ranges::upper_bound(placed, offset, {}, [](const BufferLife* other) { return *other->offset; }),
            &life);
        size = std::max(size, offset + life.size);
    }
    return size;
}

std::vector<bool> buffersWithGradients(const LayerList& list, PassKind kind)
{
    std::vector<bool> needed(list.buffers.size());
    needed[0] = kind == PassKind::Explain;
    const auto learns = [kind](const PackedTensor* tensor) {
        return kind == PassKind::Train && tensor && tensor->isOptimised();
    };
    for (const LayerPointer& layer : list.layers)
        needed[layer->output] = std::ranges::any_of(layer->tensors, learns) ||
                                std::ranges::any_of(layer->inputs, [&needed](BufferId input) { return needed[input]; });
    return needed;
}

} // namespace

BufferPlan planBuffers(const LayerList& list, PassKind kind)
{
    const Index count = std::ssize(list.buffers);
    BufferPlan plan{std::vector(list.buffers.size(), BufferPlan::Nowhere),
                    std::vector(list.buffers.size(), BufferPlan::Nowhere)};
    std::vector<BufferLife> lives(2 * list.buffers.size());
    for (Index id = 0; id < count; ++id) {
        const BufferShape& shape = list.buffers[id];
        lives[id] = {.size = padded(shape.positions * shape.pitch), .offset = &plan.values[id]};
        lives[count + id] = {.size = shape.positions * padded(shape.channels), .offset = &plan.gradients[id]};
    }
    const std::vector<bool> needed = buffersWithGradients(list, kind);
    const auto touchGradient = [&](BufferId id, Index time) {
        if (needed[id])
            lives[count + id].touch(time);
    };
    const Index layers = std::ssize(list.layers);
    const Index end = 2 * layers + 1;
    lives[0].touch(0);
    lives[list.output].touch(layers);
    touchGradient(list.output, layers);
    touchGradient(0, end);
    for (Index time = 0; time < layers; ++time) {
        const PlannedLayer& layer = *list.layers[time];
        for (const BufferId input : layer.inputs)
            lives[input].touch(time);
        lives[layer.output].touch(time);
        if (layer.notes != NoBuffer)
            lives[layer.notes].touch(time);
        if (!needed[layer.output])
            continue;
        const Index back = 2 * layers - time;
        for (const BufferId id : layer.kept)
            lives[id].touch(kind == PassKind::Explain ? end : back);
        if (layer.notes != NoBuffer)
            lives[layer.notes].touch(kind == PassKind::Explain ? end : back);
        touchGradient(layer.output, back);
        for (const BufferId input : layer.inputs)
            touchGradient(input, back);
    }

    std::vector<std::pair<BufferId, BufferId>> joined;
    for (Index time = 0; kind == PassKind::Predict && time < layers; ++time) {
        if (const PlannedLayer& layer = *list.layers[time]; layer.finisher) {
            joined.emplace_back(layer.output, list.layers[time + 1]->output);
            lives[layer.output].last = -1;
            lives[joined.back().second].touch(time);
        }
    }
    std::vector<std::pair<BufferId, BufferId>> overwritten;
    const std::vector<int> readers = list.readersOfBuffers();
    for (const LayerPointer& layer : list.layers) {
        if (const BufferId input = layer->backwardInPlace ? layer->inputs.front() : NoBuffer;
            input != NoBuffer && needed[input] && readers[input] == 1) {
            overwritten.emplace_back(input, layer->output);
            lives[count + layer->output].touch(std::exchange(lives[count + input].last, -1));
        }
    }
    plan.size = packLives(std::move(lives));
    for (auto pair = overwritten.rbegin(); pair != overwritten.rend(); ++pair)
        plan.gradients[pair->first] = plan.gradients[pair->second];
    for (const auto& [unfinished, finished] : joined)
        plan.values[unfinished] = plan.values[finished];
    return plan;
}

} // namespace fedprint::planned
