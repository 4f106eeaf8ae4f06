#pragma once

#include "simulation/engine/planning.h"
#include "simulation/privacy/secure_sum.h"

namespace fedprint
{

/// What stays the same in every round's aggregation.
struct AggregationRules {
    TrainingSpec spec;
    Architecture network;
    std::int64_t totalSamples = 0; ///< Over all clients, chosen or not.
    double noiseMultiplier = 0;    ///< Under differential privacy.

    bool personalHeads() const { return spec.mode == Mode::Federated && spec.personalisation; }
    bool uses(Strategy strategy) const { return spec.mode == Mode::Federated && spec.strategy == strategy; }
};

/// What a member is left with after its round.
struct Upload {
    std::size_t member = 0;
    /// The change to the state, its counters aside; under SCAFFOLD, followed by the change to its control.
    std::vector<float> update;
    std::vector<std::uint64_t> masked; ///< In place of the update, under secure aggregation.
    bool finite = true;
    SharedValues personal; ///< These two stay with the client.
    SharedValues control;
};

/// One round of a strategy, on both sides. The constant functions are the clients', and any thread may call them.
class Aggregator
{
public:
    /// The rules and the plan must outlive it.
    Aggregator(const AggregationRules& rules, ServerState before, const RoundPlan& plan, std::stop_token stop = {});

    /// The state that a member starts from.
    SharedValues start(std::size_t member) const;
    /// What SCAFFOLD adds to the member's gradients; empty for the other strategies.
    std::vector<float> correction(std::size_t member) const;
    /// `gradientSum` is over all its steps, and only SCAFFOLD reads it.
    Upload upload(std::size_t member, std::vector<float> trained, std::span<const float> gradientSum = {}) const;

    /// In the members' order, so that the sum's rounding is always the same.
    void add(Upload upload);

    struct Outcome {
        ServerState state;
        bool idle = false; ///< Nothing arrived and the model is as it was.
        bool finite = true;
    };
    /// Call it once. The pace is left to the planner.
    Outcome finish();

private:
    double weightOf(const Member& member) const;
    void keepHead(Upload& upload, std::vector<float>& trained) const;
    void updateControl(Upload& upload, std::span<const float> gradientSum) const;
    std::vector<double> meanUpdate();
    void stepAdam(std::span<double> update);
    void stepControl(std::span<const double> sum);
    void settleBuffers(std::vector<float>& model) const;
    double countedWeight() const;
    double noiseOnMean() const;

    const AggregationRules& m_rules;
    const RoundPlan& m_plan;
    std::stop_token m_stop;
    const ServerState m_before;
    ServerState m_after;
    double m_largestClient = 1;
    double m_weight = 0;
    double m_weightedSteps = 0;
    bool m_finite = true;
    std::vector<double> m_sum;
    std::vector<double> m_headSum;
    std::optional<SecureSum> m_secure;
    std::vector<std::vector<float>> m_held; ///< Every update, for a robust strategy.
};

} // namespace fedprint
