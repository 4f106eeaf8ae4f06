#include "simulation/base/text.h"
#include "simulation/strategies/robust.h"

namespace fedprint
{
namespace
{

/// Blanchard et al. (2017): the update that is nearest to its n - faulty - 2 nearest others.
class KrumSteps final : public StrategySteps
{
    std::vector<double> combine(const StrategyRound& round, const Updates& updates) const override
    {
        const std::size_t count = updates.size();
        std::vector<std::vector<double>> distances(count, std::vector<double>(count));
        for (std::size_t one = 0; one < count; ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                checkStop(round.stop);
                double squares = 0;
                for (std::size_t index = 0; index < round.parameters; ++index) {
                    const double gap = static_cast<double>(updates[one][index]) - updates[other][index];
                    squares += gap * gap;
                }
                distances[one][other] = distances[other][one] = sortable(squares);
            }
        }
        // The method needs more than 2 * faulty + 2 updates. A row's first distance is to itself.
        const std::size_t nearest =
            count < 3 ? count - 1 : count - std::min(suspectCount(round, updates), (count - 3) / 2) - 2;
        std::vector<double> scores;
        for (std::vector<double>& row : distances) {
            std::ranges::sort(row);
            scores.push_back(std::accumulate(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(nearest) + 1, 0.0));
        }
        const std::vector<float>& best = updates[std::ranges::min_element(scores) - scores.begin()];
        return {best.begin(), best.end()};
    }
};

const StrategyRegistration krumRegistration(Strategy::Krum, [] {
    return StrategyDefinition{
        {.id = "krum", .label = Text::tr("Krum"), .setting = "training.trim_share", .leastCohort = 3, .robust = true},
        std::make_shared<KrumSteps>()};
});

} // namespace
} // namespace fedprint
