#pragma once

#include "simulation/engine/aggregation.h"
#include "simulation/engine/workshop.h"

#include <atomic>
#include <mutex>

namespace fedprint
{

/// One round's local training, under way on the pool from the moment it is made.
///
/// Only a bounded window of clients is open at a time, and their updates are added in client order. A client trains in
/// slices of a fixed length, which any worker may take, so that five clients keep two workers busy to the end.
class CohortTraining
{
public:
    static constexpr int Priority = 1;

    /// `rows` holds each client's samples. All but the state and the plan must outlive it.
    CohortTraining(Workshop& workshop, const AggregationRules& rules,
                   const std::vector<std::vector<std::int32_t>>& rows, const ServerState& before, RoundPlan plan);
    CohortTraining(const CohortTraining&) = delete;
    CohortTraining& operator=(const CohortTraining&) = delete;
    ~CohortTraining();

    const RoundPlan& plan() const { return m_plan; }
    double fractionDone() const;

    struct Outcome : Aggregator::Outcome {
        std::optional<double> loss; ///< The mean over all steps, if any was taken.
    };
    /// Waits, calling `tick` now and then, and takes the server's step.
    Outcome finish(const std::function<void()>& tick);

private:
    struct Client;

    void admit();
    void takeTurn(int slot);
    Client& nextClient();
    void trainSlice(Client& client, Learner& learner);
    void addFinished(std::unique_lock<std::mutex>& lock);

    Workshop& m_workshop;
    const AggregationRules& m_rules;
    const std::vector<std::vector<std::int32_t>>& m_rows;
    const RoundPlan m_plan;
    Aggregator m_aggregator;
    std::int64_t m_steps = 0;
    std::atomic<std::int64_t> m_stepsDone = 0;

    std::mutex m_mutex;
    std::deque<std::unique_ptr<Client>> m_open;
    std::size_t m_nextMember = 0;
    bool m_adding = false;
    double m_lossSum = 0;
    TaskGroup m_tasks;
};

} // namespace fedprint
