#pragma once

#include "simulation/analysis/results.h"

#include <QString>

// The period that a total is for.
namespace fedprint
{

/// Whether any of the outcomes' totals is for a year of several runs, and not for one run.
bool coversAYear(const Results& results, const Outcome& outcome, const Outcome* other = nullptr);
/// "a year" or "in one run", to follow an amount.
QString periodText(const Results& results, const Outcome& outcome, const Outcome* other = nullptr);
/// The same for all of a study's totals.
QString studyPeriodText(const Results& results);

} // namespace fedprint
