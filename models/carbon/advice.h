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

/// What savings and break-even points may propose: a few current devices and every cloud region.
const Figures& savingOptions();

/// A copy of the outcome's scenario with the saving applied.
Scenario withSaving(const Study& study, const Outcome& outcome, const Saving& saving);

/// Adds the scenarios whose runs measure the saving's effect on quality, unless the study has them, and returns where
/// they are. The saving must have an experiment.
std::vector<std::size_t> addExperiment(Study& study, const Outcome& outcome, const Saving& saving);

} // namespace fedprint
