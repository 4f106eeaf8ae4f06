#pragma once

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/engine/learner/learner.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

namespace fedprint
{

/// A network as a function of its tensors, on whichever device they are.
struct TorchNetwork {
    const Architecture& architecture;
    const std::vector<at::Tensor>& tensors; ///< One for each of the architecture's; the batch counters are not read.
    bool training = false;                  ///< Batch norm uses the batch's statistics, and updates its running ones.
    /// When it can be set, the passes forward and backward throw Cancelled between a large network's blocks.
    std::stop_token stop;

    /// What the head reads, from standardised NCHW images (best stored channels-last) or rows of values.
    at::Tensor features(const at::Tensor& inputs) const;
    at::Tensor logits(const at::Tensor& inputs) const;
};

/// A view into the flat state for each tensor of the architecture.
std::vector<at::Tensor> viewsOf(const Architecture& architecture, const at::Tensor& state);

at::Device torchDevice(Device device);

/// A flat tensor on the CPU that views the values; one over constant values must only be read.
template <typename Value>
at::Tensor tensorOver(std::span<Value> values)
{
    using Plain = std::remove_const_t<Value>;
    return at::from_blob(const_cast<Plain*>(values.data()), {static_cast<std::int64_t>(values.size())},
                         c10::CppTypeToScalarType<Plain>::value);
}

/// Runs LibTorch code, and turns its exceptions into those that the rest of the program knows.
template <typename Body>
auto withPlainErrors(const std::stop_token& stop, const Body& body)
{
    try {
        return body();
    } catch (const c10::Error& error) {
        checkStop(stop);
        throw std::runtime_error(fill(Text::tr("LibTorch failed: %1"), error.what_without_backtrace()));
    }
}

/// A workload's samples on its device; on the CPU they are views.
class TorchSamples
{
public:
    explicit TorchSamples(const Workload& workload);

    /// The network's inputs and the labels for 64-bit row numbers on the same device.
    at::Tensor inputs(Split split, const at::Tensor& rows) const;
    at::Tensor labels(Split split, const at::Tensor& rows) const;
    /// The network's inputs from NHWC pixels between 0 and 255.
    at::Tensor standardised(const at::Tensor& pixels) const;

private:
    struct Part {
        at::Tensor samples;
        at::Tensor labels;
    };

    Part m_train;
    Part m_test;
    at::Tensor m_scale;
    at::Tensor m_shift;
};

} // namespace fedprint
