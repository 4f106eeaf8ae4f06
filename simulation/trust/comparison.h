#pragma once

#include "simulation/quality/metric.h"
#include "simulation/trust/score.h"

#include <array>

namespace fedprint
{

/// An outcome as the trust views and comparisons see it: the score never travels without its CO2e.
struct Proposal {
    std::size_t outcome = 0;
    std::string name;
    TrustScore trust;
    TrustConfig config;
    std::optional<double> withoutSustainability; ///< The overall score of the other six pillars.
    std::optional<double> grams;
    std::optional<double> accuracy;
    Metric metric = knownMetrics().front();
    std::optional<double> score;
    bool guesses = false; ///< Its model is trivial, or about as accurate as a random pick of a class.
};

Proposal proposalOf(const Results& results, std::size_t outcome);

/// The least change of the pillars' weights that brings the loser level with the winner.
struct WeightShift {
    double moved = 0;           ///< The part of all weight that changes hands, from 0 to 1.
    std::size_t to = 0;         ///< The pillar that gains it, as an index into trustPillars().
    std::vector<double> shares; ///< Each pillar's share afterwards.
};

struct PillarVerdict {
    /// What it adds to the first's score less the second's, unless both lack it. The leads sum to the gap.
    std::optional<double> lead;
    /// The share of all weight at which the winner changes, the other pillars keeping their proportions.
    std::optional<double> tippingShare;
};

struct TrustComparison {
    std::array<Proposal, 2> proposals;
    std::optional<std::size_t> winner; ///< 0 or 1; none for a tie.
    std::optional<std::size_t> winnerWithoutSustainability;
    std::vector<PillarVerdict> pillars; ///< In the order of trustPillars().
    std::optional<WeightShift> flip;    ///< None for a tie, unlike weights, or a winner under every weighting.
    std::vector<std::string> findings;  ///< Who wins and why, without sustainability, and what would flip it.
    std::vector<std::string> warnings;
};

TrustComparison compareTrust(Proposal first, Proposal second);

/// The same, with a warning if their outcomes' datasets or boundaries differ.
TrustComparison compareTrust(const Results& results, const Proposal& first, const Proposal& second);
TrustComparison compareTrust(const Results& results, std::size_t first, std::size_t second);

/// Why these scores are not like for like: their available metrics, or their weights or bounds, differ.
std::vector<std::string> likenessWarnings(const std::vector<Proposal>& proposals);

/// The same, after a warning if CO2e ranks any two of them the other way round, and one if a model only guesses.
std::vector<std::string> rankingWarnings(const std::vector<Proposal>& proposals);

/// What moves between the two ends of a series of proposals, such as a sweep: a sentence on the pillars that move most,
/// and one on quality and CO2e.
std::vector<std::string> tradeOffFindings(const Proposal& from, const Proposal& to);

} // namespace fedprint
