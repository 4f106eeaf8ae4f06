#pragma once

#include "simulation/base/error.h"
#include "simulation/strategies/strategy.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace fedprint
{

/// Makes a value that is not a number sort as the most extreme there is.
template <typename Number>
Number sortable(Number value)
{
    return std::isnan(value) ? std::numeric_limits<Number>::infinity() : value;
}

/// How many of the updates `training.trim_share` allows to be faulty.
inline std::size_t suspectCount(const StrategyRound& round, const StrategySteps::Updates& updates)
{
    return static_cast<std::size_t>(round.trimShare * static_cast<double>(updates.size()) + 1e-9);
}

/// For each coordinate, the mean without the `trimmed` lowest and highest.
inline std::vector<double> trimmedMean(const StrategySteps::Updates& updates, std::size_t trimmed,
                                       const std::stop_token& stop)
{
    std::vector<double> mean(updates.front().size());
    std::vector<float> column(updates.size());
    const auto kept = std::span(column).subspan(trimmed, column.size() - 2 * trimmed);
    for (std::size_t index = 0; index < mean.size(); ++index) {
        checkStop(stop);
        std::ranges::transform(updates, column.begin(),
                               [index](const auto& update) { return sortable(update[index]); });
        std::ranges::sort(column);
        mean[index] = std::accumulate(kept.begin(), kept.end(), 0.0) / static_cast<double>(kept.size());
    }
    return mean;
}

} // namespace fedprint
