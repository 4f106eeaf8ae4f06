#pragma once

#include "simulation/analysis/results.h"

// A priced result in the forms that others ask for.
namespace fedprint
{

/// Software Carbon Intensity, (E × I + M) per R, for one run. It always takes the life-cycle boundary.
struct Sci {
    double energyKwh = 0;
    double gridGPerKwh = 0; ///< Weighted by energy.
    double embodiedGrams = 0;
    double units = 1;
    std::string unit;

    double gramsPerUnit() const { return (energyKwh * gridGPerKwh + embodiedGrams) / units; }
};

Sci sciOf(const Result& result);

/// The `co2_eq_emissions` block of a Hugging Face model card, as YAML, for one run.
std::string modelCardBlock(const Result& result);

struct Equivalent {
    std::string id;
    std::string unit; ///< Follows the amount: "km in a petrol car".
    double amount = 0;
    double gramsEach = 0;
    std::string source;
    int year = 0;
};

/// Smallest unit first.
std::vector<Equivalent> equivalentsOf(double grams);

/// The one in the largest unit of which there is at least one.
Equivalent tellingEquivalent(double grams);

} // namespace fedprint
