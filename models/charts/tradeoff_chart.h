#pragma once

#include "models/charts/chart_text.h"
#include "simulation/analysis/uncertainty.h"

#include <map>

namespace fedprint
{

/// More outcomes than this would be lost under their whiskers, so theirs are not worked out.
inline constexpr std::size_t mostWithRanges = 100;

struct TradeoffOptions {
    QString title; ///< The finding; a plain description when empty.
    bool logarithmic = false;
    const Ranges* ranges = nullptr; ///< For an outcome without one, the range over its seeds is drawn.
    /// By scenario, what it came to before an edit that needs training again.
    std::map<std::size_t, const Result*> stale;
};

/// Whether the priced outcomes span so much that the smaller ones would pile up on a linear axis. The answer changes
/// late in either direction, so that it does not flicker under a slider.
bool suitsLogAxis(const Results& results, bool logarithmicNow = false);

/// Accuracy against CO2e, one point for each outcome, whose index is its id. Without any accuracy, bars of CO2e.
Chart tradeoffChart(const Results& results, const TradeoffOptions& options = {});

} // namespace fedprint
