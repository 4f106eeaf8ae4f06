#pragma once

#include "models/carbon/advice_text.h"

// One outcome in the few figures and sentences that a director needs, for the report and the presentation.
namespace fedprint
{

struct KeyFigure {
    QString label;
    QString value;
    QStringList details;
};

/// CO2e, quality and trust, each beside the baseline's. None for an outcome that is not priced.
std::vector<KeyFigure> keyFiguresOf(const Results& results, std::size_t outcome,
                                    const std::optional<OutcomeRange>& range);

/// What would reverse the comparison with the baseline, or that nothing would. None without a baseline.
QStringList flipSentences(const Results& results, const Advice& advice, qsizetype most);

/// The single changes that save most.
QStringList savingSentences(const Results& results, const Advice& advice, qsizetype most);

} // namespace fedprint
