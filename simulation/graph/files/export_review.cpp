#include "simulation/graph/files/export_review.h"

#include "simulation/base/text.h"
#include "simulation/graph/operations.h"

#include <algorithm>

namespace fedprint
{
namespace
{

/// The strategies count the batches themselves, so the nodes that do so are removed.
void findBatchNormBuffers(ModelGraph& graph)
{
    using Role = TensorSlot::Role;
    const std::vector<const TensorSlot*> slots = graph.slotsByValue();
    const auto claim = [&](std::optional<ValueId> id, Role role) {
        const TensorSlot* found = id ? slots[indexOf(*id)] : nullptr;
        if (!found || found->role == Role::Parameter || found->role == Role::Constant)
            return false;
        TensorSlot& slot = graph.tensors[static_cast<std::size_t>(found - graph.tensors.data())];
        slot.role = role;
        slot.trained = true;
        return true;
    };
    std::vector<bool> read(graph.values.size());
    for (const GraphNode& node : graph.nodes) {
        for (const ValueId id : node.inputs())
            read[indexOf(id)] = true;
        if (node.family().find("batch_norm") != std::string_view::npos && node.get<bool>("training").value_or(false)) {
            claim(node.get<ValueId>("running_mean"), Role::RunningMean);
            claim(node.get<ValueId>("running_var"), Role::RunningVariance);
        }
    }
    std::erase_if(graph.nodes, [&](const GraphNode& node) {
        const std::optional<ValueId> self = node.get<ValueId>("self");
        return node.operation == "add_.Tensor" && self && node.get<std::int64_t>("other") == 1 &&
               graph.at(*self).shape.empty() && graph.at(*self).type == ElementType::Whole &&
               !read[indexOf(node.outputs.at(0))] && claim(self, Role::BatchCounter);
    });
}

/// Completes the nodes that make a mask from the tokens, with the embedding's own padding token or else 0.
void setPaddingToken(ModelGraph& graph)
{
    const auto embedding = std::ranges::find(graph.nodes, "embedding", &GraphNode::operation);
    const std::int64_t padding =
        embedding == graph.nodes.end() ? 0 : embedding->get<std::int64_t>("padding_idx").value_or(0);
    for (GraphNode& node : graph.nodes)
        if ((node.operation == "ne.Scalar" || node.operation == "eq.Scalar") && !node.find("other"))
            node.set({"other", std::max<std::int64_t>(padding, 0)});
}

/// The model's tensors are shared between clients and threads, so no node may write to one unseen.
std::string obstacleInNodes(const ModelGraph& graph)
{
    const std::vector<const TensorSlot*> slots = graph.slotsByValue();
    std::vector<const TensorSlot*> viewed = slots;
    for (const GraphNode& node : graph.nodes) {
        if (kindOf(node) == OperationKind::EstimateOnly)
            return fill(Text::tr("node %1 uses %2, which Fedprint can cost but not run"), node.name, node.operation);
        const auto isUnclaimed = [&](const char* name, TensorSlot::Role role) {
            const std::optional<ValueId> id = node.get<ValueId>(name);
            return id &&
                   (node.family() != "batch_norm" || (node.get<bool>("training").value_or(false) &&
                                                      (!slots[indexOf(*id)] || slots[indexOf(*id)]->role != role)));
        };
        const TensorSlot* source = nullptr;
        for (const char* name : {"self", "input", "tensors"})
            for (const ValueId id : node.inputs(name))
                source = source ? source : viewed[indexOf(id)];
        if ((node.isInPlace() && source) || isUnclaimed("running_mean", TensorSlot::Role::RunningMean) ||
            isUnclaimed("running_var", TensorSlot::Role::RunningVariance))
            return fill(Text::tr("node %1 changes one of the model's own tensors while it runs"), node.name);
        // An einsum of one operand may only transpose it.
        if (kindOf(node) == OperationKind::View || (node.family() == "einsum" && node.inputs().size() == 1))
            for (const ValueId output : node.outputs)
                viewed[indexOf(output)] = source;
    }
    return {};
}

std::string obstacleOf(const ModelGraph& graph)
{
    if (!givesScores(graph, graph.output))
        return fill(
            Text::tr("its output for a sample has the shape %1, and training needs one score for each class"),
            shapeText(graph.at(graph.output).shape.empty()
                          ? TensorShape()
                          : TensorShape(graph.at(graph.output).shape.begin() + 1, graph.at(graph.output).shape.end())));
    const auto learns = [&graph](const TensorSlot& slot) {
        return slot.trained && slot.role == TensorSlot::Role::Parameter && slot.size > 0 &&
               graph.at(slot.value).type == ElementType::Real;
    };
    if (std::ranges::none_of(graph.tensors, learns))
        return Text::tr("none of its parameters has requires_grad set");
    return obstacleInNodes(graph);
}

void noteEvaluationMode(ModelGraph& graph)
{
    const auto anyNode = [&graph](const auto& test) { return std::ranges::any_of(graph.nodes, test); };
    if (anyNode(
            [](const GraphNode& node) { return node.family() == "batch_norm" && node.get<bool>("training") == false; }))
        graph.notes.push_back(Text::tr("Batch norm is frozen, because it was exported in evaluation mode. To train it, "
                                       "call model.train() before the export."));
    if (anyNode([](const GraphNode& node) { return node.get<bool>("train") == false && node.get<double>("p") > 0.0; }))
        graph.notes.push_back(Text::tr("Dropout is off, because it was exported in evaluation mode. To use it, call "
                                       "model.train() before the export."));
    if (anyNode([&graph](const GraphNode& node) {
            return (node.family() == "softmax" || node.family() == "sigmoid") && node.outputs.at(0) == graph.output;
        }))
        graph.notes.push_back(
            Text::tr("The model puts out probabilities, and the loss takes them for logits. It learns "
                     "better without its last softmax or sigmoid."));
}

} // namespace

bool givesScores(const ModelGraph& graph, ValueId value)
{
    const GraphValue& output = graph.at(value);
    return output.type == ElementType::Real && output.shape.size() == 2 && output.shape[0] == graph.batch;
}

void reviewExport(ModelGraph& graph)
{
    findBatchNormBuffers(graph);
    setPaddingToken(graph);
    if (graph.obstacle.empty())
        graph.obstacle = obstacleOf(graph);
    noteEvaluationMode(graph);
}

} // namespace fedprint
