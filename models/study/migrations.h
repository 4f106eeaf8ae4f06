#pragma once

#include <nlohmann/json_fwd.hpp>

namespace fedprint
{

/// Rewrites a study's JSON from the format version that it states to studyFormatVersion. Every study that is read
/// passes through here: files, examples, recovery copies and cluster jobs. What is malformed is left for the reader
/// to refuse by name.
void migrateStudy(nlohmann::ordered_json& study);

} // namespace fedprint
