#pragma once

#include "simulation/scenario/training_spec.h"

#include <vector>

namespace fedprint
{

/// Rényi accounting for rounds that each add Gaussian noise to a sum over a cohort drawn without replacement.
/// Neighbouring federations differ by replacing one client's data.
class PrivacyAccountant
{
public:
    /// `samplingRate` is the cohort's share of the clients, and 1 claims no amplification. `noiseMultiplier` is the
    /// noise's standard deviation over the sum's sensitivity.
    PrivacyAccountant(double samplingRate, double noiseMultiplier);

    /// The least noise, to a millionth, that keeps `rounds` within (epsilon, delta).
    static PrivacyAccountant calibrated(double samplingRate, std::int64_t rounds, double epsilon, double delta);
    /// The same for a run's settings. Only random selection is amplified.
    static PrivacyAccountant calibrated(const TrainingSpec& spec);

    /// Whether so many take part that the bound without sampling is the tighter one.
    static bool samplingGainsNothing(const TrainingSpec& spec);

    double noiseMultiplier() const { return m_noiseMultiplier; }
    double epsilon(std::int64_t rounds, double delta) const;

private:
    double m_noiseMultiplier;
    std::vector<double> m_divergences; ///< One round's, for each order.
};

} // namespace fedprint
