#include "widgets/report/export_plan.h"

#include "models/base/files.h"
#include "models/registry/chart_registry.h"
#include "models/registry/study_tables.h"
#include "simulation/base/error.h"
#include "widgets/report/report_pdf.h"

namespace fedprint
{

ExportPlan planEverything(const ReportSource& source, const ExportOptions& options, const std::stop_token& stop)
{
    const Results& results = *source.results;
    ExportPlan plan;
    plan.files.push_back({QStringLiteral("report.pdf"),
                          [report = reportOf(source)](const QString& path) { writeReport(report, path); }});
    for (const NamedChart& named : namedCharts()) {
        if (stop.stop_requested())
            return plan;
        auto chart = std::make_shared<Chart>(named.build(results, {.outcome = source.outcome}));
        if (chart->isEmpty() && source.outcome)
            *chart = named.build(results, {});
        if (chart->isEmpty())
            continue;
        for (const char* suffix : {".png", ".svg", ".pdf", ".csv"})
            plan.files.push_back(
                {named.name + suffix, [chart, options](const QString& path) { exportChart(*chart, path, options); }});
    }
    for (const StudyTable& table : studyTables()) {
        if (stop.stop_requested())
            return plan;
        const QString fileName = QStringLiteral("table-%1.csv").arg(QString::fromStdString(table.name));
        try {
            if (const Table built = table.build(results); !built.rows.empty())
                plan.files.push_back({fileName, [csv = csvOf(built)](const QString& path) { writeFile(path, csv); }});
        } catch (const InputError& error) {
            plan.leftOut << QStringLiteral("%1: %2").arg(fileName, QString::fromUtf8(error.what()));
        }
    }
    return plan;
}

} // namespace fedprint
