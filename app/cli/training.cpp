#include "app/cli/training.h"

#include "app/cli/command.h"
#include "models/base/format.h"
#include "models/measure/own_emissions.h"
#include "models/recovery/run_cache.h"
#include "models/runs/run_queue.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"

#include <QElapsedTimer>
#include <QEventLoop>

namespace fedprint
{

QStringList progressLines(const RunQueue& queue)
{
    QStringList lines;
    for (const QueuedRun& run : queue.runs()) {
        if (!run.running)
            break;
        QString line = QStringLiteral("[%1/%2] %3: %4, %5%")
                           .arg(QString::number(queue.ended() + 1), QString::number(queue.ended() + queue.size()),
                                run.label, run.stage, QString::number(qRound(run.fraction * 100)));
        if (run.secondsLeft)
            line += ", " + Cli::tr("about %1 left").arg(formatDuration(std::ceil(*run.secondsLeft)));
        lines << line;
    }
    return lines;
}

void runUntilIdle(RunQueue& queue, const std::function<void()>& enqueue, const TrainingWatch& watch)
{
    keepCacheWithinLimit(queue);
    QEventLoop loop;
    QElapsedTimer sinceStart;
    sinceStart.start();
    QElapsedTimer sinceProgress = sinceStart;
    QObject::connect(&queue, &RunQueue::changed, &loop, [&] {
        // Less often as time passes, so that a night's run does not fill its log.
        if (sinceProgress.hasExpired(std::clamp<qint64>(sinceStart.elapsed() / 10, 2000, 60000))) {
            sinceProgress.restart();
            for (const QString& line : progressLines(queue))
                tell(line.toStdString());
        }
        if (watch.progress)
            watch.progress(queue);
    });
    QObject::connect(&queue, &RunQueue::warned, [](const QString& message) { tell(message.toStdString()); });
    QObject::connect(&queue, &RunQueue::idle, &loop, &QEventLoop::quit);
    OwnEmissions emissions(queue);
    // Cancelling, unlike dying, leaves each run's checkpoint in the cache.
    platform::whileNotingInterrupts([&] {
        QTimer watchSignals;
        QObject::connect(&watchSignals, &QTimer::timeout, [&queue] {
            if (platform::wasInterrupted())
                queue.cancelAll();
        });
        watchSignals.start(50);
        enqueue();
        loop.exec();
    });
    tell(Cli::tr("Simulating emitted about %1.").arg(emissions.session().text()).toStdString());
    if (!platform::wasInterrupted())
        return;
    if (watch.interrupted)
        watch.interrupted();
    tell(queue.options().cacheFolder.empty()
             ? Text::tr("Interrupted.")
             : Text::tr("Interrupted. The same command goes on from where this one stopped."));
    platform::endAsInterrupted();
}

void trainPlanned(Study& study, std::vector<PlannedRun> planned, const RunOptions& options, const TrainingWatch& watch)
{
    RunQueue queue;
    queue.setOptions(options);
    queue.setStudyFolder(study.folder);
    for (const std::string& warning : queue.warnings(planned))
        tell(warning);
    if (const auto seconds = queue.expectedSeconds(planned); seconds && planned.size() > 1)
        tell(Cli::tr("%1 runs to train: about %2, less for those that are cached.")
                 .arg(QString::number(planned.size()), formatDuration(std::ceil(*seconds)))
                 .toStdString());
    QObject::connect(&queue, &RunQueue::finished, [&study](const auto& trace) { study.traces.push_back(trace); });
    QObject::connect(&queue, &RunQueue::failed,
                     [&study](const Failure& failure) { study.failures.push_back(failure); });
    runUntilIdle(
        queue, [&] { queue.enqueue(std::move(planned)); }, watch);
}

} // namespace fedprint
