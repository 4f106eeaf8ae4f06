#pragma once

#include "simulation/analysis/results.h"

#include <deque>

namespace fedprint
{

/// Marks the cases, and the outcomes, that no comparable one with the same metric beats on both grams and score.
/// A trivial model is on no front.
void markPareto(Results& results);

/// By outcome, the same for cost in place of grams, among those whose cost is known and in that currency.
std::deque<bool> costFrontOf(const Results& results, Currency currency);

} // namespace fedprint
