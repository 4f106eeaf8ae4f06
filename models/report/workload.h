#pragma once

#include "simulation/analysis/results.h"

#include <QStringList>

// What was priced, in words for a reader who has not seen the settings. A value left at its default says so.
namespace fedprint
{

struct WorkloadItem {
    QString label;
    QString text;
};

/// The same items, in the same order, for every priced result.
std::vector<WorkloadItem> workloadOf(const Result& result);

/// The mode, model, sites and places in a line or two.
QString setUpText(const Result& result);

} // namespace fedprint
