#pragma once

#include "models/tables/case_table.h"

namespace fedprint
{

/// `tables`, then those of ranges, bills, the ledger, decisions and reporting.
std::vector<StudyTable> withCarbonTables(std::vector<StudyTable> tables);

/// The results cut down to one case, so that a table of them holds that case alone.
Results onlyCase(const Result& result);

} // namespace fedprint
