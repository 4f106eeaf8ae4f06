#pragma once

#include "simulation/trace/trace.h"

#include <stop_token>

namespace fedprint
{

/// Hashes the files that the settings name and that are on this computer. A hash is remembered while the files keep
/// their sizes and times, and does not depend on where they lie. Throws only Cancelled.
ContentHashes contentHashesOf(const TrainingSpec& spec, const std::stop_token& stop = {});

} // namespace fedprint
