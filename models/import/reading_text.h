#pragma once

#include "models/base/table.h"
#include "simulation/base/file_reading.h"

// A file's reading in words, for the command line and for the preview.
namespace fedprint
{

/// "guessed: its values rise", "chosen", or just the reason for what the file states.
std::string basisOf(Certainty certainty, const std::string& reason = {});

/// A line for each fact and column, with the flag or key that overrules it, and for what was left out. `columnUsage`
/// shows how a column is corrected.
std::vector<std::string> readingLines(const FileReading& reading, const std::string& columnUsage);

/// The same as rows: `item, name, value, unit, certainty, reason`.
Table readingTable(const FileReading& reading);

} // namespace fedprint
