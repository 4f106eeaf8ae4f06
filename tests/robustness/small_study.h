#pragma once

#include "models/base/files.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "tests/support/cli.h"

#include <QSettings>
#include <QTemporaryDir>

#include <random>

namespace fedprint
{

/// A folder that holds a small table to train on, and is the home of this process and its children.
class TestHome : public QTemporaryDir
{
public:
    TestHome()
    {
        qputenv("XDG_CACHE_HOME", filePath("cache").toUtf8());
        qputenv("XDG_DATA_HOME", filePath("data").toUtf8());
        QSettings().clear();
        std::mt19937 rng(1);
        std::normal_distribution<double> noise;
        QByteArray rows = "x,y,z,label\n";
        for (int row = 0; row < 600; ++row) {
            for (int column = 0; column < 3; ++column)
                rows += QByteArray::number(noise(rng) + (row % 3 == column ? 2 : 0)) + ',';
            rows += QByteArray::number(row % 3) + '\n';
        }
        writeFile(filePath("table.csv"), rows);
    }

    QString cache() const { return filePath("cache/fedprint"); }

    Study study(std::vector<std::string> sets = {}, const std::vector<std::string>& sweeps = {}) const
    {
        Study study = newStudy();
        sets.insert(sets.begin(), {"training.dataset=" + filePath("table.csv").toStdString(), "training.model=mlp",
                                   "training.rounds=3", "training.clients=4"});
        applyAssignments(study.scenarios[0], sets, sweeps);
        return study;
    }

    QString saved(const QString& name, const Study& study) const
    {
        saveStudy(study, filePath(name));
        return filePath(name);
    }
};

inline QByteArray contentOf(const QString& path)
{
    return readFile(path, mostStudyBytes);
}

/// For a child that is to run beside the test. It is killed when the returned process is destroyed.
inline std::unique_ptr<QProcess> startCli(const QString& arguments)
{
    auto process = std::make_unique<QProcess>();
    process->start(builtProgram("fedprint-cli"), QProcess::splitCommand(arguments));
    return process;
}

inline constexpr int childPatience = 200000;

} // namespace fedprint
