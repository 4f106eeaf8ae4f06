#pragma once

#include <string>

namespace fedprint
{

/// A place's name for a reader: a country's in the window's language. Files keep the English name.
std::string shownPlace(const std::string& name);

/// The catalogue of locations supplies the translation. Until then, names stay as they are.
void installPlaceNames(std::string (*translate)(const std::string&));

} // namespace fedprint
