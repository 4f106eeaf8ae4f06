#pragma once

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/engine/learner/learner.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

namespace fedprint
{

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

    /// The model's inputs and the labels, or a column of targets, for 64-bit row numbers on the same device.
    at::Tensor inputs(Split split, const at::Tensor& rows) const;
    at::Tensor labels(Split split, const at::Tensor& rows) const;
    /// The model's inputs from NHWC pixels between 0 and 255.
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
