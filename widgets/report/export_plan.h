#pragma once

#include "models/report/report.h"
#include "widgets/charts/chart_export.h"

#include <functional>

namespace fedprint
{

struct PlannedExport {
    QString fileName;
    std::function<void(const QString& path)> write; ///< Call it on the GUI thread. Throws InputError.
};

struct ExportPlan {
    std::vector<PlannedExport> files;
    QStringList leftOut; ///< Each table that could not be made, with the reason.
};

/// The report, every chart that has something to show as PNG, SVG, PDF and CSV, and every table. It computes but
/// draws nothing, so any thread may call it. Throws InputError when nothing is priced.
ExportPlan planEverything(const ReportSource& source, const ExportOptions& options, const std::stop_token& stop = {});

} // namespace fedprint
