#pragma once

#include "simulation/data/dataset.h"
#include "simulation/engine/learner/learner.h"

namespace fedprint
{

/// Throws InputError, naming the shapes and the way out, unless the model can be trained on the dataset.
void requireFit(const Architecture& model, const Dataset& data, const TrainingSpec& spec);

/// Whether a model that was exported for one batch size must be run in batches of that size, which a trial on the
/// workload's first samples decides. Throws InputError where batch norm rules that out.
bool needsExportedBatches(const Workload& workload, std::span<const float> state, const std::stop_token& stop);

/// The argument of torch.export.export that lets the batch size vary.
inline constexpr std::string_view dynamicBatchArgument = "dynamic_shapes=[{0: torch.export.Dim.DYNAMIC}] * len(inputs)";

} // namespace fedprint
