#pragma once

#include "simulation/analysis/uncertainty.h"
#include "simulation/carbon/ledger.h"

#include <QString>

namespace fedprint
{

/// A total and, under it, what it is made of: parts, then ledger lines, then each line's inputs.
struct Working {
    QString id; ///< Tells it from its siblings, and stays the same through edits.
    QString label;
    QString value;
    QString range;
    QString detail; ///< The sum with its numbers, or an input's provenance, source and year.
    std::vector<Working> parts;
};

/// The line's own numbers, which multiply out to its grams.
QString factorsText(const LedgerLine& line);

/// Tells a line from the others of its ledger.
QString lineId(const LedgerLine& line);

/// "52 runs", or how often else the line is charged in a year.
QString timesText(const LedgerLine& line);

Working inputWorking(const LedgerInput& input);

/// "published: Ember (2025)".
QString originText(const Figure& figure);

enum class Breakdown { ByTerm, BySite, ByExpense };

/// The total, whose id is `total`, or with several seeds their `mean`, whose parts are such totals. A total's parts
/// have the terms' or the sites' indices as ids, and any cautions follow them. The outcome must be priced.
Working workingOf(const Results& results, const Outcome& outcome, Breakdown breakdown,
                  const std::optional<OutcomeRange>& range);

} // namespace fedprint
