#include "models/cluster/cluster_monitor.h"

#include "models/document/study_document.h"

namespace fedprint
{

/// Remembers what is slow to find out about each job.
class ClusterMonitor::Watcher
{
public:
    WatchedJob inspect(const QString& folder, const RequestSet& wanted, bool thorough, Traces& found,
                       const std::stop_token& stop)
    {
        WatchedJob watched{.folder = folder};
        try {
            const ClusterJob& job = watched.job.emplace(folder);
            Memory& memory = m_memories[folder];
            if (memory.requests.empty())
                memory.requests = job.requestsByTask();
            // A job that has come to rest changes only when someone resubmits it, which gives it a new id.
            if (thorough || !memory.status || memory.status->isActive() || memory.slurmIds != job.slurmIds())
                memory.status = job.status(stop);
            memory.slurmIds = job.slurmIds();
            watched.status = *memory.status;
            for (const auto& [task, requests] : memory.requests) {
                const auto needed = std::ranges::count_if(requests, [&](auto& one) { return wanted.contains(one); });
                if (needed == 0 || stop.stop_requested())
                    continue;
                const std::size_t before = found.size();
                std::ranges::copy_if(job.finishedRuns(task), std::back_inserter(found),
                                     [&wanted](const auto& trace) { return wanted.contains(trace->request); });
                if (found.size() - before < static_cast<std::size_t>(needed)) {
                    watched.servesStudy = true;
                    // Its file may just have been set aside as damaged.
                    if (memory.status && memory.status->isDone())
                        memory.status.reset();
                }
            }
        } catch (const std::exception& error) {
            watched.status.problem = QString::fromUtf8(error.what());
        }
        return watched;
    }

private:
    struct Memory {
        std::map<int, RequestSet> requests;
        std::optional<JobStatus> status;
        QStringList slurmIds;
    };

    std::map<QString, Memory> m_memories;
};

ClusterMonitor::ClusterMonitor(StudyDocument& document, QObject* parent)
    : QObject(parent), m_document(document), m_watcher(std::make_unique<Watcher>())
{
    m_pool.setMaxThreadCount(1);
    // Often enough to follow, and seldom enough for a busy Slurm controller.
    m_timer.setInterval(std::chrono::seconds(15));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_looks == 0)
            poll({});
    });
    connect(&document, &StudyDocument::replaced, this, [this] { poll({}); });
    m_timer.start();
    poll({});
}

ClusterMonitor::~ClusterMonitor()
{
    // What the user has asked for is given a moment to reach Slurm.
    constexpr int graceMilliseconds = 5000;
    if (isBusy())
        m_pool.waitForDone(graceMilliseconds);
    m_stop.request_stop();
    m_pool.clear();
    m_pool.waitForDone();
}

void ClusterMonitor::refresh()
{
    poll([](const std::stop_token&) {});
}

void ClusterMonitor::submit(const ClusterOptions& options)
{
    poll([this, options, study = m_document.study(), path = m_document.path()](const std::stop_token& stop) {
        const QString folder = ClusterJob::submit(study, path, options, stop).folder();
        QMetaObject::invokeMethod(
            this, [this, folder] { Q_EMIT submitted(folder); }, Qt::QueuedConnection);
    });
}

void ClusterMonitor::resubmit(const QString& folder, const QStringList& options)
{
    poll([folder, options](const std::stop_token& stop) { ClusterJob(folder).resubmit(options, stop); });
}

void ClusterMonitor::cancel(const QString& folder)
{
    poll([folder](const std::stop_token& stop) { ClusterJob(folder).cancel(stop); });
}

void ClusterMonitor::adopt(const QString& folder)
{
    poll([folder](const std::stop_token&) { ClusterJob(folder).remember(); });
}

void ClusterMonitor::forget(const QString& folder)
{
    poll([folder](const std::stop_token&) { ClusterJob::forget(folder); });
}

void ClusterMonitor::poll(std::function<void(const std::stop_token&)> action)
{
    const bool asked = action != nullptr;
    ++m_looks;
    m_requests += asked;
    m_pool.start([this, asked, action = std::move(action), results = m_document.sharedResults()] {
        const std::stop_token stop = m_stop.get_token();
        QString failure;
        try {
            if (asked)
                action(stop);
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        const QStringList folders = ClusterJob::known();
        const RequestSet wanted = folders.isEmpty() ? RequestSet() : missingRequests(*results);
        std::vector<WatchedJob> jobs;
        Traces traces;
        for (const QString& folder : folders)
            if (!stop.stop_requested())
                jobs.push_back(m_watcher->inspect(folder, wanted, asked, traces, stop));
        const auto report = [this, asked, failure, jobs, traces] {
            --m_looks;
            m_requests -= asked;
            deliver(jobs, traces);
            if (!failure.isEmpty())
                Q_EMIT failed(failure);
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
    if (asked)
        Q_EMIT changed();
}

void ClusterMonitor::deliver(std::vector<WatchedJob> jobs, const Traces& traces)
{
    m_jobs = std::move(jobs);
    // The study may have moved on since it was looked at. A run that a smaller budget cut short is added only once.
    RequestSet wanted = traces.empty() ? RequestSet() : missingRequests(m_document.results());
    Traces fresh;
    for (const auto& trace : traces) {
        const auto isSame = [&trace](const auto& held) { return *held == *trace; };
        if (trace->ending != Ending::Stopped || std::ranges::none_of(m_document.study().traces, isSame))
            if (wanted.erase(trace->request) > 0)
                fresh.push_back(trace);
    }
    if (!fresh.empty())
        m_document.edit(tr("Add runs from the cluster"),
                        [&fresh](Study& study) { std::ranges::copy(fresh, std::back_inserter(study.traces)); });
    Q_EMIT changed();
}

} // namespace fedprint
