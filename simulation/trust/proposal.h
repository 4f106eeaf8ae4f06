#pragma once

#include "simulation/quality/metric.h"
#include "simulation/trust/score.h"

namespace fedprint
{

/// Why an option gets no rank.
enum class Unranked { No, NoResult, Guesses, NoModel, UnlikeWeights };

/// An outcome as the trust views and comparisons see it: the score never travels without its CO2e.
struct Proposal {
    std::size_t outcome = 0;
    std::string name;
    TrustScore trust; ///< On all that it has.
    TrustConfig config;
    std::optional<double> grams;
    std::optional<double> accuracy;
    Metric metric = knownMetrics().front();
    std::optional<double> score;
    Unranked unranked = Unranked::No;
    std::string period = {}; ///< Of its CO2e, in words; the views fill it in.

    // rankByTrust() fills in the rest.
    std::optional<int> rank = {};          ///< From 1. Scores that agree to two decimals share a rank.
    std::optional<TrustScore> shared = {}; ///< On what all the ranked have, if it has more than that.

    /// The score that it is ranked by.
    const TrustScore& compared() const { return shared ? *shared : trust; }
};

Proposal proposalOf(const Results& results, std::size_t outcome);

/// Ranks the proposals on the metrics that all of them have. A declaration counts only as far as all of them make it.
/// One without a working model is not ranked and takes no metric from the others. If weights differ, none is ranked.
void rankByTrust(std::vector<Proposal>& proposals);

/// "A gets no rank: its model is no better than guessing." Empty for one that has a rank.
std::string whyUnranked(const Proposal& proposal);

/// The `unranked` column's word for it.
std::string_view unrankedId(Unranked why);

/// The overall score of the other six pillars, on the metrics that it is ranked by.
std::optional<double> withoutSustainability(const Proposal& proposal);

} // namespace fedprint
