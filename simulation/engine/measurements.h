#pragma once

#include "simulation/engine/evaluation.h"
#include "simulation/engine/experiment.h"

namespace fedprint
{

/// The models that a round's scores are the mean of: the global one, or each client's when they train alone.
std::vector<SharedValues> testedModels(const TrainingExperiment& experiment, const ServerState& state);

/// What the trust score reads from the final model. `evaluated` is testedModels()'s, and `rounds` says who trained.
/// A measurement that cannot be made is left out, with the reason. Throws only Cancelled.
Measurements measureModel(const TrainingExperiment& experiment, Workers& workers, const ServerState& state,
                          const Evaluated& evaluated, const std::vector<Round>& rounds, const Progress& progress);

/// Roughly the floating-point operations that measureModel() will take.
double measurementFlops(const TrainingExperiment& experiment);

/// Every measurement, missing for the same reason.
Measurements unmeasured(const std::string& reason);

/// The chance that a member's loss is below a stranger's, ties counting half.
double membershipAuc(const std::vector<double>& memberLosses, std::vector<double> strangerLosses);

} // namespace fedprint
