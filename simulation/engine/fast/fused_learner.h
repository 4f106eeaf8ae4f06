#pragma once

#include "simulation/engine/learner/learner.h"
#include "simulation/kernels/instruction_set.h"

namespace fedprint
{

/// Learners on the fused CPU kernels, for `mlp`, `lenet`, `cnn` and a head on its own. Empty for any other work.
std::optional<LearnerFactory> fusedLearners(const Workload& workload,
                                            kernels::InstructionSet set = kernels::bestInstructionSet());

} // namespace fedprint
