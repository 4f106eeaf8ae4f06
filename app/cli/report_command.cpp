#include "app/cli/lead_options.h"
#include "app/cli/study_options.h"
#include "models/base/files.h"
#include "simulation/base/error.h"
#include "widgets/report/export_plan.h"
#include "widgets/report/report_pdf.h"

#include <QDir>

namespace fedprint
{
namespace
{

void declareReport(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addOptions({
        {{"o", "output"}, Cli::tr("The PDF file to write."), "FILE.pdf"},
        {"everything", Cli::tr("Write the report, every chart and every table into this folder."), "FOLDER"},
        {"author", Cli::tr("Who the report is from."), "TEXT"},
        {"date", Cli::tr("The date, as it is to be printed; by default, today's."), "TEXT"},
    });
    declareLeadOptions(parser);
}

void checkDestinations(const QCommandLineParser& parser)
{
    if (!parser.isSet("output") && !parser.isSet("everything"))
        throw InputError(Cli::tr("Say where to write: -o FILE.pdf, or --everything FOLDER.").toStdString());
    if (const QString path = parser.value("output"); parser.isSet("output")) {
        if (!path.endsWith(".pdf", Qt::CaseInsensitive))
            throw InputError(Cli::tr("%1: the name must end in .pdf.").arg(path).toStdString());
        checkExportPath(path);
    }
    if (const QString folder = parser.value("everything");
        parser.isSet("everything") && (folder.isEmpty() || !QDir().mkpath(folder)))
        throw InputError(Cli::tr("--everything %1: the folder cannot be made.").arg(folder).toStdString());
    if (parser.isSet("everything"))
        requireWritable(QDir(parser.value("everything")).filePath("report.pdf"));
}

int runReport(const QCommandLineParser& parser)
{
    const RunOptions options = runOptionsFrom(parser);
    Study study = studyFrom(parser);
    const std::optional<std::size_t> lead = leadFrom(parser, evaluate(study));
    checkDestinations(parser);
    Completed completed = complete(study, options);
    const ReportSource source{std::make_shared<const Results>(std::move(completed.results)),
                              QString::fromStdString(study.title),
                              QString::fromStdString(study.description),
                              lead,
                              parser.value("author"),
                              parser.value("date")};
    if (parser.isSet("output"))
        writeReport(reportOf(source), parser.value("output"));
    if (parser.isSet("everything")) {
        const ExportPlan plan = planEverything(source, {});
        for (const PlannedExport& file : plan.files)
            file.write(QDir(parser.value("everything")).filePath(file.fileName));
        for (const QString& reason : plan.leftOut)
            tell(reason.toStdString());
    }
    return completed.exitStatus;
}

} // namespace

Command reportCommand()
{
    return {.name = "report",
            .summary = Cli::tr("Write a study's verdict, charts, working and sources as a PDF."),
            .declare = declareReport,
            .run = runReport,
            .mostArguments = 1,
            .draws = true};
}

} // namespace fedprint
