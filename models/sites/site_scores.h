#pragma once

#include "models/charts/chart_text.h"
#include "models/trust/text_grid_model.h"

// What the model does for each site, and what each site pays for it.
namespace fedprint
{

/// Each client's score, beside its score alone where the study has that. A bar's id is its client. Without an
/// outcome, the first that has scores of its own clients.
Chart siteScoresChart(const Results& results, std::optional<std::size_t> outcome);

/// The same figures with each client's place, samples and CO₂e. It has no rows before the outcome is priced.
TextGrid siteGrid(const Results& results, std::size_t outcome);

/// Whether the outcome is a simulation for which the study has no run of each site alone.
bool lacksSitesAlone(const Results& results, std::size_t outcome);

} // namespace fedprint
