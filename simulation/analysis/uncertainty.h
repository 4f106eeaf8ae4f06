#pragma once

#include "simulation/analysis/results.h"

#include <stop_token>

// Seeded Monte Carlo over the inputs' own ranges and the training seeds. A draw's value for an input depends only on
// the draw's number and on which figure it is, so an input that two scenarios share moves alike in both.
namespace fedprint
{

/// The middle 90% of the draws, widened if need be to hold the central figure.
struct GramsRange {
    double low = 0;
    double high = 0;

    bool operator==(const GramsRange&) const = default;
};

struct OutcomeRange {
    GramsRange total;
    std::array<GramsRange, termCount> terms;
    std::vector<GramsRange> sites; ///< The groups, then the server.
};

/// By outcome; absent for one that is not priced.
using Ranges = std::vector<std::optional<OutcomeRange>>;

std::optional<OutcomeRange> rangeOf(const Results& results, const Outcome& outcome);

/// A few milliseconds for each outcome. Returns early, incomplete, when asked to stop.
Ranges rangesOf(const Results& results, const std::stop_token& stop = {});

/// Which of two priced outcomes emits less, and how surely.
struct Verdict {
    double chanceLower = 0; ///< The share of draws in which the first emits less; a tie counts half.
    GramsRange difference;  ///< The first less the second.
    /// The central figures change places when the network is counted by the other method: by the GB, or by time.
    bool needsItsNetworkMethod = false;

    bool isClear() const { return chanceLower >= 0.95 || chanceLower <= 0.05; }
};

Verdict verdictOf(const Results& results, const Outcome& one, const Outcome& other);

/// The total with one input at each end of its range and the others at their central values.
struct Swing {
    std::string id; ///< Untranslated, such as `power_w`.
    std::string label;
    std::string unit;
    double value = 0;
    double low = 0;
    double high = 0;
    double gramsAtLow = 0;
    double gramsAtHigh = 0;
    std::optional<double> differenceAtLow = {}; ///< The total less the baseline's, with the input moved in both.
    std::optional<double> differenceAtHigh = {};

    /// How far it moves the difference or, without a baseline, the total.
    double width() const
    {
        return std::abs(differenceAtHigh.value_or(gramsAtHigh) - differenceAtLow.value_or(gramsAtLow));
    }
};

/// The bars of a tornado chart, widest first, for the inputs of both outcomes. Those that change nothing are left out.
std::vector<Swing> swingsOf(const Results& results, const Outcome& outcome, const Outcome* baseline = nullptr);

} // namespace fedprint
