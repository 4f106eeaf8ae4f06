#pragma once

#include <QString>

#include <optional>

namespace fedprint
{

/// What `run --progress FILE` keeps in that file, for whoever watches from another machine.
struct TaskProgress {
    enum class State { Running, Done, Failed };

    State state = State::Running;
    int runs = 0; ///< That it had to train when it started.
    int runsDone = 0;
    double fraction = 0;
    QString message; ///< What it is doing, or why it failed.
};

/// Nothing when the file is missing or damaged.
std::optional<TaskProgress> readTaskProgress(const QString& path);

/// Throws InputError, naming the file.
void writeTaskProgress(const QString& path, const TaskProgress& progress);

} // namespace fedprint
