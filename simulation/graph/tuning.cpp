#include "simulation/graph/tuning.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/graph/architecture.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace fedprint
{
namespace
{

void freezeAllBut(ModelGraph& graph, const std::vector<ValueId>& kept)
{
    for (TensorSlot& slot : graph.tensors)
        slot.trained = std::ranges::count(kept, slot.value) > 0;
    for (GraphNode& node : graph.nodes)
        if (node.family() == "batch_norm" && node.get<ValueId>("running_mean"))
            node.set({"training", false});
}

/// The names that PyTorch, timm and Hugging Face give these weights. One adapter serves a fused projection.
bool projectsQueryOrValue(const TensorSlot& slot)
{
    const std::string name = '.' + slot.name;
    const auto isNamed = [&name](const char* module) { return name.ends_with(fill(".%1.weight", module)); };
    return slot.shape.size() == 2 &&
           (name.ends_with(".in_proj_weight") ||
            std::ranges::any_of(std::array{"q_proj", "v_proj", "q_lin", "v_lin", "query", "value", "qkv", "c_attn"},
                                isNamed));
}

/// Runs the projection, then adds up(down(input)) to its result.
void appendAdapted(ModelGraph& graph, GraphNode node, const TensorSlot& weight, std::int64_t rank)
{
    const bool transposed = node.operation == "addmm";
    const ValueId input = node.inputs(transposed ? "mat1" : "input").at(0);
    const ValueId result = node.outputs.at(0);
    const std::int64_t inputs = weight.shape[transposed ? 0 : 1];
    const Adapter adapter{weight.name, weight.name + ".lora_A.weight", weight.name + ".lora_B.weight", transposed};
    // As in PEFT: the update starts at zero, and its scale, alpha over the rank, is 1.
    const ValueId down =
        graph.addTensor({.name = adapter.down,
                         .shape = {rank, inputs},
                         .initialiser = {Initialiser::Kind::Uniform, 1 / std::sqrt(static_cast<float>(inputs))}});
    const ValueId up = graph.addTensor({.name = adapter.up, .shape = {weight.shape[transposed ? 1 : 0], rank}});
    graph.adapters.push_back(adapter);

    const GraphValue wide = graph.at(result);
    GraphValue narrow = wide;
    narrow.shape.at(narrow.shape.size() - 1) = rank;
    const ValueId projected = node.outputs[0] = graph.addValue(wide);
    graph.nodes.push_back(std::move(node));
    const ValueId reduced = graph.addNode("linear", {{"input", input}, {"weight", down}}, narrow);
    const ValueId update = graph.addNode("linear", {{"input", reduced}, {"weight", up}}, wide);
    graph.nodes.push_back({"add.Tensor", {{"self", projected}, {"other", update}}, {result}, adapter.up});
}

} // namespace

void trainHeadOnly(ModelGraph& graph)
{
    freezeAllBut(graph, lastLayerOf(graph, false).parameters);
}

void addAdapters(ModelGraph& graph, std::int64_t rank)
{
    const auto isAdapter = [](const TensorSlot& slot) { return slot.name.find("lora_") != std::string::npos; };
    if (std::ranges::any_of(graph.tensors, isAdapter))
        return;
    // A classifier's last layer is new to its task. A language model's comes trained with the rest.
    const bool classifies = graph.at(graph.output).shape.size() == 2;
    freezeAllBut(graph, classifies ? lastLayerOf(graph, false).parameters : std::vector<ValueId>());

    const ModelGraph before = graph;
    const std::vector<const TensorSlot*> slots = before.slotsByValue();
    std::vector<bool> adapted(slots.size());
    graph.nodes.clear();
    for (const GraphNode& node : before.nodes) {
        const std::optional<ValueId> weight = node.operation == "linear"  ? node.get<ValueId>("weight")
                                              : node.operation == "addmm" ? node.get<ValueId>("mat2")
                                                                          : std::nullopt;
        const TensorSlot* slot = weight ? slots[indexOf(*weight)] : nullptr;
        if (!slot || !projectsQueryOrValue(*slot) || before.at(node.outputs.at(0)).shape.empty()) {
            graph.nodes.push_back(node);
            continue;
        }
        if (adapted[indexOf(*weight)])
            throw InputError(fill(Text::tr("training.fine_tune: %1 is used more than once, so add its adapters before "
                                           "the export."),
                                  slot->name),
                             "training.fine_tune");
        adapted[indexOf(*weight)] = true;
        appendAdapted(graph, node, *slot, rank);
    }
    if (graph.adapters.empty())
        throw InputError(Text::tr("training.fine_tune: LoRA adapts attention's query and value projections, and this "
                                  "model has none. Choose all or head."),
                         "training.fine_tune");
}

} // namespace fedprint
