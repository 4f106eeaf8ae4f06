#pragma once

#include "models/charts/chart_text.h"
#include "simulation/analysis/uncertainty.h"

#include <map>

namespace fedprint
{

/// With more outcomes than this, whiskers would hide the points, so no ranges are worked out.
inline constexpr std::size_t mostWithRanges = 100;

struct TradeoffOptions {
    QString title; ///< The finding; a plain description when empty.
    bool logarithmic = false;
    const Ranges* ranges = nullptr; ///< For an outcome without one, the range over its seeds is drawn.
    /// Each scenario's result from before an edit that needs new training.
    std::map<std::size_t, const Result*> stale;
    std::optional<std::size_t> outcome; ///< Where the outcomes' metrics differ, this one's is shown.
    bool cost = false;                  ///< Cost a year in place of CO2e, in that outcome's currency.
};

/// Whether the priced outcomes span so much that the smaller ones would pile up on a linear axis. The threshold depends
/// on the current answer, so that the axis does not flicker while a slider is dragged.
bool suitsLogAxis(const Results& results, bool logarithmicNow = false);

/// The score against CO2e, one point for each outcome, whose index is its id. Without any score, bars of CO2e.
Chart tradeoffChart(const Results& results, const TradeoffOptions& options = {});

} // namespace fedprint
