#pragma once

#include "simulation/carbon/resolve.h"
#include "simulation/trace/request.h"

namespace fedprint
{

/// Where a site's training time comes from, in order of preference.
enum class TimeBasis { RoundSeconds, SecondsPerSample, Recorded, PublishedTiming, Model };

struct DeviceTime {
    TimeBasis basis = TimeBasis::Model;
    DeviceSpeed speed;
    Input factor; ///< 1, with the range and the provenance of the time.
};

/// What is known of the work, for choosing a basis.
struct DeviceWork {
    const TrainingSpec& spec;
    const ModelFacts& model;
    std::int64_t imageSize = 0;
    bool usualNetwork = true; ///< The network is `spec.model` as built, so that a published timing of it applies.
    bool recorded = false;    ///< The trace carries the device's own round times.
};

DeviceTime deviceTimeOf(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload);

/// Overhead for each step and layer, plus FLOPs at the sustained rate.
DeviceSpeed modelledSpeed(const ResolvedSite& resolved, const ModelFacts& model);

} // namespace fedprint
