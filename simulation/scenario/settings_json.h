#pragma once

#include "simulation/scenario/settings.h"

#include <nlohmann/json_fwd.hpp>

namespace fedprint
{

nlohmann::ordered_json toJson(const Value& value);

/// Throws InputError, naming `key`, for an array or an object.
Value valueFromJson(const nlohmann::ordered_json& json, std::string_view key);

/// The JSON library's complaint without its error number.
std::string jsonProblem(const std::exception& error);

/// Every value, defaults included, by its full key.
nlohmann::ordered_json settingsToJson(const Scenario& scenario, std::optional<Stage> only = std::nullopt);

/// Keys that are absent keep their values. Throws InputError.
void applySettings(Scenario& scenario, const nlohmann::ordered_json& json);

} // namespace fedprint
