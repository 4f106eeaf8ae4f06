#pragma once

#include "app/cli/command.h"
#include "simulation/analysis/results.h"

#include <optional>

// What the commands that put outside figures into a study share.
namespace fedprint
{

/// --into, --scenario, --site, --set and --save.
void declareTargetOptions(QCommandLineParser& parser);

struct StudyTarget {
    Study study;
    std::size_t scenario = 0;
    int site = 0;       ///< As in SettingRef.
    QString path;       ///< Where to save.
    bool isNew = false; ///< It holds only the default scenario.
};

/// Absent unless --into or --save is given. Throws InputError.
std::optional<StudyTarget> targetFrom(const QCommandLineParser& parser);

void applySetOptions(Scenario& scenario, const QCommandLineParser& parser);
void saveTarget(const StudyTarget& target);

/// Absent if not given. Throws InputError, naming the option.
std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name);

} // namespace fedprint
