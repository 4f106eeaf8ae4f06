#pragma once

#include "simulation/scenario/trust_taxonomy.h"

#include <cstdint>
#include <span>

namespace fedprint
{

/// A raw value's score, from 0 to 1. The bounds must be in order, and above 0 for ScoreRule::LogDown.
double scoreBy(ScoreRule rule, double raw, TrustBounds bounds = {});

/// Population standard deviation over mean, of `values` and as many zeros as make `count`. None if the mean is 0.
std::optional<double> variationOf(std::span<const double> values, double count);
std::optional<double> variationOf(std::span<const double> values);

/// The entropy of a client's class counts over the most that it could be. None without samples or a second class.
std::optional<double> labelEntropy(std::span<const std::int64_t> counts);

/// The worst-case chance of singling out one of `clients` under ε-differential privacy.
double privacyRisk(double epsilon, double clients);

} // namespace fedprint
