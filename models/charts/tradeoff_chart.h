#pragma once

#include "models/charts/chart_text.h"

#include <map>

namespace fedprint
{

struct TradeoffOptions {
    QString title; ///< The finding; a plain description when empty.
    bool logarithmic = false;
    /// By outcome, the range of its grams over its inputs and seeds. Without one, the seeds' own is drawn.
    std::vector<std::optional<Extent>> gramRanges;
    /// By scenario, what it came to before an edit that needs training again.
    std::map<std::size_t, const Result*> stale;
};

/// Whether the priced outcomes span so much that the smaller ones would pile up on a linear axis. The answer changes
/// late in either direction, so that it does not flicker under a slider.
bool suitsLogAxis(const Results& results, bool logarithmicNow = false);

/// Accuracy against CO2e, one point for each outcome, whose index is its id. Without any accuracy, bars of CO2e.
Chart tradeoffChart(const Results& results, const TradeoffOptions& options = {});

} // namespace fedprint
