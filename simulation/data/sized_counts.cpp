#include "simulation/data/sized_counts.h"

#include <algorithm>
#include <numeric>

namespace fedprint
{
namespace
{

/// Iterative proportional fitting: scales the columns to the classes' sizes and the rows to the clients', in turn.
void fitToMargins(std::vector<std::vector<double>>& weights, const std::vector<std::int64_t>& clientSizes,
                  const std::vector<std::int64_t>& classSizes)
{
    const std::size_t cells = weights.size() * classSizes.size();
    const std::size_t passes = std::clamp<std::size_t>(100'000'000 / cells, 2, 200);
    std::vector<double> factors(classSizes.size(), 1);
    for (std::size_t pass = 0; pass < passes; ++pass) {
        std::vector<double> sums(classSizes.size());
        for (std::size_t client = 0; client < weights.size(); ++client) {
            std::vector<double>& row = weights[client];
            std::ranges::transform(row, factors, row.begin(), std::multiplies());
            const double total = std::accumulate(row.begin(), row.end(), 0.0);
            for (std::size_t label = 0; label < row.size() && total > 0; ++label)
                sums[label] += row[label] *= static_cast<double>(clientSizes[client]) / total;
        }
        for (std::size_t label = 0; label < sums.size(); ++label)
            factors[label] = sums[label] > 0 ? static_cast<double>(classSizes[label]) / sums[label] : 0;
    }
}

} // namespace

std::vector<std::vector<std::int64_t>> countsOfSizes(std::vector<std::vector<double>> weights,
                                                     const std::vector<std::int64_t>& clientSizes,
                                                     std::vector<std::int64_t> classSizes)
{
    fitToMargins(weights, clientSizes, classSizes);
    std::vector<std::vector<std::int64_t>> counts;
    std::vector<double> owed(classSizes.size()); // Carried from client to client, so that rounding favours no class.
    for (std::size_t client = 0; client < weights.size(); ++client) {
        std::vector<std::int64_t>& own = counts.emplace_back(classSizes.size());
        std::int64_t need = clientSizes[client];
        const auto give = [&](std::size_t label, std::int64_t wanted) {
            const std::int64_t given = std::max<std::int64_t>(0, std::min({wanted, need, classSizes[label]}));
            own[label] += given;
            classSizes[label] -= given;
            owed[label] -= static_cast<double>(given);
            need -= given;
        };
        std::vector<std::size_t> open(classSizes.size());
        std::iota(open.begin(), open.end(), 0);
        for (const std::size_t label : open) {
            owed[label] += weights[client][label];
            give(label, static_cast<std::int64_t>(weights[client][label]));
        }
        std::ranges::stable_sort(open, std::greater(), [&owed](std::size_t label) { return owed[label]; });
        while (need > 0 && !open.empty()) {
            std::erase_if(open, [&classSizes](std::size_t label) { return classSizes[label] == 0; });
            for (const std::size_t label : open)
                give(label, 1);
        }
    }
    return counts;
}

} // namespace fedprint
