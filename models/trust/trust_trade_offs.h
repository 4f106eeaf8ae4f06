#pragma once

#include "models/charts/chart_data.h"
#include "simulation/trust/comparison.h"

namespace fedprint
{

/// Something to plot a case by: `co2e_g`, `quality`, `trust`, a pillar's id, or a swept key.
struct TrustMeasure {
    std::string id;
    QString label;
};

/// The measures that every case has.
std::vector<TrustMeasure> trustMeasures();

/// The settings that an outcome's scenario sweeps, the seed aside.
std::vector<TrustMeasure> sweptMeasures(const Results& results, std::size_t outcome);

/// The cases that show a trade-off around `anchor`. Against a swept key, they are those that differ from it in that
/// key alone; otherwise its whole sweep, or the whole study if it has none. A sweep's cases are named by their values.
std::vector<Proposal> tradeOffCases(const Results& results, std::size_t anchor, const std::string& x);

/// `y` against `x`. An empty `y` draws lines for quality and trust, and for CO2e and each pillar if it moves.
Chart tradeOffChartOf(const Results& results, const std::vector<Proposal>& proposals, const std::string& x,
                      const std::string& y);

/// The pillars across the `wanted` outcome's sweep, or the study's first, or without one, the trust score against CO2e.
Chart trustTradeOffChart(const Results& results, std::optional<std::size_t> wanted = std::nullopt);

} // namespace fedprint
