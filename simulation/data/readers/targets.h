#pragma once

#include "simulation/data/readers/reader.h"

namespace fedprint
{

/// Whether labels that are all numbers are to be predicted as numbers. Throws InputError if `task` asks for classes
/// and they cannot be. `what` names them in messages.
bool isRegressionOn(const std::vector<double>& labels, LearningTask task, const std::string& what);

/// Sets the targets, and as classes up to ten ranges of them that hold about as many samples each.
void setTargets(Contents& contents, const std::vector<double>& targets, const std::string& what);

} // namespace fedprint
