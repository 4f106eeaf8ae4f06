// The safetensors reader.
#include "simulation/engine/weights.h"
#include "tests/fuzz/fuzz_input.h"

#include <cmath>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace fedprint;
    using Role = TensorSlot::Role;
    // Small enough for a whole valid file to be a few hundred bytes.
    static const Architecture network{.tensors = {{"body.weight", Role::Weight, {2, 3}, 0, 6},
                                                  {"fc.weight", Role::Weight, {2, 2}, 6, 4},
                                                  {"bn.num_batches_tracked", Role::BatchCounter, {}, 10, 1}},
                                      .headOffset = 6,
                                      .parameters = 10,
                                      .counterOffset = 10,
                                      .stateSize = 11};
    static const fuzz::Scratch folder;
    fuzz::mayRefuse([&] {
        std::vector<float> state(static_cast<std::size_t>(network.stateSize));
        loadWeights(folder.write("model.safetensors", fuzz::bytesOf(data, size)), network, state);
        for (const float value : state)
            fuzz::promise(std::isfinite(value));
    });
    return 0;
}
