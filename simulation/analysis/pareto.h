#pragma once

#include "simulation/analysis/results.h"

namespace fedprint
{

/// Marks the cases, and the outcomes, that no comparable one with the same metric beats on both grams and score.
/// A trivial model is on no front.
void markPareto(Results& results);

} // namespace fedprint
