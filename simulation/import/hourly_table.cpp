#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/column_units.h"
#include "simulation/import/readers.h"
#include "simulation/import/table_rows.h"
#include "simulation/import/time_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace fedprint::importing
{
namespace
{

constexpr std::size_t hoursOfDay = 24;
constexpr double highestIntensity = 10'000;
constexpr double highestUsualMean = 1500; // Above any grid that burns only lignite.

bool headsTime(const Words& words)
{
    return words.contains({"datetime", "timestamp"}) ||
           words.has({"time", "hour", "hours", "date", "from", "start", "utc", "zeit", "uhrzeit", "datum", "heure",
                      "hora", "fecha", "stunde"});
}

/// The column with the time of day; failing that, with a date.
std::optional<std::size_t> timeColumn(const TextTable& table)
{
    std::optional<std::size_t> best;
    int bestRank = 0;
    for (std::size_t column = 0; column < table.header().size() && table.rowCount() > 0; ++column) {
        const Words words(table.header()[column]);
        int rank = 0;
        // Spreadsheets drop a midnight's clock, so look at two rows.
        for (const std::size_t row : {std::size_t{0}, std::min<std::size_t>(1, table.rowCount() - 1)}) {
            if (table.isNumber(row, column))
                rank = std::max(rank, headsTime(words) && !headsIntensity(table.header()[column]) ? 3 : 0);
            else if (const auto time = parseTimeOfDay(table.text(row, column)))
                rank = std::max(rank, !time->hasClock ? 1 : (words.has({"utc", "gmt"}) ? 5 : 4));
        }
        if (rank > bestRank)
            best = column;
        bestRank = std::max(bestRank, rank);
    }
    return best;
}

/// An hour of the day or of the year, a spreadsheet's day number, or Unix seconds or milliseconds.
TimeOfDay timeFromNumber(double number, bool headedHour, bool countsFromOne)
{
    if (number >= 1e8)
        return {std::fmod(number >= 1e11 ? number / 1000 : number, 86400) / 3600, 0, true};
    if (number >= 20000 && !headedHour)
        return {std::round(std::fmod(number, 1) * 1440) / 60, std::nullopt, true};
    return {number - (countsFromOne ? 1 : 0), std::nullopt, true};
}

/// Whether hours are numbered 1 to 24, each by its end.
bool hoursCountFromOne(const TextTable& table, std::size_t column)
{
    bool has24 = false;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::optional<double> hour = parseNumber(table.text(row, column));
        if (hour == 0)
            return false;
        has24 = has24 || hour == 24;
    }
    return has24;
}

std::vector<ColumnRole> hourlyRoles()
{
    return {{"time", Text::tr("Time"), {}, true},
            {"intensity", Text::tr("Grid intensity"), intensityUnits()},
            {"zone", Text::tr("Zone"), {}, true},
            {"quantity", Text::tr("What the row measures"), {}, true},
            {std::string(ignoredRole), Text::tr("Left out")}};
}

/// "DE", "US-CAL-CISO".
bool isZoneCode(std::string_view text)
{
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    return text.size() >= 2 && isUpper(text[0]) && isUpper(text[1]) && (text.size() == 2 || text[2] == '-');
}

bool saysIntensity(std::string_view text)
{
    return headsIntensity(text) && whyNoGridIntensity(text).empty();
}

/// Proposes the roles. A number beside a time is an intensity only if something in the file says so, or nothing says
/// otherwise.
class HourlyColumns
{
public:
    HourlyColumns(const TextTable& table, const ImportOptions& options, const Imported& into)
        : m_table(table), m_role(*into.reading.findRole("intensity")), m_time(timeColumn(table)),
          m_zone(table.findColumn({"zone id", "zone", "zone name", "region", "country", "ba", "area"})),
          m_named(std::ranges::any_of(table.header(), saysIntensity)),
          m_vouched(options.kind == ImportKind::Hourly || Words(into.file).contains({"intensit"}))
    {
        // Long tables name the quantity or its unit in a cell.
        for (std::size_t column = 0; column < table.header().size() && !m_named; ++column) {
            if (column == m_time || column == m_zone || table.holdsNumbers(column))
                continue;
            for (std::size_t row = 0; row < std::min<std::size_t>(table.rowCount(), 200); ++row) {
                const std::string_view cell = table.text(row, column);
                if (saysIntensity(cell) && (!m_quantity || unitNamedIn(m_said).empty())) {
                    m_quantity = column;
                    m_said = cell;
                }
            }
            const bool describes = Words(table.header()[column]).has({"unit", "units", "metric", "variable", "type"});
            if (m_other.empty() && (describes || (table.headerLine() == 0 && table.text(0, column).size() > 3)))
                m_other = table.text(0, column);
        }
    }

    FileReading::Proposal operator()(std::size_t column) const
    {
        return {.column = roleOf(column), .usualUnit = unitFromHeading(m_table.header()[column])};
    }

private:
    ColumnReading roleOf(std::size_t column) const
    {
        const std::string& heading = m_table.header()[column];
        const Words words(heading);
        if (column == m_time || column == m_zone || column == m_quantity)
            return {column == m_time ? "time" : column == m_zone ? "zone" : "quantity"};
        if (examplesOf(m_table, column).empty() && !m_table.holdsNumbers(column))
            return {};
        if (headsIntensity(heading))
            return intensityColumn(heading, m_role);
        if (!m_table.holdsNumbers(column)) {
            const bool zone = m_table.headerLine() == 0 && !m_zone && !parseTimeOfDay(m_table.text(0, column));
            return zone ? ColumnReading{"zone", Certainty::Guessed, Text::tr("it holds names")} : ColumnReading();
        }
        if (const std::string unit = unitNamedIn(heading); !unit.empty())
            return {.reason = fill(Text::tr("it is in %1"), unit)};
        if (m_named || headsTime(words) || words.is({"", "year", "month", "day", "minute", "index", "id", "unnamed0"}))
            return {};
        const bool neutral = words.is({"value", "values", "wert", "valeur", "actual", "forecast", "mean"}) ||
                             m_table.headerLine() == 0 || isZoneCode(heading);
        if (m_quantity && neutral)
            return intensityColumn(m_said, m_role);
        if (!m_other.empty() && !m_quantity)
            return {.reason = fill(Text::tr("its rows say \"%1\""), m_other)};
        if (!neutral && !m_vouched)
            return {.reason = Text::tr("nothing says that it is an intensity")};
        return {"intensity", Certainty::Guessed, Text::tr("it is a number beside a time"), "g/kWh"};
    }

    const TextTable& m_table;
    ColumnRole m_role;
    std::optional<std::size_t> m_time;
    std::optional<std::size_t> m_zone;
    bool m_named;
    bool m_vouched; ///< The user or the file's name says that it holds intensities.
    std::optional<std::size_t> m_quantity;
    std::string m_said;  ///< The cell that names an intensity.
    std::string m_other; ///< A cell that names another quantity.
};

[[noreturn]] void refuseWithoutIntensity(const Imported& into)
{
    std::string message = fill(Text::tr("%1 has times, but no column of intensities."), into.file);
    // Values come after the columns that describe them.
    const auto& columns = into.reading.columns;
    const auto last = std::find_if(columns.rbegin(), columns.rend(), [](const ColumnReading& one) {
        return !one.reason.empty() && one.role == ignoredRole;
    });
    if (last != columns.rend())
        message += ' ' + fill(Text::tr("\"%1\" is left out: %2."), last->heading, last->reason);
    throw InputError(message, "column");
}

struct IntensitySums {
    IntensitySeries series;
    std::array<double, hoursOfDay> sums{};
    std::array<std::size_t, hoursOfDay> counts{};

    void add(std::size_t hour, double value, std::string_view time)
    {
        if (series.readings++ == 0) {
            series.first = time;
            series.min = value;
        }
        series.last = time;
        series.min = std::min(series.min, value);
        series.max = std::max(series.max, value);
        sums[hour] += value;
        ++counts[hour];
    }

    IntensitySeries finished()
    {
        // A file may list its newest reading first. Only dates that lead with the year sort as text.
        if (series.first.find('-') == 4 && series.last < series.first)
            std::swap(series.first, series.last);
        const bool wholeDay = std::ranges::count(counts, 0) == 0;
        for (std::size_t hour = 0; hour < hoursOfDay; ++hour) {
            series.mean += sums[hour] / static_cast<double>(series.readings);
            if (wholeDay)
                series.byHour.push_back(sums[hour] / static_cast<double>(counts[hour]));
        }
        return std::move(series);
    }
};

class HourlyReader
{
public:
    HourlyReader(const TextTable& table, std::size_t time, const ImportOptions& options, Imported& into)
        : m_table(table), m_time(time), m_options(options), m_into(into), m_timeHeading(table.header()[time]),
          m_fromOne(hoursCountFromOne(table, time)), m_columns(into.reading.columnsWith("intensity")),
          m_zone(into.reading.columnWith("zone")), m_quantity(into.reading.columnWith("quantity"))
    {
        std::ranges::stable_sort(m_columns, std::greater<>(),
                                 [&](std::size_t column) { return intensityRank(table.header()[column]); });
    }

    void read()
    {
        readRows(m_table, m_into, [this](std::size_t row) { readRow(row); });
        m_into.skippedRows += m_withoutReading;
        if (m_withoutReading > 0)
            m_into.reading.leftOut.push_back(
                fill(Text::tr("Rows without a reading were skipped: %1."), m_withoutReading));
        for (auto& [key, sums] : m_sums) {
            m_into.intensities.push_back(sums.finished());
            checkUnit(m_into.intensities.back(), m_into.reading.columns[m_columns[key.first]]);
        }
    }

private:
    void checkUnit(const IntensitySeries& series, const ColumnReading& column)
    {
        if (series.mean > highestUsualMean && column.certainty == Certainty::Guessed) {
            throw InputError(fill(Text::tr("%1: \"%2\" would average %3 g/kWh, which no grid does. Choose its unit, or "
                                           "another column."),
                                  m_into.file, column.heading, std::round(series.mean)),
                             "column");
        }
        if (series.max < 2) {
            m_into.warnings.push_back(
                fill(Text::tr("\"%1\" stays below 2 g/kWh. If it is in kg/kWh, choose that unit."), series.name));
        }
    }

    std::size_t utcHour(std::size_t row)
    {
        const std::optional<TimeOfDay> time =
            m_table.isNumber(row, m_time)
                ? timeFromNumber(m_table.requiredNumber(row, m_time), m_timeHeading.has({"hour"}), m_fromOne)
                : parseTimeOfDay(m_table.text(row, m_time));
        if (!time || time->hours < 0) {
            throw BadItem(fill(Text::tr("%1: \"%2\" is not a time. Write it as 2024-01-31 13:00."),
                               m_table.place(row, m_time), m_table.text(row, m_time)));
        }
        double offset = time->offsetHours.value_or(0);
        if (!time->offsetHours && !m_timeHeading.has({"utc", "gmt"})) {
            offset = m_options.utcOffsetHours;
            m_into.zonelessTimes = m_into.zonelessTimes || time->hasClock;
        }
        return static_cast<std::size_t>(std::fmod(time->hours - offset + 48 + 1e-6, 24));
    }

    void readRow(std::size_t row)
    {
        std::vector<std::pair<std::size_t, double>> readings;
        const bool wanted = !m_quantity || saysIntensity(m_table.text(row, *m_quantity));
        for (std::size_t index = 0; index < m_columns.size() && wanted; ++index) {
            const std::size_t column = m_columns[index];
            const std::optional<double> written = numberInCell(m_table, row, column);
            if (!written)
                continue;
            const double value = *written * m_into.reading.factorOf(m_into.reading.columns[column]);
            if (value < 0 || value > highestIntensity) {
                throw BadItem(fill(Text::tr("%1: %2 is not an intensity from 0 to %3 g/kWh."),
                                   m_table.place(row, column), m_table.text(row, column), highestIntensity));
            }
            readings.emplace_back(index, value);
        }
        if (readings.empty()) {
            ++m_withoutReading;
            return;
        }
        const std::size_t hour = utcHour(row);
        const std::string zone(m_zone ? m_table.text(row, *m_zone) : "");
        for (const auto& [index, value] : readings) {
            IntensitySums& sums = m_sums[{index, zone}];
            if (sums.series.readings == 0) {
                const std::string heading(m_quantity && m_columns.size() == 1 ? m_table.text(row, *m_quantity)
                                                                              : m_table.header()[m_columns[index]]);
                sums.series.name = zone.empty() ? heading : zone + ": " + heading;
                sums.series.zone =
                    zone.empty() && !Words(heading).contains({"direct", "lca", "lifecycle", "actual", "forecast"})
                        ? heading
                        : zone;
            }
            sums.add(hour, value, m_table.text(row, m_time));
        }
    }

    const TextTable& m_table;
    std::size_t m_time;
    const ImportOptions& m_options;
    Imported& m_into;
    Words m_timeHeading;
    bool m_fromOne;
    std::vector<std::size_t> m_columns;
    std::optional<std::size_t> m_zone;
    std::optional<std::size_t> m_quantity;
    std::size_t m_withoutReading = 0;
    std::map<std::pair<std::size_t, std::string>, IntensitySums> m_sums;
};

} // namespace

bool hasTimeColumn(const TextTable& table)
{
    return timeColumn(table).has_value();
}

bool namesIntensity(const TextTable& table)
{
    return std::ranges::any_of(table.header(), [](const std::string& name) { return headsIntensity(name); });
}

void readHourly(const TextTable& table, const ImportOptions& options, Imported& into)
{
    into.kind = ImportKind::Hourly;
    FileReading& reading = into.reading;
    reading.format =
        table.findColumn({"zone id"}) ? Text::tr("Electricity Maps export") : Text::tr("table of intensities");
    reading.roles = hourlyRoles();
    reading.settle(table, options.corrections, HourlyColumns(table, options, into));
    const std::optional<std::size_t> time = reading.columnWith("time");
    if (!time)
        throw InputError(fill(Text::tr("%1 has no column of times, such as 2024-01-31 13:00."), into.file), "column");
    if (!(std::abs(options.utcOffsetHours) <= 14))
        throw InputError(Text::tr("The offset from UTC must be from -14 to 14 hours."));
    HourlyReader(table, *time, options, into).read();
    if (into.intensities.empty())
        refuseWithoutIntensity(into);

    for (const std::size_t index : reading.columnsWith("intensity")) {
        const ColumnReading& column = reading.columns[index];
        if (column.certainty == Certainty::Guessed && into.warnings.size() < 8)
            into.warnings.push_back(
                fill(Text::tr("\"%1\" names no unit, and is taken as %2."), column.heading, column.unit));
        if (Words(column.heading).has({"moer", "marginal"}))
            into.warnings.push_back(
                fill(Text::tr("\"%1\" is a marginal rate, not the grid's average."), column.heading));
    }
    if (into.zonelessTimes && options.utcOffsetHours == 0)
        into.warnings.push_back(Text::tr("The times name no zone, and are taken as UTC."));
    for (const IntensitySeries& series : into.intensities) {
        if (series.byHour.empty()) {
            into.warnings.push_back(
                fill(Text::tr("\"%1\" does not cover every hour of the day, so only its mean is used."), series.name));
        }
    }
}

} // namespace fedprint::importing
