#include "simulation/privacy/accountant.h"

#include <limits>
#include <numbers>

// The bound is Theorem 27 of Wang, Balle and Kasiviswanathan, "Subsampled Rényi Differential Privacy and Analytical
// Moments Accountant" (2019), interpolated by their Corollary 10.
namespace fedprint
{
namespace
{

constexpr double LogOfZero = -std::numeric_limits<double>::infinity();
constexpr int HighestTightOrder = 256;

const std::vector<double>& renyiOrders()
{
    static const std::vector<double> orders = [] {
        std::vector<double> all;
        for (int tenths = 11; tenths < 110; ++tenths)
            all.push_back(tenths / 10.0);
        for (int order = 11; order <= 1024; order = order < 63 ? order + 1 : std::max(128, 2 * order))
            all.push_back(order);
        return all;
    }();
    return orders;
}

double logOfSum(double one, double other)
{
    const auto [low, high] = std::minmax(one, other);
    return low == LogOfZero ? high : high + std::log1p(std::exp(low - high));
}

/// Moments of the likelihood ratio L between two unit Gaussians `distance` apart.
class GaussianMoments
{
public:
    explicit GaussianMoments(double distance) : m_distance(distance)
    {
        // The theorem writes E[(L - 1)^n] as an alternating sum, which cancels to nothing when the noise is strong.
        // Its integrand is smooth and never negative, so the trapezoid rule is exact to rounding.
        constexpr double Step = 0.25;
        std::vector<std::pair<double, double>> logDensityAndGap;
        for (int point = -120; point <= 520; ++point) {
            const double z = point * Step;
            logDensityAndGap.emplace_back(std::log(Step / std::sqrt(2 * std::numbers::pi)) - z * z / 2,
                                          std::log(std::abs(std::expm1(distance * z - distance * distance / 2))));
        }
        for (int power = 0; power <= HighestTightOrder; power += 2) {
            double sum = LogOfZero;
            // Beyond this the - 1 no longer shows.
            if (power < 2 || power * distance * distance > 40)
                sum = logRaw(power);
            else
                for (const auto& [density, gap] : logDensityAndGap)
                    if (const double term = density + power * gap; term > sum - 40)
                        sum = logOfSum(sum, term);
            m_logCentral.push_back(sum);
        }
    }

    /// log E[L^power].
    double logRaw(int power) const { return power * (power - 1.0) * m_distance * m_distance / 2; }

    /// A bound on log E[|L - 1|^power]: for an odd power, by Cauchy and Schwarz from its even neighbours.
    double logCentral(int power) const { return (m_logCentral[power / 2] + m_logCentral[(power + 1) / 2]) / 2; }

private:
    double m_distance;
    std::vector<double> m_logCentral;
};

/// (order - 1) times the subsampled mechanism's divergence.
double logSampledMoment(const GaussianMoments& moments, double samplingRate, int order)
{
    double sum = 0;
    double logChoices = std::log(order);
    for (int power = 2; power <= order; ++power) {
        logChoices += std::log((order - power + 1.0) / power);
        double bound = std::log(2.0) + moments.logRaw(power);
        if (power == 2 || order <= HighestTightOrder)
            bound = std::min(bound, std::log(4.0) + moments.logCentral(power));
        sum = logOfSum(sum, power * std::log(samplingRate) + logChoices + bound);
    }
    return sum;
}

double samplingRateOf(const TrainingSpec& spec)
{
    return spec.selection == Selection::Random
               ? static_cast<double>(spec.clientsPerRound()) / static_cast<double>(spec.clients)
               : 1;
}

} // namespace

PrivacyAccountant::PrivacyAccountant(double samplingRate, double noiseMultiplier) : m_noiseMultiplier(noiseMultiplier)
{
    for (const double order : renyiOrders())
        m_divergences.push_back(order / (2 * noiseMultiplier * noiseMultiplier));
    if (samplingRate >= 1)
        return;
    // Sampling never costs privacy, but the theorem's bound is the looser one when most clients take part.
    const GaussianMoments moments(1 / noiseMultiplier);
    for (std::size_t index = 0; index < m_divergences.size(); ++index) {
        const double order = renyiOrders()[index];
        const auto below = static_cast<int>(order);
        double moment = logSampledMoment(moments, samplingRate, below);
        if (order > below)
            moment = std::lerp(moment, logSampledMoment(moments, samplingRate, below + 1), order - below);
        m_divergences[index] = std::min(m_divergences[index], moment / (order - 1));
    }
}

PrivacyAccountant PrivacyAccountant::calibrated(double samplingRate, std::int64_t rounds, double epsilon, double delta)
{
    double tooLittle = 1e-4;
    double enough = 1e12;
    while (enough > tooLittle * (1 + 1e-6)) {
        const double middle = std::sqrt(tooLittle * enough);
        (PrivacyAccountant(samplingRate, middle).epsilon(rounds, delta) <= epsilon ? enough : tooLittle) = middle;
    }
    return {samplingRate, enough};
}

PrivacyAccountant PrivacyAccountant::calibrated(const TrainingSpec& spec)
{
    return calibrated(samplingRateOf(spec), spec.rounds, spec.epsilon, spec.delta);
}

bool PrivacyAccountant::samplingGainsNothing(const TrainingSpec& spec)
{
    const PrivacyAccountant unsampled = calibrated(1, spec.rounds, spec.epsilon, spec.delta);
    const PrivacyAccountant sampled(samplingRateOf(spec), unsampled.noiseMultiplier());
    return samplingRateOf(spec) < 1 &&
           sampled.epsilon(spec.rounds, spec.delta) >= unsampled.epsilon(spec.rounds, spec.delta);
}

double PrivacyAccountant::epsilon(std::int64_t rounds, double delta) const
{
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < m_divergences.size(); ++index) {
        const double order = renyiOrders()[index];
        const double divergence = static_cast<double>(rounds) * m_divergences[index];
        // The total variation is then below delta already (Bretagnolle and Huber).
        if (-std::expm1(-divergence) < delta * delta)
            return 0;
        // Canonne, Kamath and Steinke (2020), Proposition 12.
        least = std::min(least, divergence + std::log1p(-1 / order) - std::log(delta * order) / (order - 1));
    }
    return std::max(least, 0.0);
}

} // namespace fedprint
