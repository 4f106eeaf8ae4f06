#pragma once

#include "models/runs/run_plan.h"
#include "simulation/analysis/search.h"
#include "simulation/trace/time_left.h"

#include <chrono>
#include <mutex>
#include <thread>

namespace fedprint
{

/// The thread of one job of the run queue, and what it shares with the queue. As a Trainer it stands between the job
/// and the engine, to find the study's files and to pass on progress and warnings.
class RunWorker : private Trainer
{
public:
    static constexpr std::chrono::milliseconds shareInterval{100};

    struct State {
        std::string stage;
        double fraction = 0;
        std::optional<double> secondsLeft;
        std::shared_ptr<const Trace> partial;
        std::optional<double> flopsPerSecond;
        std::vector<std::string> warnings;
        std::shared_ptr<const Search> search;
        std::shared_ptr<const Trace> trace;
        std::optional<Failure> failure;
    };

    /// Trains the plan or, with `search`, searches from its first case. Calls `done` on its own thread.
    RunWorker(PlannedRun plan, std::optional<SearchSpace> search, RunOptions options, std::string studyFolder,
              std::function<void()> done);

    void stop() { m_thread.request_stop(); }
    State state() const;

private:
    using Clock = std::chrono::steady_clock;

    Trace train(const TrainingRequest& request, const RunOptions& options, std::stop_token stop,
                const RunObserver& observer) override;
    std::string deviceProblem(Device device) const override { return trainer().deviceProblem(device); }

    void work(const std::optional<SearchSpace>& search, RunOptions options, const std::stop_token& stop);
    void onProgress(const std::string& stage, double fraction);
    bool onRound(const Trace& trace);

    const PlannedRun m_plan;
    const std::string m_studyFolder;
    mutable std::mutex m_mutex;
    State m_state;
    const Clock::time_point m_start = Clock::now();
    TimeLeft m_timeLeft;
    Clock::time_point m_lastShared;
    std::optional<std::pair<Clock::time_point, double>> m_firstRound;
    std::jthread m_thread; // Last, so that it starts after the other members and ends before them.
};

} // namespace fedprint
