#include "simulation/graph/models/transformer.h"

#include "simulation/base/text.h"

namespace fedprint
{
namespace
{

ValueId normaliseTokens(GraphBuilder& net, const std::string& name, ValueId values, const TransformerPlan& plan)
{
    return net.normalise(plan.rmsNorm ? "rms_norm" : "layer_norm", name, values);
}

ValueId attend(GraphBuilder& net, const std::string& name, ValueId values, ValueId memory, const TransformerPlan& plan)
{
    const std::int64_t headWidth = plan.headWidth > 0 ? plan.headWidth : plan.width / plan.heads;
    const std::int64_t keyHeads = plan.keyHeads > 0 ? plan.keyHeads : plan.heads;
    std::optional<ValueId> fused;
    if (plan.fusedProjections)
        fused = net.linear(name + "qkv", values, 3 * plan.width, plan.projectionBias);
    const auto project = [&](const std::string& part, ValueId input, std::int64_t heads) {
        const bool bias = plan.projectionBias && (plan.keyBias || part != "k");
        const ValueId flat = fused ? *fused : net.linear(name + part + "_proj", input, heads * headWidth, bias);
        const ValueId byHead = net.reshape(flat, {1, heads, net.shapeOf(input)[1], headWidth});
        return plan.normalisedHeads && part != "v" ? normaliseTokens(net, name + part + "_norm", byHead, plan) : byHead;
    };
    const ValueId query = project("q", values, plan.heads);
    const ValueId key = project("k", memory, keyHeads);
    const ValueId value = project("v", memory, keyHeads);
    const ValueId mixed = net.graph.addNode("scaled_dot_product_attention",
                                            {{"query", query}, {"key", key}, {"value", value}}, {net.shapeOf(query)});
    const ValueId joinedHeads = net.reshape(mixed, {1, net.shapeOf(values)[1], plan.heads * headWidth});
    return net.linear(name + "o_proj", joinedHeads, plan.width, plan.otherBias);
}

ValueId feedForward(GraphBuilder& net, const std::string& name, ValueId input, const TransformerPlan& plan)
{
    ValueId values = net.apply("gelu", net.linear(name + "up_proj", input, plan.hidden, plan.otherBias));
    if (plan.gated)
        values = net.apply("mul.Tensor", values,
                           {{"other", net.linear(name + "gate_proj", input, plan.hidden, plan.otherBias)}});
    return net.linear(name + "down_proj", values, plan.width, plan.otherBias);
}

ValueId oneToken(GraphBuilder& net, ValueId values)
{
    return net.graph.addNode("select.int", {{"self", values}}, {{1, net.shapeOf(values).back()}});
}

} // namespace

ValueId transformerLayers(GraphBuilder& net, const std::string& name, ValueId values, const TransformerPlan& plan,
                          std::optional<ValueId> memory)
{
    for (std::int64_t layer = 0; layer < plan.layers; ++layer) {
        const std::string own = fill("%1.%2.", name, layer);
        ValueId normalised = normaliseTokens(net, own + "attention_norm", values, plan);
        values = net.add(attend(net, own + "attention.", normalised, normalised, plan), values);
        if (memory) {
            normalised = normaliseTokens(net, own + "cross_norm", values, plan);
            values = net.add(attend(net, own + "cross_attention.", normalised, *memory, plan), values);
        }
        normalised = normaliseTokens(net, own + "mlp_norm", values, plan);
        values = net.add(feedForward(net, own + "mlp.", normalised, plan), values);
    }
    // BERT normalises after each block and after its embeddings instead, which comes to the same layers.
    return normaliseTokens(net, name + ".norm", values, plan);
}

ValueId addPositions(GraphBuilder& net, const std::string& name, ValueId values, std::int64_t positions)
{
    const TensorShape shape = net.shapeOf(values);
    return net.add(values, net.parameter(name + ".weight", {std::max(positions, shape[1]), shape[2]}));
}

ModelGraph buildTextEncoder(const TransformerPlan& plan, const ModelSizes& sizes)
{
    GraphBuilder net({sizes.tokens}, ElementType::Whole);
    net.graph.tokens = sizes.tokens;
    ValueId values = net.embed(net.parameter("words.weight", {plan.vocabulary, plan.width}), net.input());
    values = addPositions(net, "positions", values, plan.positions);
    if (plan.tokenTypes > 0)
        values = net.add(values, net.parameter("token_types.weight", {plan.tokenTypes, plan.width}));
    values = net.linear("pooler", oneToken(net, transformerLayers(net, "layers", values, plan)), plan.width);
    return net.finish(net.linear("classifier", net.apply("tanh", values), sizes.classes));
}

ModelGraph buildTextDecoder(const TransformerPlan& plan, const ModelSizes& sizes)
{
    GraphBuilder net({sizes.tokens}, ElementType::Whole);
    net.graph.tokens = sizes.tokens;
    const ValueId words = net.parameter("words.weight", {plan.vocabulary, plan.width});
    ValueId values = net.embed(words, net.input());
    if (plan.positions > 0)
        values = addPositions(net, "positions", values, plan.positions);
    values = transformerLayers(net, "layers", values, plan);
    if (sizes.classes > 0)
        return net.finish(net.linear("score", oneToken(net, values), sizes.classes, false));
    return net.finish(plan.tiedOutput ? net.tiedLinear(values, words)
                                      : net.linear("lm_head", values, plan.vocabulary, false));
}

ModelGraph buildVisionTransformer(const TransformerPlan& plan, const ModelSizes& sizes)
{
    GraphBuilder net({3, sizes.input.height, sizes.input.width});
    ValueId values = net.convolve("patches", net.input(),
                                  {.channels = plan.width, .kernel = plan.patch, .stride = plan.patch, .bias = true});
    const std::int64_t tokens = 1 + net.shapeOf(values)[2] * net.shapeOf(values)[3];
    values = net.reshape(values, {1, tokens, plan.width});
    values = net.add(values, net.parameter("class_token", {1, plan.width}));
    values = net.add(values, net.parameter("positions", {tokens, plan.width}));
    return net.finish(net.linear("head", oneToken(net, transformerLayers(net, "layers", values, plan)), sizes.classes));
}

TransformerPlan llamaLike(TransformerPlan plan)
{
    plan.rmsNorm = plan.gated = true;
    plan.projectionBias = plan.otherBias = false;
    return plan;
}

} // namespace fedprint
