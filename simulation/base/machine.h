#pragma once

#include <filesystem>

// What this process may use of the computer. Slurm, systemd and containers limit memory through control groups, and
// the tightest limit of the process's own group and those above it counts. `root` is where /proc and /sys are found.
namespace fedprint
{

/// The bytes that this process could still take; infinite when unknown.
double availableMemory(const std::filesystem::path& root = "/");

/// The bytes that this process could take if nothing else were in use; infinite when unknown.
double memoryLimit(const std::filesystem::path& root = "/");

/// The number that RunOptions::workers stands for: 0 is one for each core that this process may use.
int workerCount(int workers);

/// Expands a leading ~, since no shell has done so for a path in a setting.
std::filesystem::path withHomeExpanded(const std::string& path);

} // namespace fedprint
