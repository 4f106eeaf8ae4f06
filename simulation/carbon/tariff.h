#pragma once

#include "simulation/carbon/resolve.h"
#include "simulation/scenario/scenario.h"

namespace fedprint
{

/// A price as it was listed or entered, and what turns it into the scenario's currency.
struct Price {
    Input listed;
    std::string_view currency;
    Input exchangeRate = {1, 1, 1};

    double value() const { return listed.value * exchangeRate.value; }
};

/// What a site pays for. An absent price is unknown, never zero. It points into the scenario.
struct Tariff {
    bool rented = false; ///< It pays by the hour, and not for electricity.
    bool paysEgress = false;
    bool rentsStorage = false;
    std::optional<Price> perKwh;
    std::optional<Price> perHour;
    std::optional<Price> perGbOut; ///< At the smallest volume.
    std::optional<Price> perGbMonth;
    std::span<const EgressTier> egressTiers;

    /// The mean price at that volume.
    std::optional<Price> egressFor(double gbPerMonth) const;
};

Tariff tariffOf(const Site& site, const ResolvedSite& resolved, const Scenario& scenario);

} // namespace fedprint
