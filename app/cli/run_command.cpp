#include "app/cli/study_options.h"
#include "models/study/study_file.h"
#include "models/tables/study_tables.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QDir>
#include <QFileInfo>

namespace fedprint
{
namespace
{

void declareRun(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addOptions({
        {"save", Cli::tr("Save the study, with its sweeps and traces."), "STUDY"},
        {"table", Cli::tr("The table to print: %1.").arg(QString::fromStdString(joined(studyTableNames()))), "NAME",
         "results"},
    });
}

int runStudy(const QCommandLineParser& parser)
{
    const StudyTable& table = studyTable(parser.value("table").toStdString());
    const RunOptions options = runOptionsFrom(parser);
    Study study = studyFrom(parser);
    const QString savePath = parser.value("save");
    if (parser.isSet("save") && !QFileInfo(savePath).dir().exists())
        throw InputError(fill(Text::tr("%1: cannot be written: its folder does not exist."), savePath.toStdString()));

    const Completed completed = complete(study, options);
    if (parser.isSet("save"))
        saveStudy(study, savePath);
    print(table.build(completed.results));
    return completed.exitStatus;
}

} // namespace

Command runCommand()
{
    return {.name = "run",
            .summary = Cli::tr("Train what a study needs, price it, and print a table as CSV."),
            .declare = declareRun,
            .run = runStudy,
            .mostArguments = 1};
}

} // namespace fedprint
