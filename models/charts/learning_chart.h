#pragma once

#include "models/charts/chart_text.h"

namespace fedprint
{

struct LearningOptions {
    bool againstEmissions = false;      ///< The CO2e so far; otherwise the round.
    bool loss = false;                  ///< Otherwise the metric of `outcome`.
    bool logarithmic = false;           ///< Of the horizontal axis.
    std::optional<std::size_t> outcome; ///< Drawn whatever else is left out.
    bool onlyItsScenario = false;
    std::vector<std::shared_ptr<const Trace>> partial; ///< The rounds so far of the runs in progress.
};

/// A curve for each outcome, whose index is its id: the mean over its seeds, with their range as a band.
Chart learningChart(const Results& results, const LearningOptions& options = {});

} // namespace fedprint
