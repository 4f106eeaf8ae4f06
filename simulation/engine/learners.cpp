#include "simulation/engine/fast/cuda_learner.h"
#include "simulation/engine/fast/fused_learner.h"
#include "simulation/engine/planned/planned_learner.h"

namespace fedprint
{
namespace
{

/// The learners for whole kinds of network, which have cross-entropy built in.
std::optional<LearnerFactory> specialisedLearners(const Workload& workload)
{
    if (workload.regression())
        return std::nullopt;
#ifdef FEDPRINT_CUDA
    if (auto replayed = cudaLearners(workload))
        return replayed;
#endif
    return fusedLearners(workload);
}

} // namespace

LearnerFactory learnersFor(const Workload& workload)
{
    if (auto specialised = specialisedLearners(workload))
        return *specialised;
    if (auto planned = plannedLearners(workload))
        return *planned;
    return generalLearners(workload);
}

std::unique_ptr<Inspector> inspectorFor(const Workload& workload, std::span<const float> state)
{
    // The smallest networks are measured in a moment anyway, and so keep the numbers that earlier releases gave.
    std::unique_ptr<Inspector> planned = specialisedLearners(workload) ? nullptr : plannedInspector(workload, state);
    return planned ? std::move(planned) : generalInspector(workload, state);
}

} // namespace fedprint
