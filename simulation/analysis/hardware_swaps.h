#pragma once

#include "simulation/analysis/results.h"

namespace fedprint
{

/// Whether a device of `options` can take over a site's training: like for like, timed by the same method, with room
/// for the model, and not where the user's own figures describe the present device.
bool canReplaceDevice(const Result& result, std::size_t site, const std::string& device, const Figures& options);

/// Whether the site's machines are hired, so that changing them buys nothing.
bool isRented(const Scenario& scenario, std::size_t site);

} // namespace fedprint
