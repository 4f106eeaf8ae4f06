#include "models/study/assignments.h"

#include "models/catalogue/catalogue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

namespace fedprint
{
namespace
{

std::string assignedKey(std::string_view assignment)
{
    const auto equals = assignment.find('=');
    if (equals == std::string_view::npos)
        throw InputError(fill(Text::tr("%1: write KEY=VALUE."), assignment));
    return std::string(trimmed(assignment.substr(0, equals)));
}

std::string_view assignedText(std::string_view assignment)
{
    return assignment.substr(assignment.find('=') + 1);
}

SweepAxis parseAxis(std::string_view assignment)
{
    SweepAxis axis{.key = assignedKey(assignment)};
    if (trimmed(assignedText(assignment)).empty())
        throw InputError(fill(Text::tr("%1: a sweep needs at least one value."), axis.key), axis.key);
    for (const std::string& text : split(assignedText(assignment), ','))
        if (Value value = parseValue(axis.key, text); std::ranges::find(axis.values, value) == axis.values.end())
            axis.values.push_back(std::move(value));
    return axis;
}

} // namespace

Assignment parseAssignment(std::string_view text)
{
    const std::string key = assignedKey(text);
    return {key, parseValue(key, assignedText(text))};
}

void applyAssignments(Scenario& scenario, const std::vector<std::string>& sets, const std::vector<std::string>& sweeps)
{
    std::vector<std::string> keys;
    std::ranges::transform(sets, std::back_inserter(keys), assignedKey);
    std::ranges::transform(sweeps, std::back_inserter(keys), assignedKey);
    addNamedGroups(scenario, keys);
    const auto endSweep = [&scenario](const std::string& key) {
        const SettingRef wanted = findSetting(key);
        std::erase_if(scenario.sweep, [&wanted](const SweepAxis& axis) {
            const SettingRef swept = findSetting(axis.key);
            return swept.setting == wanted.setting &&
                   (swept.site == wanted.site || (wanted.site == SettingRef::EveryGroup && swept.site >= 0));
        });
    };
    for (const std::string& assignment : sets) {
        const auto [key, value] = parseAssignment(assignment);
        setValue(scenario, key, value);
        endSweep(key);
    }
    for (const std::string& assignment : sweeps) {
        SweepAxis axis = parseAxis(assignment);
        endSweep(axis.key);
        scenario.sweep.push_back(std::move(axis));
    }
    completeFigures(scenario);
}

} // namespace fedprint
