#pragma once

#include "models/carbon/advice_text.h"

// One outcome in the few sentences that a director needs, for the report and the presentation.
namespace fedprint
{

/// What would reverse the comparison with the baseline, or that nothing would. None without a baseline.
QStringList flipSentences(const Results& results, const Advice& advice, qsizetype most);

/// The single changes that save most.
QStringList savingSentences(const Results& results, const Advice& advice, qsizetype most);

} // namespace fedprint
