#pragma once

#include "app/cli/command.h"
#include "app/cli/training.h"
#include "models/cluster/shards.h"

// What the commands that work on a study share.
namespace fedprint
{

/// [STUDY], --set, --sweep, --add, --scenario, --baseline, --title, --description, and the run options.
void declareStudyOptions(QCommandLineParser& parser);

/// --workers, --device, --no-cache and --train-again.
void declareRunOptions(QCommandLineParser& parser);
bool ignoresStoredRuns(const QCommandLineParser& parser);

/// The study that the first positional argument names, or a new one, with the options applied. Throws InputError.
Study studyFrom(const QCommandLineParser& parser);

/// Throws InputError, naming the option and listing the scenarios.
std::size_t scenarioNamed(const Study& study, const std::string& name, std::string_view option);

/// In a study from studyFrom(): the scenario that --add made or --scenario names, else the first.
std::size_t subjectScenario(const Study& study, const QCommandLineParser& parser);

/// --device as asked for, whether or not this computer has it.
Device deviceFrom(const QCommandLineParser& parser);
RunOptions runOptionsFrom(const QCommandLineParser& parser);

struct Completed {
    Results results;
    int exitStatus = ExitDone; ///< Not ExitDone if a case failed.
};

/// Trains what the study lacks and adds the traces to it. Progress, notes and failures go to standard error.
/// Throws if every case fails. With a shard, only its cases are trained and returned.
Completed complete(Study& study, const RunOptions& options, std::optional<Shard> shard = std::nullopt,
                   const TrainingWatch& watch = {});

/// --table, for one of studyTables().
void declareTableOption(QCommandLineParser& parser);

/// Saves a study that may have been read from the same file, and then never over another's change to that file.
class StudySaver
{
public:
    /// Make it before reading. `dropsRuns` if the study may lose runs that it was read with. Throws InputError at once
    /// if the file cannot be written.
    StudySaver(const QString& path, const QString& readFrom, bool dropsRuns = false);

    /// Whether it writes the file that was read.
    bool isInPlace() const { return m_digest.has_value(); }
    /// An unfinished study may take the place of no file, or of the same study with fewer runs.
    bool takesUnfinished() const { return m_takesUnfinished; }
    /// Throws InputError.
    void save(const Study& study);
    /// Saves for the last time, unless `status` is of bad input and the file would lose runs. False, with the reason
    /// on standard error, if the save failed or went to another file.
    bool finish(const Study& study, int status = ExitDone);
    /// Names the other file on standard error, if a save went to one.
    void tellOfConflict() const;

private:
    QString m_path;
    std::optional<QByteArray> m_digest;
    bool m_takesUnfinished = false;
    std::string m_conflict;
};

/// For --save, if it is given, of the study that the first positional argument names.
std::optional<StudySaver> saverFrom(const QCommandLineParser& parser);

} // namespace fedprint
