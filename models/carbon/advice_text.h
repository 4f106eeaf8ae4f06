#pragma once

#include "models/carbon/advice.h"

// The sentences that explain a finding and its advice, alike in the window, the slides, the report and the tables.
namespace fedprint
{

/// The 90% range of the total and, against the baseline, of the difference.
QString confidenceSentence(const Results& results, const Advice& advice);

/// The input that moves the difference most, which is the one worth measuring. Empty without a verdict or a range.
QString hingeSentence(const Finding& finding, const std::vector<Swing>& swings);

/// The gap to the baseline in carbon and money, and whether it is too small to decide on. Without a verdict, the cost.
QString stakeSentence(const Results& results, std::size_t outcome, const Finding& finding);

/// What follows the finding: the two above, then what is not counted. Empty sentences are left out.
QStringList explanationOf(const Results& results, std::size_t outcome, const Finding& finding,
                          const std::vector<Swing>& swings);

/// "Server grid", with whose it is when it changes in only one of the two scenarios.
QString leverName(const Results& results, std::size_t outcome, const BreakEven& breakEven);

/// "Server grid of 120 g/kWh or less (now 340 g/kWh): Cloud emits less." `outcome` must have a baseline.
QString breakEvenSentence(const Results& results, std::size_t outcome, const BreakEven& breakEven);

/// A few words on a saving's effect on quality, such as "accuracy −0.8 points" or "quality unknown". Empty for none.
QString qualityPhrase(const Metric& metric, const Saving& saving);

/// What a change saves in carbon and money, what it does to quality, and when a purchase is paid back.
QString savingSentence(const Results& results, std::size_t outcome, const Saving& saving);

/// "As much as 12 km in a petrol car (US EPA, 2024)."
QString equivalentSentence(double grams);

} // namespace fedprint
