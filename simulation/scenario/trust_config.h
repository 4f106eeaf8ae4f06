#pragma once

#include <map>
#include <string>

namespace fedprint
{

/// What the user declares for the trust score.
struct FactSheet {
    std::string overview;
    std::string purpose;
    std::string background;
    std::string provenance;
    std::string preprocessing;
    bool visualization = false;
    bool monitoring = false;

    bool operator==(const FactSheet&) const = default;
};

/// Each may count metrics that those before it do not have.
enum class WeightPreset { Feng, Extended, Safeguards };

struct TrustConfig {
    FactSheet declared;
    WeightPreset preset = WeightPreset::Safeguards;
    /// Departures from the preset, by the id of a pillar, notion or metric.
    std::map<std::string, double, std::less<>> weights;
    std::map<std::string, double, std::less<>> lowerBounds;
    std::map<std::string, double, std::less<>> upperBounds;

    bool operator==(const TrustConfig&) const = default;
};

} // namespace fedprint
