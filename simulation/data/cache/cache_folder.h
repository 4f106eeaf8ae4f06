#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

// The layout of the engine's cache, which can be listed and trimmed without loading the engine.
namespace fedprint
{

/// A trace holds a run's results. A checkpoint lets it continue. Features are a frozen model's outputs for a dataset.
enum class CacheKind { Trace, Checkpoint, Features };

struct CacheFile {
    std::filesystem::path path;
    std::string key; ///< Runs that differ only in their number of rounds share one.
    CacheKind kind = CacheKind::Trace;
    std::int64_t rounds = 0;
    bool draft = false;
    std::int64_t bytes = 0;
    std::filesystem::file_time_type lastUsed;
};

std::filesystem::path cachePath(const std::filesystem::path& cache, const std::string& key, CacheKind kind,
                                std::int64_t rounds = 0);

/// One run's files, the most rounds first.
std::vector<CacheFile> cacheFilesOfRun(const std::filesystem::path& cache, const std::string& key);
/// Every file that the engine wrote, and no other.
std::vector<CacheFile> cacheFilesIn(const std::filesystem::path& cache);

/// Removes the least recently used files until the rest fit: checkpoints and features first, and only then traces,
/// which are small and hold the results. Drafts that a killed process left go in any case. Returns the bytes left.
std::int64_t trimCacheFolder(const std::filesystem::path& cache, std::int64_t limit);

} // namespace fedprint
