#include "simulation/base/text.h"
#include "simulation/strategies/robust.h"

namespace fedprint
{
namespace
{

/// Yin et al. (2018): the median of each coordinate.
class MedianSteps final : public StrategySteps
{
    std::vector<double> combine(const StrategyRound& round, const Updates& updates) const override
    {
        return trimmedMean(updates, (updates.size() - 1) / 2, round.stop);
    }
};

const StrategyRegistration medianRegistration(Strategy::Median, [] {
    return StrategyDefinition{{.id = "median", .label = Text::tr("Median"), .robust = true},
                              std::make_shared<MedianSteps>()};
});

} // namespace
} // namespace fedprint
