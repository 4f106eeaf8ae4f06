#pragma once

#include "simulation/engine/learner/learner.h"
#include "simulation/engine/pool.h"

namespace fedprint
{

/// How many samples make one task of inference. It must not depend on the number of workers, as results might.
inline std::size_t rowsPerInference(const Workload& workload)
{
    if (workload.device == Device::Cuda)
        return 10000;
    return static_cast<std::size_t>(std::clamp(4e9 / workload.model.forwardFlops, 16.0, 1024.0)) / 16 * 16;
}

/// The worker threads assigned to one run, with a learner for each.
class Workers
{
public:
    Workers(const Workload& work, LearnerFactory factory, PoolShare& runShare, std::stop_token runStop)
        : workload(work), share(runShare), stop(std::move(runStop)), m_factory(std::move(factory)),
          m_learners(static_cast<std::size_t>(runShare.workers()))
    {
    }

    const Workload& workload;
    PoolShare& share;
    const std::stop_token stop;

    const LearnerFactory& factory() const { return m_factory; }

    /// How many samples make one call of Learner::predict().
    std::size_t rowsPerPrediction() const
    {
        const double forState = 1e4 * static_cast<double>(workload.model.stateSize) / workload.model.forwardFlops;
        return std::max(rowsPerInference(workload),
                        m_factory.sharesSteps ? static_cast<std::size_t>(std::min(forState, 1056.0)) / 12 * 12 : 0);
    }

    /// For the task that has the slot.
    Learner& learner(int slot)
    {
        std::unique_ptr<Learner>& made = m_learners[static_cast<std::size_t>(slot)];
        if (!made)
            made = m_factory.make();
        return *made;
    }

private:
    LearnerFactory m_factory;
    std::vector<std::unique_ptr<Learner>> m_learners;
};

/// Posts `task(slot, first, count)` for consecutive pieces of `total`.
template <typename Task>
void postInPieces(TaskGroup& group, std::size_t total, std::size_t piece, const Task& task)
{
    for (std::size_t first = 0; first < total; first += piece)
        group.post([=](int slot) { task(slot, first, std::min(piece, total - first)); });
}

} // namespace fedprint
