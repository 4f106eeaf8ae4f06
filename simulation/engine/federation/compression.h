#pragma once

#include "simulation/data/cache/cache_record.h"
#include "simulation/scenario/training_spec.h"

#include <span>

namespace fedprint
{

/// Replaces the values with what their receiver decodes. Under top-k, `unsent` is first added to them, and what is
/// then held back is returned for the sender's next call. Values that diverged are left as they are, so that it shows.
SharedValues compressValues(const TrainingSpec& spec, std::span<float> values, const SharedValues& unsent = nullptr);

} // namespace fedprint
