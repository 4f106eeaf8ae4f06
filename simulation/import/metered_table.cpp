#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/column_units.h"
#include "simulation/import/metered_checks.h"
#include "simulation/import/readers.h"
#include "simulation/import/table_rows.h"
#include "simulation/import/time_text.h"

#include <algorithm>
#include <array>
#include <cmath>

// CodeCarbon's emissions.csv, eco2AI's, and any table of runs with a duration, an energy and emissions.
namespace fedprint::importing
{
namespace
{

std::vector<ColumnRole> meteredRoles()
{
    return {{"duration", Text::tr("Duration"), durationUnits(), true},
            {"energy", Text::tr("Energy"), energyUnits(), true},
            {"emissions", Text::tr("Emissions"), massUnits(), true},
            {"run", Text::tr("Run"), {}, true},
            {"task", Text::tr("Task within a run"), {}, true},
            {"project", Text::tr("Project"), {}, true},
            {"timestamp", Text::tr("End time"), {}, true},
            {"country", Text::tr("Country"), {}, true},
            {"cpu", Text::tr("Processor"), {}, true},
            {"gpu", Text::tr("GPU"), {}, true},
            {"gpu_count", Text::tr("Number of GPUs"), {}, true},
            {"pue", Text::tr("PUE"), {}, true},
            {"power", Text::tr("Power of a part"), powerUnits()},
            {std::string(ignoredRole), Text::tr("Left out")}};
}

/// The role that a heading names, and its rank among rivals.
std::pair<std::string_view, int> meteredRoleOf(const std::string& heading)
{
    const Words words(heading);
    const std::string unit = unitNamedIn(heading);
    const bool ofPart = words.has({"cpu", "gpu", "ram", "dram", "water"});
    const int brevity = -static_cast<int>(words.list().size());
    if (words.has({"duration", "runtime", "elapsed"}) || (words.has({"time"}) && !unit.empty()))
        return {"duration", brevity};
    if (words.has({"rate", "intensity", "per"}))
        return {ignoredRole, 0};
    if (words.has({"emissions", "emission"}) || words.contains({"co2", "co₂"}))
        return {"emissions", brevity};
    if (!ofPart && (words.has({"energy"}) || unit == "kWh" || unit == "Wh"))
        return {"energy", brevity};
    if (words.is({"cpupower", "gpupower", "rampower"}))
        return {"power", 0};
    if (words.has({"country"}))
        return {"country", words.has({"iso", "code"}) ? 1 : 0};
    constexpr std::array<std::pair<std::string_view, std::string_view>, 15> named{{{"runid", "run"},
                                                                                   {"run", "run"},
                                                                                   {"id", "run"},
                                                                                   {"taskname", "task"},
                                                                                   {"task", "task"},
                                                                                   {"epoch", "task"},
                                                                                   {"projectname", "project"},
                                                                                   {"project", "project"},
                                                                                   {"timestamp", "timestamp"},
                                                                                   {"cpumodel", "cpu"},
                                                                                   {"cpuname", "cpu"},
                                                                                   {"gpumodel", "gpu"},
                                                                                   {"gpuname", "gpu"},
                                                                                   {"gpucount", "gpu_count"},
                                                                                   {"pue", "pue"}}};
    const auto* found =
        std::ranges::find(named, words.compact(), &std::pair<std::string_view, std::string_view>::first);
    return {found == named.end() ? ignoredRole : found->second, 0};
}

void settleMeteredColumns(const TextTable& table, const Corrections& corrections, FileReading& into)
{
    into.roles = meteredRoles();
    const bool codeCarbon = isCodeCarbon(table);
    into.settle(table, corrections, [&](std::size_t column) {
        const std::string& heading = table.header()[column];
        const auto [id, rank] = meteredRoleOf(heading);
        const ColumnRole& role = *into.findRole(id);
        FileReading::Proposal proposal{{role.id}, rank, unitFromHeading(heading)};
        if (codeCarbon && Words(heading).is({"countryname"}) && table.findColumn({"country_iso_code"}))
            proposal.column = {};
        if (role.units.empty())
            return proposal;
        const std::string usual = id == "emissions" && codeCarbon ? "kg" : role.units.front().id;
        const bool stated = codeCarbon && unitNamedIn(heading).empty();
        proposal.column = stated ? ColumnReading{.role = role.id, .unit = usual} : columnInUnit(heading, role, usual);
        return proposal;
    });
}

bool isYesOrNo(std::string_view text)
{
    return text.size() == 1 && std::string_view("YNyn").find(text.front()) != std::string_view::npos;
}

struct Devices {
    std::string name; ///< The first's.
    std::int64_t count = 0;
};

/// CodeCarbon writes `2 x Tesla T4`, and different cards with nothing between. eco2AI writes `Tesla T4 2 device(s)`.
Devices devicesIn(std::string_view text)
{
    const std::string lower = lowered(text);
    const auto counted = [](std::string_view name, std::string_view count) {
        return Devices{std::string(trimmed(name)), std::llround(std::clamp(parseNumber(count).value_or(1), 0.0, 1e6))};
    };
    if (const std::size_t end = lower.find(" device(s)"); end != std::string::npos && end > 0) {
        const std::size_t start = lower.find_last_of(" /", end - 1) + 1;
        return counted(text.substr(0, std::max<std::size_t>(start, 1) - 1), text.substr(start, end - start));
    }
    const std::size_t times = lower.find(" x ");
    if (times == std::string::npos || !parseNumber(text.substr(0, times)))
        return {std::string(text), text.empty() ? 0 : 1};
    const std::size_t next = lower.find(" x ", times + 3);
    const bool another =
        next != std::string::npos && next > times + 3 && lower[next - 1] >= '1' && lower[next - 1] <= '9';
    return counted(text.substr(times + 3, another ? next - times - 4 : std::string::npos), text.substr(0, times));
}

class MeteredRowReader
{
public:
    MeteredRowReader(const TextTable& table, const FileReading& reading)
        : m_table(table), m_reading(reading), m_duration(required("duration")), m_emissions(required("emissions")),
          m_energy(required("energy")), m_powers(reading.columnsWith("power"))
    {
        for (const ColumnRole& role : reading.roles) {
            if (const auto column = reading.columnWith(role.id))
                m_columns.emplace(role.id, *column);
        }
        // These only serve to check the others.
        for (const char* name : {"experiment_id", "country_name", "region", "on_cloud", "cpu_power", "ram_power",
                                 "ram_energy", "latitude", "longitude", "tracking_mode", "codecarbon_version"}) {
            if (const auto column = table.findColumn({name}))
                m_columns.emplace(name, *column);
        }
    }

    /// Empty for a torn row.
    std::optional<MeteredRow> read(std::size_t row)
    {
        const bool shifted = m_columns.contains("on_cloud") && !isYesOrNo(text(row, "on_cloud"));
        if (m_table.width(row) > m_table.header().size() && (shifted || !m_columns.contains("on_cloud")))
            return std::nullopt;
        if (shifted && (!parseTimeOfDay(text(row, "timestamp")) || !cellAfterTotals(row, isYesOrNo)))
            return std::nullopt;
        const auto seconds = amount(row, m_duration);
        const auto grams = amount(row, m_emissions);
        const auto kwh = amount(row, m_energy);
        if (!seconds || !grams || !kwh)
            return std::nullopt;

        MeteredRow metered{.run = {.id = text(row, "run"),
                                   .project = text(row, "project"),
                                   .timestamp = text(row, "timestamp"),
                                   .seconds = *seconds,
                                   .kwh = *kwh,
                                   .grams = *grams}};
        // The first releases have no run's id, and each of their rows is a run.
        metered.standsAlone = !m_columns.contains("run");
        if (metered.standsAlone)
            metered.run.id = text(row, "experiment_id");
        if (shifted)
            describeShifted(row, metered.run);
        else
            describe(row, metered);
        return metered;
    }

    bool guessedProcessor() const { return m_guessedProcessor; }

private:
    std::string text(std::size_t row, std::string_view name) const
    {
        const auto found = m_columns.find(name);
        return std::string(found == m_columns.end() ? "" : m_table.text(row, found->second));
    }

    std::size_t required(std::string_view role) const
    {
        if (const auto column = m_reading.columnWith(role))
            return *column;
        throw InputError(fill(Text::tr("%1 has no column of %2. Say which it is."), m_table.name(), role), "column");
    }

    std::optional<double> numberAt(std::size_t row, std::size_t column) const
    {
        return m_table.isNumber(row, column) ? m_table.number(row, column) : std::nullopt;
    }

    std::optional<double> number(std::size_t row, std::string_view name) const
    {
        const auto found = m_columns.find(name);
        return found == m_columns.end() ? std::nullopt : numberAt(row, found->second);
    }

    /// In the stored unit.
    std::optional<double> amount(std::size_t row, std::size_t column) const
    {
        const std::optional<double> value = numberAt(row, column);
        if (!value || *value < 0 || *value >= 1e15)
            return std::nullopt;
        return *value * m_reading.factorOf(m_reading.columns[column]);
    }

    template <typename Test>
    std::optional<std::size_t> cellAfterTotals(std::size_t row, Test test) const
    {
        for (std::size_t column = m_energy + 1; column < m_table.header().size(); ++column) {
            if (test(m_table.text(row, column)))
                return column;
        }
        return std::nullopt;
    }

    void describe(std::size_t row, MeteredRow& metered)
    {
        MeasuredRun& run = metered.run;
        run.country = split(text(row, "country"), '/').front(); // eco2AI writes "DE/Berlin".
        if (run.country.empty())
            run.country = text(row, "country_name");
        run.cpu = devicesIn(text(row, "cpu")).name;
        const Devices cards = devicesIn(text(row, "gpu"));
        run.gpu = cards.name;
        run.gpus =
            std::llround(std::clamp(number(row, "gpu_count").value_or(static_cast<double>(cards.count)), 0.0, 1e6));
        run.pue = std::max(1.0, number(row, "pue").value_or(1));
        // A machine that really is in Quebec has coordinates of its own.
        run.defaultLocation = Words(text(row, "region")).is({"quebec"}) && lowered(text(row, "on_cloud")) != "y" &&
                              std::abs(number(row, "latitude").value_or(46.8) - 46.8) < 1e-3 &&
                              std::abs(number(row, "longitude").value_or(-71.2) + 71.2) < 1e-3;
        m_guessedProcessor = m_guessedProcessor || number(row, "cpu_power") == 42.5;

        for (const std::size_t column : m_powers)
            metered.listedW = metered.listedW.value_or(0) + amount(row, column).value_or(0);
        metered.wholeMachine = lowered(text(row, "tracking_mode")) != "process";
        if (const double watts = number(row, "ram_power").value_or(0); watts > 0 && metered.wholeMachine)
            metered.ramSeconds = number(row, "ram_energy").value_or(0) / run.pue * 3.6e6 / watts;
        const std::vector<std::string> release = split(text(row, "codecarbon_version") + '.', '.');
        metered.meanPower =
            std::pair(parseNumber(release[0]).value_or(0), parseNumber(release[1]).value_or(0)) >= std::pair(3.0, 2.0);
        metered.place = text(row, "latitude") + ' ' + text(row, "longitude");
    }

    /// Newer releases leave a row's empty fields out, so what follows the totals is found by its look.
    void describeShifted(std::size_t row, MeasuredRun& run) const
    {
        const auto find = [&](auto test) { return cellAfterTotals(row, test); };
        if (const auto code = find([](std::string_view cell) {
                return cell.size() == 3 && std::ranges::all_of(cell, [](char c) { return c >= 'A' && c <= 'Z'; });
            }))
            run.country = m_table.text(row, *code);
        if (const auto system = find([](std::string_view cell) {
                return cell.starts_with("Linux") || cell.starts_with("Windows") || cell.starts_with("macOS");
            });
            system && *system + 4 < m_table.header().size())
            run.cpu = m_table.text(row, *system + 4); // After the two versions and the processor count.
        if (const auto column = find([](std::string_view cell) { return devicesIn(cell).name != cell; })) {
            const Devices cards = devicesIn(m_table.text(row, *column));
            run.gpu = cards.name;
            run.gpus = cards.count;
        }
        if (const auto cloud = find(isYesOrNo); cloud && *cloud + 1 < m_table.header().size())
            run.pue = std::max(1.0, numberAt(row, *cloud + 1).value_or(1));
        run.defaultLocation = find([](std::string_view cell) { return cell == "quebec"; }) &&
                              find([](std::string_view cell) { return cell == "46.8"; });
    }

    const TextTable& m_table;
    const FileReading& m_reading;
    std::size_t m_duration;
    std::size_t m_emissions;
    std::size_t m_energy;
    std::vector<std::size_t> m_powers;
    std::map<std::string, std::size_t, std::less<>> m_columns; ///< By role, or by CodeCarbon's heading.
    bool m_guessedProcessor = false;
};

/// Emissions ÷ energy is a grid's intensity, which shows a mistaken unit.
void checkImpliedIntensity(Imported& into)
{
    double kwh = 0;
    double grams = 0;
    for (const MeasuredRun& run : into.runs) {
        kwh += run.kwh;
        grams += run.grams;
    }
    if (kwh > 0 && grams > 0 && (grams < 1.5 * kwh || grams > 1500 * kwh)) {
        into.warnings.push_back(fill(Text::tr("The emissions and the energy imply %1 g/kWh, which no grid has. Check "
                                              "the units of both."),
                                     std::round(grams / kwh * 1000) / 1000));
    }
}

} // namespace

bool isCodeCarbon(const TextTable& table)
{
    return table.findColumn({"emissions"}) && table.findColumn({"energy_consumed", "emissions_rate"});
}

bool namesMeteredRuns(const TextTable& table)
{
    return std::ranges::all_of(std::array{"duration", "energy", "emissions"}, [&table](std::string_view role) {
        return std::ranges::any_of(table.header(),
                                   [role](const auto& name) { return meteredRoleOf(name).first == role; });
    });
}

void readMeteredRuns(const TextTable& table, const ImportOptions& options, Imported& into)
{
    into.kind = ImportKind::CodeCarbon;
    into.reading.format = isCodeCarbon(table)                            ? Text::tr("CodeCarbon emissions")
                          : table.findColumn({"power_consumption(kWh)"}) ? Text::tr("eco2AI emissions")
                                                                         : Text::tr("table of metered runs");
    settleMeteredColumns(table, options.corrections, into.reading);
    MeteredRowReader reader(table, into.reading);
    std::vector<MeteredRow> rows;
    std::vector<std::string> tornLines;
    constexpr std::size_t mostNamed = 8;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (table.text(row, 0) == table.header().front() && table.text(row, 1) == table.header()[1])
            continue; // Files joined end to end repeat the header.
        std::optional<MeteredRow> metered =
            Words(table.text(row, 0)).is({"total", "sum"}) ? std::nullopt : reader.read(row);
        if (metered)
            rows.push_back(std::move(*metered));
        else if (into.skippedRows++ <= mostNamed)
            tornLines.push_back(tornLines.size() < mostNamed ? std::to_string(table.line(row)) : "…");
    }
    if (rows.empty()) {
        throw InputError(tornLines.empty() ? fill(Text::tr("%1 has CodeCarbon's columns, but no runs."), into.file)
                                           : fill(Text::tr("%1 has no whole row with a duration, emissions and energy "
                                                           "(rows %2)."),
                                                  into.file, joined(tornLines)));
    }
    // Writers at the same time can tear most of a file's rows, so their number is no sign of a misreading.
    if (into.skippedRows > 0) {
        into.reading.leftOut.push_back(
            fill(Text::tr("Torn rows and totals skipped: %1 (rows %2)."), into.skippedRows, joined(tornLines)));
    }
    assembleRuns(std::move(rows), isCodeCarbon(table) && !into.reading.columnWith("task"), options.corrections, into);

    checkImpliedIntensity(into);
    if (const auto unplaced = std::ranges::count(into.runs, true, &MeasuredRun::defaultLocation); unplaced > 0) {
        into.warnings.push_back(
            fill(Text::tr("Runs placed in Quebec, Canada: %1 of %2. CodeCarbon records that when it "
                          "cannot locate the machine, so their emissions may be 200 times too "
                          "low. Their energy and time still hold."),
                 unplaced, into.runs.size()));
    }
    if (reader.guessedProcessor()) {
        into.warnings.push_back(Text::tr("A processor power of exactly 42.5 W is CodeCarbon's guess for a processor "
                                         "that it does not know, not a measurement."));
    }
}

} // namespace fedprint::importing
