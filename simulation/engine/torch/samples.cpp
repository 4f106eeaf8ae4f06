#include "simulation/engine/torch/samples.h"

#include <ATen/ops/addcmul.h>

namespace fedprint
{
at::Device torchDevice(Device device)
{
    return device == Device::Cuda ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU);
}

TorchSamples::TorchSamples(const Workload& workload)
{
    const at::Device device = torchDevice(workload.device);
    const InputShape shape = workload.model.input;
    const auto place = [&](const SampleSet& set) {
        const auto count = static_cast<std::int64_t>(set.labels.size());
        if (count == 0)
            return Part();
        const at::Tensor samples =
            workload.mean.empty() ? tensorOver(set.values).view({count, shape.size()})
                                  : tensorOver(set.pixels).view({count, shape.height, shape.width, shape.channels});
        return Part{samples.to(device), set.targets.empty() ? tensorOver(set.labels).to(device, at::kLong)
                                                            : tensorOver(set.targets).view({count, 1}).to(device)};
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
    // Broadcasting repeats a grey channel for a model that takes three.
    return at::addcmul(m_shift, pixels, m_scale).permute({0, 3, 1, 2});
}

} // namespace fedprint
