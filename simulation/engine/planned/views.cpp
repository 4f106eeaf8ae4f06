#include "simulation/engine/planned/views.h"

#include "simulation/graph/operations.h"

#include <numeric>

namespace fedprint::planned
{
namespace
{

bool isAbsent(const GraphNode& node, std::string_view name)
{
    return !node.find(name) || node.get<std::monostate>(name);
}

bool isAmong(std::string_view family, std::initializer_list<std::string_view> families)
{
    return std::ranges::count(families, family) > 0;
}

TracedValue permutedBy(const GraphNode& node, const TracedValue& self)
{
    std::vector<std::size_t> axes(self.shape().size());
    std::iota(axes.begin(), axes.end(), 0);
    if (node.family() == "permute") {
        const TensorShape given = listArgument(node, "dims");
        require(given.size() == axes.size());
        std::ranges::transform(given, axes.begin(), [&self](std::int64_t axis) { return self.axis(axis); });
    } else {
        std::swap(axes[self.axis(wholeArgument(node, "dim0", 0))], axes[self.axis(wholeArgument(node, "dim1", -1))]);
    }
    return self.permuted(axes);
}

} // namespace

std::int64_t wholeArgument(const GraphNode& node, std::string_view name, std::int64_t absent)
{
    const std::optional<std::int64_t> given = node.get<std::int64_t>(name);
    require(given || isAbsent(node, name));
    return given.value_or(absent);
}

double realArgument(const GraphNode& node, std::string_view name, double absent)
{
    if (isAbsent(node, name))
        return absent;
    const std::optional<double> given = node.get<double>(name);
    return given ? *given : static_cast<double>(wholeArgument(node, name, 0));
}

TensorShape listArgument(const GraphNode& node, std::string_view name)
{
    TensorShape list;
    if (isAbsent(node, name))
        return list;
    for (const Operand& item : node.find(name)->items) {
        require(std::holds_alternative<std::int64_t>(item));
        list.push_back(std::get<std::int64_t>(item));
    }
    return list;
}

std::vector<TracedValue> viewsBy(const ModelGraph& graph, const GraphNode& node, const TracedValue& self)
{
    const std::string_view family = node.family();
    const GraphValue& first = graph.at(node.outputs.at(0));
    if (isAmong(family, {"reshape", "flatten", "unflatten", "squeeze", "unsqueeze", "view_as", "reshape_as",
                         "contiguous", "clone", "alias", "to", "type_as"})) {
        require(first.type == graph.at(node.inputs("self").at(0)).type);
        return {self.reshaped(first.shape)};
    }
    if (isAmong(family, {"permute", "transpose", "t"}))
        return {permutedBy(node, self)};
    if (isAmong(family, {"expand", "expand_as"}))
        return {self.broadcast(first.shape)};
    if (!isAmong(family, {"select", "slice", "narrow", "unbind", "chunk", "split", "split_with_sizes"}))
        return {};

    const std::size_t axis = self.axis(wholeArgument(node, "dim", 0));
    const Index given = wholeArgument(node, family == "select" ? "index" : "start", 0);
    Index start = given < 0 ? std::max<Index>(0, given + self.shape()[axis]) : given;
    std::vector<TracedValue> parts;
    for (const ValueId output : node.outputs) {
        const TensorShape& shape = graph.at(output).shape;
        const Index count = shape.size() < self.shape().size() ? 1 : shape.at(axis);
        parts.push_back(self.sliced(axis, start, wholeArgument(node, "step", 1), count).reshaped(shape));
        start += count;
    }
    return parts;
}

void requireNoReadAfterChange(const ModelGraph& graph)
{
    // Each value's memory, and how often that had been changed when the value was made.
    std::vector<std::size_t> memory(graph.values.size());
    std::iota(memory.begin(), memory.end(), 0);
    std::vector<int> changes(memory.size());
    std::vector<int> seen(memory.size());
    const auto requireCurrent = [&](ValueId id) { require(seen[indexOf(id)] == changes[memory[indexOf(id)]]); };
    for (const GraphNode& node : graph.nodes) {
        const std::vector<ValueId> inputs = node.inputs();
        if (node.family() != "sym_size")
            std::ranges::for_each(inputs, requireCurrent);
        if (inputs.empty() || (!node.isInPlace() && kindOf(node) != OperationKind::View))
            continue;
        const std::size_t own = memory[indexOf(inputs.front())];
        changes[own] += node.isInPlace() ? 1 : 0;
        for (const ValueId output : node.outputs) {
            memory[indexOf(output)] = own;
            seen[indexOf(output)] = changes[own];
        }
    }
    requireCurrent(graph.output);
}

} // namespace fedprint::planned
