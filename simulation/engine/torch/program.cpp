#include "simulation/engine/torch/node_call.h"

#include "simulation/engine/torch/program.h"
#include "simulation/engine/torch/samples.h"
#include "simulation/graph/fixed_batch.h"
#include "simulation/graph/operations.h"

#include <ATen/ScalarOps.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/zeros_like.h>
#include <torch/csrc/autograd/autograd.h>

namespace fedprint
{
namespace
{

[[noreturn]] void refuseNode(const GraphNode& node, const std::string& reason)
{
    throw InputError(
        fill(Text::tr("training.model: node %1 (%2) cannot be run: %3"), node.name, node.operation, reason),
        "training.model");
}

c10::OperatorHandle operatorFor(const GraphNode& node)
{
    const std::size_t dot = node.operation.find('.');
    const auto found = c10::Dispatcher::singleton().findSchema(
        {"aten::" + node.operation.substr(0, dot), dot == std::string::npos ? "" : node.operation.substr(dot + 1)});
    const auto isKnown = [&found](const NodeArgument& argument) {
        const auto index = found->schema().argumentIndexWithName(argument.name);
        return index && !found->schema().arguments()[static_cast<std::size_t>(*index)].is_out();
    };
    if (!found || !std::ranges::all_of(node.arguments, isKnown))
        refuseNode(node,
                   Text::tr("this LibTorch has no such form of the operation. The model can still be estimated."));
    return *found;
}

c10::TypePtr withoutOptional(const c10::TypePtr& type)
{
    return type->kind() == c10::TypeKind::OptionalType ? type->containedType(0) : type;
}

/// PyTorch's Python takes a number where a tensor or a real number is due.
c10::IValue converted(c10::IValue value, const c10::TypePtr& type)
{
    const c10::TypeKind kind = withoutOptional(type)->kind();
    if (kind == c10::TypeKind::TensorType && value.isScalar()) {
        at::Tensor wrapped = c10::scalar_to_tensor(value.toScalar());
        wrapped.unsafeGetTensorImpl()->set_wrapped_number(true);
        return wrapped;
    }
    return kind == c10::TypeKind::FloatType && value.isInt() ? static_cast<double>(value.toInt()) : value;
}

c10::IValue boxed(const NodeCall& call, const NodeArgument& argument, const c10::TypePtr& wanted)
{
    const c10::TypePtr type = withoutOptional(wanted);
    if (type->kind() != c10::TypeKind::ListType) {
        TORCH_CHECK(!argument.isList, argument.name, " must be a single value");
        return converted(call.valueOf(argument.items.front()), type);
    }
    const bool symbolic = type->containedType(0)->kind() == c10::TypeKind::SymIntType;
    const c10::TypePtr itemType = symbolic ? c10::IntType::get() : type->containedType(0);
    c10::impl::GenericList list(itemType);
    for (const Operand& item : argument.items) {
        const c10::IValue value = converted(call.valueOf(item), itemType);
        // Some operators read a list's items without checking them.
        TORCH_CHECK(value.type()->isSubtypeOf(*itemType), argument.name, " holds a value of the wrong type");
        list.push_back(value);
    }
    return list;
}

/// One step of a large model takes seconds on a CPU, which is too long for Cancel to wait.
void stopBackwardAt(const c10::IValue& value, const std::stop_token& stop)
{
    if (!stop.stop_possible() || !value.isTensor())
        return;
    if (const at::Tensor& tensor = value.toTensor(); tensor.is_cpu() && !tensor.is_leaf())
        tensor.register_hook([stop](const at::Tensor& /*gradient*/) { checkStop(stop); });
}

} // namespace

struct TorchProgram::Step {
    const GraphNode* node = nullptr;
    OwnOperation own = nullptr;
    std::optional<c10::OperatorHandle> dispatched;
    std::vector<const NodeArgument*> arguments; ///< In the order of the operator's schema; null where absent.
    const NodeArgument* batchSizes = nullptr;   ///< The one that a fixed batch size may be written into.
    std::optional<ValueId> stopsBackward;
    std::vector<ValueId> lastUses;

    std::vector<c10::IValue> dispatch(const NodeCall& call, const ModelGraph& graph, std::int64_t batch,
                                      at::Device device) const
    {
        std::vector<c10::IValue> stack;
        stack.reserve(arguments.size());
        for (const c10::Argument& formal : dispatched->schema().arguments()) {
            const NodeArgument* given = arguments[stack.size()];
            if (given && given == batchSizes && batch != graph.batch) {
                const at::Tensor self = call.tensor("self");
                const TensorShape sizes =
                    sizesForBatch(graph, *node, self.defined() ? self.sizes().vec() : TensorShape(), batch);
                const bool resized = given->isList || sizes != graph.at(node->outputs.front()).shape;
                stack.push_back(given->isList ? c10::IValue(sizes)
                                : resized     ? sizes.front()
                                              : boxed(call, *given, formal.type()));
            } else if (given) {
                stack.push_back(boxed(call, *given, formal.type()));
            } else {
                stack.push_back(formal.name() == "device" ? device : formal.default_value().value_or(c10::IValue()));
            }
        }
        dispatched->callBoxed(&stack);
        if (stack.size() != 1 || !stack.front().isTensorList())
            return stack;
        const std::vector<at::Tensor> list = stack.front().toTensorVector();
        return {list.begin(), list.end()};
    }
};

TorchProgram::TorchProgram(const Workload& workload) : m_workload(workload), m_graph(*workload.model.graph)
{
    if (const Architecture& model = workload.model; !model.frozen.empty()) {
        m_frozen = viewsOf(model.frozen, tensorOver(workload.frozenValues()).to(torchDevice(workload.device)));
        for (std::size_t index = 0; index < m_frozen.size(); ++index)
            m_frozen[index] = m_frozen[index].to(scalarTypeOf(m_graph.at(model.frozen[index].value).type));
    }
    std::vector<std::optional<std::size_t>> lastUse(m_graph.values.size());
    for (const GraphNode& node : m_graph.nodes) {
        Step& step = m_steps.emplace_back(Step{.node = &node, .own = ownOperationFor(node)});
        if (!step.own) {
            for (const c10::Argument& formal : step.dispatched.emplace(operatorFor(node)).schema().arguments())
                step.arguments.push_back(node.find(formal.name()));
            step.batchSizes = m_graph.fixedBatch ? node.find(sizesArgumentOf(node)) : nullptr;
        }
        constexpr double WorthStopping = 1e6;
        for (const ProductCost& product : productsOf(m_graph, node))
            if (product.multiplyAdds > WorthStopping * static_cast<double>(m_graph.batch))
                step.stopsBackward = product.left.front();
        for (const ValueId id : node.inputs())
            lastUse[indexOf(id)] = m_steps.size() - 1;
    }
    lastUse[indexOf(m_graph.output)].reset();
    for (std::size_t index = 0; index < lastUse.size(); ++index)
        if (lastUse[index])
            m_steps[*lastUse[index]].lastUses.push_back(static_cast<ValueId>(index));
}

TorchProgram::~TorchProgram() = default;

at::Tensor TorchProgram::logits(const at::Tensor& inputs, const ModelPass& pass) const
{
    const at::Tensor scores = run(inputs, pass, m_steps.size(), m_graph.output);
    if (const TensorShape wanted{inputs.size(0), m_workload.model.classes}; scores.sizes() != at::IntArrayRef(wanted))
        refuseNode(m_graph.nodes.back(), fill(Text::tr("it gives the shape %1, not %2."),
                                              shapeText(scores.sizes().vec()), shapeText(wanted)));
    return scores;
}

at::Tensor TorchProgram::features(const at::Tensor& inputs, const ModelPass& pass) const
{
    return run(inputs, pass, m_workload.model.headNode, m_workload.model.headInput).flatten(1);
}

at::Tensor TorchProgram::run(const at::Tensor& inputs, const ModelPass& pass, std::size_t steps, ValueId result) const
{
    if (!m_workload.inExportedBatches)
        return runBatch(inputs, pass, steps, result);
    std::vector<at::Tensor> parts;
    ModelPass own = pass;
    for (const at::Tensor& part : inputs.split(m_graph.batch)) {
        // The last part is filled up with copies, whose results are dropped.
        std::vector<at::Tensor> rows(static_cast<std::size_t>(m_graph.batch - part.size(0)) + 1, part.narrow(0, 0, 1));
        rows.front() = part;
        parts.push_back(runBatch(at::cat(rows), own, steps, result).narrow(0, 0, part.size(0)));
        own.seed = Rng(own.seed)();
    }
    return at::cat(parts);
}

at::Tensor TorchProgram::runBatch(const at::Tensor& inputs, const ModelPass& pass, std::size_t steps,
                                  ValueId result) const
{
    const Architecture& model = m_workload.model;
    std::vector<c10::IValue> values(m_graph.values.size());
    for (std::size_t index = 0; index < model.tensors.size(); ++index)
        values[indexOf(model.tensors[index].value)] = pass.state[index];
    for (std::size_t index = 0; index < model.frozen.size(); ++index)
        values[indexOf(model.frozen[index].value)] = m_frozen[index];
    TensorShape shape = m_graph.at(m_graph.input).shape;
    const std::int64_t batch = shape.front() = inputs.size(0);
    const at::Tensor shaped = inputs.sizes() == at::IntArrayRef(shape) ? inputs : inputs.reshape(shape);
    values[indexOf(m_graph.input)] = shaped.to(scalarTypeOf(m_graph.at(m_graph.input).type));

    Rng random(pass.seed);
    for (const Step& step : std::span(m_steps).first(steps)) {
        checkStop(pass.stop);
        if (step.stopsBackward)
            stopBackwardAt(values[indexOf(*step.stopsBackward)], pass.stop);
        const NodeCall call{*step.node, values, pass.training, random};
        try {
            std::vector<c10::IValue> results =
                step.own ? step.own(call) : step.dispatch(call, m_graph, batch, inputs.device());
            TORCH_CHECK(results.size() == step.node->outputs.size(),
                        "it gives another number of results than the file says");
            for (std::size_t index = 0; index < results.size(); ++index)
                values[indexOf(step.node->outputs[index])] = std::move(results[index]);
        } catch (const c10::OutOfMemoryError&) {
            throw std::bad_alloc();
        } catch (const c10::Error& error) {
            refuseNode(*step.node, error.what_without_backtrace());
        }
        for (const ValueId id : step.lastUses)
            if (id != result)
                values[indexOf(id)] = {};
    }
    return values[indexOf(result)].toTensor();
}

std::vector<at::Tensor> gradientsOf(const at::Tensor& loss, const std::vector<at::Tensor>& parameters)
{
    std::vector<at::Tensor> gradients = torch::autograd::grad({loss}, parameters, {}, false, false, true);
    for (std::size_t index = 0; index < gradients.size(); ++index)
        if (!gradients[index].defined())
            gradients[index] = at::zeros_like(parameters[index]);
    return gradients;
}

std::vector<at::Tensor> viewsOf(const std::vector<TensorSlot>& slots, const at::Tensor& values)
{
    std::vector<at::Tensor> views;
    views.reserve(slots.size());
    // Autograd must not take batch norm's update of a buffer for a change to the weights beside it.
    for (const TensorSlot& slot : slots)
        views.push_back(values.narrow(0, slot.offset, slot.size).view(slot.shape).variable_data());
    return views;
}

} // namespace fedprint
