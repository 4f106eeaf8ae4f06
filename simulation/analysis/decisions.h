#pragma once

#include "simulation/analysis/results.h"

// What would change an answer. All of it prices the same traces again, so nothing is trained.
namespace fedprint
{

/// Which of two compared scenarios a setting is changed in.
enum class Side { Subject, Baseline, Both };

/// The value of one setting at which the other scenario starts to emit less.
struct BreakEven {
    std::string key;
    Side side = Side::Both;
    std::string label;
    std::string unit;
    double now = 0;
    std::optional<double> flipsAt; ///< Absent when no value from `least` to `most` flips it.
    bool flipsAbove = false;
    double least = 0;
    double most = 0;
};

/// For the server's PUE, each grid, the network's energy and the model's size, where they matter; flips come first.
std::vector<BreakEven> breakEvensOf(const Results& results, const Outcome& subject, const Outcome& baseline);

struct StartTimes {
    std::array<double, 24> grams{}; ///< By UTC hour.
    std::size_t best = 0;
    std::size_t worst = 0;
    std::vector<std::string> flat; ///< The places that emit but have no hourly profile.
};

/// Absent when the hour makes no difference, as without any hourly profile.
std::optional<StartTimes> startTimesOf(const Results& results, const Outcome& outcome);

struct Saving {
    std::string label;
    std::vector<Assignment> changes;
    double grams = 0;
    double accuracyChange = 0;
    double scoreChange = 0; ///< In the outcome's metric.
    bool retrains = false;  ///< The change also steers training, so its effect on quality is not known yet.
};

/// The best single change of each kind, largest saving first. `options` holds the hardware, cloud regions and clean
/// supplies that may be proposed.
std::vector<Saving> savingsOf(const Results& results, const Outcome& outcome, const Figures& options);

} // namespace fedprint
