#pragma once

#include "simulation/trust/proposal.h"

#include <array>

namespace fedprint
{

/// The least change of the pillars' weights that brings the loser level with the winner.
struct WeightShift {
    double moved = 0;           ///< The part of all weight that changes hands, from 0 to 1.
    std::size_t to = 0;         ///< The pillar that gains it, as an index into trustPillars().
    std::vector<double> shares; ///< Each pillar's share afterwards.
};

struct PillarVerdict {
    /// What it adds to the first's score less the second's, unless either lacks it. The leads sum to the gap.
    std::optional<double> lead;
    /// The share of all weight at which the winner changes, the other pillars keeping their proportions.
    std::optional<double> tippingShare;
};

/// Two proposals, on the metrics that both have.
struct TrustComparison {
    std::array<Proposal, 2> proposals;
    std::optional<std::size_t> winner; ///< 0 or 1; none for a tie, or if either gets no rank.
    std::optional<std::size_t> winnerWithoutSustainability;
    std::vector<PillarVerdict> pillars; ///< In the order of trustPillars().
    std::optional<WeightShift> flip;    ///< None without a winner, or for one under every weighting.
    std::vector<std::string> findings;  ///< Who wins and why, without sustainability, and what would flip it.
    std::vector<std::string> warnings;
};

TrustComparison compareTrust(Proposal first, Proposal second);

/// The same, with a warning if their outcomes' datasets or boundaries differ.
TrustComparison compareTrust(const Results& results, const Proposal& first, const Proposal& second);
TrustComparison compareTrust(const Results& results, std::size_t first, std::size_t second);

/// Of ranked proposals: who gets no rank and why, and whether the ranks rest on less than the scores do.
std::vector<std::string> likenessWarnings(const std::vector<Proposal>& proposals);

/// The same, after a warning if CO2e ranks any two of them the other way round.
std::vector<std::string> rankingWarnings(const std::vector<Proposal>& proposals);

/// What moves between the two ends of a series of proposals, such as a sweep: a sentence on the pillars that move most,
/// and one on quality and CO2e.
std::vector<std::string> tradeOffFindings(const Proposal& from, const Proposal& to);

} // namespace fedprint
