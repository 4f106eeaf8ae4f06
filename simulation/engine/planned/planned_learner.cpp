#include "simulation/engine/planned/planned_learner.h"

#include "simulation/engine/planned/planned_network.h"

#include <mutex>
#include <utility>

namespace fedprint
{
namespace
{

using planned::PlannedNetwork;

/// Lends networks, so that there are only as many as run at once, however many workers take turns.
class NetworkLender
{
public:
    /// With a `state`, each network holds it for good.
    NetworkLender(const Workload& workload, kernels::InstructionSet set, bool toFeatures = false,
                  std::span<const float> state = {})
        : m_workload(workload), m_set(set), m_toFeatures(toFeatures), m_state(state)
    {
    }

    /// Makes the first network, and returns it to be looked at. Throws NotPlannable.
    const PlannedNetwork& tryOut() { return *m_idle.emplace_back(take()).network; }

    template <typename Work>
    auto lend(const std::stop_token& stop, const Work& work)
    {
        const kernels::FlushDenormals flushed;
        Loan loan = take();
        if (!m_state.empty() && !std::exchange(loan.loaded, true))
            loan.network->load(m_state, stop);
        auto result = work(*loan.network);
        const std::lock_guard lock(m_mutex);
        m_idle.push_back(std::move(loan));
        return result;
    }

private:
    struct Loan {
        std::unique_ptr<PlannedNetwork> network;
        bool loaded = false;
    };

    Loan take()
    {
        std::unique_lock lock(m_mutex);
        if (m_idle.empty()) {
            lock.unlock();
            return {std::make_unique<PlannedNetwork>(m_workload, m_set, m_toFeatures)};
        }
        Loan loan = std::move(m_idle.back());
        m_idle.pop_back();
        return loan;
    }

    const Workload& m_workload;
    kernels::InstructionSet m_set;
    bool m_toFeatures;
    std::span<const float> m_state;
    std::mutex m_mutex;
    std::vector<Loan> m_idle;
};

/// What the learners of a run share. Inference has networks of its own, so that only those that train grow large.
struct SharedNetworks {
    SharedNetworks(Workload source, kernels::InstructionSet set)
        : workload(std::move(source)), training(workload, set), inference(workload, set)
    {
    }

    const Workload workload;
    NetworkLender training;
    NetworkLender inference;
};

class PlannedLearner final : public Learner
{
public:
    explicit PlannedLearner(std::shared_ptr<SharedNetworks> shared) : m_shared(std::move(shared)) {}

    double train(const LocalSteps& steps, const std::stop_token& stop) override
    {
        return m_shared->training.lend(stop, [&](PlannedNetwork& network) { return network.train(steps, stop); });
    }

    void predict(std::span<const float> state, Split split, std::span<const std::int32_t> rows, std::span<float> logits,
                 const std::stop_token& stop) override
    {
        m_shared->inference.lend(stop, [&](PlannedNetwork& network) {
            network.load(state, stop);
            network.predict(split, rows, logits, stop);
            return true;
        });
    }

private:
    std::shared_ptr<SharedNetworks> m_shared;
};

class PlannedInspector final : public Inspector
{
public:
    PlannedInspector(const Workload& workload, std::span<const float> state, kernels::InstructionSet set)
        : m_whole(workload, set, false, state)
    {
        m_whole.tryOut();
        if (workload.model.features > 0)
            m_body.emplace(workload, set, true, state).tryOut();
    }

    void features(Split split, std::span<const std::int32_t> rows, std::span<float> features,
                  const std::stop_token& stop) const override
    {
        m_body.value().lend(stop, [&](PlannedNetwork& network) {
            network.predict(split, rows, features, stop);
            return true;
        });
    }

    std::vector<float> logits(std::span<const float> inputs, const std::stop_token& stop) const override
    {
        return m_whole.lend(stop, [&](PlannedNetwork& network) { return network.logits(inputs, stop); });
    }

    std::vector<std::vector<float>> gradients(std::span<const float> inputs,
                                              const std::vector<std::vector<float>>& directions,
                                              const std::stop_token& stop) const override
    {
        return m_whole.lend(stop, [&](PlannedNetwork& network) { return network.gradients(inputs, directions, stop); });
    }

private:
    mutable NetworkLender m_whole;
    mutable std::optional<NetworkLender> m_body;
};

} // namespace

std::optional<LearnerFactory> plannedLearners(const Workload& workload, kernels::InstructionSet set)
{
    if (workload.device != Device::Cpu)
        return std::nullopt;
    try {
        auto shared = std::make_shared<SharedNetworks>(workload, set);
        const bool bfloat16 = planned::usesBfloat16(workload, set);
        // Steps this large are shared with little loss, and each client that trains at once would add their memory.
        const bool large = shared->training.tryOut().floatsFor(planned::PassKind::Train) * workload.batchSize > 1 << 25;
        return LearnerFactory{.name = "planned layers 1, " + std::string(kernels::nameOf(set)) +
                                      (bfloat16 ? ", bfloat16" : ""),
                              .make = [shared] { return std::make_unique<PlannedLearner>(shared); },
                              .sharesSteps = true,
                              .workersPerClient = large ? 4 : 1,
                              .bfloat16 = bfloat16};
    } catch (const planned::NotPlannable&) {
        return std::nullopt;
    }
}

std::unique_ptr<Inspector> plannedInspector(const Workload& workload, std::span<const float> state,
                                            kernels::InstructionSet set)
{
    if (workload.device != Device::Cpu)
        return nullptr;
    try {
        return std::make_unique<PlannedInspector>(workload, state, set);
    } catch (const planned::NotPlannable&) {
        return nullptr;
    }
}

} // namespace fedprint
