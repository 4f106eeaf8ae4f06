#pragma once

#include "simulation/data/readers/reader.h"

namespace fedprint
{

/// Whether labels that are all numbers are to be predicted as numbers, which `reading` records. Throws InputError if
/// `training.task` asks for classes and they cannot be. `what` names them in messages.
bool settleRegression(const std::vector<double>& labels, const TrainingSpec& spec, const std::string& what,
                      FileReading& reading);

/// Sets the targets, and as classes up to ten ranges of them that hold about as many samples each.
void setTargets(Contents& contents, const std::vector<double>& targets, const std::string& what);

} // namespace fedprint
