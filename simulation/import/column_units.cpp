#include "simulation/import/column_units.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"

#include <algorithm>

namespace fedprint::importing
{
namespace
{

constexpr double gramsInPound = 453.59237;

/// The mass in a heading such as `lbs_co2_per_mwh` or `gCO₂eq/kWh`.
std::string massNamedIn(const Words& words)
{
    const auto names = [&words](std::initializer_list<std::string_view> spellings) {
        return std::ranges::any_of(spellings, [&words](std::string_view unit) {
            return std::ranges::any_of(words.list(), [unit](std::string_view word) {
                const std::string_view rest = word.substr(std::min(unit.size(), word.size()));
                return word.starts_with(unit) && (rest.empty() || rest == "co" || rest.starts_with("co₂") ||
                                                  rest.starts_with("perkwh") || rest.starts_with("permwh"));
            });
        });
    };
    return names({"lb", "lbs", "pounds"})                         ? "lb"
           : names({"kg", "kilograms"})                           ? "kg"
           : names({"t", "ton", "tons", "tonne", "tonnes"})       ? "t"
           : names({"g", "gram", "grams"}) || words.has({"gkwh"}) ? "g"
                                                                  : "";
}

bool hasUnit(const ColumnRole& role, const std::string& unit)
{
    return std::ranges::count(role.units, unit, &ColumnUnit::id) > 0;
}

} // namespace

std::vector<ColumnUnit> durationUnits()
{
    return {{"s", 1}, {"ms", 1e-3}, {"min", 60}, {"h", 3600}};
}

std::vector<ColumnUnit> energyUnits()
{
    return {{"kWh", 1}, {"Wh", 1e-3}, {"MWh", 1000}, {"J", 1 / 3.6e6}, {"kJ", 1 / 3.6e3}};
}

std::vector<ColumnUnit> massUnits()
{
    return {{"g", 1}, {"kg", 1000}, {"t", 1e6}, {"lb", gramsInPound}};
}

std::vector<ColumnUnit> powerUnits()
{
    return {{"W", 1}, {"kW", 1000}};
}

std::vector<ColumnUnit> intensityUnits()
{
    return {{"g/kWh", 1},    {"kg/kWh", 1000},        {"kg/MWh", 1}, {"t/MWh", 1000}, {"lb/MWh", gramsInPound / 1000},
            {"g/MWh", 1e-3}, {"lb/kWh", gramsInPound}};
}

std::vector<ColumnUnit> linkUnits()
{
    return {{"Mbit/s", 1}, {"kbit/s", 1e-3}, {"Gbit/s", 1000}, {"MB/s", 8}};
}

std::vector<ColumnUnit> byteUnits()
{
    return {{"B", 1}, {"kB", 1e3}, {"MB", 1e6}, {"GB", 1e9}, {"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30}};
}

std::string unitNamedIn(std::string_view heading)
{
    const std::string lower = lowered(heading);
    const Words words(lower);
    const auto holds = [&lower](std::string_view part) { return lower.find(part) != std::string::npos; };
    const std::string mass = massNamedIn(words);
    const std::string energy = words.contains({"mwh"}) ? "MWh" : words.contains({"kwh"}) ? "kWh" : "";
    if (words.has({"eur", "usd", "gbp"}) || holds("€") || holds("$") || holds("£"))
        return Text::tr("money");
    if (!energy.empty())
        return !mass.empty() ? mass + '/' + energy : holds("/kwh") || holds("per kwh") ? "" : energy;
    if (heading.find("MB/s") != std::string_view::npos)
        return "MB/s";
    if (holds("%") || words.has({"percent", "percentage", "pct"}))
        return "%";

    // A single letter is a unit only at the end of a heading.
    const auto names = [&words](std::initializer_list<std::string_view> spellings, std::string_view letter = {}) {
        return words.has(spellings) || (!words.list().empty() && words.list().back() == letter);
    };
    const std::initializer_list<std::pair<bool, const char*>> spelt{
        {names({"mbps", "mbit"}) || holds("mb/s"), "Mbit/s"},
        {names({"gbps", "gbit"}) || holds("gb/s"), "Gbit/s"},
        {names({"kbps", "kbit"}) || holds("kb/s"), "kbit/s"},
        {names({"kb", "kbytes", "kilobytes"}), "kB"},
        {names({"mb", "mbytes", "megabytes"}), "MB"},
        {names({"gb", "gbytes", "gigabytes"}), "GB"},
        {names({"kib"}), "KiB"},
        {names({"mib"}), "MiB"},
        {names({"gib"}), "GiB"},
        {names({"bytes"}), "B"},
        {names({"mw", "megawatts"}), "MW"},
        {names({"gw"}), "GW"},
        {names({"gwh"}), "GWh"},
        {names({"kw", "kilowatts"}), "kW"},
        {names({"watt", "watts"}, "w"), "W"},
        {names({"wh"}), "Wh"},
        {names({"kj"}), "kJ"},
        {names({"joule", "joules"}, "j"), "J"},
        {!mass.empty(), mass.c_str()},
        {names({"ms", "milliseconds"}), "ms"},
        {names({"sec", "secs", "seconds"}, "s"), "s"},
        {names({"mins", "minutes"}, "min"), "min"},
        {names({"hours", "hrs"}, "h"), "h"}};
    const auto* found = std::ranges::find(spelt, true, &std::pair<bool, const char*>::first);
    return found == spelt.end() ? "" : found->second;
}

ColumnReading columnInUnit(std::string_view heading, const ColumnRole& role, const std::string& usual)
{
    const std::string unit = unitNamedIn(heading);
    if (unit.empty()) {
        return {role.id, Certainty::Guessed, Text::tr("the heading names no unit"),
                usual.empty() ? role.units.front().id : usual};
    }
    if (!hasUnit(role, unit))
        return {.reason = fill(Text::tr("it is in %1"), unit)};
    return {.role = role.id, .unit = unit};
}

FileReading::UsualUnit unitFromHeading(const std::string& heading)
{
    return [heading](const ColumnRole& role) {
        const std::string unit = unitNamedIn(heading);
        if (!unit.empty() && !hasUnit(role, unit)) {
            throw InputError(fill(Text::tr("\"%1\" is in %2, which is no unit of %3. If the heading is wrong, choose "
                                           "the unit too."),
                                  heading, unit, role.id),
                             "column");
        }
        return unit.empty() ? role.units.front().id : unit;
    };
}

std::string whyNoGridIntensity(std::string_view heading)
{
    const Words words(heading);
    if (words.has({"market", "offset", "offsets", "net"}) || words.contains({"marketbased"}))
        return Text::tr("a market-based figure counts purchases, not the grid");
    if (words.has({"index", "type", "source", "method", "year", "water", "energy"}) && !words.contains({"kwh", "mwh"}))
        return Text::tr("it is not an intensity");
    if (words.has({"emissions", "total", "ppm"}) && !words.contains({"intensit", "kwh", "mwh", "factor", "rate"}))
        return Text::tr("it is an amount, not an intensity");
    return {};
}

bool headsIntensity(std::string_view heading)
{
    const Words words(heading);
    return words.contains({"intensit", "co2", "co₂", "gkwh", "gperkwh", "emissionfactor", "emissionsfactor"}) ||
           words.has({"moer", "aoer"}) || hasUnit({.units = intensityUnits()}, unitNamedIn(heading));
}

int intensityRank(std::string_view heading)
{
    const Words words(heading);
    return (words.contains({"lca", "lifecycle", "actual"}) ? 4 : 0) +
           (words.contains({"consumption", "location", "average"}) ? 2 : 0) -
           (words.contains({"marginal", "moer", "forecast"}) ? 8 : 0);
}

ColumnReading intensityColumn(std::string_view heading, const ColumnRole& role)
{
    if (std::string why = whyNoGridIntensity(heading); !why.empty())
        return {.reason = std::move(why)};
    // WattTime publishes its operating emissions rates in pounds.
    return columnInUnit(heading, role, Words(heading).has({"moer", "aoer"}) ? "lb/MWh" : "");
}

} // namespace fedprint::importing
