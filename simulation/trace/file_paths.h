#pragma once

#include "simulation/scenario/scenario.h"

namespace fedprint
{

/// What a setting that can name a file holds: a path, or a name such as `fashion-mnist`.
struct NamedFile {
    std::string key;
    std::string text;

    auto operator<=>(const NamedFile&) const = default;
    /// False for a name that Fedprint knows.
    bool isPath() const;
    bool isRelativePath() const;
    /// Whether it is a relative path that exists in the folder.
    bool isIn(const std::string& folder) const;
};

/// The dataset, the weights, and whatever else the settings table says can be a file.
std::vector<NamedFile> namedFiles(const TrainingSpec& spec);

/// The same, with every value that the scenario's sweep gives them.
std::vector<NamedFile> namedFiles(const Scenario& scenario);

/// The settings to open files with: a relative path that exists in `folder` is made absolute, and any other is left
/// to the working folder. Requests and traces keep the text as the user wrote it, so that a study can be moved.
TrainingSpec withFilesLocated(const TrainingSpec& spec, const std::string& folder);

} // namespace fedprint
