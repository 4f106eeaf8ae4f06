#pragma once

#include "app/cli/study_options.h"
#include "simulation/analysis/results.h"

#include <optional>

// What the commands that put outside figures into a study share.
namespace fedprint
{

/// --into, --scenario, --site, --set and --save.
void declareTargetOptions(QCommandLineParser& parser);

struct StudyTarget {
    StudySaver saver; ///< First, so that it is made before the study is read.
    Study study;
    std::size_t scenario = 0;
    int site = 0;       ///< As in SettingRef.
    QString path;       ///< Where to save.
    bool isNew = false; ///< It holds only the default scenario.
};

/// Absent unless --into or --save is given. Throws InputError.
std::optional<StudyTarget> targetFrom(const QCommandLineParser& parser);

void applySetOptions(Scenario& scenario, const QCommandLineParser& parser);
/// False, with the reason on standard error, unless the study is now at its path.
bool saveTarget(StudyTarget& target);

} // namespace fedprint
