#pragma once

#include "simulation/analysis/results.h"

#include <QByteArray>
#include <QString>

namespace fedprint
{

inline constexpr int studyFormatVersion = 2;
inline constexpr qint64 mostStudyBytes = 1000000000;
inline constexpr std::size_t mostStudyCases = 1000000;

/// Throws InputError when the scenarios together have more cases than a study may.
void requireCasesFit(const Study& study);

/// The study as JSON, with the traces that its cases use. Throws InputError for one too large to be opened again.
/// Given the `path` that it is for, it says where its files are if they are not beside that.
QByteArray studyToBytes(const Study& study, const QString& path = {});

/// Throws InputError, naming the scenario and key at fault.
Study studyFromBytes(const QByteArray& bytes);

/// Reads a file, or a shipped study named `example:NAME`. Throws InputError, naming the file.
Study loadStudy(const QString& path);

/// Atomic. Throws InputError, naming the file.
void saveStudy(const Study& study, const QString& path);

/// One default scenario, with its catalogue figures.
Study newStudy();

/// Appends scenarios, each with an identity, a colour and a name that no other has.
void addScenarios(Study& study, std::vector<Scenario> scenarios);

/// The same for one. Returns its index.
std::size_t addScenario(Study& study, Scenario scenario);

struct Example {
    QString path; ///< `example:NAME`
    QString title;
    QString summary;
};

/// Our own questions first, then the papers'.
std::vector<Example> examples();
bool isExample(const QString& path);

} // namespace fedprint
