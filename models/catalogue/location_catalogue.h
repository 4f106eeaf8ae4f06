#pragma once

#include "simulation/scenario/figures.h"

#include <map>
#include <string_view>

namespace fedprint
{

/// See findLocation() for the forms that it takes.
std::optional<LocationFigures> bundledLocation(std::string_view text);

/// The text to store for every country, state, cloud region and grid zone, in that order.
std::vector<std::string> bundledLocationCodes();

std::vector<std::string> nearLocations(std::string_view text);

/// The codes of the places with a name, in any language, that starts so; true for the one that has just this name.
std::map<std::string, bool> locationsStartingWith(std::string_view text);

/// A place's name without letter case, accents and punctuation.
std::string locationKey(std::string_view name);

} // namespace fedprint
