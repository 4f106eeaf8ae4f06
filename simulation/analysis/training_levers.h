#pragma once

#include "simulation/analysis/decisions.h"

// Advice that changes how the model is trained, and so perhaps how good it is.
namespace fedprint
{

/// Compression, fewer clients a round, more local epochs, lower precision, LoRA and low-carbon clients: for each that
/// applies, the variants that the study has run and the one that would be proposed. Some may save nothing.
std::vector<std::vector<Saving>> trainingSavingsOf(const Results& results, const Outcome& outcome);

/// Fills in the grams, cost and change of score from the outcome's seeds and what each became. False if a changed seed
/// learns less than it did.
bool measureSaving(Saving& saving, const std::vector<const Result*>& before, const std::vector<Result>& after);

} // namespace fedprint
