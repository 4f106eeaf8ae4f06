#pragma once

#include "simulation/analysis/results.h"

namespace fedprint
{

/// Marks the cases, and the outcomes, that no comparable one beats on both grams and accuracy.
void markPareto(Results& results);

} // namespace fedprint
