#include "simulation/engine/federation/federated_round.h"

#include "simulation/engine/federation/compression.h"
#include "simulation/trace/traffic.h"

namespace fedprint
{

RoundSides federatedRound(const RoundRules& rules, const ServerState& before, const RoundPlan& plan,
                          std::stop_token stop)
{
    const TrainingSpec& spec = rules.spec;
    const Architecture& model = rules.model;
    const StrategyDefinition& strategy = strategies()[static_cast<std::size_t>(spec.strategy)];
    const auto round = std::make_shared<FederatedRound>(FederatedRound{rules, before, plan, *strategy.steps});
    for (const Member& member : plan.cohort)
        round->largestClient = std::max(round->largestClient, static_cast<double>(member.samples));
    round->strategyRound = {.parameters = static_cast<std::size_t>(model.parameters),
                            .sharedParameters = rules.sharedParameters(),
                            .proxMu = spec.proxMu,
                            .serverLearningRate = spec.serverLearningRate,
                            .trimShare = spec.trimShare,
                            .reportWeight = round->largestClient / static_cast<double>(rules.totalSamples),
                            .stop = std::move(stop)};
    round->updateLength =
        static_cast<std::size_t>(model.counterOffset + (strategy.traits.reportsGradients ? model.parameters : 0));
    if (spec.secureAggregation)
        round->secureSum.emplace(spec.seed, plan.round, plan.cohort.size(), round->updateLength);
    round->downloaded = before.model;
    if (spec.compressDownload && !downloadsChanges(spec)) {
        std::vector<float> rounded = *before.model;
        compressValues(spec, std::span(rounded).first(rules.sharedParameters()));
        round->downloaded = shareValues(std::move(rounded));
    }
    return {federatedClients(round), federatedServer(round)};
}

} // namespace fedprint
