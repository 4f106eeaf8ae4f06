#include "simulation/base/text.h"
#include "simulation/strategies/strategy.h"

#include <cmath>

namespace fedprint
{
namespace
{

/// Reddi et al. (2021), Algorithm 2, with their constants. The server remembers the first moments, then the second.
class FedAdamSteps final : public StrategySteps
{
    void step(const StrategyRound& round, std::span<double> update, std::span<const double>,
              std::vector<float>& moments) const override
    {
        moments.resize(2 * update.size());
        for (std::size_t index = 0; index < update.size(); ++index) {
            const double first = 0.9 * moments[index] + 0.1 * update[index];
            const double second = 0.99 * moments[update.size() + index] + 0.01 * update[index] * update[index];
            moments[index] = static_cast<float>(first);
            moments[update.size() + index] = static_cast<float>(second);
            update[index] = round.serverLearningRate * first / (std::sqrt(second) + 1e-3);
        }
    }
};

const StrategyRegistration fedAdamRegistration(Strategy::FedAdam, [] {
    return StrategyDefinition{
        {.id = "fedadam", .label = Text::tr("FedAdam"), .setting = "training.server_learning_rate"},
        std::make_shared<FedAdamSteps>()};
});

} // namespace
} // namespace fedprint
