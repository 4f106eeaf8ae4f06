#include "models/runs/run_queue.h"

#include "models/runs/run_worker.h"
#include "simulation/base/error.h"
#include "simulation/trace/memory.h"

#include <QSettings>
#include <QStandardPaths>

namespace fedprint
{
namespace
{

QString speedKey(const TrainingSpec& spec, Device device)
{
    const QByteArray model = QByteArray::fromStdString(spec.model).toPercentEncoding();
    return QStringLiteral("speed/%1-%2").arg(static_cast<int>(device)).arg(QString::fromLatin1(model));
}

} // namespace

struct RunQueue::Job {
    QueuedRun run;
    PlannedRun plan;
    std::optional<SearchSpace> search; ///< For a search from the plan's one case.
    std::set<ScenarioId> askedBy;
    std::string modelFile;
    std::unique_ptr<RunWorker> worker;
    std::size_t mostSharing = 1; ///< The most runs that shared the cores with it, itself included.
};

RunQueue::RunQueue(QObject* parent) : QObject(parent), m_options{.cacheFolder = defaultCacheFolder()}
{
    m_pollTimer.setInterval(RunWorker::shareInterval);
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
        if (plan.modelFile.empty() && queued.contains(plan.request))
            continue;
        QueuedRun run{.id = m_nextId++, .request = plan.request, .label = QString::fromStdString(plan.label)};
        Job& job = *m_jobs.emplace_back(std::make_unique<Job>(Job{.run = std::move(run), .plan = std::move(plan)}));
        job.modelFile = job.plan.modelFile;
        for (const Scenario& one : job.plan.cases)
            job.askedBy.insert(one.id);
    }
    settle();
}

int RunQueue::startSearch(const Scenario& scenario, const SearchSpace& space)
{
    cancelIf([](const Job& job) { return job.search.has_value(); });
    // No case is trained by an estimate's request, so none mistakes this job for its own.
    const QueuedRun run{.id = m_nextId++,
                        .request = {.spec = {.source = Source::Estimate}},
                        .label = tr("Search for the lowest-carbon setting")};
    m_jobs.insert(m_jobs.begin(),
                  std::make_unique<Job>(Job{.run = run, .plan = {.cases = {scenario}}, .search = space}));
    settle();
    return run.id;
}

void RunQueue::cancelIf(const std::function<bool(const Job&)>& unwanted)
{
    std::erase_if(m_jobs, [&unwanted](const auto& job) { return !job->worker && unwanted(*job); });
    for (const auto& job : m_jobs) {
        if (job->worker && unwanted(*job)) {
            job->run.cancelling = true;
            job->worker->stop();
        }
    }
}

void RunQueue::cancel(int id)
{
    cancelIf([id](const Job& job) { return job.run.id == id; });
    settle();
}

void RunQueue::cancelAll()
{
    cancelIf([](const Job&) { return true; });
    settle();
}

void RunQueue::keepOnly(const std::vector<PlannedRun>& needed, const std::set<ScenarioId>& scenarios)
{
    RequestSet wanted;
    for (const PlannedRun& plan : needed)
        wanted.insert(plan.request);
    cancelIf([&](const Job& job) {
        const bool mayReturn =
            job.worker && std::ranges::any_of(job.askedBy, [&](ScenarioId id) { return scenarios.contains(id); });
        return !job.search && job.modelFile.empty() && !mayReturn && !wanted.contains(job.run.request);
    });
    settle();
}

bool RunQueue::isSearching() const
{
    return std::ranges::any_of(m_jobs, [](const auto& job) { return job->search && !job->run.cancelling; });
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
        if (const std::string warning =
                memoryWarning(withFilesLocated(plan.request.spec, m_studyFolder), m_options.workers, available);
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
        if (running.size() >= mostRunning && !job->search)
            break;
        if (job->worker || std::ranges::any_of(running, [&job](const Job* other) {
                return !job->search && differOnlyInRounds(other->run.request, job->run.request);
            }))
            continue;
        job->run.running = true;
        job->run.stage = tr("Starting");
        job->worker = std::make_unique<RunWorker>(std::move(job->plan), job->search, m_options, m_studyFolder,
                                                  [this, id = job->run.id] {
                                                      QMetaObject::invokeMethod(
                                                          this, [this, id] { complete(id); }, Qt::QueuedConnection);
                                                  });
        running.push_back(job.get());
    }
    for (Job* job : running)
        job->mostSharing = std::max(job->mostSharing, running.size());
}

void RunQueue::warn(const std::string& message)
{
    if (!message.empty() && m_warnings.insert(message).second)
        Q_EMIT warned(QString::fromStdString(message));
}

void RunQueue::poll()
{
    // Signals wait until after the loop, since a receiver may change the jobs.
    std::shared_ptr<const Search> search;
    std::vector<std::string> warnings;
    for (const auto& job : m_jobs) {
        if (!job->worker)
            continue;
        const RunWorker::State state = job->worker->state();
        if (!state.stage.empty())
            job->run.stage = QString::fromStdString(state.stage);
        job->run.fraction = state.fraction;
        job->run.secondsLeft = state.secondsLeft;
        job->run.partial = state.partial;
        warnings.insert(warnings.end(), state.warnings.begin(), state.warnings.end());
        if (state.search && !job->run.cancelling)
            search = state.search;
    }
    for (const std::string& warning : warnings)
        warn(warning);
    if (search)
        Q_EMIT searchChanged(*search, false);
    Q_EMIT changed();
}

void RunQueue::complete(int id)
{
    const auto place = std::ranges::find(m_jobs, id, [](const auto& one) { return one->run.id; });
    const std::unique_ptr<Job> job = std::move(*place);
    m_jobs.erase(place);
    ++m_ended;
    const RunWorker::State state = job->worker->state();
    if (state.flopsPerSecond && job->run.request.spec.fineTune == FineTune::All)
        QSettings().setValue(speedKey(job->run.request.spec, m_options.device),
                             *state.flopsPerSecond * static_cast<double>(job->mostSharing));
    for (const std::string& warning : state.warnings)
        warn(warning);
    if (job->run.cancelling)
        return settle();
    if (state.failure)
        Q_EMIT job->search ? searchFailed(*state.failure) : failed(*state.failure);
    else if (state.search)
        Q_EMIT searchChanged(*state.search, true);
    else if (state.trace)
        Q_EMIT finished(state.trace);
    if (state.trace && state.trace->ending != Ending::Diverged && !job->modelFile.empty())
        Q_EMIT modelSaved(QString::fromStdString(job->modelFile));
    settle();
}

void RunQueue::settle()
{
    startJobs();
    const bool wasBusy = m_pollTimer.isActive();
    if (isIdle()) {
        m_pollTimer.stop();
        m_ended = 0;
        m_warnings.clear();
    } else if (!wasBusy) {
        m_pollTimer.start();
    }
    if (isIdle() && wasBusy)
        Q_EMIT idle();
    Q_EMIT changed();
}

} // namespace fedprint
