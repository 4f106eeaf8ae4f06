#pragma once

#include "simulation/base/table_reader.h"
#include "simulation/import/imported.h"

// What the columns of a table of rounds are.
namespace fedprint::importing
{

/// Weights & Biases heads a column `<run> - <metric>`.
inline constexpr std::string_view runSeparator = " - ";

bool isWandbChart(const TextTable& table);
bool isWandbRunsTable(const TextTable& table);
bool isTensorBoard(const TextTable& table);
bool isRunRecord(const TextTable& table);

/// Gives every column its role. A row is told apart by its round, run, client and phase, and holds metrics and times.
void settleCurveColumns(const TextTable& table, const Corrections& corrections, FileReading& into);

} // namespace fedprint::importing
