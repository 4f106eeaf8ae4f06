#pragma once

#include "simulation/carbon/pricing.h"

namespace fedprint
{

/// The least memory that training needs, in bytes, over all the devices of a machine.
struct TrainingMemory {
    double model = 0;     ///< Weights, gradients and the optimiser's state.
    double perSample = 0; ///< Activations kept for the backward pass.

    double at(double batch) const { return model + perSample * batch; }
};

TrainingMemory trainingMemoryOf(const TrainingSpec& spec, const ModelFacts& model, Precision precision);

/// Why the plan cannot run as it stands, each with what would fit: too little memory, or too little time in a year.
std::vector<std::string> obstaclesOf(const Trace& trace, const Scenario& scenario, double secondsPerRun);

/// False only where the site's memory is known and too small.
bool fitsInMemory(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload);

} // namespace fedprint
