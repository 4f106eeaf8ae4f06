#pragma once

#include "simulation/scenario/settings.h"

#include <vector>

// Which settings the editors show, and in what order.
namespace fedprint
{

/// Lower for a setting that usually moves the answer more. Those that seldom do all share the highest rank.
std::size_t effectRank(const Setting& setting);

/// The settings that describe a project, by their effect.
std::vector<const Setting*> essentialSettings();

/// Whether it waits under "More settings".
bool isFolded(const Setting& setting);

/// Whether a form for this scenario needs the setting. Of two settings for one size, it needs only one.
bool isWorthShowing(const Setting& setting, int site, const Scenario& scenario);

} // namespace fedprint
