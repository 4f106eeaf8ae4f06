#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace fedprint
{

using TensorShape = std::vector<std::int64_t>;

double elementsOf(const TensorShape& shape);
/// Such as "3×32×32".
std::string shapeText(const TensorShape& shape);

/// All real numbers are computed as 32-bit floats, and all whole ones as 64-bit integers.
enum class ElementType { Real, Whole, Flag };

/// An index into ModelGraph::values.
enum class ValueId : std::uint32_t {};

/// A tensor that a node reads or writes, or a size that is only known while the graph runs.
struct GraphValue {
    TensorShape shape;
    ElementType type = ElementType::Real;
};

using Operand = std::variant<std::monostate, bool, std::int64_t, double, std::string, ElementType, ValueId>;

struct NodeArgument {
    NodeArgument(std::string key, Operand operand) : name(std::move(key)), items{std::move(operand)} {}
    template <typename Item>
    NodeArgument(std::string key, const std::vector<Item>& list)
        : name(std::move(key)), items(list.begin(), list.end()), isList(true)
    {
    }

    std::string name;
    std::vector<Operand> items;
    bool isList = false;
};

/// One of PyTorch's ATen operations, with its arguments by their ATen names. Those left out have their defaults.
struct GraphNode {
    std::string operation; ///< With its overload unless that is the default, as in `conv2d` and `add.Tensor`.
    std::vector<NodeArgument> arguments;
    std::vector<ValueId> outputs;
    std::string name; ///< For messages.

    /// The operation without its overload, and without the underscore that marks it as in place.
    std::string_view family() const;
    bool isInPlace() const;

    const NodeArgument* find(std::string_view argument) const;
    void set(NodeArgument argument);
    /// The values among an argument's items; all the arguments' values if no name is given.
    std::vector<ValueId> inputs(std::string_view argument = {}) const;

    /// An argument's first item, if it is of that type.
    template <typename Item>
    std::optional<Item> get(std::string_view argument) const
    {
        const NodeArgument* found = find(argument);
        const Item* item = found && !found->items.empty() ? std::get_if<Item>(&found->items.front()) : nullptr;
        return item ? std::optional(*item) : std::nullopt;
    }
};

/// How a tensor's values are made when no file supplies them.
struct Initialiser {
    enum class Kind { Constant, Uniform, Normal, Stored };

    Kind kind = Kind::Constant;
    float scale = 0; ///< The constant, the bound on either side of zero, or the standard deviation.
};

/// One named tensor of a model, with PyTorch's name, shape and row-major layout.
struct TensorSlot {
    /// A constant is the only kind that `state_dict` leaves out.
    enum class Role { Parameter, RunningMean, RunningVariance, BatchCounter, Buffer, Constant };

    std::string name;
    Role role = Role::Parameter;
    TensorShape shape;
    std::int64_t offset = 0; ///< In the flat state, or among the frozen values. An Architecture sets it.
    std::int64_t size = 0;
    ValueId value{};
    bool trained = true; ///< Training changes it, so it is exchanged in every round.
    Initialiser initialiser;
    std::vector<std::string> aliases; ///< The other names of a tied weight.
};

/// A low-rank update beside a frozen weight. Each member is a tensor's name.
struct Adapter {
    std::string weight;
    std::string down;
    std::string up;
    bool transposed = false; ///< The weight has a row for each input, as GPT-2's have.
};

/// The one description of a model. Every fact is derived from it, and the learners interpret it.
struct ModelGraph {
    std::vector<GraphValue> values;
    std::vector<GraphNode> nodes; ///< In the order in which they run.
    std::vector<TensorSlot> tensors;
    std::vector<Adapter> adapters;
    ValueId input{};
    ValueId output{};

    std::int64_t batch = 1;  ///< The samples that the values' shapes are for.
    bool fixedBatch = false; ///< That number is written into the nodes' arguments too.
    std::int64_t tokens = 0; ///< In one sample; 0 unless it reads or writes a sequence of them.
    double bytesPerStoredValue = 4;
    std::string obstacle;           ///< Why it can only be estimated; empty when it can be trained.
    std::vector<std::string> notes; ///< What its user should know.

    const GraphValue& at(ValueId id) const { return values.at(static_cast<std::size_t>(id)); }
    /// The input's shape without the batch.
    TensorShape sampleShape() const { return {at(input).shape.begin() + 1, at(input).shape.end()}; }
    bool readsTokens() const { return at(input).type == ElementType::Whole; }
    /// By ValueId, the tensor that a value stands for, or null.
    std::vector<const TensorSlot*> slotsByValue() const;

    ValueId addValue(GraphValue value);
    ValueId addTensor(TensorSlot slot, ElementType type = ElementType::Real);
    ValueId addNode(std::string operation, std::vector<NodeArgument> arguments, GraphValue result);
};

inline std::size_t indexOf(ValueId id)
{
    return static_cast<std::size_t>(id);
}

} // namespace fedprint
