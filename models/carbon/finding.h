#pragma once

#include "models/charts/period_text.h"
#include "simulation/analysis/uncertainty.h"

#include <QStringList>

namespace fedprint
{

/// What one outcome means, in words. Plain text, never markup.
struct Finding {
    QString sentence;               ///< The likely winner, how sure, by how much and for what period.
    QStringList flags;              ///< Short phrases that qualify it: "accuracy typed in", "extrapolated".
    QString leftOut;                ///< "Not counted: inference, staff, buildings." Empty without a result.
    std::optional<Verdict> verdict; ///< Absent unless the outcome and the baseline can have a winner.

    /// The sentence with its flags in brackets.
    QString text() const;
    /// The flags alone; empty without any.
    QString flagsSentence() const;
};

/// An outcome against the baseline; alone if it is the baseline, there is none, or they cannot be compared.
/// It takes a few milliseconds.
Finding findingOf(const Results& results, std::size_t outcome);

/// What should make a reader wary of a case: its trace's notes, less those that only say how the data was prepared or
/// the run set up, then the cautions on its pricing. None for a case that is not priced.
QStringList warningsOf(const Result& result);

/// The outcome that a study leads with when none is selected: that of the first priced scenario that is not the
/// baseline and, in a sweep, its best. Without such a scenario, one of the baseline's own.
std::size_t leadingOutcome(const Results& results);

/// The baseline, if `outcome` is another outcome with a result, the same dataset and the same boundary.
const Outcome* baselineFor(const Results& results, std::size_t outcome);

} // namespace fedprint
