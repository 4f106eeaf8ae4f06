#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/import/names.h"
#include "simulation/import/readers.h"
#include "simulation/import/time_text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace fedprint::importing
{
namespace
{

bool isYesOrNo(std::string_view text)
{
    return text.size() == 1 && std::string_view("YNyn").find(text.front()) != std::string_view::npos;
}

/// `2 x Tesla T4` names two cards; different cards follow each other with nothing between.
std::string firstCard(std::string_view cards)
{
    const std::string lower = lowered(cards);
    const std::size_t times = lower.find(" x ");
    if (times == std::string::npos || !parseNumber(cards.substr(0, times)))
        return std::string(cards);
    const std::size_t next = lower.find(" x ", times + 3);
    const bool another =
        next != std::string::npos && next > times + 3 && lower[next - 1] >= '1' && lower[next - 1] <= '9';
    return std::string(trimmed(cards.substr(times + 3, another ? next - times - 4 : std::string::npos)));
}

class CodeCarbonReader
{
public:
    explicit CodeCarbonReader(const TextTable& table)
        : m_table(table), m_duration(table.column({"duration"})), m_emissions(table.column({"emissions"})),
          m_energy(table.column({"energy_consumed"}))
    {
        for (const std::string_view name :
             {"timestamp", "project_name", "run_id", "experiment_id", "country_iso_code", "country_name", "region",
              "on_cloud", "cpu_model", "gpu_model", "cpu_power", "latitude", "longitude", "pue"}) {
            if (const auto column = table.findColumn({name}))
                m_columns.emplace(name, *column);
        }
    }

    /// Empty for a torn row.
    std::optional<MeasuredRun> read(std::size_t row)
    {
        const bool shifted = m_columns.contains("on_cloud") && !isYesOrNo(text(row, "on_cloud"));
        if (m_table.width(row) > m_table.header().size() && shifted)
            return std::nullopt;
        if (shifted && (!parseTimeOfDay(text(row, "timestamp")) || !cellAfterTotals(row, isYesOrNo)))
            return std::nullopt;
        const auto seconds = amount(row, m_duration);
        const auto kilograms = amount(row, m_emissions);
        const auto kwh = amount(row, m_energy);
        if (!seconds || !kilograms || !kwh)
            return std::nullopt;

        MeasuredRun run{.id = text(row, m_columns.contains("run_id") ? "run_id" : "experiment_id"),
                        .project = text(row, "project_name"),
                        .timestamp = text(row, "timestamp"),
                        .seconds = *seconds,
                        .kwh = *kwh,
                        .grams = *kilograms * 1000};
        if (shifted)
            describeShifted(row, run);
        else
            describe(row, run);
        return run;
    }

    bool cumulative() const { return m_columns.contains("run_id"); }
    bool guessedProcessor() const { return m_guessedProcessor; }

private:
    std::string text(std::size_t row, std::string_view name) const
    {
        const auto found = m_columns.find(name);
        return std::string(found == m_columns.end() ? "" : m_table.text(row, found->second));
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

    std::optional<double> amount(std::size_t row, std::size_t column) const
    {
        const std::optional<double> value = numberAt(row, column);
        return value && *value >= 0 && *value < 1e15 ? value : std::nullopt;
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

    void describe(std::size_t row, MeasuredRun& run)
    {
        run.country = text(row, "country_iso_code");
        if (run.country.empty())
            run.country = text(row, "country_name");
        run.cpu = text(row, "cpu_model");
        run.gpu = firstCard(text(row, "gpu_model"));
        run.pue = std::max(1.0, number(row, "pue").value_or(1));
        // A machine that really is in Quebec has coordinates of its own.
        run.defaultLocation = Words(text(row, "region")).is({"quebec"}) && lowered(text(row, "on_cloud")) != "y" &&
                              std::abs(number(row, "latitude").value_or(46.8) - 46.8) < 1e-3 &&
                              std::abs(number(row, "longitude").value_or(-71.2) + 71.2) < 1e-3;
        m_guessedProcessor = m_guessedProcessor || number(row, "cpu_power") == 42.5;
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
        if (const auto cards = find([](std::string_view cell) { return firstCard(cell) != cell; }))
            run.gpu = firstCard(m_table.text(row, *cards));
        if (const auto cloud = find(isYesOrNo); cloud && *cloud + 1 < m_table.header().size())
            run.pue = std::max(1.0, numberAt(row, *cloud + 1).value_or(1));
        run.defaultLocation = find([](std::string_view cell) { return cell == "quebec"; }) &&
                              find([](std::string_view cell) { return cell == "46.8"; });
    }

    const TextTable& m_table;
    std::size_t m_duration;
    std::size_t m_emissions;
    std::size_t m_energy;
    std::map<std::string_view, std::size_t> m_columns;
    bool m_guessedProcessor = false;
};

/// A run's total is its last row, unless the file has since been sorted.
bool supersedes(const MeasuredRun& later, const MeasuredRun& kept)
{
    return later.kwh >= kept.kwh || later.seconds >= kept.seconds || later.timestamp > kept.timestamp;
}

} // namespace

bool isCodeCarbon(const TextTable& table)
{
    return table.findColumn({"emissions"}) && table.findColumn({"energy_consumed", "emissions_rate"});
}

void readCodeCarbon(const TextTable& table, Imported& into)
{
    into.kind = ImportKind::CodeCarbon;
    into.format = Text::tr("CodeCarbon emissions");
    CodeCarbonReader reader(table);
    std::map<std::string, std::size_t> indexOfRun;
    std::vector<std::string> tornLines;
    constexpr std::size_t mostNamed = 8;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (table.text(row, 0) == table.header().front() && table.text(row, 1) == table.header()[1])
            continue; // Files joined end to end repeat the header.
        std::optional<MeasuredRun> run = reader.read(row);
        if (!run) {
            if (into.skippedRows++ <= mostNamed)
                tornLines.push_back(tornLines.size() < mostNamed ? std::to_string(table.line(row)) : "…");
            continue;
        }
        if (!run->id.empty() && reader.cumulative()) {
            const auto [entry, added] = indexOfRun.emplace(run->id, into.runs.size());
            if (!added) {
                if (supersedes(*run, into.runs[entry->second]))
                    into.runs[entry->second] = std::move(*run);
                continue;
            }
        }
        if (run->id.empty())
            run->id = "run " + std::to_string(into.runs.size() + 1);
        into.runs.push_back(std::move(*run));
    }

    if (into.runs.empty()) {
        throw InputError(tornLines.empty() ? fill(Text::tr("%1 has CodeCarbon's columns, but no runs."), into.file)
                                           : fill(Text::tr("%1 has no whole row with a duration, emissions and energy "
                                                           "(rows %2)."),
                                                  into.file, joined(tornLines)));
    }
    if (into.skippedRows > 0)
        into.warnings.push_back(
            fill(Text::tr("Torn rows skipped: %1 (rows %2)."), into.skippedRows, joined(tornLines)));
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
