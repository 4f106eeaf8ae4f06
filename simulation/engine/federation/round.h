#pragma once

#include "simulation/engine/federation/planning.h"
#include "simulation/strategies/strategy.h"

#include <numbers>

namespace fedprint
{

/// What stays the same in every round of a run.
struct RoundRules {
    TrainingSpec spec;
    Architecture model;
    std::int64_t totalSamples = 0; ///< Over all clients, chosen or not.
    double noiseMultiplier = 0;    ///< Under differential privacy.

    bool personalHeads() const { return spec.mode == Mode::Federated && spec.personalisation; }
    /// The first values of the state: the parameters that clients and server exchange.
    std::size_t sharedParameters() const
    {
        return static_cast<std::size_t>(personalHeads() ? model.headOffset : model.parameters);
    }
    /// Of the learning rate, in a round counted from 1. The cosine is PyTorch's CosineAnnealingLR, stepped once a
    /// round.
    float rateShare(std::int64_t round) const
    {
        const double done = static_cast<double>(round - 1) / static_cast<double>(spec.rounds);
        return spec.rateSchedule == RateSchedule::Cosine
                   ? static_cast<float>((1 + std::cos(std::numbers::pi * done)) / 2)
                   : 1;
    }
};

/// What a member of the cohort is left with after its training.
struct Upload {
    std::size_t member = 0;
    std::vector<float> update;         ///< The change to the state, its counters aside, and then the strategy's report.
    std::vector<std::uint64_t> masked; ///< In place of the update, under secure aggregation.
    bool finite = true;
    SharedValues personal; ///< This, the strategy's memory and what top-k left unsent stay with the client.
    SharedValues memory;
    SharedValues unsent;
};

/// What the members of a round do around their training. Any thread may call it.
class ClientSide
{
public:
    virtual ~ClientSide() = default;

    /// The state that a member starts from.
    virtual SharedValues start(std::size_t member) const = 0;
    virtual LocalObjective objective(std::size_t /*member*/) const { return {}; }
    /// `gradientSum` is over all its steps, and is only kept where the objective has a correction.
    virtual Upload upload(std::size_t member, std::vector<float> trained, std::span<const float> gradientSum) const = 0;
};

struct RoundResult {
    ServerState state; ///< Its schedule is left to the planner.
    bool idle = false; ///< Nothing arrived and the model is as it was.
    bool finite = true;
    std::optional<double> loss; ///< The mean over all steps, if any was taken.
};

/// What becomes of the members' uploads.
class ServerSide
{
public:
    virtual ~ServerSide() = default;

    /// Call it in the members' order, so that a sum's rounding is always the same.
    virtual void add(Upload upload) = 0;
    /// Call it once.
    virtual RoundResult finish() = 0;
};

struct RoundSides {
    std::unique_ptr<const ClientSide> clients;
    std::unique_ptr<ServerSide> server;
};

// The rules and the plan must outlive the result.
RoundSides federatedRound(const RoundRules& rules, const ServerState& before, const RoundPlan& plan,
                          std::stop_token stop = {});
/// Centralised or local-only training, where nothing is exchanged.
RoundSides separateRound(const RoundRules& rules, const ServerState& before, const RoundPlan& plan);

inline bool allFinite(std::span<const float> values)
{
    int faults = 0;
    for (const float value : values)
        faults |= std::abs(value) <= std::numeric_limits<float>::max() ? 0 : 1;
    return faults == 0;
}

} // namespace fedprint
