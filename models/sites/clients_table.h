#pragma once

#include "models/base/table.h"
#include "simulation/analysis/results.h"

namespace fedprint
{

/// A row for each client of each case. Throws InputError if that is too many.
Table clientsTable(const Results& results);

} // namespace fedprint
