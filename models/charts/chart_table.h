#pragma once

#include "models/base/table.h"

namespace fedprint
{

struct Chart;

/// The chart's data at full precision, in the units that its columns name. No columns for an empty state.
Table tableOf(const Chart& chart);

} // namespace fedprint
