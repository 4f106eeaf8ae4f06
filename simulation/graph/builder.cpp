#include "simulation/graph/builder.h"

#include "simulation/base/text.h"

#include <cmath>
#include <utility>

namespace fedprint
{
namespace
{

Initialiser defaultStart(std::int64_t fanIn)
{
    return {Initialiser::Kind::Uniform, 1 / std::sqrt(static_cast<float>(fanIn))};
}

TensorShape afterWindow(TensorShape shape, std::int64_t kernel, std::int64_t stride, std::int64_t padding)
{
    for (std::size_t axis = 2; axis < shape.size(); ++axis)
        shape[axis] = (shape[axis] + 2 * padding - kernel) / stride + 1;
    return shape;
}

} // namespace

GraphBuilder::GraphBuilder(const TensorShape& sample, ElementType type)
{
    TensorShape shape{1};
    shape.insert(shape.end(), sample.begin(), sample.end());
    graph.input = graph.addValue({shape, type});
}

ModelGraph GraphBuilder::finish(ValueId output)
{
    graph.output = output;
    return std::move(graph);
}

ValueId GraphBuilder::parameter(const std::string& name, TensorShape shape, Initialiser initialiser)
{
    return graph.addTensor({.name = name, .shape = std::move(shape), .initialiser = initialiser});
}

ValueId GraphBuilder::convolve(const std::string& name, ValueId input, const ConvolutionPlan& plan)
{
    TensorShape shape = afterWindow(shapeOf(input), plan.kernel, plan.stride, plan.padding);
    TensorShape weight(shape.size(), plan.kernel);
    weight[0] = plan.channels;
    weight[1] = std::exchange(shape[1], plan.channels) / plan.groups;
    const auto size = static_cast<std::int64_t>(elementsOf(weight));
    const std::int64_t fanIn = size / weight[0];
    const std::int64_t fan = convolutionStart == WeightStart::KaimingFanOut ? size / weight[1] : fanIn;
    const Initialiser start = convolutionStart == WeightStart::Default
                                  ? defaultStart(fanIn)
                                  : Initialiser{Initialiser::Kind::Normal, std::sqrt(2 / static_cast<float>(fan))};
    const std::size_t dimensions = shape.size() - 2;
    std::vector<NodeArgument> arguments{{"input", input},
                                        {"weight", parameter(name + ".weight", weight, start)},
                                        {"stride", TensorShape(dimensions, plan.stride)},
                                        {"padding", TensorShape(dimensions, plan.padding)},
                                        {"groups", plan.groups}};
    if (plan.bias)
        arguments.emplace_back("bias", parameter(name + ".bias", {plan.channels}, defaultStart(fanIn)));
    return graph.addNode(fill("conv%1d", dimensions), std::move(arguments), {shape});
}

ValueId GraphBuilder::linear(const std::string& name, ValueId input, std::int64_t outputs, bool bias)
{
    const std::int64_t fanIn = shapeOf(input).back();
    const ValueId result = tiedLinear(input, parameter(name + ".weight", {outputs, fanIn}, defaultStart(fanIn)));
    if (bias)
        graph.nodes.back().set({"bias", parameter(name + ".bias", {outputs}, defaultStart(fanIn))});
    return result;
}

ValueId GraphBuilder::tiedLinear(ValueId input, ValueId weight)
{
    TensorShape shape = shapeOf(input);
    shape.back() = shapeOf(weight).front();
    return graph.addNode("linear", {{"input", input}, {"weight", weight}}, {shape});
}

ValueId GraphBuilder::embed(ValueId table, ValueId tokens)
{
    TensorShape shape = shapeOf(tokens);
    shape.push_back(shapeOf(table).back());
    return graph.addNode("embedding", {{"weight", table}, {"indices", tokens}}, {shape});
}

ValueId GraphBuilder::batchNorm(const std::string& name, ValueId input)
{
    using Role = TensorSlot::Role;
    const TensorShape channels{shapeOf(input)[1]};
    const auto statistic = [&](const char* part, Role role, float start) {
        return graph.addTensor({.name = name + part, .role = role, .shape = channels, .initialiser = {.scale = start}});
    };
    std::vector<NodeArgument> arguments{{"input", input},
                                        {"weight", parameter(name + ".weight", channels, {.scale = 1})},
                                        {"bias", parameter(name + ".bias", channels)},
                                        {"running_mean", statistic(".running_mean", Role::RunningMean, 0)},
                                        {"running_var", statistic(".running_var", Role::RunningVariance, 1)},
                                        {"training", true},
                                        {"momentum", 0.1},
                                        {"eps", 1e-5}};
    graph.addTensor({.name = name + ".num_batches_tracked", .role = Role::BatchCounter}, ElementType::Whole);
    return graph.addNode("batch_norm", std::move(arguments), {shapeOf(input)});
}

ValueId GraphBuilder::normalise(const std::string& operation, const std::string& name, ValueId input)
{
    const TensorShape width{operation == "instance_norm" ? shapeOf(input)[1] : shapeOf(input).back()};
    std::vector<NodeArgument> arguments{{"input", input}, {"weight", parameter(name + ".weight", width, {.scale = 1})}};
    if (operation != "rms_norm")
        arguments.emplace_back("bias", parameter(name + ".bias", width));
    return graph.addNode(operation, std::move(arguments), {shapeOf(input)});
}

ValueId GraphBuilder::pool(const std::string& operation, ValueId input, std::int64_t kernel, std::int64_t stride,
                           std::int64_t padding)
{
    return graph.addNode(operation,
                         {{"self", input},
                          {"kernel_size", TensorShape(2, kernel)},
                          {"stride", TensorShape(2, stride)},
                          {"padding", TensorShape(2, padding)}},
                         {afterWindow(shapeOf(input), kernel, stride, padding)});
}

ValueId GraphBuilder::meanOverImage(ValueId input)
{
    return graph.addNode("mean.dim", {{"self", input}, {"dim", TensorShape{2, 3}}}, {{1, shapeOf(input)[1]}});
}

ValueId GraphBuilder::flatten(ValueId input)
{
    return graph.addNode("flatten.using_ints", {{"self", input}, {"start_dim", std::int64_t{1}}},
                         {{1, static_cast<std::int64_t>(elementsOf(shapeOf(input)))}});
}

ValueId GraphBuilder::concatenate(const std::vector<ValueId>& parts)
{
    TensorShape shape = shapeOf(parts.front());
    shape[1] = 0;
    for (const ValueId part : parts)
        shape[1] += graph.at(part).shape[1];
    return graph.addNode("cat", {{"tensors", parts}, {"dim", std::int64_t{1}}}, {shape});
}

ValueId GraphBuilder::apply(const std::string& operation, ValueId self, std::vector<NodeArgument> others)
{
    others.emplace(others.begin(), "self", self);
    return graph.addNode(operation, std::move(others), graph.at(self));
}

ValueId GraphBuilder::reshape(ValueId self, const TensorShape& shape)
{
    return graph.addNode("reshape", {{"self", self}, {"shape", shape}}, {shape});
}

} // namespace fedprint
