#pragma once

#include "models/tables/case_table.h"

namespace fedprint
{

const std::vector<StudyTable>& studyTables();
std::vector<std::string> studyTableNames();

/// Throws InputError for an unknown name.
const StudyTable& studyTable(std::string_view name);

} // namespace fedprint
