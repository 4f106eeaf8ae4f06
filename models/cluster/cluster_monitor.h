#pragma once

#include "models/cluster/cluster_job.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace fedprint
{

class StudyDocument;

/// A job as it was last seen.
struct WatchedJob {
    QString folder;
    std::optional<ClusterJob> job; ///< Absent when the folder cannot be read; status.problem says why.
    JobStatus status;
    bool servesStudy = false; ///< The open study still lacks some of its runs.
};

/// Watches the user's cluster jobs in the background, and adds their finished runs to the open study where it lacks
/// them. Runs are matched by their training settings, so the study may be edited, renamed or reopened meanwhile.
class ClusterMonitor : public QObject
{
    Q_OBJECT

public:
    explicit ClusterMonitor(StudyDocument& document, QObject* parent = nullptr);
    /// The jobs go on.
    ~ClusterMonitor() override;

    const std::vector<WatchedJob>& jobs() const { return m_jobs; }
    /// Whether something that the user asked for is under way.
    bool isBusy() const { return m_requests > 0; }
    void setInterval(std::chrono::milliseconds interval) { m_timer.setInterval(interval); }

    // Each returns at once; failed() or changed() follows.
    void refresh();
    void submit(const ClusterOptions& options);
    void resubmit(const QString& folder, const QStringList& options = {});
    void cancel(const QString& folder);
    void adopt(const QString& folder);
    void forget(const QString& folder);

Q_SIGNALS:
    void changed();
    void submitted(const QString& folder);
    void failed(const QString& message);

private:
    class Watcher;

    /// Does `action` in the background, then reads every job's state. The timer passes no action.
    void poll(std::function<void(const std::stop_token&)> action);
    void deliver(std::vector<WatchedJob> jobs, const Traces& traces);

    StudyDocument& m_document;
    std::vector<WatchedJob> m_jobs;
    int m_requests = 0;
    int m_looks = 0;
    QTimer m_timer;
    std::unique_ptr<Watcher> m_watcher; ///< Used on the pool's one thread only.
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace fedprint
