#include "simulation/graph/fixed_batch.h"

#include <algorithm>

namespace fedprint
{
namespace
{

double elementsBefore(const TensorShape& shape, std::size_t axis)
{
    return elementsOf({shape.begin(), shape.begin() + static_cast<std::ptrdiff_t>(axis)});
}

/// A reshape keeps the order of the elements, so the batch lands on an axis that overlaps the one that it was on.
std::optional<std::size_t> reshapedBatchAxis(const TensorShape& from, std::size_t axis, const TensorShape& to,
                                             std::int64_t batch)
{
    const double first = elementsBefore(from, axis);
    const double last = elementsBefore(from, axis + 1);
    std::vector<std::size_t> overlapping;
    for (std::size_t index = 0; index < to.size(); ++index) {
        const double start = elementsBefore(to, index);
        const double end = elementsBefore(to, index + 1);
        const bool overlaps = batch == 1 ? start <= last && end >= first : start < last && end > first;
        if (overlaps && to[index] % batch == 0)
            overlapping.push_back(index);
    }
    // A batch of one leaves no trace in the sizes. It is seldom on the last axis, and usually leads its axis.
    const auto unlikeliness = [&](std::size_t index) {
        return std::tuple(to[index] != batch, index + 1 == to.size(), elementsBefore(to, index) < first);
    };
    return overlapping.empty() ? std::nullopt : std::optional(std::ranges::min(overlapping, {}, unlikeliness));
}

} // namespace

std::string_view sizesArgumentOf(const GraphNode& node)
{
    const std::string_view family = node.family();
    if (family == "reshape")
        return "shape";
    if (family == "arange")
        return "end";
    if (family == "repeat")
        return "repeats";
    const bool sized = family == "expand" || family == "zeros" || family == "ones" || family == "full";
    return sized || family.starts_with("new_") ? "size" : "";
}

TensorShape sizesForBatch(const ModelGraph& graph, const GraphNode& node, const TensorShape& self, std::int64_t batch)
{
    TensorShape sizes = graph.at(node.outputs.at(0)).shape;
    const std::optional<ValueId> input = node.get<ValueId>("self");
    const TensorShape& exported = input ? graph.at(*input).shape : self;
    const auto batchAxis = static_cast<std::size_t>(std::ranges::mismatch(exported, self).in1 - exported.begin());
    const bool batched = batchAxis < exported.size();

    std::optional<std::size_t> axis;
    if (node.family() == "reshape") {
        axis = batched ? reshapedBatchAxis(exported, batchAxis, sizes, graph.batch) : std::nullopt;
    } else if (node.family() == "expand" && batched) {
        axis = batchAxis + sizes.size() - exported.size();
    } else {
        if (node.family() == "repeat") {
            sizes.clear();
            for (const Operand& item : node.find("repeats")->items)
                sizes.push_back(std::get<std::int64_t>(item));
        }
        if (!sizes.empty() && sizes.front() == graph.batch && !(batched && node.family() == "repeat"))
            axis = 0;
    }
    if (axis)
        sizes.at(*axis) = sizes.at(*axis) / graph.batch * batch;
    return sizes;
}

} // namespace fedprint
