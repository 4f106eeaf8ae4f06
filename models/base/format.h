#pragma once

#include <QString>

#include <cstdint>
#include <string_view>

namespace fedprint
{

/// What a number measures. Values are always held in the unit named here.
enum class Quantity {
    Number,
    Count,
    Mass,     ///< Grams.
    Energy,   ///< Kilowatt-hours.
    Duration, ///< Seconds.
    Bytes,
    Percent, ///< A fraction: 0.62 shows as 62%.
    Points,  ///< A difference of two fractions: 0.008 shows as 0.8 points.
};

/// The unit that a whole axis or column is shown in.
struct DisplayUnit {
    double size = 1; ///< In the quantity's own unit: 1000 for kilograms.
    QString symbol;  ///< Empty for a plain number.

    /// The value in this unit, to three significant digits, without the symbol.
    QString number(double value) const;
    /// The same, with the symbol.
    QString text(double value) const;
    /// "CO₂e (kg)" for "CO₂e".
    QString heading(const QString& title) const;
};

/// The unit that suits an axis or column whose largest magnitude is `largest`.
DisplayUnit unitFor(Quantity quantity, double largest);

// On-screen text in the default QLocale; files use numberText() instead. A value that is not zero never shows as
// zero, and one that is not finite shows as a dash.

/// `digits` significant digits, without trailing zeros after the decimal mark.
QString formatNumber(double value, int digits = 3);
/// Every digit, in groups.
QString formatCount(std::int64_t count);
/// The value in the unit that suits it.
QString formatQuantity(Quantity quantity, double value);
/// "1.2 to 3.4 kg".
QString formatRange(Quantity quantity, double low, double high);

QString formatMass(double grams);
QString formatEnergy(double kwh);
QString formatDuration(double seconds);
QString formatBytes(double bytes);
QString formatPercent(double fraction);
/// "12.3 EUR".
QString formatMoney(double amount, std::string_view currency);

/// Wraps users' text for a tool tip or any other place that guesses at markup, so that it shows as typed.
QString plainToolTip(const QString& text);

} // namespace fedprint
