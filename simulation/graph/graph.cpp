#include "simulation/graph/graph.h"

#include "simulation/base/text.h"

#include <algorithm>
#include <numeric>

namespace fedprint
{

double elementsOf(const TensorShape& shape)
{
    return std::accumulate(shape.begin(), shape.end(), 1.0, std::multiplies<double>());
}

std::string shapeText(const TensorShape& shape)
{
    std::vector<std::string> sides;
    for (const std::int64_t side : shape)
        sides.push_back(std::to_string(side));
    return sides.empty() ? "1" : joined(sides, "×");
}

std::string_view GraphNode::family() const
{
    const std::string_view base = std::string_view(operation).substr(0, operation.find('.'));
    return base.substr(0, base.size() - (isInPlace() ? 1 : 0));
}

bool GraphNode::isInPlace() const
{
    const std::string_view base = std::string_view(operation).substr(0, operation.find('.'));
    return base.ends_with('_') && !base.ends_with("__");
}

const NodeArgument* GraphNode::find(std::string_view argument) const
{
    const auto found = std::ranges::find(arguments, argument, &NodeArgument::name);
    return found == arguments.end() ? nullptr : &*found;
}

void GraphNode::set(NodeArgument argument)
{
    std::erase_if(arguments, [&argument](const NodeArgument& held) { return held.name == argument.name; });
    arguments.push_back(std::move(argument));
}

std::vector<ValueId> GraphNode::inputs(std::string_view argument) const
{
    std::vector<ValueId> ids;
    for (const NodeArgument& held : arguments)
        for (const Operand& item : held.items)
            if (const auto* id = std::get_if<ValueId>(&item); id && (argument.empty() || held.name == argument))
                ids.push_back(*id);
    return ids;
}

std::vector<const TensorSlot*> ModelGraph::slotsByValue() const
{
    std::vector<const TensorSlot*> slots(values.size());
    for (const TensorSlot& slot : tensors)
        slots[indexOf(slot.value)] = &slot;
    return slots;
}

ValueId ModelGraph::addValue(GraphValue value)
{
    values.push_back(std::move(value));
    return static_cast<ValueId>(values.size() - 1);
}

ValueId ModelGraph::addTensor(TensorSlot slot, ElementType type)
{
    slot.size = static_cast<std::int64_t>(elementsOf(slot.shape));
    slot.value = addValue({slot.shape, type});
    return tensors.emplace_back(std::move(slot)).value;
}

ValueId ModelGraph::addNode(std::string operation, std::vector<NodeArgument> arguments, GraphValue result)
{
    const ValueId id = addValue(std::move(result));
    std::string name = std::to_string(nodes.size() + 1);
    nodes.push_back({std::move(operation), std::move(arguments), {id}, std::move(name)});
    return id;
}

} // namespace fedprint
