#include "simulation/engine/fast/fused_learner.h"

#include "simulation/engine/fast/fused_pattern.h"

#include <algorithm>

namespace fedprint
{
namespace
{

using kernels::Buffer;

class FusedLearner final : public Learner
{
public:
    FusedLearner(Workload workload, const kernels::Layers& layers, kernels::InstructionSet set)
        : m_workload(std::move(workload)), m_model(layers, set)
    {
    }

    double train(const LocalSteps& steps, const std::stop_token& stop) override
    {
        const kernels::StepRule rule{.adam = m_workload.optimiser == Optimiser::Adam,
                                     .learningRate = m_workload.learningRate * steps.rateShare,
                                     .momentum = m_workload.momentum,
                                     .proximal = steps.anchor.empty() ? 0 : steps.proximal,
                                     .corrected = !steps.correction.empty(),
                                     .sumGradients = !steps.gradientSum.empty(),
                                     .weightDecay = m_workload.weightDecay};
        m_model.load(Buffer::Parameters, steps.state);
        for (int i = 0; i < momentKinds(); ++i)
            m_model.load(Moments[i], steps.stepsBefore > 0 ? moment(steps, i) : std::span<float>());
        if (rule.proximal != 0)
            m_model.load(Buffer::Anchor, steps.anchor);
        if (rule.corrected)
            m_model.load(Buffer::Correction, steps.correction);
        if (rule.sumGradients)
            m_model.load(Buffer::GradientSum, steps.gradientSum);

        const auto lastClass = static_cast<std::int32_t>(m_workload.model.classes - 1);
        double loss = 0;
        std::int64_t number = steps.stepsBefore;
        auto rest = steps.rows;
        for (const std::int32_t size : steps.batchSizes) {
            const auto rows = rest.first(size);
            rest = rest.subspan(size);
            gather(m_workload.train, rows);
            m_labels.clear();
            for (const std::int32_t row : rows)
                m_labels.push_back(steps.flipLabels ? lastClass - m_workload.train.labels[row]
                                                    : m_workload.train.labels[row]);
            loss += m_model.step(m_labels, rule, ++number, stop);
        }

        m_model.store(Buffer::Parameters, steps.state);
        for (int i = 0; i < momentKinds() && !steps.last; ++i)
            m_model.store(Moments[i], moment(steps, i));
        if (rule.sumGradients)
            m_model.store(Buffer::GradientSum, steps.gradientSum);
        return loss;
    }

    void predict(std::span<const float> state, Split split, std::span<const std::int32_t> rows, std::span<float> logits,
                 const std::stop_token& stop) override
    {
        constexpr std::size_t Batch = 32;
        m_model.load(Buffer::Parameters, state);
        auto out = logits.begin();
        for (std::size_t first = 0; first < rows.size(); first += Batch) {
            const auto batch = rows.subspan(first, std::min(Batch, rows.size() - first));
            gather(m_workload.samples(split), batch);
            m_model.forward(std::ssize(batch), stop);
            for (std::int64_t row = 0; row < std::ssize(batch); ++row)
                out = std::ranges::copy(m_model.logits(row), out).out;
        }
    }

private:
    static constexpr Buffer Moments[] = {Buffer::FirstMoment, Buffer::SecondMoment};

    std::int64_t momentKinds() const { return m_workload.momentCount() / m_workload.model.parameters; }

    std::span<float> moment(const LocalSteps& steps, int kind) const
    {
        return steps.moments.subspan(kind * m_workload.model.parameters, m_workload.model.parameters);
    }

    void gather(const SampleSet& samples, std::span<const std::int32_t> rows)
    {
        const std::int64_t size = m_workload.model.input.size();
        m_model.reserve(std::ssize(rows));
        // Shuffled samples are far apart in memory: ask for them all before waiting for the first.
        for (std::size_t i = 0; i < rows.size() && !samples.pixels.empty(); ++i)
            for (std::int64_t at = 0; at < std::min<std::int64_t>(size, 1024); at += 64)
                __builtin_prefetch(&samples.pixels[rows[i] * size + at]);
        for (std::int64_t i = 0; i < std::ssize(rows); ++i) {
            if (samples.pixels.empty())
                std::copy_n(&samples.values[rows[i] * size], size, m_model.input(i).data());
            else
                standardise(&samples.pixels[rows[i] * size], m_model.input(i).data());
        }
    }

    void standardise(const std::uint8_t* __restrict pixels, float* __restrict planes) const
    {
        const InputShape shape = m_workload.model.input;
        const std::int64_t area = shape.height * shape.width;
        for (std::int64_t channel = 0; channel < shape.channels; ++channel) {
            const float scale = 1 / (255 * m_workload.deviation[channel]);
            const float shift = -m_workload.mean[channel] / m_workload.deviation[channel];
            for (std::int64_t i = 0; i < area; ++i)
                planes[channel * area + i] = static_cast<float>(pixels[i * shape.channels + channel]) * scale + shift;
        }
    }

    Workload m_workload;
    kernels::FusedModel m_model;
    std::vector<std::int32_t> m_labels;
};

} // namespace

std::optional<LearnerFactory> fusedLearners(const Workload& workload, kernels::InstructionSet set)
{
    const std::optional<kernels::Layers> layers = fusedLayersOf(workload.model);
    if (workload.device != Device::Cpu || !layers)
        return std::nullopt;
    return LearnerFactory{"fused kernels 1, " + std::string(kernels::nameOf(set)),
                          [workload, layers, set] { return std::make_unique<FusedLearner>(workload, *layers, set); }};
}

} // namespace fedprint
