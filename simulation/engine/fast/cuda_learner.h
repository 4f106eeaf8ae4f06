#pragma once

#include "simulation/engine/learner/learner.h"

namespace fedprint
{

/// Learners for any network on a CUDA device: the data stays there, each client has a stream of its own, and a step
/// is one CUDA graph. Defined only when built against a CUDA LibTorch, where FEDPRINT_CUDA is set.
LearnerFactory cudaLearners(const Workload& workload);

} // namespace fedprint
