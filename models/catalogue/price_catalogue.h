#pragma once

#include "simulation/scenario/figures.h"

#include <string_view>

// The bundled prices. What is not listed stays unknown.
namespace fedprint
{

/// The tariffs of a country, state or grid zone, by its code. A part without its own has its country's.
void addTariffs(std::string_view code, LocationFigures& place);

void addCloudPrices(const std::string& provider, LocationFigures& region);

void addRents(HardwareFigures& device);

/// What a euro is worth in a currency; null for the euro itself.
std::shared_ptr<const Figure> findEuroRate(std::string_view currency);

} // namespace fedprint
