#pragma once

#include "simulation/scenario/training_spec.h"

#include <cmath>
#include <vector>

namespace fedprint
{

/// How long a device needs for a round's training.
struct DeviceSpeed {
    std::optional<double> roundSeconds; ///< Fixes the whole round, whatever the work.
    double secondsPerSample = 0;
    double secondsPerStep = 0;
    double secondsPerFlop = 0;
    double secondsPerActivation = 0;
    bool overlapsHost = false; ///< The FLOPs and activations are worked on while the host does the rest.

    bool operator==(const DeviceSpeed&) const = default;

    double hostSeconds(double samples, double steps) const
    {
        return samples * secondsPerSample + steps * secondsPerStep;
    }
    double deviceSeconds(double samples, double flopsPerSample, double activations) const
    {
        return samples * (flopsPerSample * secondsPerFlop + activations * secondsPerActivation);
    }

    double seconds(double samples, double steps, double flopsPerSample, double activations) const
    {
        if (roundSeconds)
            return *roundSeconds;
        const double host = hostSeconds(samples, steps);
        const double device = deviceSeconds(samples, flopsPerSample, activations);
        // The slower of the two sets the pace, with a rounded corner where they are alike.
        return overlapsHost ? std::sqrt(std::sqrt(host * host * host * host + device * device * device * device))
                            : host + device;
    }
};

/// What a deadline or carbon-aware selection needs to know about one group of the fleet.
struct GroupSteering {
    double share = 1;
    DeviceSpeed speed;
    double secondsPerByte = 0;
    double gramsPerSecond = 0; ///< While training; 0 unless selection is carbon-aware.
    std::string name = {};     ///< Empty unless the data's own sites are matched with it.

    // The rest of a client's grams, where selection weighs them.
    double gramsPerIdleSecond = 0;
    double gramsPerByteDown = 0;
    double gramsPerByteUp = 0;
    double overheadSeconds = 0;

    bool operator==(const GroupSteering&) const = default;

    double secondsInRound(double training, double bytes) const
    {
        return training + bytes * secondsPerByte + overheadSeconds;
    }

    /// What one client emits by taking part in a round of that length.
    double gramsInRound(double training, double bytesDown, double bytesUp, double round) const
    {
        return training * gramsPerSecond + std::max(0.0, round - training) * gramsPerIdleSecond +
               bytesDown * gramsPerByteDown + bytesUp * gramsPerByteUp;
    }
};

/// What a partition needs to know about one group of the fleet.
struct GroupSize {
    double share = 1;
    std::optional<std::int64_t> samples; ///< Of each client; absent for an even share of the rest.

    bool operator==(const GroupSize&) const = default;
};

/// All that decides a simulated trace. A stored trace is stale exactly when its request differs.
struct TrainingRequest {
    TrainingSpec spec;                   ///< With the settings that have no effect at their defaults.
    std::vector<GroupSteering> steering; ///< Empty unless the fleet steers training.
    std::vector<GroupSize> sizes = {};   ///< Empty unless a group says how much it holds.

    bool operator==(const TrainingRequest&) const = default;
};

} // namespace fedprint
