#pragma once

#include "simulation/data/readers/table_set.h"

// Reads the label, the site and the split of each row, from the columns that have those roles. Each function may
// remove rows, and says so in the reading.
namespace fedprint
{

/// Keeps the rows for training and testing. Validation rows are kept only where there are no test rows.
void keepTrainingAndTestRows(TableSet& data, FileReading& reading, Contents& contents);

/// Sets the classes or the targets.
void readLabelColumn(TableSet& data, std::size_t column, const TrainingSpec& spec, FileReading& reading,
                     Contents& contents);

/// Sets which rows are held out, and who owns each. Call it once no more rows will be removed.
void readSplitAndOwners(const TableSet& data, const FileReading& reading, Contents& contents);

/// Sets the owners from each sample's site, if the training samples name two or more. Call it once `heldOut` is set.
void setOwnersByName(const std::vector<std::string_view>& sites, Contents& contents);

} // namespace fedprint
