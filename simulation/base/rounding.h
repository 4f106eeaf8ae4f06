#pragma once

#include <algorithm>
#include <cmath>

namespace fedprint
{

/// Drops the decimals beyond that many significant digits. Whole digits stay, and so does a tiny or huge value.
inline double roundedToDigits(double value, int digits)
{
    if (!(value > 1e-12 && value < 1e12))
        return value;
    const double scale = std::pow(10.0, std::max(0.0, digits - 1 - std::floor(std::log10(value))));
    return std::round(value * scale) / scale;
}

/// A number as `value` × 1000 to the `power`.
struct Thousands {
    double value = 0; ///< To three significant digits.
    std::size_t power = 0;
};

inline Thousands inThousands(double number, std::size_t highestPower)
{
    std::size_t power = 0;
    for (; number >= 999.5 && power < highestPower; ++power)
        number /= 1000;
    return {roundedToDigits(number, 3), power};
}

} // namespace fedprint
