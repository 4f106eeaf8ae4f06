#include "simulation/graph/operations.h"

#include "simulation/base/text.h"

#include <map>
#include <stdexcept>

namespace fedprint
{
namespace
{

constexpr std::string_view lightOperations =
    // Arithmetic and comparisons.
    "abs add addcdiv addcmul ceil clamp clamp_max clamp_min clip cos cumsum diff div erf exp expm1 floor floor_divide "
    "fmod lerp log log1p log2 maximum minimum mul nan_to_num neg pow reciprocal remainder round rsqrt rsub sign sin "
    "sqrt square sub true_divide __and__ __or__ bitwise_and bitwise_not bitwise_or eq ge gt isinf isnan le "
    "logical_and logical_not logical_or lt masked_fill ne where "
    // Activations and normalisations.
    "celu elu gelu glu hardsigmoid hardswish hardtanh leaky_relu log_sigmoid log_softmax mish prelu relu relu6 selu "
    "sigmoid silu softmax softplus tanh threshold batch_norm group_norm instance_norm layer_norm rms_norm "
    // Reductions, pooling and resampling.
    "all amax amin any argmax argmin linalg_vector_norm logsumexp max mean min norm std sum var var_mean "
    "adaptive_avg_pool1d adaptive_avg_pool2d adaptive_avg_pool3d adaptive_max_pool1d adaptive_max_pool2d avg_pool1d "
    "avg_pool2d avg_pool3d max_pool1d max_pool2d max_pool3d upsample_bicubic2d upsample_bilinear2d "
    "upsample_linear1d upsample_nearest1d upsample_nearest2d upsample_nearest3d upsample_trilinear3d "
    // Making and moving values.
    "arange bernoulli cat channel_shuffle clone concat constant_pad_nd copy embedding eye fill flip full full_like "
    "gather im2col index index_select linspace new_full new_ones new_zeros one_hot ones ones_like pad pixel_shuffle "
    "pixel_unshuffle repeat repeat_interleave roll scalar_tensor stack tile tril triu zero zeros zeros_like "
    // Sizes.
    "sym_size size_add size_floordiv size_mod size_mul size_sub";

constexpr std::string_view viewOperations =
    "alias chunk contiguous detach dropout expand expand_as feature_dropout flatten meshgrid movedim narrow numpy_T "
    "permute reshape reshape_as select slice split split_with_sizes squeeze swapaxes t to transpose type_as unbind "
    "unflatten unfold unsqueeze view_as";

constexpr std::string_view estimateOnlyOperations =
    "_adaptive_avg_pool2d _log_softmax _native_batch_norm_legit _native_batch_norm_legit_functional "
    "_native_batch_norm_legit_no_training _softmax _weight_norm alpha_dropout argsort as_strided "
    "binary_cross_entropy_with_logits col2im cross_entropy_loss embedding_bag fft_fft fft_irfft fft_rfft grid_sampler "
    "index_add index_put max_pool2d_with_indices max_unpool2d mse_loss native_dropout native_group_norm "
    "native_layer_norm nll_loss_nd normal rand rand_like randint randn randn_like randperm rrelu scatter scatter_add "
    "select_scatter slice_scatter sort stft topk uniform";

/// A node's operands and their shapes.
class Operands
{
public:
    Operands(const ModelGraph& graph, const GraphNode& node) : m_graph(graph), m_node(node) {}

    const GraphNode& node() const { return m_node; }
    ValueId id(std::string_view name) const { return m_node.inputs(name).at(0); }
    const TensorShape& shape(ValueId value) const { return m_graph.at(value).shape; }
    const TensorShape& shape(std::string_view name) const { return shape(id(name)); }
    double width(std::string_view name) const { return fromEnd(shape(name), 1); }
    double outputs() const { return elementsOf(shape(m_node.outputs.at(0))); }

    static double fromEnd(const TensorShape& shape, std::size_t place)
    {
        return static_cast<double>(shape.at(shape.size() - place));
    }

private:
    const ModelGraph& m_graph;
    const GraphNode& m_node;
};

using ProductCosts = std::vector<ProductCost>;

double perOutputOf(const TensorShape& weight)
{
    return weight.at(0) == 0 ? 0 : elementsOf(weight) / static_cast<double>(weight.at(0));
}

ProductCosts convolutionCosts(const Operands& of)
{
    // A transposed convolution spreads each input over its kernel.
    const bool transposed =
        of.node().operation.starts_with("conv_transpose") || of.node().get<bool>("transposed").value_or(false);
    const double positions = transposed ? elementsOf(of.shape("input")) : of.outputs();
    return {{positions * perOutputOf(of.shape("weight")), of.outputs(), {of.id("input")}, {of.id("weight")}}};
}

ProductCosts matrixCosts(const Operands& of, std::string_view left, std::string_view right)
{
    return {{of.outputs() * of.width(left), of.outputs(), {of.id(left)}, {of.id(right)}}};
}

ProductCosts einsumCosts(const Operands& of)
{
    const std::string equation = of.node().get<std::string>("equation").value_or("");
    const std::vector<ValueId> factors = of.node().inputs("tensors");
    if (factors.size() > 2)
        throw std::out_of_range("the order of three factors decides their cost");
    const std::size_t arrow = equation.find("->");
    const std::string kept = arrow == std::string::npos ? "" : equation.substr(arrow);
    std::string first = equation.substr(0, std::min(equation.find(','), arrow));
    std::erase(first, ' ');
    const TensorShape& shape = of.shape(factors.at(0));
    double summed = 1;
    for (std::size_t place = 0; place < first.size(); ++place) {
        const bool dropped = arrow == std::string::npos ? equation.rfind(first[place]) != equation.find(first[place])
                                                        : kept.find(first[place]) == std::string::npos;
        if (first[place] != '.' && dropped)
            summed *= first.find('.') < place ? Operands::fromEnd(shape, first.size() - place)
                                              : static_cast<double>(shape.at(place));
    }
    return {{of.outputs() * summed, of.outputs(), {factors.front()}, {factors.back()}}};
}

/// The whole matrix of scores is counted, also where a causal mask hides half of it.
ProductCosts attentionCosts(const Operands& of)
{
    const double queries = elementsOf(of.shape("query")) / std::max(1.0, of.width("query"));
    const double scores = queries * Operands::fromEnd(of.shape("key"), 2);
    return {{scores * of.width("query"), scores, {of.id("query")}, {of.id("key")}},
            {scores * of.width("value"), of.outputs(), {of.id("query"), of.id("key")}, {of.id("value")}}};
}

ProductCosts recurrentCosts(const Operands& of)
{
    const double steps = elementsOf(of.shape("input")) / std::max(1.0, of.width("input"));
    const std::vector<ValueId> weights = of.node().inputs("params");
    ProductCosts costs;
    for (const ValueId weight : weights) {
        // All but the first matrix read a hidden state, which depends on the first.
        if (const TensorShape& shape = of.shape(weight); shape.size() == 2)
            costs.push_back({steps * elementsOf(shape),
                             steps * static_cast<double>(shape[0]),
                             {of.id("input"), costs.empty() ? of.id("input") : weights.front()},
                             {weight}});
    }
    return costs;
}

using CostRule = ProductCosts (*)(const Operands&);

const std::map<std::string_view, CostRule>& costRules()
{
    static const std::map<std::string_view, CostRule> rules{
        {"conv1d", convolutionCosts},
        {"conv2d", convolutionCosts},
        {"conv3d", convolutionCosts},
        {"conv_transpose1d", convolutionCosts},
        {"conv_transpose2d", convolutionCosts},
        {"conv_transpose3d", convolutionCosts},
        {"convolution", convolutionCosts},
        {"linear", [](const Operands& of) { return matrixCosts(of, "input", "weight"); }},
        {"addmm", [](const Operands& of) { return matrixCosts(of, "mat1", "mat2"); }},
        {"baddbmm", [](const Operands& of) { return matrixCosts(of, "batch1", "batch2"); }},
        {"mm", [](const Operands& of) { return matrixCosts(of, "self", "mat2"); }},
        {"bmm", [](const Operands& of) { return matrixCosts(of, "self", "mat2"); }},
        {"matmul", [](const Operands& of) { return matrixCosts(of, "self", "other"); }},
        {"einsum", einsumCosts},
        {"scaled_dot_product_attention", attentionCosts},
        {"lstm", recurrentCosts},
        {"gru", recurrentCosts},
        {"rnn_relu", recurrentCosts},
        {"rnn_tanh", recurrentCosts},
    };
    return rules;
}

} // namespace

OperationKind kindOf(const GraphNode& node)
{
    static const auto kinds = [] {
        std::map<std::string, OperationKind, std::less<>> byName;
        for (const auto& [names, kind] :
             {std::pair(lightOperations, OperationKind::Light), std::pair(viewOperations, OperationKind::View),
              std::pair(estimateOnlyOperations, OperationKind::EstimateOnly)})
            for (const std::string& name : split(names, ' '))
                byName[name] = kind;
        for (const auto& [name, rule] : costRules())
            byName[std::string(name)] = OperationKind::Product;
        return byName;
    }();
    const auto found = kinds.find(node.family());
    return found == kinds.end() ? OperationKind::Unknown : found->second;
}

std::vector<ProductCost> productsOf(const ModelGraph& graph, const GraphNode& node)
{
    const auto rule = costRules().find(node.family());
    return rule == costRules().end() ? ProductCosts() : rule->second({graph, node});
}

} // namespace fedprint
