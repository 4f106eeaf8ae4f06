#pragma once

#include "simulation/base/random.h"
#include "simulation/engine/learner/learner.h"

#include <numeric>

namespace fedprint::testing
{

/// Seeded random samples and weights for a model, to run two learners on the same work.
class LearnerTrial
{
public:
    /// What a client's round leaves behind.
    struct Trained {
        std::vector<float> change; ///< Of the state.
        std::vector<float> gradientSum;
        double loss = 0;

        bool operator==(const Trained&) const = default;
    };

    struct Plan {
        std::vector<std::int32_t> batchSizes;
        bool corrected = false; ///< With a proximal term, a correction, flipped labels and half the rate.
        std::size_t stepsPerCall = 1000;
    };

    LearnerTrial(const Architecture& model, std::int64_t samples) : m_labels(samples)
    {
        Rng rng = streamFor(1, Purpose::Weights);
        const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(rng); };
        const bool table = model.input.height == 1;
        for (std::int64_t i = 0; i < samples * model.input.size(); ++i) {
            if (table)
                m_values.push_back(between(-1, 1));
            else // The blank band makes pooling windows tie, as real backgrounds do.
                m_pixels.push_back(i % model.input.size() < model.input.size() / 4 ? 0 : rng() % 256);
        }
        for (std::int32_t& label : m_labels)
            label = static_cast<std::int32_t>(rng() % model.classes);
        for (const TensorSlot& slot : model.tensors) {
            const bool constant = slot.initialiser.kind == Initialiser::Kind::Constant;
            const float bound = constant ? 0.1F : 1.5F * slot.initialiser.scale;
            const float centre = constant ? slot.initialiser.scale : 0;
            for (std::int64_t i = 0; i < slot.size; ++i)
                state.push_back(centre + between(-bound, bound));
        }
        workload.model = model;
        workload.train = workload.test = {m_pixels, m_values, m_labels};
        for (int channel = 0; channel < model.input.channels && !table; ++channel) {
            workload.mean.push_back(0.4F + 0.05F * static_cast<float>(channel));
            workload.deviation.push_back(0.3F - 0.02F * static_cast<float>(channel));
        }
    }
    LearnerTrial(const LearnerTrial&) = delete;

    std::vector<float> logits(Learner& learner, const std::stop_token& stop = {}) const
    {
        const std::vector<std::int32_t> all = rows(std::ssize(m_labels));
        std::vector<float> result(all.size() * workload.model.classes);
        learner.predict(state, Split::Test, all, result, stop);
        return result;
    }

    Trained train(Learner& learner, const Plan& plan, const std::stop_token& stop = {}) const
    {
        const std::int64_t parameters = workload.model.parameters;
        Trained outcome{state, std::vector<float>(parameters)};
        std::vector<float> moments(workload.momentCount(), NAN);
        std::vector<float> anchor(parameters);
        std::vector<float> correction(parameters);
        for (std::int64_t i = 0; i < parameters; ++i) {
            anchor[i] = 0.9F * state[i];
            correction[i] = 1e-3F * static_cast<float>(i % 7 - 3);
        }
        const auto total = [](auto sizes) { return std::reduce(sizes.begin(), sizes.end()); };
        const std::span sizes(plan.batchSizes);
        const std::vector<std::int32_t> all = rows(total(sizes));
        for (std::size_t done = 0; done < sizes.size(); done += plan.stepsPerCall) {
            const auto now = sizes.subspan(done, std::min(plan.stepsPerCall, sizes.size() - done));
            LocalSteps steps{.state = outcome.change,
                             .moments = moments,
                             .stepsBefore = static_cast<std::int64_t>(done),
                             .last = done + now.size() == sizes.size(),
                             .rows = std::span(all).subspan(total(sizes.first(done)), total(now)),
                             .batchSizes = now,
                             .flipLabels = plan.corrected,
                             .gradientSum = outcome.gradientSum};
            if (plan.corrected) {
                steps.anchor = anchor;
                steps.proximal = 0.5F;
                steps.rateShare = 0.5F;
                steps.correction = correction;
            }
            outcome.loss += learner.train(steps, stop);
        }
        for (std::size_t i = 0; i < state.size(); ++i)
            outcome.change[i] -= state[i];
        return outcome;
    }

    Workload workload;
    std::vector<float> state;

private:
    std::vector<std::int32_t> rows(std::int64_t count) const
    {
        std::vector<std::int32_t> result;
        for (std::int64_t i = count; i-- > 0;)
            result.push_back(static_cast<std::int32_t>(i % std::ssize(m_labels)));
        return result;
    }

    std::vector<std::uint8_t> m_pixels;
    std::vector<float> m_values;
    std::vector<std::int32_t> m_labels;
};

/// ‖actual − expected‖ / ‖expected‖, which is NaN if anything is.
inline double relativeError(std::span<const float> actual, std::span<const float> expected)
{
    double difference = 0;
    double size = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        difference += (double{actual[i]} - expected[i]) * (double{actual[i]} - expected[i]);
        size += double{expected[i]} * expected[i];
    }
    return difference == 0 ? 0 : std::sqrt(difference / size);
}

} // namespace fedprint::testing
