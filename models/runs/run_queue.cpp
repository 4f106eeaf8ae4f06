#include "models/runs/run_queue.h"

#include "simulation/base/error.h"
#include "simulation/scenario/figures_json.h"
#include "simulation/trace/memory.h"

#include <QSettings>
#include <QStandardPaths>

#include <chrono>
#include <mutex>
#include <set>
#include <thread>

namespace fedprint
{
namespace
{

using RunClock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds pollInterval(100);

double secondsSince(RunClock::time_point start)
{
    return std::chrono::duration<double>(RunClock::now() - start).count();
}

QString speedKey(const TrainingSpec& spec, Device device)
{
    const QByteArray model = QByteArray::fromStdString(std::string(modelId(spec.model))).toPercentEncoding();
    return QStringLiteral("speed/%1-%2").arg(static_cast<int>(device)).arg(QString::fromLatin1(model));
}

/// One run's thread, and what it shares with the queue.
class Worker
{
public:
    struct State {
        std::string stage;
        double fraction = 0;
        std::optional<double> secondsLeft;
        std::shared_ptr<const Trace> partial;
        std::optional<double> flopsPerSecond;
        std::shared_ptr<const Trace> trace;
        std::optional<Failure> failure;
    };

    Worker(PlannedRun plan, RunOptions options, std::function<void()> done)
        : m_plan(std::move(plan)), m_options(std::move(options)),
          m_thread([this, done = std::move(done)](const std::stop_token& stop) {
              train(stop);
              done();
          })
    {
    }

    void stop() { m_thread.request_stop(); }

    State state() const
    {
        const std::lock_guard lock(m_mutex);
        return m_state;
    }

private:
    void train(const std::stop_token& stop)
    {
        const RunObserver observer{
            .progress = [this](const std::string& stage, double fraction) { onProgress(stage, fraction); },
            .round = [this](const Trace& trace) { return onRound(trace); }};
        std::shared_ptr<const Trace> trace;
        std::optional<Failure> failure;
        try {
            trace = std::make_shared<const Trace>(trainer().train(m_plan.request, m_options, stop, observer));
        } catch (const Cancelled&) {
            return;
        } catch (const InputError& error) {
            failure = Failure{m_plan.request, error.what(), true};
        } catch (const std::exception& error) {
            failure = Failure{m_plan.request, error.what(), false};
        }
        const std::lock_guard lock(m_mutex);
        m_state.trace = trace;
        m_state.failure = failure;
    }

    void onProgress(const std::string& stage, double fraction)
    {
        const std::lock_guard lock(m_mutex);
        // A new stage has its own pace, and a continued run does not start from 0.
        if (stage != m_state.stage) {
            m_stageStart = RunClock::now();
            m_stageStartFraction = fraction;
            m_state.stage = stage;
            m_state.secondsLeft.reset();
        }
        m_state.fraction = fraction;
        const double elapsed = secondsSince(m_stageStart);
        if (elapsed > 0.3 && fraction > m_stageStartFraction)
            m_state.secondsLeft = elapsed * (1 - fraction) / (fraction - m_stageStartFraction);
    }

    bool onRound(const Trace& trace)
    {
        // Copying the trace after each of thousands of quick rounds would take longer than training them.
        if (!m_firstRound || RunClock::now() - m_lastShared >= pollInterval) {
            m_lastShared = RunClock::now();
            auto partial = std::make_shared<const Trace>(trace);
            const double flops = trainingFlops(trace);
            if (!m_firstRound)
                m_firstRound = {m_lastShared, flops};
            const std::lock_guard lock(m_mutex);
            m_state.partial = std::move(partial);
            if (flops > m_firstRound->second)
                m_state.flopsPerSecond = (flops - m_firstRound->second) / secondsSince(m_firstRound->first);
        }
        return !std::ranges::all_of(m_plan.cases, [&trace](const Scenario& one) { return spendsBudget(trace, one); });
    }

    const PlannedRun m_plan;
    const RunOptions m_options;
    mutable std::mutex m_mutex;
    State m_state;
    RunClock::time_point m_stageStart;
    double m_stageStartFraction = 0;
    RunClock::time_point m_lastShared;
    std::optional<std::pair<RunClock::time_point, double>> m_firstRound;
    std::jthread m_thread; // Last, so that it starts after the other members and ends before them.
};

} // namespace

struct RunQueue::Job {
    QueuedRun run;
    PlannedRun plan;
    std::unique_ptr<Worker> worker;
    std::size_t mostSharing = 1; ///< The most runs that shared the cores with it, itself included.
};

RunQueue::RunQueue(QObject* parent) : QObject(parent), m_options{.cacheFolder = defaultCacheFolder()}
{
    m_pollTimer.setInterval(pollInterval);
    connect(&m_pollTimer, &QTimer::timeout, this, &RunQueue::poll);
}

RunQueue::~RunQueue()
{
    for (const auto& job : m_jobs)
        if (job->worker)
            job->worker->stop();
    m_jobs.clear();
}

std::string RunQueue::defaultCacheFolder()
{
    return (QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/fedprint").toStdString();
}

void RunQueue::setOptions(const RunOptions& options)
{
    m_options = options;
}

void RunQueue::enqueue(std::vector<PlannedRun> planned)
{
    RequestSet queued;
    for (const auto& job : m_jobs)
        if (!job->run.cancelling)
            queued.insert(job->run.request);
    for (PlannedRun& plan : planned) {
        if (queued.contains(plan.request))
            continue;
        QueuedRun run{.id = m_nextId++, .request = plan.request, .label = QString::fromStdString(plan.label)};
        m_jobs.push_back(std::make_unique<Job>(Job{.run = std::move(run), .plan = std::move(plan)}));
    }
    settle();
}

void RunQueue::cancel(int id)
{
    const auto job = std::ranges::find(m_jobs, id, [](const auto& one) { return one->run.id; });
    if (job == m_jobs.end())
        return;
    if ((*job)->worker) {
        (*job)->run.cancelling = true;
        (*job)->worker->stop();
    } else {
        m_jobs.erase(job);
    }
    settle();
}

void RunQueue::cancelAll()
{
    std::erase_if(m_jobs, [](const auto& job) { return !job->worker; });
    for (const auto& job : m_jobs) {
        job->run.cancelling = true;
        job->worker->stop();
    }
    settle();
}

void RunQueue::keepWaiting(const std::vector<PlannedRun>& needed)
{
    RequestSet wanted;
    for (const PlannedRun& plan : needed)
        wanted.insert(plan.request);
    const auto superseded = [&wanted](const auto& job) { return !job->worker && !wanted.contains(job->run.request); };
    if (std::erase_if(m_jobs, superseded) > 0)
        settle();
}

std::vector<QueuedRun> RunQueue::runs(std::size_t most) const
{
    std::vector<QueuedRun> runs;
    for (const bool running : {true, false})
        for (const auto& job : m_jobs)
            if (job->run.running == running && runs.size() < most)
                runs.push_back(job->run);
    return runs;
}

const QueuedRun* RunQueue::find(const TrainingRequest& request) const
{
    const auto job = std::ranges::find_if(m_jobs, [&request](const auto& one) { return one->run.request == request; });
    return job == m_jobs.end() ? nullptr : &(*job)->run;
}

std::optional<double> RunQueue::expectedSeconds(const std::vector<PlannedRun>& planned) const
{
    // Until a run has been timed here: what a laptop's core sustains on these models, as an assumption.
    constexpr double assumedFlopsPerCore = 30e9;
    const QSettings stored;
    double seconds = 0;
    std::set<std::string> embedded;
    for (const PlannedRun& plan : planned) {
        Scenario scenario = plan.cases.front();
        scenario.training.source = Source::Estimate;
        scenario.estimate = {};
        try {
            const double assumed = assumedFlopsPerCore * workerCount(m_options.workers);
            const double speed = stored.value(speedKey(plan.request.spec, m_options.device), assumed).toDouble();
            const Trace work = estimateTrace(scenario);
            if (plan.request.spec.fineTune == FineTune::Head) {
                // This computer passes each sample through the frozen layers once, for all runs.
                if (embedded.insert(plan.request.spec.dataset).second)
                    seconds +=
                        (work.data.trainSamples + work.data.testSamples) * work.model.forwardFlopsPerSample / assumed;
                seconds +=
                    trainingFlops(work) * (1 - work.model.forwardFlopsPerSample / work.model.flopsPerSample) / assumed;
            } else {
                seconds += trainingFlops(work) / (speed > 0 ? speed : assumed);
            }
        } catch (const InputError&) {
            return std::nullopt;
        }
    }
    return seconds;
}

std::vector<std::string> RunQueue::warnings(const std::vector<PlannedRun>& planned) const
{
    constexpr std::size_t mostWarnings = 3;
    const double available = availableMemory();
    std::vector<std::string> found;
    for (const PlannedRun& plan : planned)
        if (const std::string warning = memoryWarning(plan.request.spec, m_options.workers, available);
            !warning.empty() && found.size() < mostWarnings)
            found.push_back(plan.label + ": " + warning);
    return found;
}

void RunQueue::startJobs()
{
    // One run keeps the pool busy only with enough clients a round, so a few share it.
    const auto mostRunning = static_cast<std::size_t>(std::clamp(workerCount(m_options.workers), 1, 4));
    std::vector<Job*> running;
    for (const auto& job : m_jobs)
        if (job->worker)
            running.push_back(job.get());
    for (const auto& job : m_jobs) {
        if (running.size() >= mostRunning)
            break;
        if (job->worker || std::ranges::any_of(running, [&job](const Job* other) {
                return differOnlyInRounds(other->run.request, job->run.request);
            }))
            continue;
        job->run.running = true;
        job->run.stage = tr("Starting");
        job->worker = std::make_unique<Worker>(std::move(job->plan), m_options, [this, id = job->run.id] {
            QMetaObject::invokeMethod(
                this, [this, id] { complete(id); }, Qt::QueuedConnection);
        });
        running.push_back(job.get());
    }
    for (Job* job : running)
        job->mostSharing = std::max(job->mostSharing, running.size());
}

void RunQueue::poll()
{
    for (const auto& job : m_jobs) {
        if (!job->worker)
            continue;
        const Worker::State state = job->worker->state();
        if (!state.stage.empty())
            job->run.stage = QString::fromStdString(state.stage);
        job->run.fraction = state.fraction;
        job->run.secondsLeft = state.secondsLeft;
        job->run.partial = state.partial;
    }
    Q_EMIT changed();
}

void RunQueue::complete(int id)
{
    const auto place = std::ranges::find(m_jobs, id, [](const auto& one) { return one->run.id; });
    const std::unique_ptr<Job> job = std::move(*place);
    m_jobs.erase(place);
    ++m_ended;
    const Worker::State state = job->worker->state();
    if (state.flopsPerSecond && job->run.request.spec.fineTune == FineTune::All)
        QSettings().setValue(speedKey(job->run.request.spec, m_options.device),
                             *state.flopsPerSecond * static_cast<double>(job->mostSharing));
    if (state.trace)
        Q_EMIT finished(state.trace);
    else if (state.failure && !job->run.cancelling)
        Q_EMIT failed(*state.failure);
    settle();
}

void RunQueue::settle()
{
    startJobs();
    const bool wasBusy = m_pollTimer.isActive();
    if (isIdle()) {
        m_pollTimer.stop();
        m_ended = 0;
    } else if (!wasBusy) {
        m_pollTimer.start();
    }
    if (isIdle() && wasBusy)
        Q_EMIT idle();
    Q_EMIT changed();
}

} // namespace fedprint
