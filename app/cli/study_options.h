#pragma once

#include "app/cli/command.h"
#include "simulation/analysis/results.h"
#include "simulation/trace/trainer.h"

// What the commands that work on a study share.
namespace fedprint
{

/// [STUDY], --set, --sweep, --add, --scenario, --baseline, --title, --description, and the run options.
void declareStudyOptions(QCommandLineParser& parser);

/// --workers, --device and --no-cache.
void declareRunOptions(QCommandLineParser& parser);

/// The study that the first positional argument names, or a new one, with the options applied. Throws InputError.
Study studyFrom(const QCommandLineParser& parser);

RunOptions runOptionsFrom(const QCommandLineParser& parser);

struct Completed {
    Results results;
    int exitStatus = ExitDone; ///< Not ExitDone if a case failed.
};

/// Trains what the study lacks and adds the traces to it. Progress, notes and failures go to standard error.
/// Throws if every case fails.
Completed complete(Study& study, const RunOptions& options);

} // namespace fedprint
