#pragma once

#include "simulation/base/random.h"
#include "simulation/engine/learner/inspector.h"

namespace fedprint
{

/// Measurements of a model by the gradients of its inputs, on its test samples. Any thread may call them.
///
/// Distances are in inputs scaled to 0..1: pixels as they are, a table's columns by their range over all samples.
class Probes
{
public:
    static constexpr std::size_t Points = 32;
    static constexpr std::size_t MostRivals = 9;
    static constexpr double Radius = 2;
    static constexpr float AttackStep = 8.0F / 255;

    /// The workload and the inspector must outlive it.
    Probes(const Workload& workload, const Inspector& inspector);

    /// CLEVER: an estimate of the L2 distance to a change of prediction, at most Radius; 0 when it is wrong already.
    double clever(std::int32_t row, Rng rng, const std::stop_token& stop = {}) const;

    /// Integrated gradients of the predicted class's logit, from the baseline to the sample, for each input value.
    std::vector<double> attributions(std::int32_t row, const std::stop_token& stop = {}) const;

    /// How many are still right after one signed gradient step of AttackStep against each (FGSM).
    std::int64_t survivors(std::span<const std::int32_t> rows, const std::stop_token& stop = {}) const;

    std::vector<float> input(std::int32_t row) const;
    /// The mean test input.
    const std::vector<float>& baseline() const { return m_baseline; }

private:
    float moved(float value, std::size_t index, double distance) const;
    std::vector<float> pointsAround(const std::vector<float>& centre, Rng& rng) const;

    const Workload& m_workload;
    const Inspector& m_inspector;
    std::size_t m_size;
    std::size_t m_classes;
    std::vector<float> m_low;
    std::vector<float> m_high;
    std::vector<float> m_baseline;
};

} // namespace fedprint
