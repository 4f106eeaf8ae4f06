#include "models/charts/sweep_grid.h"

#include <algorithm>
#include <set>

namespace fedprint
{

SweepGrid::SweepGrid(const Results& results, std::size_t outcome) : m_results(results)
{
    const Outcome& member = results.outcomes[outcome];
    std::vector<std::size_t> members;
    for (std::size_t index = 0; index < results.outcomes.size(); ++index)
        if (results.outcomes[index].scenarioIndex == member.scenarioIndex)
            members.push_back(index);
    std::size_t count = 1;
    for (std::size_t axis = 0; axis < member.swept.size(); ++axis) {
        std::vector<Value>& values = m_axes.emplace_back(SweepAxis{.key = member.swept[axis].key}).values;
        std::set<Value> seen;
        for (const std::size_t index : members)
            if (const Value& value = results.outcomes[index].swept[axis].value; seen.insert(value).second)
                values.push_back(value);
        if (isNumeric(axis))
            values.assign(seen.begin(), seen.end());
        count *= values.size();
    }
    m_outcomes.resize(count, outcome);
    for (const std::size_t index : members)
        m_outcomes[offsetOf(placeOf(index))] = index;
}

std::optional<std::size_t> SweepGrid::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_axes, key, &SweepAxis::key);
    return found == m_axes.end() ? std::nullopt : std::optional<std::size_t>(found - m_axes.begin());
}

bool SweepGrid::isNumeric(std::size_t axis) const
{
    return std::ranges::all_of(m_axes[axis].values,
                               [](const Value& value) { return std::holds_alternative<double>(value); });
}

std::size_t SweepGrid::outcomeAt(const Place& place) const
{
    return m_outcomes[offsetOf(place)];
}

SweepGrid::Place SweepGrid::placeOf(std::size_t outcome) const
{
    Place place;
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        const std::vector<Value>& values = m_axes[axis].values;
        place.push_back(static_cast<std::size_t>(
            std::ranges::find(values, m_results.outcomes[outcome].swept[axis].value) - values.begin()));
    }
    return place;
}

std::size_t SweepGrid::offsetOf(const Place& place) const
{
    std::size_t offset = 0;
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis)
        offset = offset * m_axes[axis].values.size() + place[axis];
    return offset;
}

} // namespace fedprint
