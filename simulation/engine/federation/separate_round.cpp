#include "simulation/engine/federation/round.h"

namespace fedprint
{
namespace
{

class SeparateClients final : public ClientSide
{
public:
    SeparateClients(const RoundRules& rules, ServerState before, const RoundPlan& plan)
        : m_rules(rules), m_before(std::move(before)), m_plan(plan)
    {
    }

    SharedValues start(std::size_t member) const override
    {
        return keptFor(m_before.personal, m_plan.cohort[member].client, m_before.model);
    }

    Upload upload(std::size_t member, std::vector<float> trained, std::span<const float>) const override
    {
        for (float& counter : std::span(trained).subspan(static_cast<std::size_t>(m_rules.model.counterOffset)))
            counter += static_cast<float>(m_plan.cohort[member].steps);
        return {.member = member, .finite = allFinite(trained), .personal = shareValues(std::move(trained))};
    }

private:
    const RoundRules& m_rules;
    const ServerState m_before;
    const RoundPlan& m_plan;
};

/// Keeps each model as it was trained.
class ModelKeeper final : public ServerSide
{
public:
    ModelKeeper(const RoundRules& rules, ServerState before, const RoundPlan& plan)
        : m_centralised(rules.spec.mode == Mode::Centralised),
          m_plan(plan), m_result{.state = std::move(before), .idle = true}
    {
        m_result.state.round = plan.round;
    }

    void add(Upload upload) override
    {
        ServerState& state = m_result.state;
        (m_centralised ? state.model : state.personal[m_plan.cohort[upload.member].client]) = upload.personal;
        m_result.idle = false;
        m_result.finite = m_result.finite && upload.finite;
    }

    RoundResult finish() override { return std::move(m_result); }

private:
    bool m_centralised;
    const RoundPlan& m_plan;
    RoundResult m_result;
};

} // namespace

RoundSides separateRound(const RoundRules& rules, const ServerState& before, const RoundPlan& plan)
{
    return {std::make_unique<SeparateClients>(rules, before, plan), std::make_unique<ModelKeeper>(rules, before, plan)};
}

} // namespace fedprint
