#pragma once

#include "simulation/engine/planned/layers.h"

#include <deque>

namespace fedprint::planned
{

/// A graph as layers and the buffers between them. The input is buffer 0.
struct LayerList {
    std::vector<BufferShape> buffers;
    std::deque<PackedTensor> tensors;
    std::vector<LayerPointer> layers;
    BufferId output = NoBuffer; ///< One row for each sample.

    /// A pitch of 0 stands for the padded channels.
    BufferId addBuffer(BufferShape shape)
    {
        shape.pitch = shape.pitch > 0 ? shape.pitch : padded(shape.channels);
        buffers.push_back(shape);
        return static_cast<BufferId>(buffers.size()) - 1;
    }

    /// The loss counts as one.
    std::vector<int> readersOfBuffers() const
    {
        std::vector<int> readers(buffers.size());
        ++readers[output];
        for (const LayerPointer& layer : layers)
            for (const BufferId input : layer->inputs)
                ++readers[input];
        return readers;
    }
};

/// Thrown when a graph holds something that no layer does, which leaves the model to LibTorch.
struct NotPlannable {
};

inline void require(bool plannable)
{
    if (!plannable)
        throw NotPlannable();
}

} // namespace fedprint::planned
