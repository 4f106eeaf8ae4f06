#pragma once

#include "simulation/trace/file_paths.h"
#include "simulation/trace/trace.h"

namespace fedprint
{

/// A run that ended in an error.
struct Failure {
    TrainingRequest request;
    std::string message;
    bool badInput = false;
};

/// A hash of the content of each file that is on this computer.
using FileHashes = std::map<NamedFile, std::string>;

/// The document: scenarios with their sweeps, a baseline, and the simulated traces that they need.
struct Study {
    std::string title;
    std::string description;
    std::vector<Scenario> scenarios;
    std::optional<std::size_t> baseline;
    /// Found by their request, so scenarios that train alike share one. A later trace supersedes an earlier one.
    std::vector<std::shared_ptr<const Trace>> traces;
    std::vector<Failure> failures; ///< Not saved: the next run may succeed.
    FileHashes fileHashes;         ///< As last seen, and not saved. A trace of other content is out of date.
    std::string folder; ///< Where relative paths are looked for before the working folder; empty without a file.
    /// The settings that the scenarios have unless they differ; null until someone has edited them. Nothing is priced
    /// from it, since every scenario holds all of its own values.
    std::shared_ptr<const Scenario> project;
};

/// The files that a trace was trained on, as they were then.
FileHashes fileHashesOf(const Trace& trace);

TrainingRequest requestOf(const Scenario& scenario);

/// Hashes every training setting in the settings table.
struct RequestHash {
    std::size_t operator()(const TrainingSpec& spec) const;
    std::size_t operator()(const TrainingRequest& request) const { return (*this)(request.spec); }
};

/// Tells each scenario the study's folder, and gives a new identity to one that has none or that is a copy.
void adoptScenarios(Study& study);

} // namespace fedprint
