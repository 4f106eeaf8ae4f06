#pragma once

#include "simulation/base/random.h"
#include "simulation/graph/graph.h"

#include <ATen/core/ivalue.h>

#include <ATen/core/Tensor.h>

namespace fedprint
{

at::ScalarType scalarTypeOf(ElementType type);

/// A node at the moment it runs, with its arguments' values.
struct NodeCall {
    const GraphNode& node;
    const std::vector<c10::IValue>& values; ///< By ValueId.
    bool training;
    Rng& random;

    /// Undefined where the argument is absent.
    at::Tensor tensor(std::string_view name) const;
    std::vector<at::Tensor> tensors(std::string_view name) const;
    std::int64_t whole(std::string_view name, std::int64_t absent = 0) const;
    double number(std::string_view name, double absent = 0) const;
    bool flag(std::string_view name) const { return node.get<bool>(name).value_or(false); }

    c10::IValue valueOf(const Operand& operand) const;
};

/// Gives the node's outputs.
using OwnOperation = std::vector<c10::IValue> (*)(const NodeCall&);

/// Our code for an operation that draws random numbers, that differs between training and evaluation, or that Debian's
/// LibTorch lacks. Null for the others, which LibTorch's dispatcher runs.
OwnOperation ownOperationFor(const GraphNode& node);

} // namespace fedprint
