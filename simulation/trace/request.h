#pragma once

#include "simulation/scenario/training_spec.h"

#include <vector>

namespace fedprint
{

/// How long a device needs for a round's training.
struct DeviceSpeed {
    std::optional<double> roundSeconds; ///< Fixes the whole round, whatever the work.
    double secondsPerSample = 0;
    double secondsPerStep = 0;
    double secondsPerFlop = 0;

    bool operator==(const DeviceSpeed&) const = default;

    double seconds(double samples, double steps, double flopsPerSample) const
    {
        return roundSeconds.value_or(samples * (secondsPerSample + flopsPerSample * secondsPerFlop) +
                                     steps * secondsPerStep);
    }
};

/// What a deadline or carbon-aware selection needs to know about one group of the fleet.
struct GroupSteering {
    double share = 1;
    DeviceSpeed speed;
    double secondsPerByte = 0;
    double gramsPerSecond = 0; ///< While training; 0 unless selection is carbon-aware.

    bool operator==(const GroupSteering&) const = default;
};

/// All that decides a simulated trace. A stored trace is stale exactly when its request differs.
struct TrainingRequest {
    TrainingSpec spec;                   ///< With the settings that have no effect at their defaults.
    std::vector<GroupSteering> steering; ///< Empty unless the fleet steers training.

    bool operator==(const TrainingRequest&) const = default;
};

} // namespace fedprint
