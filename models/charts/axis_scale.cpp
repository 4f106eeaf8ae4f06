#include "models/charts/axis_scale.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

struct AxisText {
    Q_DECLARE_TR_FUNCTIONS(AxisText)
};

constexpr int tickDigits = 12; // Enough to tell zoomed ticks apart, too few to show rounding error.
constexpr double largestShown = 1e300;

double roundStep(double rough)
{
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double factor : {1.0, 2.0, 5.0})
        if (factor * power >= rough)
            return factor * power;
    return 10 * power;
}

std::vector<double> linearTicks(double low, double high, int room, bool whole)
{
    const double step = std::max(roundStep((high - low) / room), whole ? 1.0 : 0.0);
    const double first = std::ceil(low / step - 1e-9);
    std::vector<double> ticks;
    for (int index = 0; index <= room && (first + index) * step <= high + 1e-9 * step; ++index)
        ticks.push_back((first + index) * step);
    return ticks;
}

std::vector<double> logTicks(double low, double high, int room)
{
    const double decades = std::log10(high) - std::log10(low);
    if (decades < 1)
        return linearTicks(low, high, std::max(room - 1, 2), false);
    const std::vector<double> factors = decades * 3 <= room   ? std::vector<double>{1, 2, 5}
                                        : decades * 2 <= room ? std::vector<double>{1, 3}
                                                              : std::vector<double>{1};
    const int stride = static_cast<int>(std::ceil(decades / room));
    std::vector<double> ticks;
    for (int power = static_cast<int>(std::floor(std::log10(low))); power <= std::log10(high); ++power)
        for (const double factor : factors)
            if (power % stride == 0)
                ticks.push_back(factor * std::pow(10.0, power));
    return ticks;
}

Extent fittedWindow(const ChartAxis& axis, const DataSpan& data, const AxisScale& scale, double padding)
{
    if (!axis.categories.isEmpty())
        return {-0.4, static_cast<double>(axis.categories.size()) - 0.6};
    const auto bound = [&](const std::optional<double>& fixed) {
        return fixed && (!scale.logarithmic || *fixed > 0) ? fixed : std::nullopt;
    };
    const std::optional<double> min = bound(axis.min);
    const std::optional<double> max = bound(axis.max);
    const double low = scale.position(min.value_or(data.empty() ? 0 : data.low));
    const double high = std::max(low, scale.position(max.value_or(data.empty() ? 1 : data.high)));
    if (high - low > 1e-9 * std::max(std::abs(low), std::abs(high)))
        return {low - (min ? 0 : padding * (high - low)), high + (max ? 0 : padding * (high - low))};
    const double margin = scale.logarithmic ? 0.5 : low == 0 ? 1 : 0.1 * std::abs(low);
    return {low - (min ? 0 : margin), high + margin};
}

bool stillSuits(const Extent& previous, const Extent& fitted, double padding)
{
    const double span = fitted.high - fitted.low;
    const double slack = span * padding / 2;
    return previous.low <= fitted.low + slack && previous.high >= fitted.high - slack &&
           span >= 0.55 * (previous.high - previous.low);
}

std::vector<AxisTick> ticksOf(const ChartAxis& axis, const DataSpan& data, const AxisScale& scale, int room)
{
    std::vector<AxisTick> ticks;
    const auto add = [&](double value, const QString& label) {
        const double share = scale.share(value);
        if (share >= -1e-9 && share <= 1 + 1e-9)
            ticks.push_back({std::clamp(scale.position(value), scale.window.low, scale.window.high), label});
    };
    if (!axis.categories.isEmpty()) {
        const qsizetype stride = (axis.categories.size() - 1) / (2 * room) + 1;
        for (qsizetype index = 0; index < axis.categories.size(); index += stride)
            add(static_cast<double>(index), axis.categories[index]);
        return ticks;
    }
    if (!axis.ticks.empty() && std::ssize(axis.ticks) <= 2 * room) {
        for (const double value : axis.ticks)
            add(value, formatNumber(value / scale.unit.size, tickDigits));
        return ticks;
    }
    const auto shown = [&](double position) {
        return (scale.logarithmic ? std::pow(10.0, position) : position) / scale.unit.size;
    };
    const double low = shown(scale.window.low);
    const double high = shown(scale.window.high);
    for (const double tick : scale.logarithmic ? logTicks(low, high, room)
                                               : linearTicks(low, high, room, axis.quantity == Quantity::Count)) {
        const double value = tick * scale.unit.size;
        const bool impossible =
            (value < 0 && data.low >= 0) || (axis.quantity == Quantity::Percent && value > 1.0001 && data.high <= 1);
        if (!impossible)
            add(value, formatNumber(tick, tickDigits));
    }
    return ticks;
}

} // namespace

void DataSpan::add(double value)
{
    if (!(std::abs(value) <= largestShown))
        return;
    low = std::min(low, value);
    high = std::max(high, value);
}

void DataSpan::add(const std::optional<Extent>& range)
{
    if (range) {
        add(range->low);
        add(range->high);
    }
}

double AxisScale::position(double value) const
{
    return logarithmic ? std::log10(std::max(value, 1 / largestShown)) : value;
}

bool drawsLogarithmic(const ChartAxis& axis, const DataSpan& data)
{
    return axis.logarithmic && !data.empty() && data.low > 0;
}

AxisScale scaleFor(const ChartAxis& axis, const DataSpan& data, const ScaleOptions& options)
{
    AxisScale scale;
    scale.logarithmic = drawsLogarithmic(axis, data);
    scale.window = fittedWindow(axis, data, scale, options.padding);
    if (options.zoom)
        scale.window = *options.zoom;
    else if (options.previous && stillSuits(*options.previous, scale.window, options.padding))
        scale.window = *options.previous;

    const auto [low, high] = scale.window;
    if (scale.logarithmic) {
        // The unit that suits the axis's middle keeps the numbers at both ends short.
        scale.unit = unitFor(axis.quantity, std::pow(10.0, (low + high) / 2));
        scale.heading = scale.unit.symbol.isEmpty()
                            ? AxisText::tr("%1 (log scale)").arg(axis.title)
                            : AxisText::tr("%1 (%2, log scale)").arg(axis.title, scale.unit.symbol);
    } else {
        scale.unit = unitFor(axis.quantity, std::max(std::abs(low), std::abs(high)) / 2);
        scale.heading = scale.unit.heading(axis.title);
    }
    scale.ticks = ticksOf(axis, data, scale, std::max(options.tickRoom, 3));
    return scale;
}

QString axisValueText(const ChartAxis& axis, double value)
{
    if (value >= 0 && value < static_cast<double>(axis.categories.size()))
        return axis.categories[static_cast<qsizetype>(value)];
    return formatQuantity(axis.quantity, value);
}

} // namespace fedprint
