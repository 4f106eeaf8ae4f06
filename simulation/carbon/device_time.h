#pragma once

#include "simulation/carbon/resolve.h"
#include "simulation/trace/trace.h"

namespace fedprint
{

/// Where a site's training time comes from, in order of preference.
enum class TimeBasis { RoundSeconds, SecondsPerSample, Recorded, PublishedTiming, Model };

struct DeviceTime {
    TimeBasis basis = TimeBasis::Model;
    DeviceSpeed speed;
    Input factor; ///< 1, with the range and the provenance of the time.
};

/// What is known of the work.
struct DeviceWork {
    const TrainingSpec& spec;
    ModelFacts model;
    std::int64_t imageSize = 0;
    bool usualModel = true; ///< The model is `spec.model` as built, so that a published timing of it applies.
    bool recorded = false;  ///< The trace carries the device's own round times.
    std::optional<std::int64_t> extrapolatedBatch = {};

    double batch() const { return static_cast<double>(extrapolatedBatch.value_or(spec.batchSize)); }
};

DeviceTime deviceTimeOf(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload);

/// The precision that a site trains in: the one asked for if its device has a rate for it, else the nearest. Never
/// Auto.
Precision precisionOf(const Site& site, const ResolvedSite& resolved, const ModelFacts& model);
std::string_view precisionName(Precision precision);
double bytesPerValue(Precision precision);

/// One device's sustained rate in that precision, in GFLOP/s.
Input sustainedRate(const ResolvedSite& resolved, Precision precision);

bool isLanguageModel(const ModelFacts& model);

/// Large language models are trained with kernels that never store the attention matrix.
bool usesFusedKernels(const ModelFacts& model);

/// The bytes that training moves for each byte of activations; null where the device has no such figure.
const Figure* memoryTrafficOf(const ResolvedSite& resolved, const ModelFacts& model);

/// The roofline: the host's time for layers and samples, and the devices' for FLOPs and memory traffic.
DeviceSpeed modelledSpeed(const Site& site, const ResolvedSite& resolved, const ModelFacts& model);

/// The roofline's terms for one step on a full batch, in seconds.
struct StepTime {
    double host = 0;
    double arithmetic = 0;
    double memory = 0;
    double total = 0;

    /// The share of the step for which the devices are busy.
    double load() const { return total > 0 ? (arithmetic + memory) / total : 1; }
};

StepTime stepTimeOf(const DeviceSpeed& speed, const DeviceWork& workload);

} // namespace fedprint
