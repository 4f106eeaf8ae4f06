#include "app/cli/training.h"

#include "app/cli/command.h"
#include "models/base/format.h"
#include "models/measure/own_emissions.h"
#include "models/recovery/run_cache.h"
#include "models/runs/run_queue.h"
#include "simulation/base/text.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <atomic>
#include <csignal>

namespace fedprint
{
namespace
{

std::atomic<int> caughtSignal = 0;

/// While it lives, the first such signal is only noted; a second ends the program at once.
class InterruptCatcher
{
public:
    explicit InterruptCatcher(int signal) : m_signal(signal)
    {
        sigaction(signal, nullptr, &m_previous);
        SignalAction noting{};
        noting.sa_handler = [](int caught) { caughtSignal = caught; };
        noting.sa_flags = SA_RESTART | SA_RESETHAND;
        if (m_previous.sa_handler != SIG_IGN)
            sigaction(signal, &noting, nullptr);
    }
    InterruptCatcher(const InterruptCatcher&) = delete;
    InterruptCatcher& operator=(const InterruptCatcher&) = delete;
    ~InterruptCatcher() { sigaction(m_signal, &m_previous, nullptr); }

private:
    using SignalAction = struct sigaction;

    int m_signal;
    SignalAction m_previous{};
};

} // namespace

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
    {
        // Cancelling, unlike dying, leaves each run's checkpoint in the cache.
        const InterruptCatcher interrupts{SIGINT};
        const InterruptCatcher terminations{SIGTERM};
        QTimer watchSignals;
        QObject::connect(&watchSignals, &QTimer::timeout, [&queue] {
            if (caughtSignal != 0)
                queue.cancelAll();
        });
        watchSignals.start(50);
        enqueue();
        loop.exec();
    }
    tell(Cli::tr("Simulating emitted about %1.").arg(emissions.session().text()).toStdString());
    if (caughtSignal == 0)
        return;
    if (watch.interrupted)
        watch.interrupted();
    tell(queue.options().cacheFolder.empty()
             ? Text::tr("Interrupted.")
             : Text::tr("Interrupted. The same command goes on from where this one stopped."));
    std::raise(caughtSignal);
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
