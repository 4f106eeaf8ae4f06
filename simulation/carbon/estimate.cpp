#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/footprint.h"
#include "simulation/carbon/group_sizes.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/known_datasets.h"
#include "simulation/trace/model_facts.h"
#include "simulation/trace/scoring.h"
#include "simulation/trace/typed_model.h"

namespace fedprint
{
namespace
{

/// The samples of all clients together, unless the dataset's size decides them.
std::optional<double> typedSamples(const Scenario& scenario, const SizedFleet& fleet)
{
    const std::optional<double>& each = scenario.estimate.samplesPerClient;
    if (fleet.otherClients() > 0 && !each)
        return std::nullopt;
    const double shared = fleet.statedSamples() > 0 ? static_cast<double>(scenario.training.publicSamples) : 0;
    return fleet.statedSamples() + each.value_or(0) * static_cast<double>(fleet.otherClients()) + shared;
}

void describeEstimate(const Scenario& scenario, Trace& trace)
{
    const TrainingSpec& spec = trace.request.spec;
    const SizedFleet fleet(groupSizesOf(scenario), scenario.training.clients, spec.seed);
    const std::optional<double> samples = typedSamples(scenario, fleet);
    const KnownDataset* known = findKnownDataset(spec.dataset);
    if (!known && !samples)
        throw InputError(fill(Text::tr("training.dataset: an estimate knows nothing of \"%1\". Choose a known dataset, "
                                       "or set estimate.samples_per_client or every group's clients.samples."),
                              spec.dataset),
                         "training.dataset");

    const PlannedModel planned = plannedModelOf(scenario);
    if (std::string contradiction = contradictionOf(scenario); !contradiction.empty())
        trace.notes.push_back(std::move(contradiction));
    trace.model = withTypedFigures(planned.facts, scenario, trace.notes);
    trace.data = {.bytesPerSample = planned.bytesPerSample, .imageSize = planned.imageSize};
    if (known) {
        trace.data.trainSamples =
            static_cast<double>(std::min(known->trainSamples, spec.samples.value_or(known->trainSamples)));
        trace.data.testSamples = static_cast<double>(known->testSamples);
    }
    if (known && planned.bytesPerSample == 0) {
        trace.data.classNames = known->classNames;
        trace.data.bytesPerSample = known->bytesPerSample;
    } else if (!samples) {
        trace.notes.push_back(fill(Text::tr("The number of samples is that of %1, which this model does not read. Set "
                                            "estimate.samples_per_client."),
                                   known->label));
    }
    if (samples) {
        // Another dataset's test set says only how large a share is kept for testing.
        if (known && planned.bytesPerSample > 0)
            trace.data.testSamples *= *samples / static_cast<double>(known->trainSamples);
        trace.data.trainSamples = *samples;
    } else if (fleet.statedSamples() >= trace.data.trainSamples) {
        throw InputError(fill(Text::tr("clients.samples: the groups that give theirs hold %1, which leaves none of the "
                                       "dataset's %2 for the others. Give every group's samples, or set "
                                       "estimate.samples_per_client."),
                              fleet.statedSamples(), trace.data.trainSamples),
                         "clients.samples");
    }
}

Work estimatedWork(const Trace& trace)
{
    const TrainingSpec& spec = trace.request.spec;
    const auto batch = static_cast<double>(spec.batchSize);
    const double samples = trace.data.trainSamples;
    if (spec.mode == Mode::Centralised) {
        const LocalWork pooled = localWork(spec, samples, std::ceil(samples / batch), 1);
        return {.client = Work::Server, .samples = pooled.samples, .steps = pooled.steps};
    }

    const auto clients = static_cast<double>(spec.clients);
    const auto cohort = static_cast<double>(spec.clientsPerRound());
    const auto rounds = static_cast<double>(spec.rounds);
    const double shared = std::min(samples, static_cast<double>(spec.publicSamples));
    const double everChosen = spec.selection == Selection::RoundRobin
                                  ? std::min(clients, cohort * rounds)
                                  : clients * (1 - std::pow(1 - cohort / clients, rounds));
    const double onceBytes = setupBytes(spec, trace.model, trace.data.bytesPerSample);
    const Traffic traffic = meanRoundTraffic(spec, trace.model);
    const LocalWork local = plannedWork(spec, (samples - shared) / clients, shared);
    return {.clients = cohort,
            .samples = local.samples,
            .steps = local.steps,
            .bytesDown = traffic.down + onceBytes * everChosen / (cohort * rounds),
            .bytesUp = traffic.up};
}

/// Only training shows what compression costs, so the accuracy that was typed for training without it does not carry
/// over.
std::optional<double> typedAccuracy(const Scenario& scenario, Trace& trace)
{
    const EstimateSpec& typed = scenario.estimate;
    if (trace.request.spec.compression == Compression::None)
        return typed.accuracy;
    if (scenario.training.source == Source::Import)
        trace.notes.push_back(Text::tr("The recorded quality holds only if the imported run used this compression."));
    else if (!typed.compressedAccuracy)
        trace.notes.push_back(Text::tr("What compression costs in quality or extra rounds is unknown in an estimate. "
                                       "Simulate it, or set estimate.compressed_accuracy."));
    return typed.compressedAccuracy;
}

} // namespace

Trace estimateTrace(const Scenario& scenario)
{
    Trace trace{.request = {.spec = effectiveTraining(scenario)}, .origin = "Estimated from the settings"};
    TrainingSpec& spec = trace.request.spec;
    spec.source = Source::Estimate;
    describeEstimate(scenario, trace);
    const Work work = estimatedWork(trace);

    Round round{.repeats = spec.rounds, .work = {work}, .accuracy = typedAccuracy(scenario, trace)};
    if (const std::string& metric = metricOf(scenario).id;
        scenario.estimate.score && metric != "accuracy" && spec.compression == Compression::None) {
        Scores typed = round.scores();
        typed[metric] = *scenario.estimate.score;
        round.setScores(std::move(typed));
    }
    if (spec.mode == Mode::Federated && spec.dropout > 0) {
        // As in a simulation, a client that drops out does so at a uniformly random point of its training.
        round.work.front().clients *= 1 - spec.dropout;
        round.work.push_back({.clients = work.clients * spec.dropout,
                              .samples = work.samples / 2,
                              .steps = work.steps / 2,
                              .bytesDown = work.bytesDown,
                              .share = 0.5,
                              .wasted = true});
        if (round.work.front().clients <= 0) {
            round.work.erase(round.work.begin());
            round.idle = true;
            round.setScores({});
        }
    }
    trace.rounds.push_back(std::move(round));
    return trace;
}

} // namespace fedprint
