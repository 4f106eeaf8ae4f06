#pragma once

#include "models/charts/chart_data.h"

#include <limits>

namespace fedprint
{

/// The least and greatest of the finite values added so far.
struct DataSpan {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value);
    void add(const std::optional<Extent>& range);
    bool empty() const { return low > high; }
};

struct AxisTick {
    double position = 0;
    QString label;
};

/// What an axis shows. A position is a value, or on a log axis its logarithm.
struct AxisScale {
    bool logarithmic = false;
    Extent window{0, 1}; ///< In positions; never empty.
    DisplayUnit unit;
    QString heading;
    std::vector<AxisTick> ticks;

    double position(double value) const;
    /// 0 at the window's start and 1 at its end.
    double share(double value) const { return (position(value) - window.low) / (window.high - window.low); }
};

struct ScaleOptions {
    int tickRoom = 6;               ///< About how many labels fit.
    double padding = 0.05;          ///< The share of the data's span left free at an end that is not fixed.
    std::optional<Extent> zoom;     ///< The window to show, whatever the data.
    std::optional<Extent> previous; ///< Kept while it still suits the data, so that an edit moves marks, not axes.
};

/// Whether the axis asks to be logarithmic and can be: one value of zero or less makes it linear.
bool drawsLogarithmic(const ChartAxis& axis, const DataSpan& data);

AxisScale scaleFor(const ChartAxis& axis, const DataSpan& data, const ScaleOptions& options = {});

/// A value as the hover details give it: its category's name, or the number with its unit.
QString axisValueText(const ChartAxis& axis, double value);

} // namespace fedprint
