#pragma once

#include "simulation/engine/server_state.h"
#include "simulation/trace/trace.h"

#include <filesystem>

// A cache file appears whole or not at all, and carries a checksum. One that is missing, damaged or cannot be written
// only costs the time to compute it again, so nothing here throws for that.
namespace fedprint
{

/// A description in text, and arrays of floats.
struct CacheRecord {
    std::string text;
    std::vector<SharedValues> arrays; ///< Null ones stay null.
};

std::optional<CacheRecord> readCacheRecord(const std::filesystem::path& file);
void writeCacheRecord(const std::filesystem::path& file, const CacheRecord& record);

/// What is kept of the runs that differ only in their number of rounds, by how many rounds were done.
class RunCache
{
public:
    struct Entry {
        Trace trace;
        bool finished = false; ///< Evaluated and measured as a run's end; otherwise a checkpoint on the way.
    };

    /// With an empty folder it holds nothing and keeps nothing.
    explicit RunCache(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    std::optional<Entry> entry(std::int64_t rounds) const;
    std::optional<Entry> longest() const;
    /// The latest after at most this many rounds.
    std::optional<ServerState> checkpoint(std::int64_t rounds) const;

    /// A diverged run, or one whose state is very large, keeps only its trace.
    void store(const Trace& trace, const ServerState& state, bool finished) const;
    /// Removes a checkpoint that a later entry has overtaken, unless some run ended there.
    void dropUnfinished(std::int64_t rounds) const;

private:
    std::filesystem::path fileFor(std::int64_t rounds, const char* extension) const;
    std::vector<std::int64_t> storedRounds(const char* extension) const;

    std::filesystem::path m_folder;
};

} // namespace fedprint
