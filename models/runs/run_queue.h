#pragma once

#include "models/runs/run_plan.h"
#include "simulation/analysis/search.h"

#include <QObject>
#include <QString>
#include <QTimer>

#include <set>

namespace fedprint
{

inline constexpr int mostWorkers = 1024;

/// A waiting or running job, as views see it.
struct QueuedRun {
    int id = 0;
    TrainingRequest request;
    QString label;
    bool running = false;
    bool cancelling = false;
    QString stage;
    double fraction = 0;
    std::optional<double> secondsLeft;
    std::shared_ptr<const Trace> partial; ///< The rounds so far; null before the first has ended.
};

/// Trains in background threads, a few runs at a time. Call it, and hear from it, on its own thread only.
class RunQueue : public QObject
{
    Q_OBJECT

public:
    explicit RunQueue(QObject* parent = nullptr);
    /// Cancels what is running and waits for it.
    ~RunQueue() override;

    /// The folder under XDG_CACHE_HOME, which a new queue uses.
    static std::string defaultCacheFolder();

    const RunOptions& options() const { return m_options; }
    /// For runs that start from now on.
    void setOptions(const RunOptions& options);
    /// Study::folder, for runs that start from now on.
    void setStudyFolder(const std::string& folder) { m_studyFolder = folder; }

    /// Skips a run that is queued already, unless it saves its model.
    void enqueue(std::vector<PlannedRun> planned);
    /// Starts at once, in place of any earlier search, as one job that trains its candidates in turn. Returns its id.
    int startSearch(const Scenario& scenario, const SearchSpace& space);
    /// Nothing more is heard of a cancelled job, even if it had just finished.
    void cancel(int id);
    void cancelAll();
    /// Cancels the runs that are not among `needed`. One that is under way goes on while a scenario that asked for it
    /// is among `scenarios`, since an undo may want it back.
    void keepOnly(const std::vector<PlannedRun>& needed, const std::set<ScenarioId>& scenarios);

    bool isSearching() const;
    bool isIdle() const { return m_jobs.empty(); }
    std::size_t size() const { return m_jobs.size(); }
    /// How many runs have ended since the queue was last idle.
    std::size_t ended() const { return m_ended; }
    /// Running ones first; at most `most`.
    std::vector<QueuedRun> runs(std::size_t most = SIZE_MAX) const;
    /// The job for a request, if there is one. Valid until control returns to the event loop.
    const QueuedRun* find(const TrainingRequest& request) const;

    /// Roughly how long the runs would take here, from the speed of this computer's earlier ones, if none is cached.
    /// Unknown for a dataset that is not a known one.
    std::optional<double> expectedSeconds(const std::vector<PlannedRun>& planned) const;
    /// What to tell the user before these runs start, such as that one may not fit in memory.
    std::vector<std::string> warnings(const std::vector<PlannedRun>& planned) const;

Q_SIGNALS:
    /// Runs came, went or made progress; about ten times a second at most while they run.
    void changed();
    void finished(const std::shared_ptr<const fedprint::Trace>& trace);
    /// After finished(), for a run that wrote its model.
    void modelSaved(const QString& file);
    void failed(const fedprint::Failure& failure);
    /// Something that does not stop training, such as a cache that cannot be written. Each is told once until idle.
    void warned(const QString& message);
    void searchChanged(const fedprint::Search& search, bool finished);
    void searchFailed(const fedprint::Failure& failure);
    void idle();

private:
    struct Job;

    void cancelIf(const std::function<bool(const Job&)>& unwanted);
    void warn(const std::string& message);
    void startJobs();
    void poll();
    void complete(int id);
    void settle();

    RunOptions m_options;
    std::string m_studyFolder;
    std::set<std::string> m_warnings;
    std::vector<std::unique_ptr<Job>> m_jobs;
    QTimer m_pollTimer;
    int m_nextId = 1;
    std::size_t m_ended = 0;
};

} // namespace fedprint
