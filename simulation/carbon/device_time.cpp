#include "simulation/carbon/device_time.h"

namespace fedprint
{
namespace
{

const Figure* publishedTiming(const ResolvedSite& resolved, const DeviceWork& workload)
{
    if (resolved.hardware == nullptr || !workload.usualNetwork || workload.spec.fineTune != FineTune::All)
        return nullptr;
    for (const PublishedTiming& timing : resolved.hardware->timings) {
        if (timing.model == workload.spec.model && timing.imageSize == workload.imageSize)
            return &timing.secondsPerSample;
    }
    return nullptr;
}

DeviceTime timeWithOwnRange(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload)
{
    const Input own{1, 1, 1, site.measured ? Provenance::Measured : Provenance::Entered, site.deviceSource};
    if (site.roundSeconds)
        return {TimeBasis::RoundSeconds, {.roundSeconds = site.roundSeconds}, own};
    if (site.secondsPerSample)
        return {TimeBasis::SecondsPerSample, {.secondsPerSample = *site.secondsPerSample}, own};
    if (workload.recorded) {
        const bool published = workload.spec.source == Source::Published;
        return {TimeBasis::Recorded,
                modelledSpeed(resolved, workload.model),
                {1, 1, 1, published ? Provenance::Published : Provenance::Measured}};
    }
    if (const Figure* timing = publishedTiming(resolved, workload); timing != nullptr && timing->value > 0) {
        return {TimeBasis::PublishedTiming,
                {.secondsPerSample = timing->value},
                {1, timing->low / timing->value, timing->high / timing->value, timing->provenance, timing->source,
                 timing->year}};
    }
    const Input& rate = resolved.gflops;
    const Provenance provenance = rate.provenance == Provenance::Assumed ? rate.provenance : Provenance::Modelled;
    return {TimeBasis::Model,
            modelledSpeed(resolved, workload.model),
            {1, rate.value / rate.high, rate.value / rate.low, provenance, rate.source, rate.year}};
}

} // namespace

DeviceSpeed modelledSpeed(const ResolvedSite& resolved, const ModelFacts& model)
{
    const double passes = (1 + 2 * model.backwardShare) / 3; // Forward alone is one of a step's three passes.
    return {.secondsPerStep = resolved.secondsPerLayerStep.value * model.layers * passes,
            .secondsPerFlop = 1e-9 / resolved.gflops.value};
}

DeviceTime deviceTimeOf(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload)
{
    DeviceTime time = timeWithOwnRange(site, resolved, workload);
    time.factor = time.factor.withRange(site.timeRangePct);
    return time;
}

} // namespace fedprint
