#include "simulation/base/text.h"
#include "simulation/strategies/strategy.h"

namespace fedprint
{
namespace
{

/// Karimireddy et al. (2020). Each client remembers its control, and the server the mean of them all.
class ScaffoldSteps final : public StrategySteps
{
    LocalObjective objective(const StrategyRound& round, Values serverControl, Values control) const override
    {
        std::vector<float> correction(serverControl.begin(), serverControl.end());
        correction.resize(round.parameters);
        for (std::size_t index = 0; index < control.size(); ++index)
            correction[index] -= control[index];
        return {.correction = std::move(correction)};
    }

    std::vector<float> report(const StrategyRound& round, Values gradientSum, std::int64_t steps,
                              std::vector<float>& control) const override
    {
        // Under plain SGD the mean raw gradient is SCAFFOLD's usual control; unlike it, it holds for any optimiser.
        std::vector<float> change(round.parameters);
        control.resize(round.parameters);
        for (std::size_t index = 0; index < round.sharedParameters; ++index) {
            const float mean = gradientSum[index] / static_cast<float>(steps);
            change[index] = mean - control[index];
            control[index] = mean;
        }
        return change;
    }

    void step(const StrategyRound& round, std::span<double>, std::span<const double> changes,
              std::vector<float>& control) const override
    {
        control.resize(round.parameters);
        for (std::size_t index = 0; index < control.size(); ++index)
            control[index] = static_cast<float>(control[index] + round.reportWeight * changes[index]);
    }
};

const StrategyRegistration scaffoldRegistration(Strategy::Scaffold, [] {
    return StrategyDefinition{{.id = "scaffold", .label = Text::tr("SCAFFOLD"), .reportsGradients = true},
                              std::make_shared<ScaffoldSteps>()};
});

} // namespace
} // namespace fedprint
