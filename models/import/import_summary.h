#pragma once

#include "models/base/table.h"
#include "models/import/site_import.h"

// What was understood of a file, for the command line and for the preview.
namespace fedprint
{

/// The curves of the best kind that the file has: loss alone is of no interest beside an accuracy.
std::vector<Curve> leadingCurves(const Imported& imported);

Table curveTable(const std::vector<Curve>& curves);
Table measuredRunTable(const std::vector<MeasuredRun>& runs);
Table siteTable(const std::vector<MatchedSite>& sites);
Table intensityTable(const std::vector<IntensitySeries>& series);

/// "emissions.csv (CodeCarbon emissions)": for the ledger and a trace's origin.
std::string originOf(const Imported& imported);

/// One sentence each.
QString summaryOf(const Imported& imported);
QString summaryOf(const Curve& curve);
QString summaryOf(const IntensitySeries& series);

} // namespace fedprint
