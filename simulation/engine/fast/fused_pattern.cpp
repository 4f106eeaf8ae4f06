#include "simulation/engine/fast/fused_pattern.h"

#include <algorithm>

namespace fedprint
{
namespace
{

/// Walks a graph that is one chain of nodes, and takes those that the fused kernels have.
class ChainMatcher
{
public:
    explicit ChainMatcher(const Architecture& model) : m_model(model), m_graph(*model.graph), m_value(m_graph.input) {}

    bool atEnd() const
    {
        return m_next == m_graph.nodes.size() && m_value == m_graph.output && m_slot == m_model.tensors.size();
    }
    const TensorShape& shape() const { return m_graph.at(m_value).shape; }

    bool takeConvolution()
    {
        const GraphNode* node = next("conv2d");
        return node && hasPair(*node, "stride", 1) && hasPair(*node, "padding", 0) && hasPair(*node, "dilation", 1) &&
               node->get<std::int64_t>("groups").value_or(1) == 1 && takeWeights(*node, {5, 5});
    }

    bool takeLinear()
    {
        const GraphNode* node = next("linear");
        return node && shape().size() == 2 && takeWeights(*node, {});
    }

    bool takePool()
    {
        const GraphNode* node = next("max_pool2d");
        return node && hasPair(*node, "kernel_size", 2) && hasPair(*node, "stride", 2) &&
               hasPair(*node, "padding", 0) && hasPair(*node, "dilation", 1) &&
               !node->get<bool>("ceil_mode").value_or(false) && take(*node);
    }

    bool takeRelu() { return next("relu") && take(*next("relu")); }

    void takeFlattening()
    {
        const GraphNode* node = next("flatten") ? next("flatten") : next("reshape");
        if (const TensorShape* flat = node ? &m_graph.at(node->outputs.front()).shape : nullptr;
            flat && flat->size() == 2 && flat->front() == m_graph.batch)
            take(*node);
    }

private:
    /// The next node, if it is of that family and reads the chain's end. Reading the batch size changes nothing.
    const GraphNode* next(std::string_view family)
    {
        while (m_next < m_graph.nodes.size() && m_graph.nodes[m_next].family() == "sym_size")
            ++m_next;
        const GraphNode* node = m_next < m_graph.nodes.size() ? &m_graph.nodes[m_next] : nullptr;
        return node && node->operation.find(".padding") == std::string::npos && node->family() == family &&
                       (node->get<ValueId>("self") == m_value || node->get<ValueId>("input") == m_value)
                   ? node
                   : nullptr;
    }

    /// Also true of an argument that is absent or empty, whose default is the wanted number wherever this is asked.
    static bool hasPair(const GraphNode& node, std::string_view name, std::int64_t number)
    {
        const NodeArgument* argument = node.find(name);
        return !argument ||
               std::ranges::all_of(argument->items, [number](const Operand& item) { return item == Operand(number); });
    }

    /// The kernels keep each layer's weight and bias in the order of the layers, so the state must too.
    bool takeWeights(const GraphNode& node, const TensorShape& kernel)
    {
        const std::vector<TensorSlot>& slots = m_model.tensors;
        const TensorShape& result = m_graph.at(node.outputs.front()).shape;
        if (m_slot + 2 > slots.size() || result.size() != shape().size() || result.size() != 2 + kernel.size())
            return false;
        TensorShape weight{result[1], shape()[1]};
        weight.insert(weight.end(), kernel.begin(), kernel.end());
        if (node.get<ValueId>("weight") != slots[m_slot].value || slots[m_slot].shape != weight ||
            node.get<ValueId>("bias") != slots[m_slot + 1].value || slots[m_slot + 1].shape != TensorShape{result[1]})
            return false;
        m_slot += 2;
        return take(node);
    }

    bool take(const GraphNode& node)
    {
        m_value = node.outputs.front();
        ++m_next;
        return true;
    }

    const Architecture& m_model;
    const ModelGraph& m_graph;
    ValueId m_value;
    std::size_t m_next = 0;
    std::size_t m_slot = 0;
};

} // namespace

std::optional<kernels::Layers> fusedLayersOf(const Architecture& model)
{
    const InputShape input = model.input;
    kernels::Layers layers{.channels = input.size(), .classes = model.classes};
    ChainMatcher chain(model);
    const TensorShape sample = model.graph->sampleShape();
    if (model.graph->readsTokens() || elementsOf(sample) != static_cast<double>(input.size()))
        return std::nullopt;
    while (sample == TensorShape{input.channels, input.width, input.width} && chain.takeConvolution()) {
        // ReLU and max-pooling give the same in either order.
        if (!(chain.takeRelu() ? chain.takePool() : chain.takePool() && chain.takeRelu()))
            return std::nullopt;
        layers.convolutions.push_back(chain.shape().at(1));
        layers.channels = input.channels;
        layers.side = input.width;
    }
    chain.takeFlattening();
    while (chain.takeLinear()) {
        if (!chain.takeRelu())
            return chain.atEnd() ? std::optional(layers) : std::nullopt;
        layers.hidden.push_back(chain.shape().at(1));
    }
    return std::nullopt;
}

} // namespace fedprint
