#pragma once

#include "simulation/data/cache/cache_folder.h"
#include "simulation/engine/federation/server_state.h"
#include "simulation/trace/trace.h"

namespace fedprint
{

/// What is kept of the runs that differ only in their number of rounds, by how many rounds were done.
class RunCache
{
public:
    struct Entry {
        Trace trace;
        bool finished = false; ///< Evaluated and measured as a run's end; otherwise a checkpoint on the way.
    };

    /// With an empty folder it holds nothing and keeps nothing.
    RunCache(std::filesystem::path folder, std::string key) : m_folder(std::move(folder)), m_key(std::move(key)) {}

    std::optional<Entry> entry(std::int64_t rounds) const;
    std::optional<Entry> longest() const;
    /// The latest after at most this many rounds.
    std::optional<ServerState> checkpoint(std::int64_t rounds) const;

    /// A diverged run, or one whose state is very large, keeps only its trace. Returns the reason if writing failed.
    std::error_code store(const Trace& trace, const ServerState& state, bool finished) const;
    /// Removes a checkpoint that a later entry has overtaken, unless some run ended there.
    void dropUnfinished(std::int64_t rounds) const;
    void clear() const;

private:
    std::filesystem::path m_folder;
    std::string m_key;
};

} // namespace fedprint
