#include "simulation/base/text.h"
#include "simulation/strategies/robust.h"

namespace fedprint
{
namespace
{

/// Yin et al. (2018): the mean of each coordinate without its extremes.
class TrimmedMeanSteps final : public StrategySteps
{
    std::vector<double> combine(const StrategyRound& round, const Updates& updates) const override
    {
        return trimmedMean(updates, suspectCount(round, updates), round.stop);
    }
};

const StrategyRegistration trimmedMeanRegistration(Strategy::TrimmedMean, [] {
    return StrategyDefinition{
        {.id = "trimmed_mean", .label = Text::tr("Trimmed mean"), .setting = "training.trim_share", .robust = true},
        std::make_shared<TrimmedMeanSteps>()};
});

} // namespace
} // namespace fedprint
