#pragma once

#include "simulation/engine/cache.h"
#include "simulation/engine/cohort_training.h"
#include "simulation/engine/evaluation.h"
#include "simulation/engine/experiment.h"
#include "simulation/engine/work_tally.h"
#include "simulation/privacy/accountant.h"

#include <chrono>

namespace fedprint
{

/// One call of Trainer::train(). Whatever the cache holds, the observer hears of the same rounds and the result is the
/// same; the cache only decides how much of it is computed again.
class TrainingRun
{
public:
    TrainingRun(const TrainingRequest& request, const RunOptions& options, std::stop_token stop,
                const RunObserver& observer);

    Trace execute();

private:
    using Clock = std::chrono::steady_clock;

    std::optional<Trace> recall();
    void replay(const std::vector<Round>& rounds);
    void resume(std::vector<Round> known);
    void prepare();

    void trainRounds();
    void beginRound();
    void closeRound();
    void beginEvaluation();
    void awaitEvaluation();
    void settleRound();
    void saveCheckpoint();
    bool store(bool finished);
    Trace conclude();

    void report();
    void showProgress();
    bool hasEnded() const { return m_state.round >= m_lastRound || m_trace.ending == Ending::Diverged; }
    /// The trace as the caller asked for it: cached ones carry the rounds of the run that made them.
    Trace delivered(Trace trace);

    std::stop_token m_stop;
    const RunObserver& m_observer;
    Progress m_progress;
    TrainingExperiment m_experiment;
    const TrainingSpec& m_spec;
    PoolShare m_share;
    RunCache m_cache;
    Trace m_trace;
    RoundPlanner m_planner;
    RoundRules m_rules;
    std::optional<PrivacyAccountant> m_accountant;
    std::optional<Workers> m_workers;
    std::optional<WorkTally> m_tally;

    ServerState m_state; ///< After the trace's last round.
    std::int64_t m_lastRound;
    std::size_t m_reportedRounds = 0;
    std::optional<Evaluated> m_evaluated; ///< Of m_state.
    std::int64_t m_checkpointRound = 0;
    bool m_warnedOfCache = false;
    Clock::time_point m_checkpointTime = Clock::now();

    // Last, as their tasks use the rest.
    std::optional<Evaluation> m_evaluation;
    std::optional<CohortTraining> m_training;
};

} // namespace fedprint
