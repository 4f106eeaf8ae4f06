#include "simulation/strategies/strategy.h"

#include <map>

namespace fedprint
{
namespace
{

std::map<Strategy, StrategyDefinition (*)()>& registeredStrategies()
{
    static std::map<Strategy, StrategyDefinition (*)()> registered;
    return registered;
}

} // namespace

StrategyRegistration::StrategyRegistration(Strategy strategy, StrategyDefinition (*define)())
{
    registeredStrategies()[strategy] = define;
}

const std::vector<StrategyDefinition>& strategies()
{
    static const auto all = [] {
        std::vector<StrategyDefinition> defined;
        while (defined.size() < registeredStrategies().size())
            defined.push_back(registeredStrategies().at(static_cast<Strategy>(defined.size()))());
        return defined;
    }();
    return all;
}

} // namespace fedprint
