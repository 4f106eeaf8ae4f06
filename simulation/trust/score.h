#pragma once

#include "simulation/trust/evidence.h"

namespace fedprint
{

struct Outcome;
struct Result;
struct Results;

/// How one pillar, notion or metric came out.
struct TrustItem {
    const TrustNode* node = nullptr; ///< Its id, parent, label, kind and advice.
    std::optional<double> raw;       ///< A metric's input.
    std::optional<double> score;     ///< From 0 to 1; absent when unavailable.
    double weight = 0;               ///< As set.
    double share = 0;                ///< The weight over those of its whole group.
    double coverage = 0;             ///< The part of its own weight that rests on available metrics.
    std::string reason;              ///< Why it is unavailable.
    std::string note;                ///< What to keep in mind when reading the score.
    bool modelled = false; ///< It could not be measured in this run, and was worked out from other measurements.
    Evidence evidence = {};
    double untested = 0;              ///< The part of its applicable weight that has no score.
    TrustGap gap = TrustGap::Unknown; ///< Without a score, the kind of reason.
    bool counts = false;              ///< It is in its parent's mean: it has a score, or counts as 0 for want of one.
    bool blocked = false;             ///< The option's other choices rule out the step that would raise it.

    /// The `kind` column's word for it.
    std::string_view kind() const { return modelled ? "modelled" : kindId(*node); }
};

struct TrustScore {
    std::optional<double> overall;
    double coverage = 0;
    Evidence evidence;
    double untested = 0;
    std::vector<std::string> warnings;
    std::vector<TrustItem> items; ///< One for each of trustNodes(), in that order.

    const TrustItem& item(std::string_view id) const { return items.at(trustNode(id).index); }
};

/// Scores a result at its stopping round. Without a trace, what follows from the settings is still scored.
TrustScore trustOf(const Result& result);

/// The same over an outcome's seeds: each metric is the mean of the seeds that have it.
TrustScore trustOf(const Results& results, const Outcome& outcome);

/// Fills in the weights, the notions, the pillars and the totals from the metrics' scores and evidence.
void aggregate(TrustScore& score, const TrustConfig& config);

} // namespace fedprint
