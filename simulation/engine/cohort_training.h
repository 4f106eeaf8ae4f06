#pragma once

#include "simulation/engine/federation/round.h"
#include "simulation/engine/workers.h"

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
    CohortTraining(Workers& workers, const RoundRules& rules, const std::vector<std::vector<std::int32_t>>& rows,
                   const ServerState& before, RoundPlan plan);
    CohortTraining(const CohortTraining&) = delete;
    CohortTraining& operator=(const CohortTraining&) = delete;
    ~CohortTraining();

    const RoundPlan& plan() const { return m_plan; }
    double fractionDone() const;

    /// Waits, calling `tick` now and then, and takes the server's step.
    RoundResult finish(const std::function<void()>& tick);

private:
    struct Client;

    void admit();
    void takeTurn(int slot);
    Client& nextClient();
    void trainSlice(Client& client, Learner& learner);
    void addFinished(std::unique_lock<std::mutex>& lock);

    Workers& m_workers;
    const RoundRules& m_rules;
    const std::vector<std::vector<std::int32_t>>& m_rows;
    const RoundPlan m_plan;
    RoundSides m_sides;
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
