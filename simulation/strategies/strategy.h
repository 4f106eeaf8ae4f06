#pragma once

#include "simulation/strategies/strategy_list.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

namespace fedprint
{

/// What the settings, their checks and the estimates need to know about a strategy.
struct StrategyTraits {
    std::string id; ///< The value of `training.strategy`.
    std::string label;
    std::string setting; ///< The key of a setting that only such strategies read.
    std::int64_t leastCohort = 1;
    bool robust = false;              ///< The server needs every update for combine(), and not only their sum.
    bool countsAbsentClients = false; ///< The mean is over all clients, and an absent one's update is zero.
    bool reportsGradients = false;    ///< A second vector as long as the model travels each way; see report().
};

/// The sizes and settings of the round in which a strategy acts.
struct StrategyRound {
    std::size_t parameters = 0;       ///< An update starts with these, and batch norm's statistics follow.
    std::size_t sharedParameters = 0; ///< The first of those; the rest are a personal head.
    double proxMu = 0;
    double serverLearningRate = 0;
    double trimShare = 0;
    double reportWeight = 1; ///< Turns the sum of the cohort's reports into a change of the mean over all clients.
    std::stop_token stop;
};

/// What a client adds to the gradient of its loss.
struct LocalObjective {
    std::optional<float> proximal; ///< The strength of a pull towards the model that it started from.
    std::vector<float> correction;
};

/// A strategy's steps, which default to FedAvg's. It keeps no state: what the server or a client remembers from round
/// to round is passed in as its memory, which starts empty. Any thread may call it.
class StrategySteps
{
public:
    using Values = std::span<const float>;
    using Updates = std::vector<std::vector<float>>;

    virtual ~StrategySteps() = default;

    /// On a client, before it trains.
    virtual LocalObjective objective(const StrategyRound&, Values /*serverMemory*/, Values /*memory*/) const
    {
        return {};
    }
    /// On a client, after it has trained: what it sends beside its update.
    virtual std::vector<float> report(const StrategyRound&, Values /*gradientSum*/, std::int64_t /*steps*/,
                                      std::vector<float>& /*memory*/) const
    {
        return {};
    }

    /// On the server of a robust strategy: the update that stands for all of them.
    virtual std::vector<double> combine(const StrategyRound&, const Updates&) const { return {}; }
    /// On the server: turns the mean update of the parameters into the step that is taken.
    virtual void step(const StrategyRound&, std::span<double> /*update*/, std::span<const double> /*reportSum*/,
                      std::vector<float>& /*memory*/) const
    {
    }
};

struct StrategyDefinition {
    StrategyTraits traits;
    std::shared_ptr<const StrategySteps> steps = std::make_shared<StrategySteps>();
};

/// A strategy's file defines one of these. `define` is called later, once labels can be translated.
struct StrategyRegistration {
    StrategyRegistration(Strategy strategy, StrategyDefinition (*define)());
};

/// In the order of Strategy.
const std::vector<StrategyDefinition>& strategies();

inline const StrategyTraits& traitsOf(Strategy strategy)
{
    return strategies()[static_cast<std::size_t>(strategy)].traits;
}

} // namespace fedprint
