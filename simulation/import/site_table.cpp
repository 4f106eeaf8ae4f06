#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/column_units.h"
#include "simulation/import/readers.h"
#include "simulation/import/table_rows.h"

#include <algorithm>
#include <cmath>

namespace fedprint::importing
{
namespace
{

std::vector<ColumnRole> siteRoles()
{
    return {{"name", Text::tr("Site"), {}, true},
            {"location", Text::tr("Location")},
            {"hardware", Text::tr("Hardware")},
            {"count", Text::tr("Clients"), {}, true},
            {"share", Text::tr("Share"), {}, true},
            {"samples", Text::tr("Samples"), {}, true},
            {"link", Text::tr("Link speed"), linkUnits(), true},
            {"pue", Text::tr("PUE"), {}, true},
            {"power", Text::tr("Power"), powerUnits(), true},
            {"intensity", Text::tr("Grid intensity"), intensityUnits(), true},
            {std::string(ignoredRole), Text::tr("Left out")}};
}

struct SiteHeading {
    std::string_view role = ignoredRole;
    int rank = 0; ///< Among columns with the same role.
};

/// A heading with a further noun is about something else: "Renewable share", "Country manager".
SiteHeading siteHeadingOf(const std::string& heading, bool numeric)
{
    const Words words(heading);
    if (words.has({"manager", "contact", "owner", "email", "phone", "notes", "comment"}))
        return {};
    if (words.has({"pue"}) || words.contains({"powerusage"}))
        return {"pue", words.has({"target", "design"}) ? -1 : 0};
    if (headsIntensity(heading))
        return {"intensity", intensityRank(heading)};
    if (words.has({"power", "watts", "watt", "wattage", "tdp", "leistung", "puissance"}) || words.is({"w", "kw"})) {
        if (words.has({"idle", "standby", "source", "mix", "price", "cost", "supply", "facility", "total", "capacity"}))
            return {};
        return {"power", words.has({"measured", "mean", "average"}) ? 1 : words.has({"tdp", "max", "peak"}) ? -1 : 0};
    }
    if (words.has({"bandwidth", "uplink", "mbps", "gbps", "mbit", "gbit"}) || (numeric && words.has({"link"})))
        return words.has({"memory"}) ? SiteHeading()
                                     : SiteHeading{"link", words.has({"down", "download", "downlink"}) ? -1 : 0};
    if (words.has({"share", "percent", "percentage", "fraction"})) {
        const bool other = words.has({"renewable", "renewables", "green", "cfe", "free", "market", "energy", "test"});
        return other ? SiteHeading() : SiteHeading{"share"};
    }
    if (words.has({"samples", "sample", "examples", "records", "patients", "images", "rows", "cases", "scans"}) ||
        words.is({"datasetsize", "datasize"}))
        return words.has({"test", "per", "id"}) && !words.has({"client", "device", "site"}) ? SiteHeading()
                                                                                            : SiteHeading{"samples"};
    if (words.has({"count", "quantity", "qty", "anzahl", "nombre", "units"}) || words.is({"n", "number"}) ||
        (numeric && words.has({"clients", "devices", "machines", "nodes", "servers", "phones"})))
        return words.has({"core", "cores", "cpu", "gpu", "bed", "staff", "patient", "image"}) ? SiteHeading()
                                                                                              : SiteHeading{"count"};
    if (words.has({"ip", "ipv"}) || words.is({"ipaddress", "ipaddr"}))
        return {"location", 0};
    if (words.contains({"cloudregion"}))
        return {"location", 4};
    if (words.has({"iso", "alpha"}) || words.is({"countrycode", "code", "cc"}))
        return {"location", 3};
    if (words.has({"country", "land", "pays", "país", "pais", "nation"}))
        return {"location", 2};
    if (!numeric && !words.has({"time"}) && words.has({"location", "region", "zone", "standort"}))
        return {"location", 1};
    if (words.has({"memory", "ram", "vram", "driver", "vendor", "version", "serial"}))
        return {};
    if (!numeric && words.has({"gpu", "accelerator"}))
        return {"hardware", 2};
    if (!numeric && !words.has({"id"}) &&
        words.has({"hardware", "cpu", "processor", "device", "chip", "model", "gerät", "prozessor", "matériel"}))
        return {"hardware", words.has({"hardware", "cpu", "processor", "chip"}) ? 1 : 0};
    if (words.has({"name", "site", "hospital", "group", "label", "client", "host", "hostname", "id", "office"}))
        return {"name", words.has({"id"}) ? -1 : 0};
    return {};
}

SiteHeading siteHeadingOf(const TextTable& table, std::size_t column)
{
    return siteHeadingOf(table.header()[column], table.holdsNumbers(column));
}

bool headsAnyOf(const TextTable& table, std::initializer_list<std::string_view> roles)
{
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        if (std::ranges::count(roles, siteHeadingOf(table, column).role) > 0)
            return true;
    }
    return false;
}

void settleSiteColumns(const TextTable& table, const Corrections& corrections, FileReading& into)
{
    into.roles = siteRoles();
    into.settle(table, corrections, [&](std::size_t column) {
        const std::string& heading = table.header()[column];
        const SiteHeading named = siteHeadingOf(table, column);
        const ColumnRole& role = *into.findRole(named.role);
        const bool empty = examplesOf(table, column).empty();
        return FileReading::Proposal{role.id == "intensity" ? intensityColumn(heading, role)
                                     : role.units.empty()   ? ColumnReading{role.id}
                                                            : columnInUnit(heading, role),
                                     named.rank - (empty ? 100 : 0), unitFromHeading(heading)};
    });
}

class SiteRowReader
{
public:
    SiteRowReader(const TextTable& table, const FileReading& reading) : m_table(table), m_reading(reading)
    {
        for (const ColumnRole& role : reading.roles) {
            std::vector<std::size_t> columns = reading.columnsWith(role.id);
            std::ranges::stable_sort(columns, std::greater<>(), [&](std::size_t column) {
                return std::pair(reading.columns[column].certainty == Certainty::Chosen,
                                 siteHeadingOf(table, column).rank);
            });
            m_columns[role.id] = std::move(columns);
        }
    }

    /// Empty for a row that is no site, such as one of units under the headings. Throws BadItem.
    std::optional<ListedSite> read(std::size_t row) const
    {
        ListedSite site{.line = m_table.line(row),
                        .name = text(row, "name"),
                        .location = text(row, "location"),
                        .hardware = text(row, "hardware")};
        if (site.name.empty() && site.location.empty() && site.hardware.empty() && !hasNumber(row))
            return std::nullopt;
        site.count = wholeNumber(row, "count", 0);
        site.share = number(row, "share", 0, 1e12);
        site.samples = wholeNumber(row, "samples", 1);
        site.linkMbps = number(row, "link", 1e-6, 1e9);
        site.pue = number(row, "pue", 1, 100);
        site.powerW = number(row, "power", 1e-6, 1e9);
        site.gridGPerKwh = number(row, "intensity", 0, 10'000);
        return site;
    }

private:
    bool hasNumber(std::size_t row) const
    {
        for (std::size_t column = 0; column < m_reading.columns.size(); ++column) {
            if (m_reading.columns[column].role != ignoredRole && m_table.isNumber(row, column))
                return true;
        }
        return false;
    }

    /// From the best of the role's columns that has a value in this row.
    std::string text(std::size_t row, const std::string& role) const
    {
        for (const std::size_t column : m_columns.at(role)) {
            const std::string_view cell = m_table.text(row, column);
            const bool countryCode = role == "location" && (lowered(cell) == "na" || lowered(cell) == "no");
            const bool absent = m_table.isMissing(row, column) || Words(cell).is({"none", "no"});
            if (countryCode || !absent || role == "name")
                return std::string(cell);
        }
        return {};
    }

    /// A number with its own unit after it, as in "1,5 kW", in the stored unit.
    std::optional<double> numberWithUnit(std::string_view cell, const std::string& role) const
    {
        const std::size_t end = std::min(cell.find_first_not_of("0123456789.,"), cell.size());
        const std::vector<ColumnUnit>& units = m_reading.findRole(role)->units;
        const auto unit = std::ranges::find(units, unitNamedIn(cell.substr(end)), &ColumnUnit::id);
        std::string digits(cell.substr(0, end));
        if (const std::size_t comma = digits.find(','); comma != std::string::npos && end - comma != 4)
            digits[comma] = '.'; // Not in 1,200, which could be either.
        const std::optional<double> value = parseNumber(digits);
        return value && unit != units.end() ? std::optional(*value * unit->factor) : std::nullopt;
    }

    std::optional<double> number(std::size_t row, const std::string& role, double least, double most) const
    {
        if (m_columns.at(role).empty())
            return std::nullopt;
        const std::size_t column = m_columns.at(role).front();
        std::optional<double> value = numberWithUnit(m_table.text(row, column), role);
        if (!value && (value = numberInCell(m_table, row, column)))
            *value *= m_reading.factorOf(m_reading.columns[column]);
        if (value && (*value < least || *value > most))
            refuseCell(m_table, row, column, fill(Text::tr("a number from %1 to %2"), least, most));
        return value;
    }

    std::optional<double> wholeNumber(std::size_t row, const std::string& role, double least) const
    {
        const std::optional<double> value = number(row, role, least, 1e12);
        if (value && *value != std::floor(*value))
            refuseCell(m_table, row, m_columns.at(role).front(), Text::tr("a whole number"));
        return value;
    }

    const TextTable& m_table;
    const FileReading& m_reading;
    std::map<std::string, std::vector<std::size_t>> m_columns; ///< By role, the best first.
};

} // namespace

bool isSiteList(const TextTable& table)
{
    return headsAnyOf(table, {"location", "hardware"});
}

bool namesDevices(const TextTable& table)
{
    return headsAnyOf(table, {"hardware", "count", "pue"});
}

void readSiteList(const TextTable& table, const ImportOptions& options, Imported& into)
{
    into.kind = ImportKind::Sites;
    FileReading& reading = into.reading;
    reading.format = Text::tr("site list");
    settleSiteColumns(table, options.corrections, reading);
    if (!reading.columnWith("location") && !reading.columnWith("hardware")) {
        throw InputError(fill(Text::tr("%1 is no site list: its first row must name a column Country, IP or Hardware. "
                                       "It may also name Site, Count, PUE and Power."),
                              into.file),
                         "column");
    }
    const SiteRowReader reader(table, reading);
    std::vector<std::string> others;
    readRows(table, into, [&](std::size_t row) {
        if (std::optional<ListedSite> site = reader.read(row))
            into.sites.push_back(std::move(*site));
        else if (others.size() < 8)
            others.push_back(std::to_string(table.line(row)));
    });
    into.skippedRows = table.rowCount() - into.sites.size();
    if (!others.empty())
        reading.leftOut.push_back(fill(Text::tr("Rows that are not sites: %1."), joined(others)));
    if (into.sites.empty())
        throw InputError(fill(Text::tr("%1 lists no sites."), into.file));

    const auto isTiny = [](const ListedSite& site) { return site.gridGPerKwh.value_or(0) < 2; };
    if (const auto column = reading.columnWith("intensity");
        column && std::ranges::all_of(into.sites, isTiny) && table.holdsNumbers(*column)) {
        into.warnings.push_back(fill(Text::tr("\"%1\" stays below 2 g/kWh. If it is in kg/kWh, choose that unit."),
                                     table.header()[*column]));
    }
}

} // namespace fedprint::importing
