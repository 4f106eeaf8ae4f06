#pragma once

#include "simulation/base/file_reading.h"
#include "simulation/scenario/training_spec.h"

#include <array>

// The settings that overrule how a dataset is read.
namespace fedprint
{

// The roles of a dataset's columns, beside ignoredRole.
inline constexpr const char* labelRole = "label";
inline constexpr const char* clientRole = "client";
inline constexpr const char* splitRole = "split";
inline constexpr const char* numberRole = "number";
inline constexpr const char* categoryRole = "category";
inline constexpr const char* imageFileRole = "file";
inline constexpr const char* classFlagRole = "flag";

inline constexpr std::array readingKeys{"training.label_column",   "training.task",         "training.client_column",
                                        "training.ignore_columns", "training.column_roles", "training.header_row",
                                        "training.layout",         "training.keep_sites"};

struct ColumnSetting {
    std::string key;
    ColumnCorrection correction;
};

/// Throws InputError if `training.column_roles` is not a list of HEADING=ROLE.
std::vector<ColumnSetting> columnSettingsOf(const TrainingSpec& spec);

/// The header row, the task and the layout, where they are set.
Corrections factCorrectionsOf(const TrainingSpec& spec);

/// Gives a column a role through the setting for that role, and takes the column out of the others.
void setColumnRole(TrainingSpec& spec, const ColumnCorrection& correction);

/// The value of `training.layout`.
std::string layoutId(FolderLayout layout);

} // namespace fedprint
