#pragma once

#include "simulation/import/imported.h"

// Turns the rows of an energy tracker's file into runs, and checks them against each other.
namespace fedprint::importing
{

struct MeteredRow {
    MeasuredRun run;
    std::optional<double> listedW;    ///< The sum of the power columns.
    std::optional<double> ramSeconds; ///< The memory's energy ÷ its power, which is constant.
    bool meanPower = false;           ///< The power columns are means, not the last reading.
    bool wholeMachine = false;        ///< The tracker metered the machine, not one process.
    bool standsAlone = false;         ///< It is a run of its own, whatever its id.
    std::string place;                ///< Coordinates, as written.
};

/// Fills `into.runs`. `cumulative` is what the format says of rows that share a run. Records the facts `rows` and
/// `overlap`, and applies their corrections. Throws InputError.
void assembleRuns(std::vector<MeteredRow> rows, bool cumulative, const Corrections& corrections, Imported& into);

} // namespace fedprint::importing
