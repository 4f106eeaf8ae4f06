#include "simulation/graph/models/transformer.h"

namespace fedprint
{

/// Radford et al. (2023). A sample is always 30 seconds of sound, and its tokens are those of the transcript.
ModelDefinition whisperTinyModel()
{
    const auto build = [](const ModelSizes& sizes) {
        constexpr TransformerPlan Plan{.width = 384, .layers = 4, .heads = 6, .hidden = 1536, .keyBias = false};
        GraphBuilder net({80, 3000});
        net.graph.tokens = sizes.tokens;
        ValueId sound = net.input();
        for (const std::int64_t stride : {1, 2})
            sound = net.convolve("conv" + std::to_string(stride), sound,
                                 {.channels = Plan.width, .kernel = 3, .stride = stride, .padding = 1, .bias = true});
        sound = addPositions(net, "frames", net.reshape(sound, {1, 1500, Plan.width}), 1500);
        sound = transformerLayers(net, "encoder", sound, Plan);

        const ValueId words = net.parameter("words.weight", {51865, Plan.width});
        const ValueId transcript = net.graph.addValue({{1, sizes.tokens}, ElementType::Whole});
        const ValueId text = addPositions(net, "positions", net.embed(words, transcript), 448);
        return net.finish(net.tiedLinear(transformerLayers(net, "decoder", text, Plan, sound), words));
    };
    // The raw sound has 16,000 values of 16 bits a second.
    return {.id = "whisper_tiny",
            .label = "Whisper tiny",
            .task = ModelTask::SpeechRecognition,
            .build = build,
            .usual = {.tokens = 128},
            .trainable = false,
            .bytesPerSample = 30 * 16000 * 2};
}

} // namespace fedprint
