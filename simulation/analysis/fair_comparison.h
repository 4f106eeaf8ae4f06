#pragma once

#include "simulation/analysis/results.h"

// When lower emissions make a winner: both options do the same job, and both get it done.
namespace fedprint
{

/// Why a result is not a trained model.
enum class Shortfall { None, NoUpdates, Diverged, Trivial };

Shortfall shortfallOf(const Result& result);
Shortfall shortfallOf(const Results& results, const Outcome& outcome);

/// How the jobs of two results with the same dataset differ.
enum class Mismatch { None, Model, Data };

/// Training only a part of a model, as LoRA does, leaves it the same model.
Mismatch mismatchOf(const Result& one, const Result& other);

/// Whether both stop at the same score of the same metric.
bool shareTarget(const Result& one, const Result& other);

/// Whether `one` misses a shared target that `other` reaches.
bool missesSharedTarget(const Results& results, const Outcome& one, const Outcome& other);

/// Whether none of the above stands in the way of naming a winner among two outcomes with results.
bool canNameWinner(const Results& results, const Outcome& one, const Outcome& other);

} // namespace fedprint
