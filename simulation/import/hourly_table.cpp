#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/import/names.h"
#include "simulation/import/readers.h"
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

bool headsTime(const Words& words)
{
    return words.contains({"datetime", "timestamp"}) ||
           words.has({"time", "hour", "hours", "date", "from", "start", "utc", "zeit", "uhrzeit", "datum", "heure",
                      "hora", "fecha", "stunde"});
}

bool headsIntensity(const Words& words)
{
    return words.contains({"intensit", "co2", "co₂", "gkwh", "gperkwh", "moer", "emissionfactor"}) &&
           !words.contains({"percent", "index", "type"});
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
                rank = std::max(rank, headsTime(words) && !headsIntensity(words) ? 3 : 0);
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

double gramsPerKwhFactor(const std::string& heading)
{
    const Words words(heading);
    const bool perMwh = words.contains({"mwh"});
    if (words.has({"lb", "lbs"}) || words.contains({"lbco", "lbsco"}))
        return perMwh ? 0.45359237 : 453.59237;
    if (words.has({"kg"}) || words.contains({"kgco"}))
        return perMwh ? 1 : 1000;
    return perMwh && (words.has({"t", "tco", "tonnes", "tons"}) || words.contains({"tco2"})) ? 1000 : 1;
}

std::vector<std::size_t> intensityColumns(const TextTable& table, std::size_t time)
{
    std::vector<std::size_t> named;
    std::vector<std::size_t> numeric;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        const Words words(table.header()[column]);
        std::size_t row = 0;
        while (row < table.rowCount() && table.isMissing(row, column))
            ++row;
        if (column == time || row == table.rowCount())
            continue;
        if (headsIntensity(words))
            named.push_back(column);
        else if (table.isNumber(row, column) && !headsTime(words) &&
                 !words.is({"", "year", "month", "day", "minute", "index", "id", "unnamed0"}))
            numeric.push_back(column);
    }
    std::vector<std::size_t> columns = named.empty() ? numeric : named;
    // Life-cycle figures are what the catalogue holds; a measurement beats a forecast.
    std::stable_partition(columns.begin(), columns.end(), [&](std::size_t column) {
        return Words(table.header()[column]).contains({"lca", "lifecycle", "actual"});
    });
    return columns;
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
          m_fromOne(hoursCountFromOne(table, time)), m_columns(intensityColumns(table, time)),
          m_zone(table.findColumn({"zone id", "zone", "zone name", "region", "country"}))
    {
        for (const std::size_t column : m_columns)
            m_factors.push_back(gramsPerKwhFactor(table.header()[column]));
    }

    void read()
    {
        for (std::size_t row = 0; row < m_table.rowCount(); ++row)
            readRow(row);
        for (auto& entry : m_sums)
            m_into.intensities.push_back(entry.second.finished());
    }

private:
    std::size_t utcHour(std::size_t row)
    {
        const std::optional<TimeOfDay> time =
            m_table.isNumber(row, m_time)
                ? timeFromNumber(m_table.requiredNumber(row, m_time), m_timeHeading.has({"hour"}), m_fromOne)
                : parseTimeOfDay(m_table.text(row, m_time));
        if (!time || time->hours < 0) {
            throw InputError(fill(Text::tr("%1: \"%2\" is not a time. Write it as 2024-01-31 13:00."),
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
        const bool total = isSummaryRow(m_table, row);
        if (total ||
            std::ranges::all_of(m_columns, [&](std::size_t column) { return m_table.isMissing(row, column); })) {
            ++m_into.skippedRows;
            return;
        }
        const std::size_t hour = utcHour(row);
        const std::string zone(m_zone ? m_table.text(row, *m_zone) : "");
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            const std::size_t column = m_columns[index];
            const std::optional<double> written = m_table.number(row, column);
            if (!written)
                continue;
            const double value = *written * m_factors[index];
            if (value < 0 || value > highestIntensity) {
                throw InputError(fill(Text::tr("%1: %2 is not an intensity from 0 to %3 g/kWh."),
                                      m_table.place(row, column), m_table.text(row, column), highestIntensity));
            }
            IntensitySums& sums = m_sums[{index, zone}];
            if (sums.series.readings == 0) {
                const std::string& heading = m_table.header()[column];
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
    std::vector<double> m_factors;
    std::optional<std::size_t> m_zone;
    std::map<std::pair<std::size_t, std::string>, IntensitySums> m_sums;
};

} // namespace

bool hasTimeColumn(const TextTable& table)
{
    return timeColumn(table).has_value();
}

bool namesIntensity(const TextTable& table)
{
    return std::ranges::any_of(table.header(), [](const std::string& name) { return headsIntensity(Words(name)); });
}

void readHourly(const TextTable& table, const ImportOptions& options, Imported& into)
{
    into.kind = ImportKind::Hourly;
    into.format =
        table.findColumn({"zone id"}) ? Text::tr("Electricity Maps export") : Text::tr("table of intensities");
    refuseLongRows(table);
    const std::optional<std::size_t> time = timeColumn(table);
    if (!time)
        throw InputError(fill(Text::tr("%1 has no column of times, such as 2024-01-31 13:00."), into.file));
    if (!(std::abs(options.utcOffsetHours) <= 14))
        throw InputError(Text::tr("The offset from UTC must be from -14 to 14 hours."));
    HourlyReader(table, *time, options, into).read();
    if (into.intensities.empty())
        throw InputError(fill(Text::tr("%1 has times, but no column of intensities."), into.file));

    if (into.skippedRows > 0)
        into.warnings.push_back(fill(Text::tr("Rows without a reading were skipped: %1."), into.skippedRows));
    if (into.zonelessTimes && options.utcOffsetHours == 0)
        into.warnings.push_back(Text::tr("The times name no zone, and are taken as UTC."));
    for (const IntensitySeries& series : into.intensities) {
        if (series.byHour.empty()) {
            into.warnings.push_back(
                fill(Text::tr("\"%1\" does not cover every hour of the day, so only its mean is used."), series.name));
        }
        if (series.max < 2) {
            into.warnings.push_back(fill(Text::tr("\"%1\" stays below 2 g/kWh. If it is in kg/kWh, say so in its "
                                                  "heading."),
                                         series.name));
        }
    }
}

} // namespace fedprint::importing
