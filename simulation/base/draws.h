#pragma once

#include "simulation/base/random.h"

#include <optional>

// The C++ standard fixes the numbers of an Rng, but not what its distributions make of them. These are the same with
// every standard library, up to its rounding of a logarithm. They are part of every seeded result, and equal the draws
// of Fedprint 1.0. `Real` is float or double.
namespace fedprint
{

/// From 0 up to, but not including, 1.
template <typename Real = double>
Real drawUnit(Rng& rng);

/// From 0 up to, but not including, `count`, which is above 0.
std::uint64_t drawBelow(Rng& rng, std::uint64_t count);

/// With a mean of 1.
double drawExponential(Rng& rng);

/// Standard normal values. They are made in pairs, so the second waits here for the next call.
template <typename Real>
class NormalDraws
{
public:
    Real operator()(Rng& rng);

private:
    std::optional<Real> m_spare;
};

/// With a scale of 1, and a `shape` of at least 1.
double drawGamma(Rng& rng, NormalDraws<double>& normal, double shape);

} // namespace fedprint
