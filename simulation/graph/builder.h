#pragma once

#include "simulation/graph/graph.h"

namespace fedprint
{

/// How a layer's weights start: PyTorch's default, or Kaiming's normal draws by the layer's inputs or outputs.
enum class WeightStart { Default, KaimingFanIn, KaimingFanOut };

struct ConvolutionPlan {
    std::int64_t channels = 0;
    std::int64_t kernel = 1;
    std::int64_t stride = 1;
    std::int64_t padding = 0;
    std::int64_t groups = 1;
    bool bias = false;
};

/// Writes a built-in model's graph a layer at a time, for a batch of one. `name` is the layer's name in PyTorch.
class GraphBuilder
{
public:
    explicit GraphBuilder(const TensorShape& sample, ElementType type = ElementType::Real);

    ModelGraph graph;
    WeightStart convolutionStart = WeightStart::Default;

    ValueId input() const { return graph.input; }
    TensorShape shapeOf(ValueId value) const { return graph.at(value).shape; }
    ModelGraph finish(ValueId output);

    ValueId parameter(const std::string& name, TensorShape shape, Initialiser initialiser = {});

    /// In as many dimensions as the input has after its channels.
    ValueId convolve(const std::string& name, ValueId input, const ConvolutionPlan& plan);
    ValueId linear(const std::string& name, ValueId input, std::int64_t outputs, bool bias = true);
    /// A linear layer without a bias, on a weight that another layer owns.
    ValueId tiedLinear(ValueId input, ValueId weight);
    ValueId embed(ValueId table, ValueId tokens);
    ValueId batchNorm(const std::string& name, ValueId input);
    /// `layer_norm` or `rms_norm` over the last axis, or `instance_norm` by channel.
    ValueId normalise(const std::string& operation, const std::string& name, ValueId input);

    /// `max_pool2d` or `avg_pool2d`.
    ValueId pool(const std::string& operation, ValueId input, std::int64_t kernel, std::int64_t stride,
                 std::int64_t padding = 0);
    ValueId meanOverImage(ValueId input);
    ValueId flatten(ValueId input);
    /// Along the channels.
    ValueId concatenate(const std::vector<ValueId>& parts);

    /// An operation whose result is shaped like its `self`.
    ValueId apply(const std::string& operation, ValueId self, std::vector<NodeArgument> others = {});
    ValueId add(ValueId self, ValueId other) { return apply("add_.Tensor", self, {{"other", other}}); }
    ValueId reshape(ValueId self, const TensorShape& shape);
};

} // namespace fedprint
