#include "simulation/engine/fast/cuda_learner.h"
#include "simulation/engine/fast/fused_learner.h"
#include "simulation/engine/learner/learner.h"

namespace fedprint
{

LearnerFactory learnersFor(const Workload& workload)
{
    // The faster learners have cross-entropy built in.
    if (workload.regression())
        return generalLearners(workload);
#ifdef FEDPRINT_CUDA
    if (auto replayed = cudaLearners(workload))
        return *replayed;
#endif
    if (auto fused = fusedLearners(workload))
        return *fused;
    return generalLearners(workload);
}

} // namespace fedprint
