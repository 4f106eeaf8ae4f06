#pragma once

#include "models/base/table.h"

namespace fedprint
{

struct Results;

/// A row for each of Chong and Chong's 60 cells: their accuracy, the mean and deviation over seeds that `headOnly`
/// gives under each averaging rule, and the recorded accuracies of full fine-tuning.
Table chongTable(const Results& headOnly);

} // namespace fedprint
