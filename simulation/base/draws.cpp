#include "simulation/base/draws.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace fedprint
{
namespace
{

/// The upper 64 bits of a 128-bit product, for which standard C++ has no type.
std::uint64_t upperProduct(std::uint64_t first, std::uint64_t second)
{
    constexpr std::uint64_t Lower = 0xFFFFFFFF;
    const std::uint64_t cross = (first >> 32) * (second & Lower) + ((first & Lower) * (second & Lower) >> 32);
    const std::uint64_t carry = (first & Lower) * (second >> 32) + (cross & Lower);
    return (first >> 32) * (second >> 32) + (cross >> 32) + (carry >> 32);
}

} // namespace

template <typename Real>
Real drawUnit(Rng& rng)
{
    // The largest numbers round up to 1.
    constexpr Real BelowOne = 1 - std::numeric_limits<Real>::epsilon() / 2;
    return std::min(static_cast<Real>(rng()) * static_cast<Real>(0x1p-64), BelowOne);
}

/// Lemire's method (2019): scale to the range, and draw again in the few cases that would favour some values.
std::uint64_t drawBelow(Rng& rng, std::uint64_t count)
{
    const std::uint64_t surplus = (0 - count) % count;
    std::uint64_t bits = rng();
    while (bits * count < surplus)
        bits = rng();
    return upperProduct(bits, count);
}

double drawExponential(Rng& rng)
{
    return -std::log(1 - drawUnit(rng));
}

/// Marsaglia's polar method.
template <typename Real>
Real NormalDraws<Real>::operator()(Rng& rng)
{
    if (m_spare)
        return *std::exchange(m_spare, std::nullopt);
    while (true) {
        const Real across = 2 * drawUnit<Real>(rng) - 1;
        const Real up = 2 * drawUnit<Real>(rng) - 1;
        if (const Real square = across * across + up * up; square > 0 && square <= 1) {
            const Real stretch = std::sqrt(-2 * std::log(square) / square);
            m_spare = across * stretch;
            return up * stretch;
        }
    }
}

/// Marsaglia and Tsang's method (2000), in the letters of their paper.
double drawGamma(Rng& rng, NormalDraws<double>& normal, double shape)
{
    const double d = shape - 1.0 / 3;
    const double c = 1 / std::sqrt(9 * d);
    while (true) {
        const double x = normal(rng);
        const double root = 1 + c * x;
        if (root <= 0)
            continue;
        const double v = root * root * root;
        const double u = drawUnit(rng);
        if (u <= 1 - 0.0331 * x * x * x * x || std::log(u) <= 0.5 * x * x + d * (1 - v + std::log(v)))
            return d * v;
    }
}

template float drawUnit<float>(Rng&);
template double drawUnit<double>(Rng&);
template class NormalDraws<float>;
template class NormalDraws<double>;

} // namespace fedprint
