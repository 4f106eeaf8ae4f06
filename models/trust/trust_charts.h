#pragma once

#include "models/charts/chart_data.h"
#include "simulation/trust/comparison.h"

namespace fedprint
{

// An item's id in these charts is its outcome's index.

/// Up to `most` outcomes in the study's order: `wanted`, the baseline, then one of each other scenario, then the rest.
std::vector<std::size_t> outcomesToCompare(const Results& results, std::size_t most,
                                           std::optional<std::size_t> wanted = std::nullopt);

/// The outcomes with these labels, and the likeliest for any not given. Throws InputError.
std::pair<std::size_t, std::size_t> pairToCompare(const Results& results, const QStringList& labels);

/// The outcomes as proposals, named by outcomeLabel() and ranked among themselves.
std::vector<Proposal> proposalsOf(const Results& results, const std::vector<std::size_t>& outcomes);

/// Which of the ranked proposals comes first, and by how much.
QString trustFinding(const Results& results, const std::vector<Proposal>& proposals);

TrustComparison comparisonOf(const Results& results, std::size_t first, std::size_t second);
QString trustFooter(const Results& results, const std::vector<Proposal>& proposals);

/// Their scenarios' styles, told apart by line and marker where several come from one sweep.
std::vector<SeriesStyle> trustStyles(const Results& results, const std::vector<Proposal>& proposals);

/// The seven pillars of up to three proposals, each named with its score and CO2e.
Chart radarOf(const Results& results, const std::vector<Proposal>& proposals);

/// What each pillar adds to one proposal's lead over the other.
Chart leadChartOf(const Results& results, const TrustComparison& comparison);

/// Which inputs the final model relies on: a map of an image's pixels, or a table's leading columns.
Chart importanceChartOf(const Results& results, std::size_t outcome);

// The same for a whole study, as exports and reports draw them, with the `wanted` outcome among those shown.
Chart radarChart(const Results& results, std::optional<std::size_t> wanted = std::nullopt);
Chart trustLeadChart(const Results& results, std::optional<std::size_t> wanted = std::nullopt);
Chart importanceChart(const Results& results, std::optional<std::size_t> wanted = std::nullopt);

} // namespace fedprint
