#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace fedprint
{

/// What one client did in one phase of a round. In a table without clients, the row of a round.
struct RecordedTurn {
    std::int64_t round = 0; ///< As the file numbers it.
    std::optional<std::size_t> client;
    bool evaluation = false; ///< Anything other than training.
    bool failed = false;
    std::optional<double> samples; ///< In one epoch.
    std::optional<double> epochs;
    std::optional<double> seconds;
    std::optional<double> bytesDown;
    std::optional<double> bytesUp;
    std::optional<double> kwh;

    bool operator==(const RecordedTurn&) const = default;
};

using TurnAmount = std::optional<double> RecordedTurn::*;

struct RecordedClient {
    std::string name;
    std::string site;

    bool operator==(const RecordedClient&) const = default;
};

/// The work that a table lists for one run.
struct RunRecord {
    std::vector<RecordedClient> clients;
    std::vector<RecordedTurn> turns; ///< By rising round. At least one is training.
    bool totals = false;             ///< A turn's amounts are those of all its round's clients together.

    bool operator==(const RunRecord&) const = default;

    /// Whether any training turn has this amount.
    bool states(TurnAmount amount) const
    {
        return std::ranges::any_of(turns,
                                   [amount](const RecordedTurn& turn) { return !turn.evaluation && turn.*amount; });
    }
};

/// The curves of one run share its record, which is compared by its content.
inline bool operator==(const std::shared_ptr<const RunRecord>& one, const std::shared_ptr<const RunRecord>& other)
{
    return one && other ? *one == *other : !one && !other;
}

} // namespace fedprint
