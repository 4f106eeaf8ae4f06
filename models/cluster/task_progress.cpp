#include "models/cluster/task_progress.h"

#include "models/base/files.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace fedprint
{
namespace
{

QStringList progressStateIds()
{
    return {"running", "done", "failed"};
}

} // namespace

std::optional<TaskProgress> readTaskProgress(const QString& path)
{
    constexpr qint64 mostProgressBytes = 100000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonDocument json = QJsonDocument::fromJson(file.read(mostProgressBytes));
    const qsizetype state = progressStateIds().indexOf(json["state"].toString());
    if (state < 0)
        return std::nullopt;
    return TaskProgress{.state = static_cast<TaskProgress::State>(state),
                        .runs = json["runs"].toInt(),
                        .runsDone = json["runs_done"].toInt(),
                        .fraction = std::clamp(json["fraction"].toDouble(), 0.0, 1.0),
                        .message = json["message"].toString()};
}

void writeTaskProgress(const QString& path, const TaskProgress& progress)
{
    const QJsonObject json{{"state", progressStateIds().at(static_cast<qsizetype>(progress.state))},
                           {"runs", progress.runs},
                           {"runs_done", progress.runsDone},
                           {"fraction", progress.fraction},
                           {"message", progress.message}};
    writeFile(path, QJsonDocument(json).toJson());
}

} // namespace fedprint
