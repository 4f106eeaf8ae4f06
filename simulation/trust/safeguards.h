#pragma once

#include "simulation/scenario/training_spec.h"

#include <string_view>
#include <vector>

// When a safeguard or a statement is empty, and so earns nothing under any preset. Every limit is our judgement.
namespace fedprint
{

/// Up to this ε a guarantee counts in full.
inline constexpr double strongEpsilon = 1;
/// From this ε on it is empty: it lets the odds of any guess about a client grow 485 million times.
inline constexpr double emptyEpsilon = 20;
/// From this δ on it is empty however few the clients are.
inline constexpr double emptyDelta = 0.01;
/// Of two sites, each can work out the other's update from the sum.
inline constexpr std::int64_t leastSecureCohort = 3;

/// From 0, for an empty guarantee, to 1. It falls with the logarithm of ε, and with δ × clients: publishing each
/// client's data with the chance δ meets any ε, and exposes that many of them.
double guaranteeStrength(double epsilon, double delta, double clients);

/// Whether the strategy outvotes at least one of a round's `cohort` updates, and as many as are set to be faulty.
bool outvotesFaults(const TrainingSpec& training, std::int64_t cohort);

/// Whether a fact sheet's text plainly says nothing: a few letters, a stock placeholder, a run of keys, one word over
/// and over, or a copy of one of `others`. No rule can tell whether a text is true, so this only stops the obvious.
bool isFiller(std::string_view text, const std::vector<std::string_view>& others = {});

} // namespace fedprint
