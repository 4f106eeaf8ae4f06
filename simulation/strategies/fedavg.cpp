#include "simulation/base/text.h"
#include "simulation/strategies/strategy.h"

namespace fedprint
{
namespace
{

/// McMahan et al. (2017): the mean of the updates, weighted by samples.
const StrategyRegistration fedAvgRegistration(Strategy::FedAvg, [] {
    return StrategyDefinition{{.id = "fedavg", .label = Text::tr("FedAvg")}};
});

} // namespace
} // namespace fedprint
