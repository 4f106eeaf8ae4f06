#pragma once

#include "models/carbon/finding.h"
#include "simulation/analysis/decisions.h"

namespace fedprint
{

/// All that helps to decide on one outcome.
struct Advice {
    std::size_t outcome = 0;
    Finding finding;
    std::optional<OutcomeRange> range; ///< Absent when the outcome is not priced.
    std::vector<BreakEven> breakEvens;
    std::vector<Swing> swings;
    std::vector<Saving> savings;
    std::optional<StartTimes> startTimes;
};

/// Tens of milliseconds: keep it off the GUI thread. Returns early, incomplete, when asked to stop.
Advice adviceFor(const Results& results, std::size_t outcome, const std::stop_token& stop = {});

/// What savingsOf() may propose: a few current devices, every cloud region, and wind and solar power.
const Figures& savingOptions();

/// The range and, against the baseline, how often the outcome wins.
QString confidenceSentence(const Results& results, const Advice& advice);

/// "Server grid", with whose it is when the two scenarios differ in it.
QString leverName(const Results& results, std::size_t outcome, const BreakEven& breakEven);

/// "Server grid below 120 g/kWh (now 340 g/kWh): Cloud emits less." `outcome` must have a baseline.
QString breakEvenSentence(const Results& results, std::size_t outcome, const BreakEven& breakEven);

/// "As much as 12 km in a petrol car (US EPA, 2024)."
QString equivalentSentence(double grams);

/// A copy of the outcome's scenario with the saving applied.
Scenario withSaving(const Study& study, const Outcome& outcome, const Saving& saving);

} // namespace fedprint
