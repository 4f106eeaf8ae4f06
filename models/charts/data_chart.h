#pragma once

#include "models/charts/chart_text.h"

#include <stop_token>

namespace fedprint
{

/// Each client's samples by class, a bar's id being its client: from the outcome's trace or, before any training, by
/// sharing out the dataset's labels. That reads files, so keep it off the GUI thread. It does not throw.
Chart dataChart(const Results& results, std::size_t outcome, const std::stop_token& stop = {});

} // namespace fedprint
