#include "simulation/trust/formulas.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fedprint
{

double scoreBy(ScoreRule rule, double raw, TrustBounds bounds)
{
    const auto up = [](double value, double lower, double upper) {
        if (value <= lower || value >= upper)
            return value <= lower ? 0.0 : 1.0;
        return (value - lower) / (upper - lower);
    };
    switch (rule) {
    case ScoreRule::Direct:
    case ScoreRule::Flag:
        return up(raw, 0, 1);
    case ScoreRule::Complement:
        return 1 - up(raw, 0, 1);
    case ScoreRule::Saturating:
        return raw <= 0 ? 0 : raw / (1 + raw);
    case ScoreRule::Grade:
        return up(raw, 1, 5);
    case ScoreRule::Up:
        return up(raw, bounds.lower, bounds.upper);
    case ScoreRule::Down:
        return 1 - up(raw, bounds.lower, bounds.upper);
    case ScoreRule::LogDown:
        return raw <= bounds.lower ? 1 : 1 - up(std::log10(raw), std::log10(bounds.lower), std::log10(bounds.upper));
    }
    return 0;
}

std::optional<double> variationOf(std::span<const double> values, double count)
{
    const double mean = count > 0 ? std::accumulate(values.begin(), values.end(), 0.0) / count : 0;
    if (mean <= 0)
        return std::nullopt;
    double squares = (count - static_cast<double>(values.size())) * mean * mean;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return std::sqrt(squares / count) / mean;
}

std::optional<double> variationOf(std::span<const double> values)
{
    return variationOf(values, static_cast<double>(values.size()));
}

std::optional<double> labelEntropy(std::span<const std::int64_t> counts)
{
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    if (total <= 0 || counts.size() < 2)
        return std::nullopt;
    double bits = 0;
    for (const std::int64_t count : counts) {
        if (count > 0) {
            const double part = static_cast<double>(count) / total;
            bits -= part * std::log2(part);
        }
    }
    return std::min(1.0, bits / std::log2(static_cast<double>(counts.size())));
}

double privacyRisk(double epsilon, double clients)
{
    return 1 / (1 + (clients - 1) * std::exp(-epsilon));
}

} // namespace fedprint
