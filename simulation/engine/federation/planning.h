#pragma once

#include "simulation/carbon/groups.h"
#include "simulation/engine/federation/server_state.h"
#include "simulation/trace/model_facts.h"

namespace fedprint
{

/// A client chosen for a round.
struct Member {
    std::int64_t client = 0;
    std::int64_t samples = 0; ///< That it holds and can train on: its weight in the average.
    std::int64_t steps = 0;   ///< That lead to an update which arrives; 0 when none does.
    bool faulty = false;
};

struct RoundPlan {
    std::int64_t round = 0;     ///< From 1.
    std::vector<Member> cohort; ///< In client order.
    std::vector<Work> work;     ///< For each member.
};

/// Decides who takes part in each round, how far each gets and what that costs. None of it depends on training.
class RoundPlanner
{
public:
    /// `held` is each client's number of samples; when centralised, the server's alone.
    RoundPlanner(TrainingRequest request, std::vector<std::int64_t> held, const ModelFacts& model, bool batchNorm,
                 double setupBytes, std::span<const NamedClient> named = {});

    ScheduleState firstSchedule() const;
    /// `loss` is the clients' mean training loss in the round just done, if any trained.
    ScheduleState nextSchedule(ScheduleState schedule, std::optional<double> loss) const;

    /// Notes what each client has downloaded. Tell it every round, earlier runs' included, before the next plan.
    void record(const std::vector<Work>& work);
    RoundPlan plan(std::int64_t round, const ScheduleState& schedule) const;

    /// Over all clients, as Member::samples counts them.
    std::int64_t totalSamples() const;
    /// Clients whose only sample batch norm cannot train on.
    std::int64_t loneClients() const;

private:
    std::int64_t usable(std::int64_t held) const { return m_batchNorm && held == 1 ? 0 : held; }
    const GroupSteering& steeringOf(std::int64_t client) const;
    double bytesDownFor(std::int64_t client) const;
    std::vector<std::int64_t> select(std::int64_t round, const ScheduleState& schedule) const;
    std::vector<std::int64_t> selectByCarbon(std::int64_t round, const ScheduleState& schedule) const;
    void cutShort(Work& work, std::int64_t round) const;

    TrainingRequest m_request;
    std::vector<std::int64_t> m_held;
    ModelFacts m_model;
    bool m_batchNorm;
    double m_setupBytes;
    GroupAssignment m_groups;
    std::vector<bool> m_faulty;
    std::vector<bool> m_setUp;
    std::int64_t m_changes = 0;                              ///< Rounds so far in which an update arrived.
    std::vector<std::optional<std::int64_t>> m_changesKnown; ///< Those before each client's last whole download.
};

} // namespace fedprint
