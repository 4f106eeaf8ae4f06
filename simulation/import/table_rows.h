#pragma once

#include "simulation/base/table_reader.h"
#include "simulation/import/imported.h"

// What the readers of imported tables share in going through rows.
namespace fedprint::importing
{

/// Calls `read` for each row, apart from totals. A row with too many cells, or for which `read` throws BadItem, is
/// skipped and reported. Throws InputError if too many are.
void readRows(const TextTable& table, Imported& into, const std::function<void(std::size_t row)>& read);

/// Empty for a missing number. Throws BadItem for other text.
std::optional<double> numberInCell(const TextTable& table, std::size_t row, std::size_t column);

/// Throws BadItem: `place: "cell" is not wanted.`
[[noreturn]] void refuseCell(const TextTable& table, std::size_t row, std::size_t column, const std::string& wanted);

} // namespace fedprint::importing
