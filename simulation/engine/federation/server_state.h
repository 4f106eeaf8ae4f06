#pragma once

#include "simulation/data/cache/cache_record.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>

namespace fedprint
{

/// How much the next round asks of the clients.
struct ScheduleState {
    std::int64_t cohort = 1;
    std::int64_t epochs = 1;
    std::int64_t nextInTurn = 0;    ///< Under round robin.
    std::optional<double> bestLoss; ///< The lowest training loss so far, under the adaptive schedule.

    bool operator==(const ScheduleState&) const = default;
};

/// All that a run carries from one round to the next: a checkpoint.
struct ServerState {
    std::int64_t round = 0; ///< Rounds done.
    ScheduleState schedule;
    SharedValues model;
    SharedValues strategyMemory;                         ///< Such as FedAdam's moments.
    std::map<std::int64_t, SharedValues> clientMemories; ///< What the strategy keeps on each client.
    /// A client's own head, or its whole model when each trains alone.
    std::map<std::int64_t, SharedValues> personal;
    SharedValues firstHead;                             ///< What a client's own head starts from.
    std::map<std::int64_t, SharedValues> clientsUnsent; ///< What top-k has held back of each client's updates.
    SharedValues serverUnsent; ///< The same of the server's steps, when downloads are compressed.
};

inline std::span<const float> viewOf(const SharedValues& values)
{
    return values ? std::span(*values) : std::span<const float>();
}

inline SharedValues keptFor(const std::map<std::int64_t, SharedValues>& kept, std::int64_t client,
                            const SharedValues& absent = nullptr)
{
    const auto found = kept.find(client);
    return found == kept.end() ? absent : found->second;
}

} // namespace fedprint
