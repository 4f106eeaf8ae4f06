#pragma once

#include "simulation/scenario/figures.h"

#include <nlohmann/json_fwd.hpp>

// The readers throw InputError, or the JSON library's exception, when a figure is damaged.
namespace fedprint
{

nlohmann::ordered_json toJson(const ModelFacts& facts);
/// A fact that format version 1 did not store keeps its default.
ModelFacts modelFactsFromJson(const nlohmann::ordered_json& json);

nlohmann::ordered_json toJson(const PlannedModel& model);
PlannedModel plannedModelFromJson(const nlohmann::ordered_json& json);

} // namespace fedprint
