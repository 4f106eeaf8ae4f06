#include "simulation/base/text.h"
#include "simulation/strategies/strategy.h"

namespace fedprint
{
namespace
{

/// FedAvg as Chong and Chong run it: an absent client counts with the old weights.
const StrategyRegistration fedAvgAllRegistration(Strategy::FedAvgAll, [] {
    return StrategyDefinition{
        {.id = "fedavg_all", .label = Text::tr("FedAvg, absent clients counted"), .countsAbsentClients = true}};
});

} // namespace
} // namespace fedprint
