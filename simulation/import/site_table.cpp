#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/import/names.h"
#include "simulation/import/readers.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace fedprint::importing
{
namespace
{

/// Of several columns for one thing, the earlier here is preferred in each row.
enum class SiteField { Code, Country, Place, Address, Gpu, Hardware, Name, Count, Share, Pue, Power, Intensity };

using SiteColumns = std::map<SiteField, std::size_t>;

std::optional<SiteField> fieldOf(const std::string& heading, bool numeric)
{
    const Words words(heading);
    if (words.has({"pue"}) || words.contains({"powerusage"}))
        return SiteField::Pue;
    if (words.contains({"intensit", "gkwh", "gperkwh"}) || (words.contains({"co2", "co₂"}) && words.contains({"kwh"})))
        return SiteField::Intensity;
    if (words.has({"power", "watts", "watt", "wattage", "tdp", "leistung", "puissance"}) || words.is({"w", "kw"}))
        return words.has({"idle"}) ? std::nullopt : std::optional(SiteField::Power);
    if (words.has({"share", "percent", "percentage", "fraction"}))
        return SiteField::Share;
    if (words.has({"count", "quantity", "qty", "anzahl", "nombre", "units"}) || words.is({"n", "number"}) ||
        (numeric && words.has({"clients", "devices", "machines", "nodes", "servers", "phones"})))
        return words.has({"core", "cores", "cpu", "gpu", "sample"}) ? std::nullopt : std::optional(SiteField::Count);
    if (words.has({"ip", "ipv"}) || words.is({"ipaddress", "ipaddr"}))
        return SiteField::Address;
    if (words.has({"iso", "alpha"}) || words.is({"countrycode", "code", "cc"}))
        return SiteField::Code;
    if (words.has({"country", "land", "pays", "país", "pais", "nation"}))
        return SiteField::Country;
    if (words.has({"location", "region", "zone", "standort"}))
        return SiteField::Place;
    if (!numeric && words.has({"gpu", "accelerator"}))
        return SiteField::Gpu;
    if (!numeric && !words.has({"id"}) &&
        words.has({"hardware", "cpu", "processor", "device", "chip", "model", "gerät", "prozessor", "matériel"}))
        return SiteField::Hardware;
    if (words.has({"name", "site", "hospital", "group", "label", "client", "host", "hostname", "id", "office"}))
        return SiteField::Name;
    return std::nullopt;
}

SiteColumns siteColumns(const TextTable& table)
{
    SiteColumns columns;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        std::size_t row = 0;
        while (row < table.rowCount() && table.isMissing(row, column))
            ++row;
        if (const auto field = fieldOf(table.header()[column], row < table.rowCount() && table.isNumber(row, column)))
            columns.emplace(*field, column);
    }
    return columns;
}

bool hasAnyField(const SiteColumns& columns, std::initializer_list<SiteField> fields)
{
    return std::ranges::any_of(fields, [&](SiteField field) { return columns.contains(field); });
}

class SiteRowReader
{
public:
    SiteRowReader(const TextTable& table, const SiteColumns& columns, std::size_t row)
        : m_table(table), m_columns(columns), m_row(row)
    {
    }

    ListedSite read() const
    {
        ListedSite site{.line = m_table.line(m_row),
                        .name = text({SiteField::Name}),
                        .location = text({SiteField::Code, SiteField::Country, SiteField::Place, SiteField::Address}),
                        .hardware = text({SiteField::Gpu, SiteField::Hardware})};
        site.count = number(SiteField::Count, 0, 1e12);
        if (site.count && *site.count != std::floor(*site.count))
            refuse(SiteField::Count, Text::tr("a whole number"));
        site.share = number(SiteField::Share, 0, 1e12);
        site.pue = number(SiteField::Pue, 1, 100);
        site.powerW = power();
        site.gridGPerKwh = number(SiteField::Intensity, 0, 10'000);
        return site;
    }

    /// Neither a total nor a row of units under the headings.
    bool isSite() const
    {
        if (isSummaryRow(m_table, m_row))
            return false;
        return std::ranges::any_of(m_columns, [this](const auto& entry) {
            return entry.first <= SiteField::Name ? !m_table.text(m_row, entry.second).empty()
                                                  : m_table.isNumber(m_row, entry.second);
        });
    }

private:
    std::string text(std::initializer_list<SiteField> fields) const
    {
        for (const SiteField field : fields) {
            if (!m_columns.contains(field))
                continue;
            const std::size_t column = m_columns.at(field);
            const std::string_view cell = m_table.text(m_row, column);
            const bool namibia = field <= SiteField::Place && lowered(cell) == "na";
            const bool absent = m_table.isMissing(m_row, column) || Words(cell).is({"none", "no"});
            const bool norway = field <= SiteField::Place && lowered(cell) == "no";
            if (namibia || norway || !absent || field == SiteField::Name)
                return std::string(cell);
        }
        return {};
    }

    [[noreturn]] void refuse(SiteField field, const std::string& wanted) const
    {
        const std::size_t column = m_columns.at(field);
        throw InputError(
            fill(Text::tr("%1: \"%2\" is not %3."), m_table.place(m_row, column), m_table.text(m_row, column), wanted));
    }

    std::optional<double> number(SiteField field, double least, double most) const
    {
        if (!m_columns.contains(field))
            return std::nullopt;
        const std::optional<double> value = m_table.number(m_row, m_columns.at(field));
        if (value && (*value < least || *value > most))
            refuse(field, fill(Text::tr("a number from %1 to %2"), least, most));
        return value;
    }

    /// The unit may be in the heading or in the cell.
    std::optional<double> power() const
    {
        if (!m_columns.contains(SiteField::Power))
            return std::nullopt;
        const std::size_t column = m_columns.at(SiteField::Power);
        std::string cell = lowered(m_table.text(m_row, column));
        std::optional<double> value;
        bool kilowatts = Words(m_table.header()[column]).compact().ends_with("kw");
        if (cell.ends_with('w')) {
            kilowatts = cell.ends_with("kw");
            cell.resize(cell.size() - (kilowatts ? 2 : 1));
            const std::size_t comma = cell.find(',');
            if (comma != std::string::npos && trimmed(cell).size() - comma != 4) // Not 1,200, which could be either.
                cell[comma] = '.';
            value = parseNumber(cell).value_or(0);
        } else {
            value = m_table.number(m_row, column);
        }
        if (value)
            *value *= kilowatts ? 1000 : 1;
        if (value && (*value <= 0 || *value > 1e9))
            refuse(SiteField::Power, Text::tr("a power in watts, above 0"));
        return value;
    }

    const TextTable& m_table;
    const SiteColumns& m_columns;
    std::size_t m_row;
};

} // namespace

bool isSiteList(const TextTable& table)
{
    return hasAnyField(siteColumns(table), {SiteField::Code, SiteField::Country, SiteField::Place, SiteField::Address,
                                            SiteField::Gpu, SiteField::Hardware});
}

bool namesDevices(const TextTable& table)
{
    return hasAnyField(siteColumns(table), {SiteField::Gpu, SiteField::Hardware, SiteField::Count, SiteField::Pue});
}

void readSiteList(const TextTable& table, Imported& into)
{
    into.kind = ImportKind::Sites;
    into.format = Text::tr("site list");
    if (!isSiteList(table)) {
        throw InputError(fill(Text::tr("%1 is no site list: its first row must name a column Country, IP or Hardware. "
                                       "It may also name Site, Count, PUE and Power."),
                              into.file));
    }
    refuseLongRows(table);
    const SiteColumns columns = siteColumns(table);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const SiteRowReader reader(table, columns, row);
        if (!reader.isSite())
            into.warnings.push_back(fill(Text::tr("Row %1 is not a site, and was skipped."), table.line(row)));
        else
            into.sites.push_back(reader.read());
    }
    into.skippedRows = table.rowCount() - into.sites.size();
    if (into.sites.empty())
        throw InputError(fill(Text::tr("%1 lists no sites."), into.file));

    std::vector<std::string> unused;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        const bool used = std::ranges::any_of(columns, [&](const auto& entry) { return entry.second == column; });
        if (!used && !table.header()[column].empty())
            unused.push_back(table.header()[column]);
    }
    if (!unused.empty())
        into.warnings.push_back(fill(Text::tr("Columns not used: %1."), joined(unused)));
}

} // namespace fedprint::importing
