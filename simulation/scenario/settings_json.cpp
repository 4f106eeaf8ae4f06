#include "simulation/scenario/settings_json.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <nlohmann/json.hpp>

namespace fedprint
{

nlohmann::ordered_json toJson(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    const auto* number = std::get_if<double>(&value);
    if (!number)
        return nullptr;
    if (*number == std::floor(*number) && std::abs(*number) < 1e18)
        return static_cast<std::int64_t>(*number);
    return *number;
}

Value valueFromJson(const nlohmann::ordered_json& json, std::string_view key)
{
    if (json.is_null())
        return {};
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_number())
        return json.get<double>();
    if (json.is_string())
        return json.get<std::string>();
    throw InputError(fill(Text::tr("%1: must be a single value."), key), std::string(key));
}

std::string jsonProblem(const std::exception& error)
{
    const std::string_view message = error.what();
    constexpr std::size_t longest = 200;
    return std::string(trimmed(message.substr(message.find(']') + 1, longest)));
}

nlohmann::ordered_json settingsToJson(const Scenario& scenario, std::optional<Stage> only)
{
    auto json = nlohmann::ordered_json::object();
    // Keys are unique, so appending spares the ordered map's search for each.
    auto& entries = json.get_ref<nlohmann::ordered_json::object_t&>();
    const auto store = [&](std::string key) {
        auto value = toJson(valueOf(scenario, key));
        entries.emplace_back(std::move(key), std::move(value));
    };
    const auto wanted = [only](const Setting& setting) { return !only || setting.stage == *only; };
    for (const Setting& setting : settings())
        if (wanted(setting) && !setting.perSite)
            store(setting.key);
    for (int site = Access::ServerSite; site < std::ssize(scenario.deployment.clients); ++site)
        for (const Setting& setting : settings())
            if (wanted(setting) && setting.perSite)
                store(siteKey(site, setting.key));
    return json;
}

void applySettings(Scenario& scenario, const nlohmann::ordered_json& json)
{
    if (!json.is_object())
        throw InputError(Text::tr("settings: must be a map from keys to values."));
    std::vector<std::string> keys;
    for (const auto& entry : json.items())
        keys.push_back(entry.key());
    addNamedGroups(scenario, keys);
    for (const auto& entry : json.items())
        setValue(scenario, entry.key(), valueFromJson(entry.value(), entry.key()));
}

} // namespace fedprint
