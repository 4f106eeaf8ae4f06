#pragma once

#include "models/charts/sweep_charts.h"

namespace fedprint
{

/// What a caller may say about a chart. A builder ignores what does not concern it.
struct ChartOptions {
    std::optional<std::size_t> outcome; ///< The one to lead with; otherwise the builder chooses.
    std::optional<bool> logarithmic;
    SweepOptions sweep; ///< Its kind and outcome are set by the builder.
};

} // namespace fedprint
