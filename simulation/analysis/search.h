#pragma once

#include "simulation/quality/metric.h"
#include "simulation/scenario/scenario.h"
#include "simulation/trace/trainer.h"

namespace fedprint
{

/// Every combination of these is a candidate. The rest of its settings, `training.rounds` as its most rounds and
/// the metric and target of `accounting` as its goal, come from the scenario.
struct SearchSpace {
    std::vector<std::int64_t> cohorts; ///< Clients per round.
    std::vector<std::int64_t> epochs;
    std::vector<Strategy> strategies;
    bool exhaustive = false; ///< Drop no candidate early.
};

/// A spread of cohorts up to all clients; 1, 2 and 5 epochs; and the scenario's strategy, FedAvg, FedAdam and SCAFFOLD.
SearchSpace usualSearchSpace(const Scenario& scenario);

struct Trial {
    enum class State {
        Waiting,
        Training,
        Best,
        Reached,    ///< It got there, for more than the best.
        OverBudget, ///< Dropped: one more round would have cost more than the best.
        TooSlow,    ///< Dropped: its learning curve was not heading there in time.
        Missed,     ///< It ran out of rounds.
        Diverged,   ///< Before it got there.
        Invalid,    ///< These settings cannot be combined.
    };

    std::int64_t cohort = 1;
    std::int64_t epochs = 1;
    Strategy strategy = Strategy::FedAvg;
    State state = State::Waiting;
    std::string problem; ///< Why it is invalid.

    // As far as it was trained.
    std::int64_t rounds = 0;
    std::optional<double> accuracy; ///< Its highest.
    std::optional<double> score;    ///< Its best.
    double grams = 0;               ///< On the scenario's fleet.
    double samples = 0;
    double flops = 0;
};

struct Search {
    Scenario scenario;
    std::vector<Trial> trials; ///< In the order that they are tried.
    double seconds = 0;        ///< On this computer.
    const Metric* metric = &knownMetrics().front();
    std::optional<double> trivial; ///< The score that a candidate must also beat.

    /// Null while no candidate has reached the target.
    const Trial* best() const;
    /// The sum of one of Trial's amounts: what the search itself cost.
    double total(double Trial::*amount) const;
    /// The scenario with a trial's settings, trained for the rounds that it needed and read at the target.
    Scenario scenarioOf(const Trial& trial) const;
};

/// Lists the candidates, those with the cheapest rounds first. Throws InputError when there is nothing to search.
Search planSearch(Scenario scenario, const SearchSpace& space);

/// memoryWarning() for the first candidate that has one.
std::string searchMemoryWarning(const Search& search, const RunOptions& options);

/// Finds the candidate that reaches the target for the fewest grams. `observer` hears of every round, on the calling
/// thread. Throws what the trainer throws.
Search runSearch(const Scenario& scenario, const SearchSpace& space, Trainer& engine, const RunOptions& options,
                 const std::stop_token& stop = {}, const std::function<void(const Search&)>& observer = {});

} // namespace fedprint
