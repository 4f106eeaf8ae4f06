// The safetensors reader.
#include "simulation/engine/weights.h"
#include "simulation/graph/builder.h"
#include "tests/fuzz/fuzz_input.h"

#include <cmath>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace fedprint;
    // Small enough for a whole valid file to be a few hundred bytes.
    static const Architecture model = [] {
        GraphBuilder net({3});
        return layOut(net.finish(net.linear("fc", net.linear("body", net.input(), 2, false), 2, false)), {1, 1, 3});
    }();
    static const fuzz::Scratch folder;
    fuzz::mayRefuse([&] {
        std::vector<float> state(static_cast<std::size_t>(model.stateSize));
        loadWeights(folder.write("model.safetensors", fuzz::bytesOf(data, size)), model, TensorSet::State, state);
        for (const float value : state)
            fuzz::promise(std::isfinite(value));
    });
    return 0;
}
