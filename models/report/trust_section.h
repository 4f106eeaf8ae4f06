#pragma once

#include "models/report/report.h"

namespace fedprint
{

/// The ranking of up to `most` outcomes with what each score rests on, then the pillars of `lead` in plain words.
std::vector<ReportBlock> trustSection(const Results& results, std::size_t lead, std::size_t most);

} // namespace fedprint
