#include "simulation/base/draws.h"
#include "simulation/base/random.h"
#include "simulation/engine/federation/compression.h"
#include "simulation/engine/federation/federated_round.h"
#include "simulation/trace/traffic.h"

namespace fedprint
{
namespace
{

void addWeighted(std::vector<double>& sum, std::span<const float> values, double weight)
{
    sum.resize(values.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        sum[index] += weight * values[index];
}

class FederatedServer final : public ServerSide
{
public:
    explicit FederatedServer(std::shared_ptr<FederatedRound> round)
        : m_round(std::move(round)), m_spec(m_round->rules.spec), m_architecture(m_round->rules.model),
          m_traits(traitsOf(m_spec.strategy)), m_after(m_round->before)
    {
        m_after.round = m_round->plan.round;
    }

    void add(Upload upload) override
    {
        const Member& sender = m_round->plan.cohort[upload.member];
        const double weight = m_round->weightOf(sender);
        m_weight += weight;
        m_weightedSteps += weight * static_cast<double>(sender.steps);
        m_finite = m_finite && upload.finite;
        if (upload.memory)
            m_after.clientMemories[sender.client] = upload.memory;
        if (upload.unsent)
            m_after.clientsUnsent[sender.client] = upload.unsent;
        if (upload.personal) {
            m_after.personal[sender.client] = upload.personal;
            addWeighted(m_headSum, *upload.personal, weight);
        }
        if (!m_finite)
            return;
        if (m_round->secureSum)
            m_round->secureSum->add(upload.member, upload.masked);
        else if (m_traits.robust)
            m_updates.push_back(std::move(upload.update));
        else
            addWeighted(m_sum, upload.update, weight);
    }

    RoundResult finish() override
    {
        // A private round adds its noise whoever came, or the model would show that nobody did.
        const bool idle = m_weight == 0 && !m_spec.differentialPrivacy;
        if (idle || !m_finite)
            return {std::move(m_after), idle, m_finite};

        std::vector<double> update =
            stepped(m_traits.robust ? m_round->strategy.combine(m_round->strategyRound, m_updates) : meanUpdate());
        if (downloadsChanges(m_spec))
            sparsify(update);
        std::vector<float> model = *m_round->before.model;
        for (std::int64_t index = 0; index < m_architecture.counterOffset; ++index)
            model[index] = static_cast<float>(model[index] + update[index]);
        if (m_spec.personalisation)
            averageHeads(model);
        const bool finite = allFinite(model);
        settleBuffers(model);
        m_after.model = shareValues(std::move(model));
        return {std::move(m_after), false, finite};
    }

private:
    /// The mean of the updates, followed by the sum of the reports.
    std::vector<double> meanUpdate()
    {
        std::vector<double> sum =
            m_round->secureSum ? m_round->secureSum->reveal(m_round->strategyRound.stop) : std::move(m_sum);
        sum.resize(m_round->updateLength);
        const auto update = std::span(sum).first(static_cast<std::size_t>(m_architecture.counterOffset));
        const double divisor = countedWeight();
        for (double& value : update)
            value /= divisor;
        if (m_spec.differentialPrivacy) {
            Rng rng = streamFor(m_spec.seed, Purpose::Noise, m_after.round);
            NormalDraws<double> normal;
            const double deviation = noiseOnMean();
            for (double& value : update)
                value += deviation * normal(rng);
        }
        return sum;
    }

    std::vector<double> stepped(std::vector<double> update)
    {
        const std::span<const float> before = viewOf(m_after.strategyMemory);
        std::vector<float> memory(before.begin(), before.end());
        m_round->strategy.step(m_round->strategyRound, std::span(update).first(m_round->strategyRound.parameters),
                               std::span(update).subspan(static_cast<std::size_t>(m_architecture.counterOffset)),
                               memory);
        if (!memory.empty())
            m_after.strategyMemory = shareValues(std::move(memory));
        return update;
    }

    /// The server takes only the step that it will send, so that a client which applies them all has its very model.
    void sparsify(std::vector<double>& update)
    {
        const auto shared = std::span(update).first(m_round->rules.sharedParameters());
        std::vector<float> step(shared.begin(), shared.end());
        m_after.serverUnsent = compressValues(m_spec, step, m_after.serverUnsent);
        std::ranges::copy(step, shared.begin());
    }

    double countedWeight() const
    {
        const bool everyone = m_traits.countsAbsentClients;
        // A private mean must not depend on how many updates arrived.
        if (m_spec.differentialPrivacy)
            return static_cast<double>(everyone ? m_spec.clients : m_spec.clientsPerRound());
        return everyone ? static_cast<double>(m_round->rules.totalSamples) / m_round->largestClient : m_weight;
    }

    double noiseOnMean() const
    {
        // Replacing one client moves the sum by up to twice the clipping norm.
        return m_spec.differentialPrivacy ? m_round->rules.noiseMultiplier * 2 * m_spec.clipNorm / countedWeight() : 0;
    }

    /// No real server sees this mean of the personal heads. It is what the common test set is scored with.
    void averageHeads(std::vector<float>& model) const
    {
        for (std::int64_t index = 0; index < m_architecture.headSize(); ++index) {
            const std::int64_t place = m_architecture.headOffset + index;
            model[place] =
                m_weight > 0 ? static_cast<float>(m_headSum[index] / m_weight) : (*m_round->before.model)[place];
        }
    }

    void settleBuffers(std::vector<float>& model) const
    {
        // Noise, or a faulty client, can take a variance below zero; and one below the noise says nothing.
        const auto leastVariance = static_cast<float>(noiseOnMean());
        // Under differential privacy the counters stand still, as they would give away the clients' sizes.
        const auto steps =
            static_cast<float>(m_spec.differentialPrivacy ? 0 : std::round(m_weightedSteps / countedWeight()));
        for (const TensorSlot& slot : m_architecture.tensors) {
            if (slot.role == TensorSlot::Role::BatchCounter)
                model[slot.offset] += steps;
            if (slot.role == TensorSlot::Role::RunningVariance)
                for (std::int64_t index = slot.offset; index < slot.offset + slot.size; ++index)
                    model[index] = std::max(model[index], leastVariance);
        }
    }

    std::shared_ptr<FederatedRound> m_round;
    const TrainingSpec& m_spec;
    const Architecture& m_architecture;
    const StrategyTraits& m_traits;
    ServerState m_after;
    double m_weight = 0;
    double m_weightedSteps = 0;
    bool m_finite = true;
    std::vector<double> m_sum;
    std::vector<double> m_headSum;
    StrategySteps::Updates m_updates; ///< Kept only for a robust strategy.
};

} // namespace

std::unique_ptr<ServerSide> federatedServer(std::shared_ptr<FederatedRound> round)
{
    return std::make_unique<FederatedServer>(std::move(round));
}

} // namespace fedprint
