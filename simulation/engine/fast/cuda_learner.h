#pragma once

#include "simulation/engine/learner/learner.h"

namespace fedprint
{

/// Learners on a CUDA device: the data stays there, each client has a stream of its own, and a step
/// is one CUDA graph. Defined only when built against a CUDA LibTorch, where FEDPRINT_CUDA is set.
/// Empty for another device, or for a model whose steps cannot be replayed.
std::optional<LearnerFactory> cudaLearners(const Workload& workload);

} // namespace fedprint
