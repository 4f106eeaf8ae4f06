#pragma once

#include "simulation/analysis/results.h"

// What would change an answer. All of it reads the study's traces again, so nothing is trained.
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
    double least = 0;
    double most = 0;
    bool whole = false;            ///< Only whole numbers are tried.
    std::optional<double> flipsAt; ///< Where the two tie or, among whole numbers, the first that flips it.
    bool flipsAbove = false;
    Value toType; ///< A round number just past `flipsAt`, or a device's name. Unset when nothing flips it.

    bool flips() const { return !std::holds_alternative<std::monostate>(toType); }
    bool swapsDevice() const { return std::holds_alternative<std::string>(toType); }
};

/// Every lever that moves the difference: those that flip it first, the nearest of them first. None unless
/// canNameWinner(). `options` holds the devices that may be tried.
std::vector<BreakEven> breakEvensOf(const Results& results, const Outcome& subject, const Outcome& baseline,
                                    const Figures& options);

struct StartTimes {
    std::array<double, 24> grams{}; ///< By UTC hour.
    std::size_t best = 0;
    std::size_t worst = 0;
    std::vector<std::string> flat; ///< The places that emit but have no hourly profile.
};

/// Absent when the hour makes no difference, as without any hourly profile.
std::optional<StartTimes> startTimesOf(const Results& results, const Outcome& outcome);

/// What is known of a change's effect on quality.
enum class QualityEvidence {
    Unchanged, ///< The same model is trained in the same way.
    Measured,  ///< Read from a run of the changed scenario.
    Trial,     ///< Read from two small simulations that stand in for an estimate.
    Unknown,
};

/// Hardware that a change has to buy.
struct Purchase {
    double grams = 0; ///< Of making it.
    double paybackYears = 0;
};

/// How to measure an unknown effect on quality.
struct Experiment {
    std::vector<Assignment> trial;   ///< Turns an estimate into a small simulation; empty for a simulation.
    std::vector<Assignment> changes; ///< Made after those.
};

struct Saving {
    std::string label;
    std::vector<Assignment> changes;
    double grams = 0;
    std::optional<double> cost; ///< Saved, in the scenario's currency; absent if a price is unknown.
    QualityEvidence quality = QualityEvidence::Unchanged;
    std::optional<double> accuracyChange;
    std::optional<double> scoreChange; ///< In the outcome's metric.
    bool retrains = false;             ///< The changed scenario has no run yet, so the saving is a projection.
    std::optional<Experiment> experiment;
    std::optional<Purchase> purchase;
    std::string remark; ///< A sentence on what the saving assumes or needs.
};

/// The best single change of each kind that a reader can make, largest saving first. None for an outcome that learns
/// nothing. `options` holds the hardware and cloud regions that may be proposed.
std::vector<Saving> savingsOf(const Results& results, const Outcome& outcome, const Figures& options);

} // namespace fedprint
