#include "simulation/engine/probes.h"

#include "simulation/base/draws.h"
#include "simulation/engine/evaluation.h"

#include <numeric>

namespace fedprint
{

Probes::Probes(const Workload& workload, const Inspector& inspector)
    : m_workload(workload), m_inspector(inspector), m_size(static_cast<std::size_t>(workload.model.input.size())),
      m_classes(static_cast<std::size_t>(workload.model.classes)), m_low(m_size, 0), m_high(m_size, 1)
{
    std::vector<double> sum(m_size);
    const auto addRows = [&](auto values) {
        for (std::size_t first = 0; first < values.size(); first += m_size)
            std::ranges::transform(sum, values.subspan(first, m_size), sum.begin(), std::plus());
    };
    addRows(workload.test.pixels);
    addRows(workload.test.values);
    const double divisor = static_cast<double>(workload.test.labels.size()) * (workload.mean.empty() ? 1 : 255);
    for (const double total : sum)
        m_baseline.push_back(static_cast<float>(total / divisor));

    if (!workload.mean.empty())
        return;
    m_low = m_high = input(0);
    for (const std::span<const float> values : {workload.train.values, workload.test.values}) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            m_low[index % m_size] = std::min(m_low[index % m_size], values[index]);
            m_high[index % m_size] = std::max(m_high[index % m_size], values[index]);
        }
    }
}

std::vector<float> Probes::input(std::int32_t row) const
{
    const std::size_t first = static_cast<std::size_t>(row) * m_size;
    std::vector<float> values(m_size);
    if (m_workload.mean.empty())
        std::ranges::copy(m_workload.test.values.subspan(first, m_size), values.begin());
    else
        std::ranges::transform(m_workload.test.pixels.subspan(first, m_size), values.begin(),
                               [](float pixel) { return pixel / 255; });
    return values;
}

float Probes::moved(float value, std::size_t index, double distance) const
{
    const auto target = static_cast<float>(value + distance * (m_high[index] - m_low[index]));
    return std::clamp(target, m_low[index], m_high[index]);
}

std::vector<float> Probes::pointsAround(const std::vector<float>& centre, Rng& rng) const
{
    std::vector<float> points;
    std::vector<float> direction(m_size);
    NormalDraws<float> normal;
    for (std::size_t point = 0; point < Points; ++point) {
        std::ranges::generate(direction, [&] { return normal(rng); });
        const double length =
            std::sqrt(std::inner_product(direction.begin(), direction.end(), direction.begin(), 1e-30));
        const double reach = Radius * std::pow(drawUnit(rng), 1 / static_cast<double>(m_size));
        for (std::size_t index = 0; index < m_size; ++index)
            points.push_back(moved(centre[index], index, direction[index] * reach / length));
    }
    return points;
}

double Probes::clever(std::int32_t row, Rng rng, const std::stop_token& stop) const
{
    const std::vector<float> centre = input(row);
    const std::vector<float> logits = m_inspector.logits(centre, stop);
    const std::int32_t predicted = predictedClass(logits);
    if (predicted != m_workload.test.labels[row])
        return 0;

    std::vector<std::int32_t> rivals(m_classes);
    std::iota(rivals.begin(), rivals.end(), 0);
    std::erase(rivals, predicted);
    std::ranges::stable_sort(rivals, std::greater(), [&](std::int32_t rival) { return logits[rival]; });
    rivals.resize(std::min(rivals.size(), MostRivals));
    std::vector<std::vector<float>> margins;
    for (const std::int32_t rival : rivals) {
        std::vector<float>& margin = margins.emplace_back(Points * m_classes);
        for (std::size_t point = 0; point < Points; ++point) {
            margin[point * m_classes + predicted] = 1;
            margin[point * m_classes + rival] = -1;
        }
    }

    const auto gradients = m_inspector.gradients(pointsAround(centre, rng), margins, stop);
    double least = Radius;
    for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
        for (std::size_t point = 0; point < Points; ++point) {
            double squares = 0;
            for (std::size_t index = 0; index < m_size; ++index) {
                const double slope = gradients[rival][point * m_size + index] * (m_high[index] - m_low[index]);
                squares += slope * slope;
            }
            if (!std::isfinite(squares))
                return std::numeric_limits<double>::quiet_NaN();
            if (squares > 0)
                least = std::min(least, (logits[predicted] - logits[rivals[rival]]) / std::sqrt(squares));
        }
    }
    return least;
}

std::vector<double> Probes::attributions(std::int32_t row, const std::stop_token& stop) const
{
    const std::vector<float> sample = input(row);
    const std::int32_t predicted = predictedClass(m_inspector.logits(sample, stop));
    std::vector<float> path;
    std::vector<float> logit(Points * m_classes);
    for (std::size_t point = 0; point < Points; ++point) {
        const float along = (static_cast<float>(point) + 0.5F) / Points;
        for (std::size_t index = 0; index < m_size; ++index)
            path.push_back(m_baseline[index] + along * (sample[index] - m_baseline[index]));
        logit[point * m_classes + predicted] = 1;
    }
    const auto gradients = m_inspector.gradients(path, {logit}, stop);
    std::vector<double> shares(m_size);
    for (std::size_t point = 0; point < Points; ++point)
        for (std::size_t index = 0; index < m_size; ++index)
            shares[index] += gradients[0][point * m_size + index] * (sample[index] - m_baseline[index]) / Points;
    return shares;
}

std::int64_t Probes::survivors(std::span<const std::int32_t> rows, const std::stop_token& stop) const
{
    std::vector<float> inputs;
    for (const std::int32_t row : rows)
        std::ranges::copy(input(row), std::back_inserter(inputs));
    const std::vector<float> before = m_inspector.logits(inputs, stop);
    const auto own = [this](const std::vector<float>& logits, std::size_t sample) {
        return std::span(logits).subspan(sample * m_classes, m_classes);
    };

    // The loss's gradient, divided by the chance of a mistake: the same signs, and no underflow on a sure sample.
    std::vector<float> ascent(before.size());
    for (std::size_t sample = 0; sample < rows.size(); ++sample) {
        const std::int32_t label = m_workload.test.labels[rows[sample]];
        std::vector<float> rivals(own(before, sample).begin(), own(before, sample).end());
        rivals[label] = std::numeric_limits<float>::lowest();
        const float largest = std::ranges::max(rivals);
        std::ranges::transform(rivals, rivals.begin(), [largest](float logit) { return std::exp(logit - largest); });
        const float sum = std::accumulate(rivals.begin(), rivals.end(), 0.0F);
        for (std::size_t rival = 0; rival < m_classes; ++rival)
            ascent[sample * m_classes + rival] = rivals[rival] / sum;
        ascent[sample * m_classes + label] -= 1;
    }
    const auto gradients = m_inspector.gradients(inputs, {ascent}, stop);
    for (std::size_t index = 0; index < inputs.size(); ++index)
        if (const float slope = gradients[0][index]; slope != 0)
            inputs[index] = moved(inputs[index], index % m_size, std::copysign(AttackStep, slope));

    const std::vector<float> after = m_inspector.logits(inputs, stop);
    std::int64_t count = 0;
    for (std::size_t sample = 0; sample < rows.size(); ++sample) {
        const std::int32_t label = m_workload.test.labels[rows[sample]];
        count += predictedClass(own(before, sample)) == label && predictedClass(own(after, sample)) == label ? 1 : 0;
    }
    return count;
}

} // namespace fedprint
