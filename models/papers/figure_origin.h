#pragma once

#include "models/base/table.h"

namespace fedprint
{

/// Where a figure that `reproduce` prints comes from.
enum class FigureOrigin {
    Typed,    ///< Copied from the paper.
    Replayed, ///< Read from a run that was trained earlier and stored in a study.
    Computed, ///< Worked out, or trained, by this command.
};

/// Appends a column `NAME_origin` for each named column of figures. It is empty beside an empty cell.
void addOrigins(Table& table, FigureOrigin origin, const std::vector<std::string>& columns);

/// What the three words mean.
std::string originLegend();

} // namespace fedprint
