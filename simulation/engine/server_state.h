#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace fedprint
{

/// Never changed once shared, so a round is evaluated, or saved, while the next one trains.
using SharedValues = std::shared_ptr<const std::vector<float>>;

inline SharedValues shareValues(std::vector<float> values)
{
    return std::make_shared<const std::vector<float>>(std::move(values));
}

/// How much the next round asks of the clients.
struct Pace {
    std::int64_t cohort = 1;
    std::int64_t epochs = 1;
    std::int64_t nextInTurn = 0;    ///< Under round robin.
    std::optional<double> bestLoss; ///< The lowest training loss so far, under the adaptive schedule.

    bool operator==(const Pace&) const = default;
};

/// All that a run carries from one round to the next: a checkpoint. Null values stand for zeros.
struct ServerState {
    std::int64_t round = 0; ///< Rounds done.
    Pace pace;
    SharedValues model;
    SharedValues moments; ///< FedAdam's first moments, then its second.
    SharedValues control; ///< SCAFFOLD's.
    std::map<std::int64_t, SharedValues> clientControls;
    /// A client's own head, or its whole model when each trains alone.
    std::map<std::int64_t, SharedValues> personal;
    SharedValues firstHead; ///< What a client's own head starts from.
};

} // namespace fedprint
