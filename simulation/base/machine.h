#pragma once

#include "simulation/base/platform.h"

namespace fedprint
{

using platform::availableMemory;
using platform::memoryLimit;

/// The number that RunOptions::workers stands for: 0 is one for each core that this process may use.
int workerCount(int workers);

/// Expands a leading ~, since no shell has done so for a path in a setting.
std::filesystem::path withHomeExpanded(const std::string& path);

} // namespace fedprint
