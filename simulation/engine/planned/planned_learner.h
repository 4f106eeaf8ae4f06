#pragma once

#include "simulation/engine/learner/inspector.h"
#include "simulation/kernels/instruction_set.h"

#include <optional>

namespace fedprint
{

/// Learners that run the graph as planned layers on our own kernels. Empty unless the work is for a CPU, and every node
/// of the graph has such a layer.
std::optional<LearnerFactory> plannedLearners(const Workload& workload,
                                              kernels::InstructionSet set = kernels::bestInstructionSet());

/// Null where plannedLearners() is empty. The workload and the state must outlive it.
std::unique_ptr<Inspector> plannedInspector(const Workload& workload, std::span<const float> state,
                                            kernels::InstructionSet set = kernels::bestInstructionSet());

} // namespace fedprint
