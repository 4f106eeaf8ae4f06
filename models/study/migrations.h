#pragma once

#include "simulation/scenario/scenario.h"

#include <nlohmann/json_fwd.hpp>

namespace fedprint
{

/// Rewrites a study's JSON from the format version that it states to studyFormatVersion. Every study that is read
/// passes through here: files, examples, recovery copies and cluster jobs. What is malformed is left for the reader
/// to refuse by name.
void migrateStudy(nlohmann::ordered_json& study);

/// Whether the setting still has the value that gives version 1's accounting.
bool holdsFirstMethod(const Scenario& scenario, const std::string& key);

} // namespace fedprint
