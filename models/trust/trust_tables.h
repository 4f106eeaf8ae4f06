#pragma once

#include "models/base/table.h"
#include "models/trust/text_grid_model.h"
#include "simulation/trust/comparison.h"

namespace fedprint
{

// Each as CSV at full precision, and as worded for the screen.

/// A row for each pillar, then the totals: both scores on what the two share, the first's lead, and the weights that
/// would flip the winner.
Table comparisonTable(const TrustComparison& comparison);
TextGrid comparisonGrid(const TrustComparison& comparison);

/// A row for each proposal: its swept values, its seven pillars, and its score, evidence, rank, quality and CO2e.
Table pillarTable(const Results& results, const std::vector<Proposal>& proposals);
Table pillarTable(const Results& results);
TextGrid pillarGrid(const std::vector<Proposal>& proposals);

/// A row for each outcome and pillar: what its score rests on, what it means, and the step that raises it most.
Table pillarAdviceTable(const Results& results);

/// The fact sheet's fields by section, with each section's completeness.
TextGrid factSheetGrid(const Result& result);

} // namespace fedprint
