#include "simulation/graph/architecture.h"

#include "simulation/base/text.h"
#include "simulation/graph/operations.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace fedprint
{
namespace
{

using SlotRole = TensorSlot::Role;

bool isParameter(const TensorSlot* slot)
{
    return slot && slot->role == SlotRole::Parameter;
}

void placeTensors(const ModelGraph& graph, const LastLayer& head, Architecture& model)
{
    enum Part { Body, Head, Statistics, Counters };
    const auto partOf = [&head](const TensorSlot& slot) {
        if (slot.role != SlotRole::Parameter)
            return slot.role == SlotRole::BatchCounter ? Counters : Statistics;
        return std::ranges::count(head.parameters, slot.value) > 0 ? Head : Body;
    };
    for (const TensorSlot& slot : graph.tensors) {
        (slot.trained ? model.tensors : model.frozen).push_back(slot);
        model.totalParameters += isParameter(&slot) ? slot.size : 0;
    }
    std::ranges::stable_sort(model.tensors, {}, partOf);
    for (TensorSlot& slot : model.tensors) {
        slot.offset = std::exchange(model.stateSize, model.stateSize + slot.size);
        model.headOffset += partOf(slot) < Head ? slot.size : 0;
        model.parameters += partOf(slot) < Statistics ? slot.size : 0;
        model.counterOffset += partOf(slot) < Counters ? slot.size : 0;
    }
    for (TensorSlot& slot : model.frozen) {
        slot.offset = std::exchange(model.frozenSize, model.frozenSize + slot.size);
        if (slot.role != SlotRole::Constant)
            model.frozenBytes += std::round(static_cast<double>(slot.size) * graph.bytesPerStoredValue);
    }
}

std::string_view moduleOf(const TensorSlot& slot)
{
    const std::size_t dot = slot.name.rfind('.');
    return std::string_view(slot.name).substr(0, dot == std::string::npos ? 0 : dot);
}

void countWork(const ModelGraph& graph, Architecture& model)
{
    const std::vector<const TensorSlot*> slots = graph.slotsByValue();
    std::vector<bool> needsGradient(graph.values.size());
    for (const TensorSlot& slot : graph.tensors)
        needsGradient[indexOf(slot.value)] = slot.trained && isParameter(&slot);
    const auto anyNeedsGradient = [&needsGradient](const std::vector<ValueId>& ids) {
        return std::ranges::any_of(ids, [&](ValueId id) { return needsGradient[indexOf(id)]; });
    };

    const auto batch = static_cast<double>(graph.batch);
    std::optional<std::string_view> lastModule;
    double visited = 0;
    for (const GraphNode& node : graph.nodes) {
        const std::vector<ValueId> inputs = node.inputs();
        const bool backward = anyNeedsGradient(inputs) && node.family() != "detach";
        for (const ValueId output : node.outputs)
            needsGradient[indexOf(output)] = backward && graph.at(output).type == ElementType::Real;
        for (const ProductCost& product : productsOf(graph, node)) {
            const double flops = 2 * product.multiplyAdds / batch;
            model.forwardFlops += flops;
            model.trainingFlops += flops * (1 + anyNeedsGradient(product.left) + anyNeedsGradient(product.right));
            model.activations += product.outputs / batch;
        }
        model.batchNorm |= node.family() == "batch_norm" && node.get<bool>("training").value_or(false);
        // A layer is a module that owns parameters, however many nodes in a row read them.
        for (const ValueId id : inputs) {
            if (const TensorSlot* slot = slots[indexOf(id)]; isParameter(slot) && lastModule != moduleOf(*slot)) {
                lastModule = moduleOf(*slot);
                ++model.layers;
                visited += backward ? 1 : 0;
            }
        }
    }
    model.backwardShare = model.layers > 1 ? std::max(0.0, visited - 1) / static_cast<double>(model.layers - 1) : 1;
}

/// The one computed value that the nodes from the head on read from before it, if it holds a row for each sample.
std::optional<ValueId> soleHeadInput(const ModelGraph& graph, const LastLayer& head)
{
    const std::vector<const TensorSlot*> slots = graph.slotsByValue();
    std::vector<bool> own(graph.values.size());
    for (const ValueId id : head.parameters)
        own[indexOf(id)] = true;
    std::optional<ValueId> input;
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        for (const ValueId id : graph.nodes[index].inputs()) {
            if (index < head.node ? own[indexOf(id)]
                                  : !own[indexOf(id)] && (slots[indexOf(id)] || input.value_or(id) != id))
                return std::nullopt;
            if (index >= head.node && !own[indexOf(id)])
                input = id;
        }
        for (const ValueId id : graph.nodes[index].outputs)
            own[indexOf(id)] = index >= head.node;
    }
    if (!input || !own[indexOf(graph.output)])
        return std::nullopt;
    const GraphValue& value = graph.at(*input);
    return value.type == ElementType::Real && value.shape.size() > 1 && value.shape[0] == graph.batch ? input
                                                                                                      : std::nullopt;
}

} // namespace

const TensorSlot& Architecture::tensor(std::string_view name) const
{
    const auto found = std::ranges::find(tensors, name, &TensorSlot::name);
    if (found == tensors.end())
        throw std::logic_error(fill("the model's state has no tensor %1", name));
    return *found;
}

LastLayer lastLayerOf(const ModelGraph& graph, bool trainedOnly)
{
    const std::vector<const TensorSlot*> slots = graph.slotsByValue();
    for (std::size_t index = graph.nodes.size(); index-- > 0;) {
        LastLayer layer{index};
        for (const ValueId id : graph.nodes[index].inputs())
            if (const TensorSlot* slot = slots[indexOf(id)]; isParameter(slot) && (slot->trained || !trainedOnly))
                layer.parameters.push_back(id);
        if (!layer.parameters.empty())
            return layer;
    }
    return {};
}

Architecture layOut(ModelGraph graph, InputShape input)
{
    const LastLayer head = lastLayerOf(graph, true);
    const TensorShape& scores = graph.at(graph.output).shape;
    // Scores for each pixel or voxel have their classes first; those for each token have them last.
    const std::int64_t classes = scores.empty() ? 1 : scores.size() > 3 ? scores[1] : scores.back();
    Architecture model{.input = input, .classes = classes, .headNode = head.node};
    placeTensors(graph, head, model);
    countWork(graph, model);
    if (const std::optional<ValueId> features = soleHeadInput(graph, head)) {
        model.headInput = *features;
        model.features = static_cast<std::int64_t>(elementsOf(graph.at(*features).shape)) / graph.batch;
    }
    model.graph = std::make_shared<const ModelGraph>(std::move(graph));
    return model;
}

Architecture headOf(const Architecture& model)
{
    const ModelGraph& whole = *model.graph;
    ModelGraph head{.values = whole.values,
                    .nodes = {whole.nodes.begin() + static_cast<std::ptrdiff_t>(model.headNode), whole.nodes.end()},
                    .input = model.headInput,
                    .output = whole.output,
                    .batch = whole.batch,
                    .fixedBatch = whole.fixedBatch};
    for (const TensorSlot& slot : model.tensors)
        if (slot.offset >= model.headOffset && slot.offset < model.parameters)
            head.tensors.push_back(slot);
    return layOut(std::move(head), {1, 1, model.features});
}

} // namespace fedprint
