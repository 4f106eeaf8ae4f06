#pragma once

#include "models/carbon/advice.h"
#include "models/charts/chart_options.h"

namespace fedprint
{

inline constexpr std::size_t mostFootprintBars = 30;

/// The terms stacked for each priced outcome, whose index is the bar's id. Of a long sweep, the page of `most` that
/// holds `selected`. A bar's series are the terms, in order, up to the last that any bar has.
Chart footprintChart(const Results& results, const Ranges& ranges, std::size_t selected,
                     std::size_t most = mostFootprintBars);

/// The terms stacked for each site of one outcome; a bar's id is the site's index.
Chart sitesChart(const Results& results, std::size_t outcome, const std::optional<OutcomeRange>& range);

Chart tornadoChart(const Results& results, std::size_t outcome, const std::vector<Swing>& swings);

/// A bar's id is the saving's index.
Chart savingsChart(const Results& results, std::size_t outcome, const std::vector<Saving>& savings);

Chart startTimeChart(const Results& results, std::size_t outcome, const std::optional<StartTimes>& times);

// Each of those for export, worked out here and now.
Chart studyFootprintChart(const Results& results, const ChartOptions& options);
Chart studySitesChart(const Results& results, const ChartOptions& options);
Chart studyTornadoChart(const Results& results, const ChartOptions& options);
Chart studySavingsChart(const Results& results, const ChartOptions& options);
Chart studyStartTimeChart(const Results& results, const ChartOptions& options);

} // namespace fedprint
