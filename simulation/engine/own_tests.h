#pragma once

#include "simulation/engine/experiment.h"
#include "simulation/engine/workers.h"

namespace fedprint
{

/// Tests the model that each named client ends with on that client's own test samples: the global model, the same
/// with the client's own head, or the model that it trained alone. Empty if no client has any.
std::vector<OwnTest> testOnOwnSamples(const TrainingExperiment& experiment, Workers& workers, const ServerState& state,
                                      const std::function<void()>& tick);

} // namespace fedprint
