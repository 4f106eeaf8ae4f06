#include "simulation/carbon/feasibility.h"

#include "simulation/base/rounding.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/carbon/ledger.h"

#include <set>

namespace fedprint
{
namespace
{

/// Of a layer's output, for the backward pass: its input and its normalised copy.
constexpr double copiesOfActivations = 2;
/// Large language models recompute all but each block's input.
constexpr double copiesWhenRecomputed = 0.05;

/// Makers count memory in powers of two.
constexpr double bytesPerMemoryGb = 1024.0 * 1024 * 1024;

double machineBytes(const Site& site, const ResolvedSite& resolved)
{
    return resolved.memoryGb ? resolved.memoryGb->value * bytesPerMemoryGb * static_cast<double>(site.accelerators)
                             : std::numeric_limits<double>::infinity();
}

std::vector<std::string> waysToFit(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload)
{
    const ModelFacts& model = workload.model;
    const Precision precision = precisionOf(site, resolved, model);
    const TrainingMemory need = trainingMemoryOf(workload.spec, model, precision);
    const double room = machineBytes(site, resolved);
    const double batch = workload.batch();

    std::vector<std::string> ways;
    if (need.at(1) <= room)
        ways.push_back(fill(Text::tr("a batch size of %1"), std::floor((room - need.model) / need.perSample)));
    const Precision half = precisionOf({.precision = Precision::Bf16}, resolved, model);
    if (trainingMemoryOf(workload.spec, model, half).at(batch) <= room)
        ways.push_back(fill(Text::tr("%1 precision"), precisionName(half)));
    ModelFacts adapted = model;
    adapted.parameters = 0; // Adapters are a thousandth of the model.
    const TrainingMemory withLora = trainingMemoryOf(workload.spec, adapted, precision);
    if (isLanguageModel(model) && need.at(1) > room && withLora.at(1) <= room) {
        ways.push_back(withLora.at(batch) <= room ? std::string("LoRA")
                                                  : fill(Text::tr("LoRA with a batch size of %1"),
                                                         std::floor((room - withLora.model) / withLora.perSample)));
    }
    if (resolved.kind == HardwareKind::Gpu) {
        ways.push_back(fill(Text::tr("%1 accelerators that share the model"),
                            std::ceil(need.at(batch) / room * static_cast<double>(site.accelerators))));
    }
    ways.push_back(fill(Text::tr("a device with %1 GB"), std::ceil(need.at(batch) / bytesPerMemoryGb)));
    return ways;
}

std::vector<std::string> memoryObstacles(const Trace& trace, const Scenario& scenario)
{
    constexpr std::size_t mostNamed = 3;
    const DeviceWork workload = deviceWorkOf(trace, scenario);
    const std::size_t server = scenario.deployment.clients.size();
    const bool pooled = workload.spec.mode == Mode::Centralised;
    std::vector<std::string> obstacles;
    std::set<std::string> named;
    for (std::size_t index = pooled ? server : 0; index < server + (pooled ? 1 : 0) && named.size() < mostNamed;
         ++index) {
        const Site& site = siteAt(scenario, index);
        const ResolvedSite resolved = resolveSiteAt(scenario, index);
        // A device that was timed on this work has run it.
        const bool timed = deviceTimeOf(site, resolved, workload).basis < TimeBasis::PublishedTiming;
        if (timed || (!pooled && site.share <= 0) || fitsInMemory(site, resolved, workload) ||
            !named.insert(site.hardware).second)
            continue;
        const double need = trainingMemoryOf(workload.spec, workload.model, precisionOf(site, resolved, workload.model))
                                .at(workload.batch());
        const bool assumed = resolved.memoryGb.value_or(Input()).provenance == Provenance::Assumed;
        obstacles.push_back(
            fill(assumed ? Text::tr("The model does not fit in memory on %1: training needs at least %2 GB, and "
                                    "%3 GB are assumed (set memory_gb). What would fit: %4.")
                         : Text::tr("The model does not fit in memory on %1: training needs at least %2 GB, and "
                                    "it has %3 GB. What would fit: %4."),
                 isolated(hardwareName(scenario, index)), roundedToDigits(need / bytesPerMemoryGb, 3),
                 roundedToDigits(machineBytes(site, resolved) / bytesPerMemoryGb, 3),
                 joined(waysToFit(site, resolved, workload), "; ")));
    }
    return obstacles;
}

} // namespace

TrainingMemory trainingMemoryOf(const TrainingSpec& spec, const ModelFacts& model, Precision precision)
{
    // Only a simulation names its optimiser, and language models are trained with Adam.
    const bool adam = spec.source == Source::Simulate ? spec.optimiser == Optimiser::Adam : isLanguageModel(model);
    const double states = adam ? 2 : (spec.momentum > 0 ? 1 : 0);
    const double copies = usesFusedKernels(model) ? copiesWhenRecomputed : copiesOfActivations;
    const double bytes = bytesPerValue(precision);
    return {.model = bytes * (model.totalParameters + model.parameters * (1 + states)),
            .perSample = bytes * copies * model.activations * model.backwardShare};
}

bool fitsInMemory(const Site& site, const ResolvedSite& resolved, const DeviceWork& workload)
{
    const Precision precision = precisionOf(site, resolved, workload.model);
    return trainingMemoryOf(workload.spec, workload.model, precision).at(workload.batch()) <=
           machineBytes(site, resolved);
}

std::vector<std::string> obstaclesOf(const Trace& trace, const Scenario& scenario, double secondsPerRun)
{
    std::vector<std::string> obstacles = memoryObstacles(trace, scenario);
    const double runs = scenario.deployment.scale.runsPerYear + scenario.deployment.scale.tuningRuns;
    const double days = roundedToDigits(secondsPerRun / (24 * 3600), 3);
    if (secondsPerRun > secondsPerYear) {
        obstacles.push_back(fill(Text::tr("One run takes %1 days, which does not fit in a year. Use faster or more "
                                          "accelerators, or fewer rounds or samples."),
                                 days));
    } else if (runs * secondsPerRun > secondsPerYear) {
        obstacles.push_back(fill(Text::tr("%1 runs of %2 days each do not fit in a year. At most %3 fit on this "
                                          "hardware, or each must be %4 times as fast."),
                                 runs, days, std::floor(secondsPerYear / secondsPerRun),
                                 roundedToDigits(runs * secondsPerRun / secondsPerYear, 3)));
    }
    return obstacles;
}

} // namespace fedprint
