#include "models/base/format.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace fedprint
{
namespace
{

struct Format {
    Q_DECLARE_TR_FUNCTIONS(Format)
};

const QString percentSign = QStringLiteral("%");

/// The largest of `units`, given smallest first, in which the value still rounds to 1 or more.
DisplayUnit fittingUnit(double value, std::initializer_list<DisplayUnit> units)
{
    const DisplayUnit* fitting = units.begin();
    for (const DisplayUnit& unit : units)
        if (value >= 0.9995 * unit.size)
            fitting = &unit;
    return *fitting;
}

DisplayUnit durationUnit(double seconds)
{
    constexpr double hour = 3600;
    constexpr double day = 24 * hour;
    if (seconds >= 730 * day)
        return {365.25 * day, Format::tr("years")};
    if (seconds >= 2 * day)
        return {day, Format::tr("days")};
    if (seconds >= 1.5 * hour)
        return {hour, Format::tr("h")};
    if (seconds >= 100)
        return {60, Format::tr("min")};
    return seconds > 0 && seconds < 0.1 ? DisplayUnit{1e-3, Format::tr("ms")} : DisplayUnit{1, Format::tr("s")};
}

QString withoutTrailingZeros(QString text, const QLocale& locale)
{
    if (!text.contains(locale.decimalPoint()))
        return text;
    while (text.endsWith(locale.zeroDigit()))
        text.chop(locale.zeroDigit().size());
    if (text.endsWith(locale.decimalPoint()))
        text.chop(locale.decimalPoint().size());
    return text;
}

} // namespace

QString DisplayUnit::number(double value) const
{
    return formatNumber(value / size);
}

QString DisplayUnit::text(double value) const
{
    if (symbol.isEmpty() || !std::isfinite(value))
        return number(value);
    if (symbol == percentSign)
        return Format::tr("%1%", "a percentage").arg(number(value));
    return number(value) + QChar::Nbsp + symbol;
}

QString DisplayUnit::heading(const QString& title) const
{
    return symbol.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, symbol);
}

DisplayUnit unitFor(Quantity quantity, double largest)
{
    const double size = std::abs(largest);
    switch (quantity) {
    case Quantity::Mass:
        if (size == 0)
            return {1, QStringLiteral("g")};
        return fittingUnit(size, {{1e-3, QStringLiteral("mg")},
                                  {1, QStringLiteral("g")},
                                  {1e3, QStringLiteral("kg")},
                                  {1e6, QStringLiteral("t")},
                                  {1e9, QStringLiteral("kt")}});
    case Quantity::Energy:
        return fittingUnit(size == 0 ? 1 : size, {{1e-6, QStringLiteral("mWh")},
                                                  {1e-3, QStringLiteral("Wh")},
                                                  {1, QStringLiteral("kWh")},
                                                  {1e3, QStringLiteral("MWh")},
                                                  {1e6, QStringLiteral("GWh")}});
    case Quantity::Duration:
        return durationUnit(size);
    case Quantity::Bytes:
        return fittingUnit(size, {{1, Format::tr("B")},
                                  {1e3, Format::tr("kB")},
                                  {1e6, Format::tr("MB")},
                                  {1e9, Format::tr("GB")},
                                  {1e12, Format::tr("TB")},
                                  {1e15, Format::tr("PB")}});
    case Quantity::Percent:
        return {0.01, percentSign};
    case Quantity::Points:
        return {0.01, Format::tr("points")};
    case Quantity::Number:
    case Quantity::Count:
        break;
    }
    return {};
}

QString formatNumber(double value, int digits)
{
    if (!std::isfinite(value))
        return QStringLiteral("–");
    const QLocale locale;
    if (value == 0)
        return locale.toString(0);
    const int exponent = static_cast<int>(std::floor(std::log10(std::abs(value))));
    if (exponent < -6 || exponent > 14)
        return locale.toString(value, 'g', digits);
    const int decimals = digits - 1 - exponent;
    if (decimals > 0)
        return withoutTrailingZeros(locale.toString(value, 'f', decimals), locale);
    const double step = std::pow(10.0, -decimals);
    return locale.toString(std::round(value / step) * step, 'f', 0);
}

QString formatCount(std::int64_t count)
{
    return QLocale().toString(static_cast<qlonglong>(count));
}

QString formatQuantity(Quantity quantity, double value)
{
    if (quantity == Quantity::Count && std::abs(value) < 1e15 && value == std::round(value))
        return formatCount(std::llround(value));
    return unitFor(quantity, value).text(value);
}

QString formatRange(Quantity quantity, double low, double high)
{
    const DisplayUnit unit = unitFor(quantity, std::max(std::abs(low), std::abs(high)));
    if (quantity == Quantity::Mass && low > 0 && unitFor(quantity, low).size < unit.size)
        return Format::tr("%1 to %2").arg(formatMass(low), unit.text(high));
    return Format::tr("%1 to %2").arg(unit.number(low), unit.text(high));
}

QString formatMass(double grams)
{
    return formatQuantity(Quantity::Mass, grams);
}

QString formatMoney(double amount, std::string_view currency)
{
    return formatNumber(amount) + u' ' + QString::fromStdString(std::string(currency));
}

QString formatEnergy(double kwh)
{
    return formatQuantity(Quantity::Energy, kwh);
}

QString formatDuration(double seconds)
{
    return formatQuantity(Quantity::Duration, seconds);
}

QString formatBytes(double bytes)
{
    return formatQuantity(Quantity::Bytes, bytes);
}

QString formatPercent(double fraction)
{
    return formatQuantity(Quantity::Percent, fraction);
}

QString plainToolTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace fedprint
