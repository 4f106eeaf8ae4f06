#include "simulation/engine/planned/lowering.h"

#include "simulation/engine/planned/views.h"

#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace fedprint::planned
{
namespace
{

using kernels::Curve;

std::optional<kernels::ActivationRule> activationOf(const GraphNode& node)
{
    const auto number = [&node](const char* name, double absent) {
        return static_cast<float>(realArgument(node, name, absent));
    };
    const std::string_view family = node.family();
    if (family == "hardtanh")
        return {{Curve::Clamp, number("min_val", -1), number("max_val", 1)}};
    if (family == "leaky_relu")
        return {{Curve::Leaky, number("negative_slope", 0.01)}};
    if (family == "gelu")
        return {{node.get<std::string>("approximate") == "tanh" ? Curve::GeluTanh : Curve::Gelu}};
    static const std::map<std::string_view, kernels::ActivationRule> rules{
        {"relu", {Curve::Clamp, 0}},          {"relu6", {Curve::Clamp, 0, 6}}, {"silu", {Curve::Silu}},
        {"sigmoid", {Curve::Sigmoid}},        {"tanh", {Curve::Tanh}},         {"hardswish", {Curve::HardSwish}},
        {"hardsigmoid", {Curve::HardSigmoid}}};
    const auto found = rules.find(family);
    return found == rules.end() ? std::nullopt : std::optional(found->second);
}

/// Over images of one or two dimensions. The shapes come from a file, so they must agree with the arguments.
SlidingWindow windowOf(const GraphNode& node, const TensorShape& in, const TensorShape& out, const TensorShape& kernel,
                       const TensorShape& usualStride)
{
    const bool roundsUp = node.get<bool>("ceil_mode").value_or(false);
    require((in.size() == 3 || in.size() == 4) && out.size() == in.size() &&
            (!roundsUp || node.family().starts_with("max")));
    SlidingWindow window;
    for (std::size_t axis = 0; axis + 2 < in.size(); ++axis) {
        const auto along = [axis](const TensorShape& list, Index absent) {
            return list.empty() ? absent : list[std::min(axis, list.size() - 1)];
        };
        WindowAxis& own = axis + 3 == in.size() ? window.x : window.y;
        own = {in[axis + 2],
               out[axis + 2],
               along(kernel, 0),
               along(listArgument(node, "stride"), along(usualStride, 1)),
               0,
               along(listArgument(node, "dilation"), 1)};
        require(std::min({own.kernel, own.stride, own.dilation}) >= 1 &&
                std::max({own.kernel, own.stride, own.dilation}) < 1 << 20);
        const Index reach = own.dilation * (own.kernel - 1);
        const std::optional<std::string> named = node.get<std::string>("padding");
        own.padding = !named ? along(listArgument(node, "padding"), 0) : named == "same" ? reach / 2 : 0;
        require(own.padding >= 0 && own.padding <= reach && own.in + 2 * own.padding > reach);
        const Index steps = (own.in + 2 * own.padding - reach - 1 + (roundsUp ? own.stride - 1 : 0)) / own.stride;
        // A last window that would start past the image is left out.
        require(own.out == steps + (steps * own.stride < own.in + own.padding ? 1 : 0));
    }
    return window;
}

class GraphLowering
{
public:
    GraphLowering(const Workload& workload, Index panel, bool bfloat16)
        : m_workload(workload), m_model(workload.model), m_graph(*m_model.graph), m_panel(panel), m_bfloat16(bfloat16),
          m_slots(m_graph.values.size()), m_readers(m_graph.values.size()), m_values(m_graph.values.size())
    {
        for (const std::vector<TensorSlot>* slots : {&m_model.tensors, &m_model.frozen})
            for (const TensorSlot& slot : *slots)
                m_slots[indexOf(slot.value)] = &slot;
    }

    LayerList lower(std::size_t nodeCount, ValueId result)
    {
        requireNoReadAfterChange(m_graph);
        std::vector<const GraphNode*> nodes;
        for (const GraphNode& node : std::span(m_graph.nodes).first(nodeCount))
            if (node.family() != "sym_size" && !node.operation.starts_with("size_")) // The shapes are known already.
                nodes.push_back(&node);
        ++m_readers[indexOf(result)];
        for (const GraphNode* node : nodes)
            for (const ValueId id : node->inputs())
                ++m_readers[indexOf(id)];
        traceInput();
        std::vector<int> readersLeft = m_readers;
        for (const GraphNode* node : nodes) {
            m_node = node;
            lowerNode();
            for (const ValueId id : node->inputs())
                if (--readersLeft[indexOf(id)] == 0)
                    m_values[indexOf(id)].reset();
        }
        const TracedValue& last = traced(result);
        m_list.output = asImage(last.reshaped({m_graph.batch, last.size() / m_graph.batch}));
        closePointwise();
        return std::move(m_list);
    }

private:
    /// A value in a buffer that a layer can read, and how it is arranged there.
    struct Placed {
        BufferId buffer;
        TracedValue arrangement;
    };

    void traceInput()
    {
        const InputShape input = m_model.input;
        const TensorShape& shape = m_graph.at(m_graph.input).shape;
        const auto channels = static_cast<Index>(m_workload.mean.size());
        const TensorShape held = channels == 0 ? TensorShape{m_graph.batch, input.size()}
                                               : TensorShape{m_graph.batch, channels, input.height, input.width};
        m_list.addBuffer(channels == 0 ? BufferShape{1, input.size()}
                                       : BufferShape{input.height * input.width, channels, channels <= 4 ? 4 : 0});
        m_values[indexOf(m_graph.input)] = TracedValue::image(held, 0).reshaped(shape);
    }

    void lowerNode()
    {
        using Rule = void (GraphLowering::*)();
        using Self = GraphLowering;
        static const std::map<std::string_view, Rule> rules{{"conv1d", &Self::convolution},
                                                            {"conv2d", &Self::convolution},
                                                            {"linear", &Self::linear},
                                                            {"batch_norm", &Self::batchNorm},
                                                            {"add", &Self::arithmetic},
                                                            {"sub", &Self::arithmetic},
                                                            {"mul", &Self::arithmetic},
                                                            {"div", &Self::arithmetic},
                                                            {"max_pool1d", &Self::pool},
                                                            {"max_pool2d", &Self::pool},
                                                            {"avg_pool1d", &Self::pool},
                                                            {"avg_pool2d", &Self::pool},
                                                            {"adaptive_avg_pool1d", &Self::adaptivePool},
                                                            {"adaptive_avg_pool2d", &Self::adaptivePool},
                                                            {"mean", &Self::mean},
                                                            {"dropout", &Self::dropout},
                                                            {"cat", &Self::concatenation},
                                                            {"layer_norm", &Self::normaliseRows},
                                                            {"log_softmax", &Self::logSoftmax},
                                                            {"embedding", &Self::embedding},
                                                            {"scaled_dot_product_attention", &Self::attention}};
        if (const auto rule = rules.find(m_node->family()); rule != rules.end())
            return (this->*rule->second)();
        if (const auto activation = activationOf(*m_node)) {
            if (!canJoin("self"))
                openPointwise(argument("self"));
            m_open->spec.activation = activation;
            return finishPointwise();
        }
        const std::vector<TracedValue> views = viewsBy(m_graph, *m_node, argument("self"));
        require(views.size() == m_node->outputs.size());
        for (std::size_t index = 0; index < views.size(); ++index)
            give(views[index], index);
    }

    const TensorShape& resultShape() const { return m_graph.at(m_node->outputs.at(0)).shape; }
    float number(const char* name, double absent) const
    {
        return static_cast<float>(realArgument(*m_node, name, absent));
    }
    const TracedValue& argument(const char* name) { return traced(m_node->inputs(name).at(0)); }

    void give(const TracedValue& value, std::size_t index = 0)
    {
        const ValueId id = m_node->outputs.at(index);
        require(value.shape() == m_graph.at(id).shape && (m_graph.at(id).type == ElementType::Real));
        m_values[indexOf(id)] = value;
    }

    const TracedValue& traced(ValueId id)
    {
        require(m_graph.at(id).type == ElementType::Real);
        std::optional<TracedValue>& value = m_values[indexOf(id)];
        if (!value) {
            const TensorShape& shape = pack(id, 1, 1, 0).slot.shape;
            value = TracedValue::shared(shape, std::ssize(m_list.tensors) - 1);
        }
        return *value;
    }

    const PackedTensor& pack(ValueId id, Index taps, Index inputs, Index panel)
    {
        const TensorSlot* slot = m_slots[indexOf(id)];
        require(slot && slot->size > 0 && m_graph.at(id).type == ElementType::Real &&
                (!slot->trained || m_packed.insert(id).second));
        return m_list.tensors.emplace_back(*slot, taps, inputs, panel);
    }

    /// An argument with one value for each channel; null if it is absent.
    const PackedTensor* vectorOf(const char* name, Index channels)
    {
        const std::optional<ValueId> id = m_node->get<ValueId>(name);
        const PackedTensor* tensor = id ? &pack(*id, 1, 1, 0) : nullptr;
        require(!tensor || tensor->columns == channels);
        return tensor;
    }

    void emit(LayerPointer layer)
    {
        closePointwise();
        m_list.layers.push_back(std::move(layer));
    }

    BufferId bufferLike(BufferId other)
    {
        return m_list.addBuffer({m_list.buffers[other].positions, m_list.buffers[other].channels});
    }

    BufferShape imageShape(const TensorShape& shape) const
    {
        require(shape.size() >= 2 && shape[0] == m_graph.batch && elementsOf(shape) >= 1 && elementsOf(shape) < 1e12);
        return {static_cast<Index>(elementsOf(shape)) / shape[0] / shape[1], shape[1], padded(shape[1])};
    }

    /// The buffer that holds a value in an arrangement, which is a copy only if there is none yet.
    BufferId place(const TracedValue& value, const TracedValue& arrangement, BufferShape shape)
    {
        shape.pitch = padded(shape.channels);
        const BufferId image = value.imageBuffer();
        if (image != NoBuffer && arrangement.imageBuffer() != NoBuffer && m_list.buffers[image] == shape)
            return image;
        std::vector<CopiedRun> runs = runsBetween(value, arrangement, shape, m_list);
        const BufferId first = runs.at(0).buffer;
        const auto staysPut = [first](const CopiedRun& run) {
            return run.buffer == first && run.fromPosition == run.toPosition && run.fromChannel == run.toChannel;
        };
        if (first != NoBuffer && m_list.buffers[first] == shape && std::ranges::all_of(runs, staysPut))
            return first;
        const BufferId copy = m_list.addBuffer(shape);
        emit(gatherLayer(std::move(runs), copy));
        return copy;
    }

    BufferId asImage(const TracedValue& value)
    {
        return place(value, TracedValue::image(value.shape(), 0), imageShape(value.shape()));
    }

    Placed asRows(const TracedValue& value)
    {
        const TracedValue rows = value.asRows(m_graph.batch);
        return {place(value, rows, {value.size() / m_graph.batch / value.shape().back(), value.shape().back()}), rows};
    }

    Placed anyhow(const TracedValue& value)
    {
        return value.imageBuffer() == NoBuffer ? asRows(value) : Placed{asImage(value), value};
    }

    void convolve(BufferId input, BufferId output, const SlidingWindow& window, Index groups)
    {
        const ValueId weight = m_node->inputs("weight").at(0);
        const TensorShape& shape = m_graph.at(weight).shape;
        const Index in = m_list.buffers[input].channels;
        const Index out = m_list.buffers[output].channels;
        require(shape.at(0) == out && shape.at(1) * groups == in &&
                elementsOf(shape) == static_cast<double>(out * shape[1] * window.taps()) &&
                (groups == 1 || (groups == in && in == out)));
        const ConvolutionSpec spec{input, output, window,
                                   &pack(weight, window.taps(), shape[1], groups == 1 ? m_panel : 0),
                                   vectorOf("bias", out)};
        emit(groups > 1                                              ? depthwiseConvolution(spec)
             : suitsWinograd(spec, m_workload.batchSize, m_bfloat16) ? winogradConvolution(spec)
                                                                     : directConvolution(spec));
    }

    void convolution()
    {
        const TracedValue& image = argument("input");
        const TensorShape& weight = m_graph.at(m_node->inputs("weight").at(0)).shape;
        require(weight.size() == image.shape().size() && weight.size() > 2);
        const SlidingWindow window =
            windowOf(*m_node, image.shape(), resultShape(), {weight.begin() + 2, weight.end()}, {});
        const Index groups = wholeArgument(*m_node, "groups", 1);
        const BufferId input = groups == 1 && image.imageBuffer() == 0 ? 0 : asImage(image);
        const BufferId output = m_list.addBuffer(imageShape(resultShape()));
        convolve(input, output, window, groups);
        give(TracedValue::image(resultShape(), output));
    }

    void linear()
    {
        const auto [input, rows] = asRows(argument("input"));
        const Index positions = m_list.buffers[input].positions;
        const BufferId output = m_list.addBuffer({positions, m_graph.at(m_node->inputs("weight").at(0)).shape.at(0)});
        convolve(input, output, {.x = {positions, positions}}, 1);
        give(rows.widened(m_list.buffers[output].channels).in(output));
    }

    // A norm, a residual sum and an activation that follow each other become one layer, which stays open until then.
    struct OpenPointwise {
        PointwiseSpec spec;
        TracedValue result;
        ValueId value{};
    };

    bool canJoin(const char* name) const
    {
        return m_open && !m_open->spec.activation && m_node->get<ValueId>(name) == m_open->value &&
               m_readers[indexOf(m_open->value)] == 1;
    }

    void openPointwise(const TracedValue& value) { openPointwise(anyhow(value)); }

    void openPointwise(const Placed& input)
    {
        closePointwise();
        const BufferId output = bufferLike(input.buffer);
        m_open = {{input.buffer, output}, input.arrangement.in(output)};
    }

    void finishPointwise()
    {
        m_open->value = m_node->outputs.at(0);
        give(m_open->result);
    }

    void closePointwise()
    {
        if (m_open)
            m_list.layers.push_back(pointwiseLayer(std::exchange(m_open, std::nullopt)->spec));
    }

    void batchNorm()
    {
        const TracedValue& input = argument("input");
        openPointwise(Placed{asImage(input), TracedValue::image(input.shape(), 0)});
        const Index channels = input.shape()[1];
        const BatchNormSpec norm{vectorOf("weight", channels),
                                 vectorOf("bias", channels),
                                 vectorOf("running_mean", channels),
                                 vectorOf("running_var", channels),
                                 m_node->get<bool>("training").value_or(false),
                                 number("momentum", 0),
                                 number("eps", 0)};
        require(norm.runningMean && norm.runningVariance &&
                (!norm.learnsStatistics || (norm.runningMean->slot.trained && norm.runningVariance->slot.trained)));
        m_open->spec.norm = norm;
        finishPointwise();
    }

    void arithmetic()
    {
        const std::string_view family = m_node->family();
        require(number("alpha", 1) == 1 && !m_node->get<std::string>("rounding_mode"));
        if (!m_node->get<ValueId>("other")) {
            const float other = number("other", 0);
            openPointwise(argument("self"));
            m_open->spec.factor = family == "mul" ? other : family == "div" ? 1 / other : 1;
            m_open->spec.addend = family == "add" ? other : family == "sub" ? -other : 0;
            return finishPointwise();
        }
        require(family == "add" || family == "mul");
        const bool swapped = canJoin("other") || argument("self").shape() != resultShape() ||
                             m_slots[indexOf(m_node->inputs("self").at(0))];
        const char* leading = swapped ? "other" : "self";
        const Placed first = anyhow(argument(leading).broadcast(resultShape()));
        const BufferId second = place(argument(swapped ? "self" : "other").broadcast(resultShape()), first.arrangement,
                                      m_list.buffers[first.buffer]);
        if (family == "mul") {
            const BufferId output = bufferLike(first.buffer);
            emit(productLayer(first.buffer, second, output));
            return give(first.arrangement.in(output));
        }
        if (!canJoin(leading) || m_open->spec.residual != NoBuffer || first.buffer != m_open->spec.output)
            openPointwise(first);
        m_open->spec.residual = second;
        finishPointwise();
    }

    void average(BufferId input, const SlidingWindow& window, bool countsPadding)
    {
        const BufferShape shape = imageShape(resultShape());
        require(shape.positions == window.outputs() && shape.channels == m_list.buffers[input].channels);
        const BufferId output = m_list.addBuffer(shape);
        emit(averagePool(input, output, window, countsPadding));
        give(TracedValue::image(resultShape(), output));
    }

    void pool()
    {
        const TracedValue& image = argument("self");
        const TensorShape kernel = listArgument(*m_node, "kernel_size");
        const SlidingWindow window = windowOf(*m_node, image.shape(), resultShape(), kernel, kernel);
        require(image.shape().size() == (m_node->family().ends_with("2d") ? 4U : 3U) &&
                window.x.dilation * window.y.dilation == 1 && window.taps() <= 1 << 16 &&
                wholeArgument(*m_node, "divisor_override", 0) == 0 && resultShape()[1] == image.shape()[1]);
        const BufferId input = asImage(image);
        if (m_node->family().starts_with("avg"))
            return average(input, window, m_node->get<bool>("count_include_pad").value_or(true));
        const BufferId output = m_list.addBuffer(imageShape(resultShape()));
        emit(maxPool(input, output, bufferLike(output), window));
        give(TracedValue::image(resultShape(), output));
    }

    void adaptivePool()
    {
        const TracedValue& image = argument("self");
        const TensorShape& in = image.shape();
        require(in.size() == (m_node->family().ends_with("2d") ? 4U : 3U) && elementsOf(resultShape()) >= 1);
        TensorShape kernel;
        for (std::size_t axis = 2; axis < in.size(); ++axis) {
            require(in[axis] % resultShape().at(axis) == 0);
            kernel.push_back(in[axis] / resultShape()[axis]);
        }
        average(asImage(image), windowOf(*m_node, in, resultShape(), kernel, kernel), true);
    }

    /// Over all axes but the batch and one other, which becomes the channels.
    void mean()
    {
        const TracedValue& self = argument("self");
        std::vector<std::size_t> axes;
        for (const std::int64_t axis : listArgument(*m_node, "dim"))
            axes.push_back(self.axis(axis));
        std::ranges::sort(axes);
        for (std::size_t axis = self.shape().size(); axis-- > 0;)
            if (std::ranges::count(axes, axis) == 0)
                axes.insert(axes.begin(), axis);
        require(axes.size() == listArgument(*m_node, "dim").size() + 2 && axes[0] == 0);
        const BufferId input = asImage(std::ranges::is_sorted(axes) ? self : self.permuted(axes));
        const BufferShape shape = m_list.buffers[input];
        const BufferId output = m_list.addBuffer({1, shape.channels});
        emit(averagePool(input, output, {.x = {shape.positions, 1, shape.positions}}, true));
        give(TracedValue::image({m_graph.batch, shape.channels}, output).reshaped(resultShape()));
    }

    void dropout()
    {
        const TracedValue& value = argument(m_node->find("input") ? "input" : "self");
        const float chance = m_node->get<bool>("train").value_or(false) ? number("p", 0) : 0;
        if (!(chance > 0))
            return give(value);
        const auto [input, arrangement] = anyhow(value);
        const BufferId output = bufferLike(input);
        emit(dropoutLayer(input, output, std::min(chance, 1.0F)));
        give(arrangement.in(output));
    }

    void concatenation()
    {
        std::vector<TracedValue> parts;
        for (const ValueId id : m_node->inputs("tensors"))
            parts.push_back(traced(id));
        const std::size_t axis = parts.at(0).axis(wholeArgument(*m_node, "dim", 0));
        require(axis < resultShape().size());
        if (axis != 1 || std::ranges::count(parts, NoBuffer, &TracedValue::imageBuffer) > 0)
            return give(TracedValue::concatenated(parts, axis, resultShape()));
        // Images are joined without tracing each of their many values.
        const BufferShape shape = imageShape(resultShape());
        std::vector<CopiedRun> runs;
        Index channel = 0;
        for (const TracedValue& part : parts) {
            require(imageShape(part.shape()).positions == shape.positions);
            for (Index position = 0; position < shape.positions; ++position)
                runs.push_back({part.imageBuffer(), nullptr, position, 0, position, channel, part.shape()[1]});
            channel += part.shape()[1];
        }
        require(channel == shape.channels);
        const BufferId output = m_list.addBuffer(shape);
        emit(gatherLayer(std::move(runs), output));
        give(TracedValue::image(resultShape(), output));
    }

    void normaliseRows()
    {
        const auto [input, rows] = asRows(argument("input"));
        const Index channels = rows.shape().back();
        const PackedTensor* weight = vectorOf("weight", channels);
        require(weight && listArgument(*m_node, "normalized_shape").size() == 1);
        const BufferId output = bufferLike(input);
        emit(layerNorm(input, output, weight, vectorOf("bias", channels), number("eps", 1e-5)));
        give(rows.in(output));
    }

    void logSoftmax()
    {
        const auto [input, rows] = asRows(argument("self"));
        require(rows.axis(wholeArgument(*m_node, "dim", 0)) + 1 == rows.shape().size());
        const BufferId output = bufferLike(input);
        emit(logSoftmaxLayer(input, output));
        give(rows.in(output));
    }

    void embedding()
    {
        const TensorShape& shape = m_graph.at(m_graph.input).shape;
        const PackedTensor& table = pack(m_node->inputs("weight").at(0), 1, 1, 0);
        require(m_node->get<ValueId>("indices") == m_graph.input && m_workload.mean.empty() && shape.size() == 2 &&
                table.slot.shape.size() == 2 && !m_node->get<bool>("scale_grad_by_freq").value_or(false));
        const BufferId output = m_list.addBuffer({shape[1], table.slot.shape[1]});
        emit(embeddingLayer(0, output, &table, wholeArgument(*m_node, "padding_idx", -1)));
        give(TracedValue::image({shape[0], table.slot.shape[1], shape[1]}, output).permuted({0, 2, 1}));
    }

    void attention()
    {
        const TensorShape shape = argument("query").shape();
        require(shape.size() == 4 && shape[0] == m_graph.batch && !m_node->get<ValueId>("attn_mask"));
        const auto byHeads = [&](const char* name) {
            const TensorShape& own = argument(name).shape();
            require(own.size() == 4 && own == TensorShape{shape[0], shape[1], own[2], shape[3]});
            return place(argument(name), TracedValue::byHeads(own), {own[2], own[1] * padded(own[3])});
        };
        AttentionSpec spec{byHeads("query"), byHeads("key"), byHeads("value")};
        const Index keys = m_list.buffers[spec.key].positions;
        require(m_list.buffers[spec.value].positions == keys);
        spec.output = bufferLike(spec.query);
        spec.shares = m_list.addBuffer({shape[1] * shape[2], keys});
        spec.heads = shape[1];
        spec.width = shape[3];
        spec.scale = number("scale", 1 / std::sqrt(static_cast<double>(spec.width)));
        spec.dropout = std::clamp(number("dropout_p", 0), 0.0F, 1.0F);
        spec.causal = m_node->get<bool>("is_causal").value_or(false);
        emit(attentionLayer(spec));
        give(TracedValue::byHeads(shape).in(spec.output));
    }

    const Workload& m_workload;
    const Architecture& m_model;
    const ModelGraph& m_graph;
    Index m_panel;
    bool m_bfloat16;
    // By ValueId.
    std::vector<const TensorSlot*> m_slots;
    std::vector<int> m_readers;
    std::vector<std::optional<TracedValue>> m_values;

    std::set<ValueId> m_packed;
    const GraphNode* m_node = nullptr;
    std::optional<OpenPointwise> m_open;
    LayerList m_list;
};

/// A layer takes the optimiser's step on its own tensors, so each parameter needs one layer, which the loss depends on.
void requireOneOwnerEach(const LayerList& list, const Architecture& model)
{
    const std::vector<int> readers = list.readersOfBuffers();
    std::set<const PackedTensor*> owned;
    Index parameters = 0;
    for (const LayerPointer& layer : list.layers) {
        require(readers[layer->output] > 0);
        for (const PackedTensor* tensor : layer->tensors) {
            if (tensor && tensor->isOptimised()) {
                require(owned.insert(tensor).second);
                parameters += tensor->slot.size;
            }
        }
    }
    require(parameters == model.parameters && list.buffers[list.output].channels == model.classes);
}

void joinFinishers(LayerList& list)
{
    const std::vector<int> readers = list.readersOfBuffers();
    for (std::size_t next = 1; next < list.layers.size(); ++next) {
        PlannedLayer& layer = *list.layers[next - 1];
        if (layer.takesFinisher && readers[layer.output] == 1 && !list.layers[next]->inputs.empty() &&
            list.layers[next]->inputs.front() == layer.output)
            layer.finisher = dynamic_cast<BlockFinisher*>(list.layers[next].get());
    }
}

} // namespace

LayerList lowerGraph(const Workload& workload, Index panel, bool bfloat16, bool toFeatures)
{
    const Architecture& model = workload.model;
    try {
        LayerList list = GraphLowering(workload, panel, bfloat16)
                             .lower(toFeatures ? model.headNode : model.graph->nodes.size(),
                                    toFeatures ? model.headInput : model.graph->output);
        if (!toFeatures)
            requireOneOwnerEach(list, model);
        joinFinishers(list);
        return list;
    } catch (const std::out_of_range&) {
        // The file lacks an argument or an axis. LibTorch's learner says which node it is.
        throw NotPlannable();
    }
}

} // namespace fedprint::planned
