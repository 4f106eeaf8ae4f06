#pragma once

#include "simulation/scenario/scenario.h"
#include "simulation/trace/model_library.h"
#include "simulation/trace/trace.h"
#include "simulation/trace/traffic.h"

namespace fedprint
{

/// What is trained and exchanged under `spec`. A personal head is trained, but not exchanged.
ModelFacts factsOf(const Architecture& model, const TrainingSpec& spec);

/// The scenario's model on its dataset if that is a known one, and otherwise on the model's usual input. What the
/// study remembers of a model's file stands in while the file is absent. Throws InputError.
PlannedModel plannedModelOf(const Scenario& scenario);

/// Tells apart the scenarios whose planned models may differ.
std::string plannedModelKey(const TrainingSpec& spec);

/// Adds the facts that traces of format version 1 lack. Their models are all built in.
void completeModelFacts(Trace& trace);

/// The bytes that a client downloads in the first round that it takes part in: the public set, and what is frozen.
double setupBytes(const TrainingSpec& spec, const ModelFacts& model, double bytesPerSample);

/// The most samples that join the batch before them rather than end an epoch on their own. Batch norm's gradients grow
/// without bound as a batch shrinks: one step on two small images wrecks ResNet-18.
std::int64_t mergedRemainder(std::int64_t batchSize, bool batchNorm);

/// Optimiser steps in one epoch. With batch norm, a client that holds a single sample takes none.
std::int64_t stepsPerEpoch(std::int64_t samples, std::int64_t batchSize, bool batchNorm);

struct LocalWork {
    double samples = 0;
    double steps = 0;
};

/// What a client with `held` samples trains on in a round of `epochs`, within `training.local_steps`.
LocalWork localWork(const TrainingSpec& spec, double held, double epochSteps, double epochs);

} // namespace fedprint
