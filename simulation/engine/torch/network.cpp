#include "simulation/engine/torch/network.h"

#include "simulation/engine/learner/runtime.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/ops/addcmul.h>
#include <ATen/ops/batch_norm.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/max_pool2d.h>
#include <mutex>
#include <torch/cuda.h>
#include <torch/version.h>

namespace fedprint
{
namespace
{

/// The layers of one pass through a network.
class Layers
{
public:
    explicit Layers(const TorchNetwork& network) : m_network(network) {}

    at::Tensor linear(const std::string& name, const at::Tensor& input) const
    {
        return at::linear(input, tensor(name + ".weight"), tensor(name + ".bias"));
    }

    at::Tensor convNet(at::Tensor values) const
    {
        const bool normalised = m_network.architecture.hasBatchNorm();
        for (const std::string number : {"1", "2"}) {
            values = at::conv2d(values, tensor("conv" + number + ".weight"), tensor("conv" + number + ".bias"), {1, 1},
                                {normalised ? 2 : 0, normalised ? 2 : 0});
            if (normalised)
                values = normalise("bn" + number, values);
            // Pooling first gives the same values and leaves ReLU a quarter of the work.
            values = at::max_pool2d(values, {2, 2}).relu();
            heedStop(values);
        }
        return linear("fc1", values.flatten(1)).relu_();
    }

    at::Tensor resNet(at::Tensor values) const
    {
        values = at::max_pool2d(normalise("bn1", convolve("conv1", values, 2)), {3, 3}, {2, 2}, {1, 1}).relu();
        for (const std::string layer : {"1", "2", "3", "4"}) {
            values = residualBlock("layer" + layer + ".0.", values, layer != "1");
            values = residualBlock("layer" + layer + ".1.", values, false);
        }
        return values.mean({2, 3});
    }

private:
    const at::Tensor& tensor(const std::string& name) const
    {
        const Architecture& architecture = m_network.architecture;
        return m_network.tensors[static_cast<std::size_t>(&architecture.tensor(name) - architecture.tensors.data())];
    }

    at::Tensor normalise(const std::string& name, const at::Tensor& input) const
    {
        // cuDNN faults on a view into the flat state that happens to be misaligned.
        const bool alignedForCudnn =
            std::ranges::all_of(std::array{".weight", ".bias", ".running_mean", ".running_var"},
                                [&](const char* part) { return tensor(name + part).storage_offset() % 4 == 0; });
        return at::batch_norm(input, tensor(name + ".weight"), tensor(name + ".bias"), tensor(name + ".running_mean"),
                              tensor(name + ".running_var"), m_network.training, 0.1, 1e-5, alignedForCudnn);
    }

    at::Tensor convolve(const std::string& name, const at::Tensor& input, std::int64_t stride) const
    {
        heedStop(input);
        const at::Tensor& weight = tensor(name + ".weight");
        const std::int64_t padding = weight.size(2) / 2;
        return at::conv2d(input, weight, {}, {stride, stride}, {padding, padding});
    }

    at::Tensor residualBlock(const std::string& name, const at::Tensor& input, bool halves) const
    {
        at::Tensor values = normalise(name + "bn1", convolve(name + "conv1", input, halves ? 2 : 1)).relu_();
        values = normalise(name + "bn2", convolve(name + "conv2", values, 1));
        values.add_(halves ? normalise(name + "downsample.1", convolve(name + "downsample.0", input, 2)) : input);
        return values.relu_();
    }

    /// One step of a large network takes seconds on a CPU, which is too long for Cancel to wait.
    void heedStop(const at::Tensor& values) const
    {
        if (!m_network.stop.stop_possible() || !values.is_cpu())
            return;
        const auto check = [stop = m_network.stop](const at::Tensor& /*gradient*/) { checkStop(stop); };
        check(values);
        if (values.requires_grad())
            values.register_hook(check);
    }

    const TorchNetwork& m_network;
};

} // namespace

at::Tensor TorchNetwork::features(const at::Tensor& inputs) const
{
    const Layers layers(*this);
    if (!architecture.model)
        return inputs.flatten(1);
    if (architecture.model == Model::Mlp)
        return layers.linear("fc1", inputs.flatten(1)).relu_();
    return architecture.model == Model::Resnet18 ? layers.resNet(inputs) : layers.convNet(inputs);
}

at::Tensor TorchNetwork::logits(const at::Tensor& inputs) const
{
    const bool numbered = architecture.model && architecture.model != Model::Resnet18;
    return Layers(*this).linear(numbered ? "fc2" : "fc", features(inputs));
}

std::vector<at::Tensor> viewsOf(const Architecture& architecture, const at::Tensor& state)
{
    std::vector<at::Tensor> views;
    views.reserve(architecture.tensors.size());
    // Autograd must not take batch norm's update of a buffer for a change to the weights beside it.
    for (const TensorSlot& slot : architecture.tensors)
        views.push_back(state.narrow(0, slot.offset, slot.size).view(slot.shape).variable_data());
    return views;
}

at::Device torchDevice(Device device)
{
    return device == Device::Cuda ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU);
}

TorchSamples::TorchSamples(const Workload& workload)
{
    const at::Device device = torchDevice(workload.device);
    const InputShape shape = workload.network.input;
    const auto place = [&](const SampleSet& set) {
        const auto count = static_cast<std::int64_t>(set.labels.size());
        if (count == 0)
            return Part();
        const at::Tensor samples =
            workload.mean.empty() ? tensorOver(set.values).view({count, shape.size()})
                                  : tensorOver(set.pixels).view({count, shape.height, shape.width, shape.channels});
        return Part{samples.to(device), tensorOver(set.labels).to(device, at::kLong)};
    };
    m_train = place(workload.train);
    m_test = place(workload.test);
    if (workload.mean.empty())
        return;
    const at::Tensor deviation = tensorOver(std::span(workload.deviation));
    m_scale = deviation.mul(255).reciprocal().to(device);
    m_shift = tensorOver(std::span(workload.mean)).div(deviation).neg().to(device);
}

at::Tensor TorchSamples::inputs(Split split, const at::Tensor& rows) const
{
    const at::Tensor samples = (split == Split::Train ? m_train : m_test).samples.index_select(0, rows);
    return m_scale.defined() ? standardised(samples.to(at::kFloat)) : samples;
}

at::Tensor TorchSamples::labels(Split split, const at::Tensor& rows) const
{
    return (split == Split::Train ? m_train : m_test).labels.index_select(0, rows);
}

at::Tensor TorchSamples::standardised(const at::Tensor& pixels) const
{
    // Broadcasting repeats a grey channel for a network that takes three.
    return at::addcmul(m_shift, pixels, m_scale).permute({0, 3, 1, 2});
}

} // namespace fedprint
