#include "models/charts/hidden_series.h"

#include <QCoreApplication>

#include <limits>

namespace fedprint
{
namespace
{

struct HiddenSeries {
    Q_DECLARE_TR_FUNCTIONS(HiddenSeries)
};

/// Returns the names of the series that it hid.
QStringList hideBars(BarPlot& plot, const QSet<QString>& names)
{
    QStringList hidden;
    for (std::size_t series = 0; series < plot.series.size(); ++series) {
        if (!names.contains(plot.series[series].name))
            continue;
        hidden << plot.series[series].name;
        for (Bar& bar : plot.bars) {
            bar.values[series] = std::numeric_limits<double>::quiet_NaN();
            bar.range.reset(); // It is the whole bar's.
        }
    }
    return hidden;
}

} // namespace

Chart withoutSeries(Chart chart, const QSet<QString>& names)
{
    if (auto* scatter = std::get_if<ScatterPlot>(&chart.plot)) {
        for (const LegendEntry& entry : scatter->legend)
            if (names.contains(entry.name))
                std::erase_if(scatter->points, [&](const ScatterPoint& point) { return point.style == entry.style; });
    } else if (auto* bars = std::get_if<BarPlot>(&chart.plot)) {
        if (const QStringList hidden = hideBars(*bars, names); !hidden.isEmpty() && bars->layout == BarLayout::Stacked)
            chart.notes.prepend(HiddenSeries::tr("Hidden, and left out of the totals: %1.").arg(hidden.join(u", ")));
    }
    return chart;
}

} // namespace fedprint
