#include "simulation/analysis/results.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{

std::string_view statusId(Status status)
{
    constexpr std::array<std::string_view, 5> ids{"ok", "diverged", "target_not_reached", "failed", "not_run"};
    return ids[static_cast<std::size_t>(status)];
}

std::string labelOf(const Results& results, const Outcome& outcome)
{
    std::vector<std::string> parts{results.first(outcome).scenario.name};
    for (const auto& [key, value] : outcome.swept)
        if (key != "name")
            parts.push_back(describe({key, value}));
    return joined(parts);
}

std::string describe(const Assignment& assignment)
{
    const auto [setting, site] = findSetting(assignment.key);
    std::string text = valueText(assignment.value);
    if (const auto choice = std::ranges::find(setting->choices, text, &Choice::id); choice != setting->choices.end())
        text = choice->label;
    else if (!std::holds_alternative<std::string>(assignment.value))
        text = setting->label + ' ' + (text.empty() ? Text::tr("unset") : text);
    return site == Access::ServerSite ? fill(Text::tr("server %1"), text) : text;
}

} // namespace fedprint
