#pragma once

#include "simulation/base/machine.h"
#include "simulation/trace/model_facts.h"

namespace fedprint
{

/// Roughly the most memory that a simulation holds, in bytes, and what most of it is for.
struct MemoryNeed {
    double bytes = 0;
    std::string advice; ///< Names the largest part, and the settings that shrink it.
};

/// `samples` counts training and test samples. `workers` is RunOptions::workers.
MemoryNeed memoryNeed(const TrainingSpec& spec, const Architecture& model, double samples, int workers);

/// A warning when the need comes near what is available; otherwise empty.
std::string memoryWarning(const MemoryNeed& need, double available = availableMemory());

/// The same before any file is read, so at once. For a dataset that is not a known one it assumes colour images in ten
/// classes, and counts only as many samples as `training.samples` names.
std::string memoryWarning(const TrainingSpec& spec, int workers = 0, double available = availableMemory());

/// How many clients of a round may hold a model at the same time.
std::int64_t openClientLimit(const Architecture& trained, int workers);

} // namespace fedprint
