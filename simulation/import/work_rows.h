#pragma once

#include "simulation/base/table_reader.h"
#include "simulation/import/imported.h"

#include <set>

// The columns of a table of rounds that say what work was done: samples, times, bytes and energy.
namespace fedprint::importing
{

std::vector<ColumnRole> workRoles();

/// The role and unit that a heading names, if it is one of workRoles(). `accumulates` is asked only about an amount.
std::optional<ColumnReading> workColumn(const std::string& heading, const FileReading& reading,
                                        const std::function<bool()>& accumulates);

/// Gathers the rows into a record for each run.
class WorkRows
{
public:
    WorkRows(const TextTable& table, const Corrections& corrections, Imported& into);

    /// Empty for a row that lists no work. Throws BadItem.
    std::optional<RecordedTurn> read(std::size_t row) const;
    void add(const std::string& run, std::size_t row, RecordedTurn turn);
    /// Gives the facts the run's record and what follows from it, if it has one.
    void describe(const std::string& run, RunFacts& facts);

private:
    struct AmountColumn {
        std::size_t column = 0;
        TurnAmount amount = nullptr;
        double factor = 1;
        bool soFar = false;
    };
    struct Run {
        RunRecord record;
        std::map<std::string_view, std::size_t> clients;
        std::map<std::string_view, std::set<std::size_t>> clientsOfMachine;
        /// By round, client and phase.
        std::map<std::tuple<std::int64_t, std::optional<std::size_t>, std::string_view>, std::size_t> turns;
    };

    std::string_view cell(std::size_t row, std::optional<std::size_t> column) const;
    void takeDifferences(std::vector<RecordedTurn>& turns) const;
    void warnOfGaps(const RunRecord& record);

    const TextTable& m_table;
    Imported& m_into;
    std::optional<std::size_t> m_client;
    std::optional<std::size_t> m_phase;
    std::optional<std::size_t> m_site;
    std::optional<std::size_t> m_machine;
    std::optional<std::size_t> m_failed;
    bool m_repeatsAmounts; ///< A row for each metric repeats its turn's amounts.
    bool m_totals = false;
    bool m_warned = false;
    std::vector<AmountColumn> m_amounts;
    std::map<std::string, Run> m_runs;
};

} // namespace fedprint::importing
