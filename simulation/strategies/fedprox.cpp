#include "simulation/base/text.h"
#include "simulation/strategies/strategy.h"

namespace fedprint
{
namespace
{

/// Li et al. (2020): clients are pulled towards the global model.
class FedProxSteps final : public StrategySteps
{
    LocalObjective objective(const StrategyRound& round, Values, Values) const override
    {
        return {.proximal = static_cast<float>(round.proxMu)};
    }
};

const StrategyRegistration fedProxRegistration(Strategy::FedProx, [] {
    return StrategyDefinition{{.id = "fedprox", .label = Text::tr("FedProx"), .setting = "training.prox_mu"},
                              std::make_shared<FedProxSteps>()};
});

} // namespace
} // namespace fedprint
