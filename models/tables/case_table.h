#pragma once

#include "models/base/table.h"
#include "simulation/analysis/results.h"

namespace fedprint
{

/// A table that `--table` prints and the Table view shows.
struct StudyTable {
    std::string name;
    std::string title;
    Table (*build)(const Results&) = nullptr; ///< May throw InputError. The window calls it off the GUI thread.
};

/// Throws InputError for a table that is too long to hold.
void requireRowsFit(std::int64_t rows);

/// Builds a table whose rows each belong to a case: `scenario` and `seed`, the given columns, then each swept key.
class CaseTable
{
public:
    CaseTable(const Results& results, std::vector<std::string> columns);

    /// Throws InputError once the table is too long to hold.
    void add(const Result& result, std::vector<Value> cells);
    Table take() { return std::move(m_table); }

private:
    std::vector<std::string> m_sweptKeys;
    Table m_table;
};

} // namespace fedprint
