#pragma once

#include "simulation/scenario/scenario.h"

// What the `estimate.*` figures make of the chosen model.
namespace fedprint
{

/// The chosen model's facts with the typed ones in their place. What had to be guessed is added to `notes`.
ModelFacts withTypedFigures(ModelFacts model, const Scenario& scenario, std::vector<std::string>& notes);

/// Says how the typed or imported figures contradict the chosen model, and what follows; empty when they do not.
std::string contradictionOf(const Scenario& scenario);

} // namespace fedprint
