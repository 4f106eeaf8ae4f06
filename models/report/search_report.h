#pragma once

#include "models/base/table.h"
#include "simulation/analysis/search.h"

namespace fedprint
{

/// A row for each candidate, in the order tried.
Table searchTable(const Search& search);

/// What the `status` column's ids mean, in a few words.
QString trialStateText(Trial::State state);

/// "2 clients a round, 1 local epoch, FedAvg".
QString trialLabel(const Trial& trial);

/// The best candidate so far, or that there is none.
QString searchFinding(const Search& search);

/// What the search itself has trained.
QString searchCost(const Search& search);

/// Reads a list such as "1, 2, 5" or "1-10". Throws InputError, naming `field`.
std::vector<std::int64_t> parseWholeNumbers(const QString& text, const QString& field);

} // namespace fedprint
