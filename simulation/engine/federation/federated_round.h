#pragma once

#include "simulation/engine/federation/round.h"
#include "simulation/privacy/secure_sum.h"

namespace fedprint
{

/// What both sides of a federated round know.
struct FederatedRound {
    const RoundRules& rules;
    const ServerState before;
    const RoundPlan& plan;
    const StrategySteps& strategy;
    StrategyRound strategyRound;
    double largestClient = 1; ///< In samples.
    std::size_t updateLength = 0;
    std::optional<SecureSum> secureSum;
    SharedValues downloaded; ///< The global model as the clients receive it.

    /// Near 1, where fixed-point numbers lose least. Under differential privacy all clients count alike.
    double weightOf(const Member& member) const
    {
        return rules.spec.differentialPrivacy ? 1 : static_cast<double>(member.samples) / largestClient;
    }
};

std::unique_ptr<const ClientSide> federatedClients(std::shared_ptr<const FederatedRound> round);
std::unique_ptr<ServerSide> federatedServer(std::shared_ptr<FederatedRound> round);

} // namespace fedprint
