#include "simulation/carbon/device_time.h"

#include <array>

namespace fedprint
{
namespace
{

/// Of the ideal speed-up from several devices. An assumption: exchanging gradients takes the rest.
constexpr double scalingEfficiency = 0.9;
constexpr double fusedFromParameters = 4e8;
constexpr double languageFromParameters = 1e9;

const Figure* listedRate(const ResolvedSite& resolved, Precision precision)
{
    if (resolved.hardware == nullptr || precision == Precision::Auto)
        return nullptr;
    // In the order of Precision, after Auto.
    constexpr std::array rates{&HardwareFigures::gflops, &HardwareFigures::tf32Gflops, &HardwareFigures::fp16Gflops,
                               &HardwareFigures::bf16Gflops};
    const std::optional<Figure>& rate = resolved.hardware->*rates.at(static_cast<std::size_t>(precision) - 1);
    return rate ? &*rate : nullptr;
}

/// A timing is of one device, in the precision that it uses by default, training the whole model.
const Figure* publishedTiming(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload)
{
    if (resolved.hardware == nullptr || !workload.usualModel || workload.spec.fineTune != FineTune::All ||
        site.accelerators > 1 || precisionOf(site, resolved, workload.model) != Precision::Fp32)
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
                modelledSpeed(site, resolved, workload.model),
                {1, 1, 1, published ? Provenance::Published : Provenance::Measured}};
    }
    if (const Figure* timing = publishedTiming(site, resolved, workload); timing != nullptr && timing->value > 0) {
        return {TimeBasis::PublishedTiming,
                {.secondsPerSample = timing->value},
                {1, timing->low / timing->value, timing->high / timing->value, timing->provenance, timing->source,
                 timing->year}};
    }
    const Input rate = sustainedRate(resolved, precisionOf(site, resolved, workload.model));
    const Provenance provenance = rate.provenance == Provenance::Assumed ? rate.provenance : Provenance::Modelled;
    return {TimeBasis::Model,
            modelledSpeed(site, resolved, workload.model),
            {1, rate.value / rate.high, rate.value / rate.low, provenance, rate.source, rate.year}};
}

} // namespace

bool isLanguageModel(const ModelFacts& model)
{
    // Typed figures do not say what a model is for, and few others are so large.
    return model.isLanguageModel() || model.totalParameters >= languageFromParameters;
}

bool usesFusedKernels(const ModelFacts& model)
{
    return isLanguageModel(model) && model.totalParameters >= fusedFromParameters;
}

Precision precisionOf(const Site& site, const ResolvedSite& resolved, const ModelFacts& model)
{
    Precision wanted = site.precision;
    if (wanted == Precision::Auto)
        wanted = isLanguageModel(model) ? Precision::Bf16 : Precision::Tf32;
    if (listedRate(resolved, wanted) != nullptr)
        return wanted;
    const Precision otherHalf = wanted == Precision::Bf16 ? Precision::Fp16 : Precision::Bf16;
    return bytesPerValue(wanted) == 2 && listedRate(resolved, otherHalf) != nullptr ? otherHalf : Precision::Fp32;
}

std::string_view precisionName(Precision precision)
{
    constexpr std::array<std::string_view, 5> names{"auto", "FP32", "TF32", "FP16", "BF16"};
    return names.at(static_cast<std::size_t>(precision));
}

double bytesPerValue(Precision precision)
{
    return precision == Precision::Fp16 || precision == Precision::Bf16 ? 2 : 4;
}

Input sustainedRate(const ResolvedSite& resolved, Precision precision)
{
    const Figure* rate = listedRate(resolved, precision);
    return rate != nullptr ? Input::of(*rate) : resolved.gflops;
}

const Figure* memoryTrafficOf(const ResolvedSite& resolved, const ModelFacts& model)
{
    const HardwareFigures* device = resolved.hardware;
    if (device == nullptr)
        return nullptr;
    if (device->fusedMemoryTraffic && usesFusedKernels(model))
        return &*device->fusedMemoryTraffic;
    return device->memoryTraffic ? &*device->memoryTraffic : nullptr;
}

DeviceSpeed modelledSpeed(const Site& site, const ResolvedSite& resolved, const ModelFacts& model)
{
    const Precision precision = precisionOf(site, resolved, model);
    const auto devices = static_cast<double>(site.accelerators);
    const double speedUp = devices > 1 ? devices * scalingEfficiency : 1;
    const double passes = (1 + 2 * model.backwardShare) / 3; // The backward pass is two of a step's three.
    DeviceSpeed speed{.secondsPerStep = resolved.secondsPerLayerStep.value * model.layers * passes,
                      .secondsPerFlop = 1e-9 / sustainedRate(resolved, precision).value / speedUp};
    if (const HardwareFigures* device = resolved.hardware) {
        speed.overlapsHost = device->overlapsHost;
        if (site.dataLoading && device->secondsPerLoadedSample)
            speed.secondsPerSample = device->secondsPerLoadedSample->value / devices;
        if (const Figure* traffic = memoryTrafficOf(resolved, model); traffic != nullptr && device->bandwidthGbS) {
            speed.secondsPerActivation =
                traffic->value * passes * bytesPerValue(precision) * 1e-9 / device->bandwidthGbS->value / speedUp;
        }
    }
    return speed;
}

StepTime stepTimeOf(const DeviceSpeed& speed, const DeviceWork& workload)
{
    const double batch = workload.batch();
    const ModelFacts& model = workload.model;
    return {.host = speed.hostSeconds(batch, 1),
            .arithmetic = speed.deviceSeconds(batch, model.flopsPerSample, 0),
            .memory = speed.deviceSeconds(batch, 0, model.activations),
            .total = speed.seconds(batch, 1, model.flopsPerSample, model.activations)};
}

DeviceTime deviceTimeOf(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload)
{
    DeviceTime time = timeWithOwnRange(site, resolved, workload);
    time.factor = time.factor.withRange(site.timeRangePct);
    return time;
}

} // namespace fedprint
