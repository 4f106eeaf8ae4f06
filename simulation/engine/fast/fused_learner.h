#pragma once

#include "simulation/engine/learner/learner.h"
#include "simulation/kernels/instruction_set.h"

namespace fedprint
{

/// Learners on the fused CPU kernels, for graphs like LeNet's, an MLP's or a head's. Empty for any other work.
std::optional<LearnerFactory> fusedLearners(const Workload& workload,
                                            kernels::InstructionSet set = kernels::bestInstructionSet());

} // namespace fedprint
