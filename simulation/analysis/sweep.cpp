#include "simulation/analysis/sweep.h"

namespace fedprint
{

double caseCount(const Scenario& scenario)
{
    double count = 1;
    for (const SweepAxis& axis : scenario.sweep)
        count *= static_cast<double>(std::max<std::size_t>(1, axis.values.size()));
    return count;
}

SweepCases::SweepCases(std::vector<SweepAxis> axes) : m_axes(std::move(axes))
{
    std::erase_if(m_axes, [](const SweepAxis& axis) { return axis.values.empty(); });
    std::ranges::stable_partition(m_axes, [](const SweepAxis& axis) { return axis.key != seedSettingKey; });
    for (const SweepAxis& axis : m_axes) {
        m_count *= axis.values.size();
        m_trains.push_back(axis.key.starts_with("training."));
        m_trainings *= m_trains.back() ? axis.values.size() : 1;
    }
}

std::size_t SweepCases::trainingOf(std::size_t number) const
{
    std::size_t training = 0;
    for (std::size_t axis = m_axes.size(); axis-- > 0;) {
        const std::size_t values = m_axes[axis].values.size();
        if (m_trains[axis])
            training = training * values + number % values;
        number /= values;
    }
    return training;
}

std::size_t SweepCases::seeds() const
{
    return !m_axes.empty() && m_axes.back().key == seedSettingKey ? m_axes.back().values.size() : 1;
}

std::vector<Assignment> SweepCases::assignments(std::size_t number) const
{
    std::vector<Assignment> values;
    values.reserve(m_axes.size());
    std::size_t stride = m_count;
    for (const SweepAxis& axis : m_axes) {
        stride /= axis.values.size();
        values.push_back({axis.key, axis.values[number / stride % axis.values.size()]});
    }
    return values;
}

} // namespace fedprint
