#include "simulation/engine/learner/inspector.h"
#include "simulation/engine/torch/program.h"
#include "simulation/engine/torch/samples.h"

#include <ATen/ops/add.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/mse_loss.h>
#include <ATen/ops/sqrt.h>
#include <ATen/ops/zeros.h>
#include <c10/core/GradMode.h>
#include <mutex>
#include <torch/csrc/autograd/autograd.h>

namespace fedprint
{
namespace
{

at::Tensor rowsOn(at::Device device, std::span<const std::int32_t> rows)
{
    return tensorOver(rows).to(device, at::kLong);
}

/// A state's tensors on the device, to be read only.
std::vector<at::Tensor> fixedTensors(const Workload& workload, std::span<const float> state)
{
    return viewsOf(workload.model.tensors, tensorOver(state).to(torchDevice(workload.device)));
}

/// Fills `out` with a row for each sample, in batches whose activations stay in a CPU's cache or fill a GPU.
template <typename Pass>
void inferInBatches(const Workload& workload, std::span<const std::int32_t> rows, std::span<float> out,
                    const std::stop_token& stop, const Pass& pass)
{
    if (rows.empty())
        return;
    const c10::AutoGradMode noGradients(false);
    const double room = workload.device == Device::Cpu ? 2e6 : 2e8;
    const double fitting = std::clamp(room / workload.model.activations, 4.0, room / 2000);
    const auto batch = static_cast<std::int64_t>(fitting);
    const auto count = static_cast<std::int64_t>(rows.size());
    const at::Tensor placed = rowsOn(torchDevice(workload.device), rows);
    const at::Tensor table = tensorOver(out).view({count, -1});
    for (std::int64_t first = 0; first < count; first += batch) {
        checkStop(stop);
        const std::int64_t size = std::min(batch, count - first);
        table.narrow(0, first, size).copy_(pass(placed.narrow(0, first, size)));
    }
}

/// One call's state on the device, with the optimiser over it. On the CPU every tensor views the caller's memory.
class FlatOptimiser
{
public:
    FlatOptimiser(const Workload& workload, const LocalSteps& steps)
        : m_workload(workload), m_steps(steps), m_rate(workload.learningRate * steps.rateShare),
          m_taken(steps.stepsBefore)
    {
        const at::Device device = torchDevice(workload.device);
        const auto place = [device](auto values) {
            return values.empty() ? at::Tensor() : tensorOver(values).to(device);
        };
        state = place(steps.state);
        m_parameters = state.narrow(0, 0, workload.model.parameters);
        m_gradient = at::empty({workload.model.parameters}, state.options());
        m_anchor = place(steps.anchor);
        m_correction = place(steps.correction);
        m_gradientSum = place(steps.gradientSum);
        if (steps.stepsBefore > 0)
            m_moments = place(steps.moments);
        else if (device.is_cuda() || steps.moments.empty())
            m_moments = at::zeros({workload.momentCount()}, state.options());
        else
            m_moments = tensorOver(steps.moments).zero_();
    }

    at::Tensor state;

    void step(const std::vector<at::Tensor>& gradients)
    {
        for (std::size_t index = 0; index < gradients.size(); ++index) {
            const TensorSlot& slot = m_workload.model.tensors[index];
            m_gradient.narrow(0, slot.offset, slot.size).view(slot.shape).copy_(gradients[index]);
        }
        if (m_gradientSum.defined())
            m_gradientSum.add_(m_gradient);
        if (m_anchor.defined())
            m_gradient.add_(m_parameters.sub(m_anchor), m_steps.proximal);
        if (m_correction.defined())
            m_gradient.add_(m_correction);
        if (m_workload.weightDecay != 0)
            m_gradient.add_(m_parameters, m_workload.weightDecay);
        ++m_taken;
        if (m_workload.optimiser == Optimiser::Adam)
            stepAdam();
        else if (m_workload.momentum == 0)
            m_parameters.add_(m_gradient, -m_rate);
        else
            m_parameters.add_(at::add_out(m_moments, m_gradient, m_moments, m_workload.momentum), -m_rate);
    }

    void writeBack() const
    {
        if (state.is_cpu())
            return;
        tensorOver(m_steps.state).copy_(state);
        if (!m_steps.gradientSum.empty())
            tensorOver(m_steps.gradientSum).copy_(m_gradientSum);
        if (!m_steps.last && !m_steps.moments.empty())
            tensorOver(m_steps.moments).copy_(m_moments);
    }

private:
    void stepAdam()
    {
        const std::int64_t count = m_workload.model.parameters;
        const at::Tensor first = m_moments.narrow(0, 0, count);
        const at::Tensor second = m_moments.narrow(0, count, count);
        first.lerp_(m_gradient, 0.1);
        second.mul_(0.999).addcmul_(m_gradient, m_gradient, 0.001);
        const auto taken = static_cast<double>(m_taken);
        at::sqrt_out(m_gradient, second).div_(std::sqrt(1 - std::pow(0.999, taken))).add_(1e-8);
        const float rate = m_rate / static_cast<float>(1 - std::pow(0.9, taken));
        m_parameters.addcdiv_(first, m_gradient, -rate);
    }

    const Workload& m_workload;
    const LocalSteps& m_steps;
    float m_rate;
    std::int64_t m_taken;
    at::Tensor m_parameters;
    at::Tensor m_gradient;
    at::Tensor m_moments;
    at::Tensor m_anchor;
    at::Tensor m_correction;
    at::Tensor m_gradientSum;
};

struct PlacedWorkload {
    explicit PlacedWorkload(const Workload& workload) : samples(workload), program(workload) {}

    TorchSamples samples;
    TorchProgram program;
};

/// What the learners of a run share. It goes to the device when the first needs it.
class SharedWorkload
{
public:
    explicit SharedWorkload(Workload source) : workload(std::move(source)) {}

    const Workload workload;

    const PlacedWorkload& placed()
    {
        const std::lock_guard lock(m_mutex);
        return m_placed ? *m_placed : m_placed.emplace(workload);
    }

private:
    std::mutex m_mutex;
    std::optional<PlacedWorkload> m_placed;
};

class GeneralLearner final : public Learner
{
public:
    explicit GeneralLearner(std::shared_ptr<SharedWorkload> shared) : m_shared(std::move(shared)) {}

    double train(const LocalSteps& steps, const std::stop_token& stop) override
    {
        return withPlainErrors(stop, [&] { return takeSteps(steps, stop); });
    }

    void predict(std::span<const float> state, Split split, std::span<const std::int32_t> rows, std::span<float> logits,
                 const std::stop_token& stop) override
    {
        withPlainErrors(stop, [&] {
            const Workload& workload = m_shared->workload;
            const PlacedWorkload& placed = m_shared->placed();
            const auto tensors = fixedTensors(workload, state);
            inferInBatches(workload, rows, logits, stop, [&](const at::Tensor& batch) {
                return placed.program.logits(placed.samples.inputs(split, batch), {.state = tensors, .stop = stop});
            });
        });
    }

private:
    double takeSteps(const LocalSteps& steps, const std::stop_token& stop)
    {
        const Workload& workload = m_shared->workload;
        const Architecture& architecture = workload.model;
        const auto& [samples, program] = m_shared->placed();
        FlatOptimiser optimiser(workload, steps);
        const std::vector<at::Tensor> tensors = viewsOf(architecture.tensors, optimiser.state);
        std::vector<at::Tensor> parameters;
        for (std::size_t index = 0; index < tensors.size(); ++index)
            if (architecture.tensors[index].offset < architecture.parameters)
                parameters.push_back(tensors[index].requires_grad_());

        const at::Tensor rows = rowsOn(optimiser.state.device(), steps.rows);
        at::Tensor labels = samples.labels(Split::Train, rows);
        if (steps.flipLabels)
            labels = labels.neg().add(workload.regression() ? 0 : architecture.classes - 1);
        const at::Tensor lossSum = at::zeros({}, optimiser.state.options());
        std::int64_t first = 0;
        std::uint64_t seed = steps.seed + static_cast<std::uint64_t>(steps.stepsBefore);
        for (const std::int64_t size : steps.batchSizes) {
            checkStop(stop);
            const at::Tensor logits = program.logits(samples.inputs(Split::Train, rows.narrow(0, first, size)),
                                                     {tensors, true, seed++, stop});
            const at::Tensor truth = labels.narrow(0, first, size);
            const at::Tensor loss =
                workload.regression() ? at::mse_loss(logits, truth) : at::cross_entropy_loss(logits, truth);
            optimiser.step(gradientsOf(loss, parameters));
            lossSum.add_(loss.detach());
            first += size;
        }
        optimiser.writeBack();
        return lossSum.item().toDouble();
    }

    std::shared_ptr<SharedWorkload> m_shared;
};

class GeneralInspector final : public Inspector
{
public:
    GeneralInspector(const Workload& workload, std::span<const float> state)
        : m_workload(workload), m_samples(workload), m_program(workload), m_tensors(fixedTensors(workload, state))
    {
    }

    void features(Split split, std::span<const std::int32_t> rows, std::span<float> features,
                  const std::stop_token& stop) const override
    {
        withPlainErrors(stop, [&] {
            inferInBatches(m_workload, rows, features, stop, [&](const at::Tensor& batch) {
                return m_program.features(m_samples.inputs(split, batch), pass(stop));
            });
        });
    }

    std::vector<float> logits(std::span<const float> inputs, const std::stop_token& stop) const override
    {
        return withPlainErrors(stop, [&] { return valuesOf(forward(placed(inputs), stop)); });
    }

    std::vector<std::vector<float>> gradients(std::span<const float> inputs,
                                              const std::vector<std::vector<float>>& directions,
                                              const std::stop_token& stop) const override
    {
        return withPlainErrors(stop, [&] {
            const at::Tensor leaf = placed(inputs).requires_grad_();
            const at::Tensor logits = forward(leaf, stop);
            std::vector<std::vector<float>> gradients;
            for (const std::vector<float>& direction : directions) {
                const at::Tensor weights = placed(direction).view(logits.sizes());
                gradients.push_back(valuesOf(torch::autograd::grad({logits}, {leaf}, {weights}, true).front()));
            }
            return gradients;
        });
    }

private:
    ModelPass pass(const std::stop_token& stop) const { return {.state = m_tensors, .stop = stop}; }

    at::Tensor placed(std::span<const float> values) const
    {
        return tensorOver(values).to(torchDevice(m_workload.device));
    }

    at::Tensor forward(const at::Tensor& inputs, const std::stop_token& stop) const
    {
        const InputShape shape = m_workload.model.input;
        if (m_workload.mean.empty())
            return m_program.logits(inputs.view({-1, shape.size()}).clone(), pass(stop));
        const at::Tensor pixels = inputs.view({-1, shape.height, shape.width, shape.channels}).mul(255);
        return m_program.logits(m_samples.standardised(pixels), pass(stop));
    }

    static std::vector<float> valuesOf(const at::Tensor& tensor)
    {
        std::vector<float> values(static_cast<std::size_t>(tensor.numel()));
        tensorOver(std::span(values)).view(tensor.sizes()).copy_(tensor);
        return values;
    }

    const Workload& m_workload;
    TorchSamples m_samples;
    TorchProgram m_program;
    std::vector<at::Tensor> m_tensors;
};

} // namespace

LearnerFactory generalLearners(const Workload& workload)
{
    return {"LibTorch operators",
            [shared = std::make_shared<SharedWorkload>(workload)] { return std::make_unique<GeneralLearner>(shared); }};
}

std::unique_ptr<Inspector> generalInspector(const Workload& workload, std::span<const float> state)
{
    return withPlainErrors({}, [&] { return std::make_unique<GeneralInspector>(workload, state); });
}

} // namespace fedprint
