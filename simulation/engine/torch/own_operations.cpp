#include "simulation/engine/torch/node_call.h"

#include <ATen/Context.h>
#include <ATen/ops/batch_norm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/gru.h>
#include <ATen/ops/lstm.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/rnn_relu.h>
#include <ATen/ops/rnn_tanh.h>
#include <ATen/ops/zeros.h>
#include <c10/core/GradMode.h>
#include <map>
#include <numeric>

namespace fedprint
{
namespace
{

using NodeResults = std::vector<c10::IValue>;

/// Each value is `scale` with the given chance, and otherwise 0. LibTorch's own generators are shared by all threads.
at::Tensor randomMask(at::IntArrayRef sizes, at::Device device, double chance, float scale, Rng& random)
{
    std::uint64_t counter = random();
    at::Tensor mask = at::empty(sizes, at::TensorOptions(device).dtype(at::kFloat));
    if (!device.is_cpu()) {
        at::Generator generator = at::globalContext().defaultGenerator(device).clone();
        generator.set_current_seed(counter);
        return mask.bernoulli_(chance, generator).mul_(scale);
    }
    // SplitMix64 (Steele et al., 2014): several times quicker than the stream that seeds it.
    const auto limit = static_cast<std::uint64_t>(std::clamp(chance, 0.0, 1.0) * 0x1p32);
    for (float& value : std::span(mask.data_ptr<float>(), static_cast<std::size_t>(mask.numel()))) {
        std::uint64_t mixed = counter += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        value = static_cast<float>(mixed >> 32 < limit) * scale;
    }
    return mask;
}

/// `maskSizes` broadcast to the input's.
at::Tensor droppedOut(const at::Tensor& input, at::IntArrayRef maskSizes, double chance, const NodeCall& call)
{
    if (!call.training || !(chance > 0))
        return input;
    const float scale = chance < 1 ? static_cast<float>(1 / (1 - chance)) : 0;
    return input.mul(randomMask(maskSizes, input.device(), 1 - chance, scale, call.random));
}

NodeResults runDropout(const NodeCall& call)
{
    const at::Tensor input = call.node.find("input") ? call.tensor("input") : call.tensor("self");
    std::vector<std::int64_t> sizes = input.sizes().vec();
    if (call.node.family() == "feature_dropout" && sizes.size() > 2)
        std::fill(sizes.begin() + 2, sizes.end(), 1);
    return {droppedOut(input, sizes, call.flag("train") ? call.number("p") : 0, call)};
}

/// Stochastic depth draws its mask with this, and divides by the chance. In evaluation that must come to 1.
NodeResults runBernoulli(const NodeCall& call)
{
    const at::Tensor self = call.tensor("self");
    TORCH_CHECK(call.node.isInPlace() || call.node.find("p"), "a chance for each value is not supported");
    const double chance = call.number("p", 0.5);
    const at::Tensor target = call.node.isInPlace() ? self : self.detach().clone();
    return {call.training ? target.copy_(randomMask(self.sizes(), self.device(), chance, 1, call.random))
                          : target.fill_(chance)};
}

NodeResults runBatchNorm(const NodeCall& call)
{
    const std::array tensors{call.tensor("weight"), call.tensor("bias"), call.tensor("running_mean"),
                             call.tensor("running_var")};
    // cuDNN faults on a view into the flat state that happens to be misaligned.
    const bool alignedForCudnn = std::ranges::all_of(
        tensors, [](const at::Tensor& tensor) { return !tensor.defined() || tensor.storage_offset() % 4 == 0; });
    const bool byBatch = (call.training && call.flag("training")) || !tensors[2].defined();
    return {at::batch_norm(call.tensor("input"), tensors[0], tensors[1], tensors[2], tensors[3], byBatch,
                           call.number("momentum"), call.number("eps"), alignedForCudnn)};
}

NodeResults runRmsNorm(const NodeCall& call)
{
    const at::Tensor input = call.tensor("input");
    const NodeArgument* shape = call.node.find("normalized_shape");
    std::vector<std::int64_t> axes(shape ? shape->items.size() : 1);
    std::iota(axes.begin(), axes.end(), -std::ssize(axes));
    const at::Tensor scaled = input.mul(
        input.square().mean(axes, true).add(call.number("eps", std::numeric_limits<float>::epsilon())).rsqrt());
    return {call.tensor("weight").defined() ? scaled.mul(call.tensor("weight")) : scaled};
}

NodeResults runAttention(const NodeCall& call)
{
    const at::Tensor query = call.tensor("query");
    at::Tensor key = call.tensor("key");
    at::Tensor value = call.tensor("value");
    if (call.flag("enable_gqa")) {
        const std::int64_t repeats = query.size(-3) / std::max<std::int64_t>(1, key.size(-3));
        key = key.repeat_interleave(repeats, -3);
        value = value.repeat_interleave(repeats, -3);
    }
    const double scale = call.number("scale", 1 / std::sqrt(static_cast<double>(query.size(-1))));
    at::Tensor scores = query.mul(scale).matmul(key.transpose(-2, -1));
    at::Tensor mask = call.tensor("attn_mask");
    if (call.flag("is_causal"))
        mask = at::ones({query.size(-2), key.size(-2)}, query.options().dtype(at::kBool)).tril();
    // The lowest finite score, because a row that is all -∞ would turn into NaN.
    constexpr float Hidden = std::numeric_limits<float>::lowest() / 2;
    if (mask.defined())
        scores = mask.scalar_type() == at::kBool ? scores.masked_fill(mask.logical_not(), Hidden)
                                                 : scores.add(mask.clamp_min(Hidden));
    const at::Tensor weights = scores.softmax(-1);
    return {droppedOut(weights, weights.sizes(), call.number("dropout_p"), call).matmul(value)};
}

/// A layer at a time, so that the dropout between layers is ours.
NodeResults runRecurrent(const NodeCall& call)
{
    const std::string_view kind = call.node.family();
    const std::vector<at::Tensor> weights = call.tensors("params");
    const std::int64_t layers = call.whole("num_layers");
    const std::int64_t directions = call.flag("bidirectional") ? 2 : 1;
    const bool batchFirst = call.flag("batch_first");
    std::vector<at::Tensor> starts = call.tensors("hx");
    at::Tensor values = call.tensor("input");
    TORCH_CHECK(layers > 0 && layers <= std::ssize(weights) && starts.size() == (kind == "lstm" ? 2 : 1),
                "its arguments do not agree");
    // An export with a fixed batch has zeros for that batch.
    for (at::Tensor& start : starts)
        if (const std::int64_t batch = values.size(batchFirst ? 0 : 1);
            start.size(1) != batch || start.size(0) != layers * directions)
            start = at::zeros({layers * directions, batch, start.size(2)}, start.options());

    std::vector<std::vector<at::Tensor>> ends(starts.size());
    const auto each = weights.size() / static_cast<std::size_t>(layers);
    const bool biases = call.flag("has_biases");
    const bool keepForBackward = c10::GradMode::is_enabled();
    for (std::int64_t layer = 0; layer < layers; ++layer) {
        if (layer > 0)
            values = droppedOut(values, values.sizes(), call.flag("train") ? call.number("dropout") : 0, call);
        const at::TensorList own = at::TensorList(weights).slice(static_cast<std::size_t>(layer) * each, each);
        const auto start = [&](std::size_t part) { return starts[part].narrow(0, layer * directions, directions); };
        if (kind == "lstm") {
            std::tie(values, ends[0].emplace_back(), ends[1].emplace_back()) =
                at::lstm(values, {start(0), start(1)}, own, biases, 1, 0, keepForBackward, directions == 2, batchFirst);
            continue;
        }
        using Layer = std::tuple<at::Tensor, at::Tensor> (*)(const at::Tensor&, const at::Tensor&, at::TensorList, bool,
                                                             std::int64_t, double, bool, bool, bool);
        const Layer run = kind == "gru"        ? Layer(at::gru)
                          : kind == "rnn_tanh" ? Layer(at::rnn_tanh)
                                               : Layer(at::rnn_relu);
        std::tie(values, ends[0].emplace_back()) =
            run(values, start(0), own, biases, 1, 0, keepForBackward, directions == 2, batchFirst);
    }
    NodeResults results{values};
    for (const std::vector<at::Tensor>& end : ends)
        results.emplace_back(at::cat(end));
    return results;
}

NodeResults runConversion(const NodeCall& call)
{
    const std::optional<ElementType> type = call.node.get<ElementType>("dtype");
    const at::Tensor self = call.tensor("self");
    return {self.to(type ? scalarTypeOf(*type) : self.scalar_type(), false, call.flag("copy"))};
}

/// Sizes are never negative, so C++'s division is Python's.
NodeResults runSizeArithmetic(const NodeCall& call)
{
    constexpr std::int64_t Largest = std::int64_t{1} << 31;
    const std::string& name = call.node.operation;
    const std::int64_t first = std::clamp(call.whole("a"), -Largest, Largest);
    const std::int64_t second = std::clamp(call.whole("b"), -Largest, Largest);
    if (name == "size_floordiv" || name == "size_mod") {
        TORCH_CHECK(second != 0, "it divides by zero");
        return {name == "size_mod" ? first % second : first / second};
    }
    return {name == "size_mul" ? first * second : name == "size_add" ? first + second : first - second};
}

} // namespace

at::ScalarType scalarTypeOf(ElementType type)
{
    return type == ElementType::Real ? at::kFloat : type == ElementType::Whole ? at::kLong : at::kBool;
}

c10::IValue NodeCall::valueOf(const Operand& operand) const
{
    return std::visit(
        [this]<typename Item>(const Item& item) -> c10::IValue {
            if constexpr (std::is_same_v<Item, ValueId>)
                return values[indexOf(item)];
            else if constexpr (std::is_same_v<Item, ElementType>)
                return scalarTypeOf(item);
            else if constexpr (std::is_same_v<Item, std::monostate>)
                return {};
            else
                return item;
        },
        operand);
}

at::Tensor NodeCall::tensor(std::string_view name) const
{
    const std::optional<ValueId> id = node.get<ValueId>(name);
    return id ? values[indexOf(*id)].toTensor() : at::Tensor();
}

std::vector<at::Tensor> NodeCall::tensors(std::string_view name) const
{
    std::vector<at::Tensor> list;
    for (const ValueId id : node.inputs(name))
        list.push_back(values[indexOf(id)].toTensor());
    return list;
}

std::int64_t NodeCall::whole(std::string_view name, std::int64_t absent) const
{
    const std::optional<ValueId> id = node.get<ValueId>(name);
    return id ? values[indexOf(*id)].toInt() : node.get<std::int64_t>(name).value_or(absent);
}

double NodeCall::number(std::string_view name, double absent) const
{
    const std::optional<std::int64_t> asWhole = node.get<std::int64_t>(name);
    return asWhole ? static_cast<double>(*asWhole) : node.get<double>(name).value_or(absent);
}

OwnOperation ownOperationFor(const GraphNode& node)
{
    static const std::map<std::string_view, OwnOperation> operations{
        {"dropout", runDropout},
        {"feature_dropout", runDropout},
        {"bernoulli", runBernoulli},
        {"batch_norm", runBatchNorm},
        {"rms_norm", runRmsNorm},
        {"scaled_dot_product_attention", runAttention},
        {"lstm", runRecurrent},
        {"gru", runRecurrent},
        {"rnn_relu", runRecurrent},
        {"rnn_tanh", runRecurrent},
        {"to", runConversion},
        {"sym_size", [](const NodeCall& call) { return NodeResults{call.tensor("self").size(call.whole("dim"))}; }}};
    if (node.operation.starts_with("size_"))
        return runSizeArithmetic;
    const auto found = operations.find(node.family());
    return found == operations.end() ? nullptr : found->second;
}

} // namespace fedprint
