#include "simulation/engine/federation/compression.h"
#include "simulation/engine/federation/federated_round.h"

namespace fedprint
{
namespace
{

void scaleValues(std::span<float> values, double factor)
{
    for (float& value : values)
        value = static_cast<float>(factor * value);
}

void clipLength(std::span<float> update, double limit)
{
    double squares = 0;
    for (const double value : update)
        squares += value * value;
    // The bound on one client's influence must hold for a client that diverged, too.
    if (!std::isfinite(squares))
        std::ranges::fill(update, 0.0F);
    else if (squares > limit * limit)
        scaleValues(update, limit / std::sqrt(squares));
}

class FederatedClients final : public ClientSide
{
public:
    explicit FederatedClients(std::shared_ptr<const FederatedRound> round)
        : m_round(std::move(round)), m_spec(m_round->rules.spec), m_architecture(m_round->rules.model),
          m_before(m_round->before)
    {
    }

    SharedValues start(std::size_t member) const override
    {
        if (!m_spec.personalisation)
            return m_round->downloaded;
        std::vector<float> state = *m_round->downloaded;
        std::ranges::copy(*keptFor(m_before.personal, m_round->plan.cohort[member].client, m_before.firstHead),
                          state.begin() + m_architecture.headOffset);
        return shareValues(std::move(state));
    }

    LocalObjective objective(std::size_t member) const override
    {
        return m_round->strategy.objective(m_round->strategyRound, viewOf(m_before.strategyMemory), memoryOf(member));
    }

    Upload upload(std::size_t member, std::vector<float> trained, std::span<const float> gradientSum) const override
    {
        const Member& sender = m_round->plan.cohort[member];
        Upload upload{.member = member, .update = std::move(trained)};
        std::vector<float>& update = upload.update;
        if (m_spec.personalisation)
            withholdHead(upload);
        update.resize(static_cast<std::size_t>(m_architecture.counterOffset));
        std::transform(update.begin(), update.end(), m_round->downloaded->begin(), update.begin(), std::minus());
        if (sender.faulty && m_spec.fault == Fault::ScaledUpdate)
            scaleValues(update, m_spec.faultScale);
        appendReport(upload, gradientSum);
        upload.unsent = compressValues(m_spec, std::span(update).first(m_round->rules.sharedParameters()),
                                       keptFor(m_before.clientsUnsent, sender.client));
        // Rounding may lengthen an update, so the clipping comes after it.
        if (m_spec.differentialPrivacy)
            clipLength(update, m_spec.clipNorm);
        if (m_round->secureSum)
            mask(upload);
        return upload;
    }

private:
    std::span<const float> memoryOf(std::size_t member) const
    {
        return viewOf(keptFor(m_before.clientMemories, m_round->plan.cohort[member].client));
    }

    void withholdHead(Upload& upload) const
    {
        const auto head = upload.update.begin() + m_architecture.headOffset;
        upload.personal = shareValues({head, head + m_architecture.headSize()});
        std::copy_n(m_round->downloaded->begin() + m_architecture.headOffset, m_architecture.headSize(), head);
    }

    void appendReport(Upload& upload, std::span<const float> gradientSum) const
    {
        const std::span<const float> before = memoryOf(upload.member);
        std::vector<float> memory(before.begin(), before.end());
        const std::vector<float> report = m_round->strategy.report(m_round->strategyRound, gradientSum,
                                                                   m_round->plan.cohort[upload.member].steps, memory);
        upload.update.insert(upload.update.end(), report.begin(), report.end());
        if (!memory.empty())
            upload.memory = shareValues(std::move(memory));
    }

    void mask(Upload& upload) const
    {
        // Fixed-point numbers would hide that training diverged.
        upload.finite = allFinite(upload.update);
        if (upload.finite)
            upload.masked = m_round->secureSum->masked(upload.member, upload.update,
                                                       m_round->weightOf(m_round->plan.cohort[upload.member]),
                                                       m_round->strategyRound.stop);
        upload.update = std::vector<float>();
    }

    std::shared_ptr<const FederatedRound> m_round;
    const TrainingSpec& m_spec;
    const Architecture& m_architecture;
    const ServerState& m_before;
};

} // namespace

std::unique_ptr<const ClientSide> federatedClients(std::shared_ptr<const FederatedRound> round)
{
    return std::make_unique<FederatedClients>(std::move(round));
}

} // namespace fedprint
