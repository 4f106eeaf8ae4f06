#pragma once

#include "models/charts/chart_data.h"

#include <QSet>

namespace fedprint
{

/// The chart without the points or parts of bars whose legend entries have these names. The legend stays whole.
Chart withoutSeries(Chart chart, const QSet<QString>& names);

} // namespace fedprint
