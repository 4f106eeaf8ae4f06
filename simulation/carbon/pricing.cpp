#include "simulation/carbon/pricing.h"

#include "simulation/carbon/data_terms.h"
#include "simulation/carbon/steering.h"
#include "simulation/trace/model_facts.h"
#include "simulation/trace/traffic.h"

namespace fedprint
{
namespace
{

bool hasEstimatedWork(const TrainingSpec& spec)
{
    return spec.source == Source::Estimate || spec.source == Source::Import;
}

double ratioOr1(std::optional<double> wanted, double recorded)
{
    return wanted && recorded > 0 ? *wanted / recorded : 1;
}

/// A centralised trace does not depend on the clients, but its data still comes from them.
const TrainingSpec& fleetSpec(const Trace& trace, const Scenario& scenario)
{
    return trace.request.spec.mode == Mode::Centralised ? scenario.training : trace.request.spec;
}

ModelFacts extrapolatedModel(ModelFacts model, const ScaleSpec& scale)
{
    const double growth = ratioOr1(scale.parameters, model.parameters);
    const double flops = scale.flopsPerSample.value_or(model.flopsPerSample * growth);
    const double moreWork = ratioOr1(flops, model.flopsPerSample);
    model.parameters *= growth;
    model.totalParameters *= growth;
    model.bytes *= growth;
    model.flopsPerSample = flops;
    model.forwardFlopsPerSample *= moreWork;
    // From LeNet to ResNet-50 and on to Llama, activations grow about as this power of the work.
    model.activations *= moreWork == 1 ? 1 : std::pow(moreWork, 0.75);
    return model;
}

void extrapolate(const Trace& trace, const Scenario& scenario, const ModelFacts& model, Pricing& pricing)
{
    const ScaleSpec& scale = scenario.deployment.scale;
    const TrainingSpec& spec = fleetSpec(trace, scenario);
    const auto clients = static_cast<double>(spec.clients);
    const auto fleet = static_cast<double>(scale.clients.value_or(spec.clients));

    const double later = std::max(0.0, scale.runsPerYear - 1);
    pricing.runs = scale.runsPerYear + scale.tuningRuns;
    pricing.finalModels = scale.runsPerYear;
    pricing.uploads = scale.runsPerYear - later + later * scenario.deployment.network.newDataShare;
    pricing.bytesRatio = ratioOr1(scale.parameters, trace.model.parameters);
    pricing.flopsPerSample = model.flopsPerSample;
    pricing.activations = model.activations;
    pricing.flopsRatio = ratioOr1(pricing.flopsPerSample, trace.model.flopsPerSample);
    const double held = trace.data.trainSamples / clients;
    pricing.samplesRatio = ratioOr1(scale.samplesPerClient, held);
    if (spec.localSteps && pricing.mode != Mode::Centralised && pricing.samplesRatio != 1) {
        // More data brings no more work once the cap on steps is reached.
        const double most = static_cast<double>(*spec.localSteps) * static_cast<double>(spec.batchSize) /
                            static_cast<double>(spec.localEpochs);
        pricing.samplesRatio = std::min(held * pricing.samplesRatio, most) / std::min(held, most);
    }
    pricing.largerFleet = fleet != clients;
    if (pricing.mode == Mode::Centralised) {
        pricing.samplesRatio *= fleet / clients;
    } else if (pricing.mode == Mode::LocalOnly) {
        pricing.cohortRatio = fleet / clients;
    } else {
        const double cohort = scale.clientsPerRound ? static_cast<double>(*scale.clientsPerRound)
                                                    : std::max(1.0, std::round(spec.participation * fleet));
        pricing.cohortRatio = cohort / static_cast<double>(spec.clientsPerRound());
    }
    pricing.extrapolated = pricing.largerFleet || pricing.stepsRatio != 1 || pricing.cohortRatio != 1 ||
                           pricing.samplesRatio != 1 || pricing.bytesRatio != 1 || pricing.flopsRatio != 1;
}

/// What one client of a group does in a round, and the group's share of the data.
struct GroupData {
    LocalWork planned = {};
    double share = 0;
};

std::vector<GroupData> shareData(const Trace& trace, const Scenario& scenario, Pricing& pricing)
{
    const TrainingSpec& spec = fleetSpec(trace, scenario);
    const std::vector<std::int64_t>& counts = pricing.fleet.counts();
    std::vector<GroupData> groups(counts.size());
    const std::span<const NamedClient> named = namedClientsOf(trace, scenario);
    const bool measured = std::ranges::any_of(named, [](const NamedClient& client) { return client.samples > 0; });
    if (measured && !pricing.largerFleet) {
        for (std::size_t client = 0; client < named.size(); ++client)
            groups[pricing.fleet.groupOf(static_cast<std::int64_t>(client))].share += named[client].samples;
    } else if (std::vector<GroupSize> sizes = groupSizesOf(scenario); !sizes.empty()) {
        const double shared = std::min(trace.data.trainSamples, static_cast<double>(spec.publicSamples));
        const double mean = (trace.data.trainSamples - shared) / static_cast<double>(spec.clients);
        const SizedFleet traced(std::move(sizes), spec.clients, spec.seed);
        const std::vector<double> held = traced.heldByGroup(trace.data.trainSamples - shared);
        double total = 0;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            groups[group] = {plannedWork(spec, held[group], shared), held[group] * static_cast<double>(counts[group])};
            total += groups[group].share;
            if (counts[group] > 0)
                pricing.largestPlanned = std::max(pricing.largestPlanned, groups[group].planned.samples);
        }
        pricing.plannedMean = plannedWork(spec, mean, shared);
        if (pricing.largerFleet && pricing.mode == Mode::Centralised) {
            // The groups' counts are rounded differently in a larger fleet, and so its mean client differs.
            pricing.samplesRatio *= ratioOr1(total, mean * std::accumulate(counts.begin(), counts.end(), 0.0));
        } else if (pricing.largerFleet && spec.source == Source::Simulate) {
            for (std::int64_t client = 0; client < spec.clients; ++client)
                pricing.plannedByClient.push_back(groups[traced.groups().groupOf(client)].planned);
        }
    } else {
        for (std::size_t group = 0; group < groups.size(); ++group)
            groups[group].share = static_cast<double>(counts[group]);
    }
    double total = 0;
    for (const GroupData& group : groups)
        total += group.share;
    for (GroupData& group : groups)
        group.share = total > 0 ? group.share / total : 0;
    return groups;
}

/// A published timing is of the model as built; a larger one takes as much longer as the roofline says.
void stretchPublishedTiming(const ModelFacts& asBuilt, const Site& site, const ResolvedSite& resolved,
                            const DeviceWork& workload, SiteRates& rates)
{
    const DeviceSpeed speed = modelledSpeed(site, resolved, workload.model);
    rates.speed.secondsPerSample *=
        ratioOr1(stepTimeOf(speed, workload).total, stepTimeOf(speed, {workload.spec, asBuilt}).total);
}

FrozenDownloads frozenDownloadsOf(const Trace& trace, const Pricing& pricing, double fleet)
{
    const TrainingSpec& spec = trace.request.spec;
    if (!pricing.network.keepsFrozen || pricing.runs <= 1 || trace.model.frozenBytes <= 0 || trace.stated.clients)
        return {};
    const double chance = std::min(1.0, pricing.cohortOf(spec) / fleet);
    const auto everChosen = [&](double runs) {
        const double rounds = runs * static_cast<double>(spec.rounds);
        return spec.selection == Selection::RoundRobin ? std::min(1.0, chance * rounds)
                                                       : 1 - std::pow(1 - chance, rounds);
    };
    return {trace.model.frozenBytes, meanRoundTraffic(spec, trace.model).down,
            1 - everChosen(pricing.runs) / (pricing.runs * everChosen(1))};
}

bool sendsFinalModel(const AccountingSpec& accounting, Mode mode)
{
    return accounting.finalBroadcast &&
           (mode == Mode::Federated || (mode == Mode::Centralised && accounting.broadcastWhenPooled));
}

/// Gives the last of the pricing's sites what its clients do beside training: testing, and the framework's overhead.
void addRoundWork(const Trace& trace, const Scenario& scenario, const Site& site, const ResolvedSite& resolved,
                  const DeviceWork& workload, Pricing& pricing)
{
    const AccountingSpec& accounting = scenario.deployment.accounting;
    const auto clients = static_cast<double>(fleetSpec(trace, scenario).clients);
    // Pooled training's ratio holds the fleet's growth too, which brings no client more data.
    const double growth = pricing.mode == Mode::Centralised
                              ? ratioOr1(scenario.deployment.scale.samplesPerClient, trace.data.trainSamples / clients)
                              : pricing.samplesRatio;
    SiteRates& rates = pricing.sites.back();
    const TrainingSpec& spec = workload.spec;
    const ModelFacts& model = workload.model;
    const DeviceSpeed speed = rates.speed.roundSeconds ? modelledSpeed(site, resolved, model) : rates.speed;
    const double relativeSize = ratioOr1(rates.dataShare, rates.fleetShare);
    const auto secondsToTest = [&](double samplesOfAll) {
        const double samples = samplesOfAll * growth * relativeSize / clients;
        const double steps = samples / static_cast<double>(spec.batchSize);
        return speed.seconds(samples, steps, model.flopsPerSample, model.activations) * pricing.forwardShare;
    };
    const auto members = static_cast<double>(pricing.fleet.counts()[pricing.sites.size() - 1]);
    if (sendsFinalModel(accounting, pricing.mode))
        rates.finalTestSeconds = members * secondsToTest(trace.data.testSamples);
    if (pricing.mode != Mode::Federated)
        return;

    // A recorded round holds its overhead already, and a round of given length its evaluation.
    if (resolved.roundOverheadSeconds && (site.roundOverheadSeconds || rates.basis != TimeBasis::Recorded))
        rates.overheadSeconds = resolved.roundOverheadSeconds->value;
    const bool wholeRound = rates.basis == TimeBasis::RoundSeconds || rates.basis == TimeBasis::Recorded;
    ClientEvaluation evaluation = accounting.clientEvaluation;
    if (evaluation == ClientEvaluation::Auto) {
        const bool listedOverhead = resolved.roundOverheadSeconds && !site.roundOverheadSeconds;
        evaluation = listedOverhead ? ClientEvaluation::InTraining : ClientEvaluation::None;
    }
    if (evaluation == ClientEvaluation::InTraining && !wholeRound) {
        rates.evaluationRatio = accounting.heldOutRatio * pricing.forwardShare * pricing.evaluationsPerRound /
                                static_cast<double>(spec.localEpochs);
    } else if (evaluation == ClientEvaluation::Separate) {
        rates.evaluators = members * accounting.evaluationShare;
        rates.evaluatorSeconds = wholeRound ? 0 : secondsToTest(trace.data.trainSamples * accounting.heldOutRatio);
    }
}

} // namespace

SiteRates ratesOf(const Scenario& scenario, const Site& site, const ResolvedSite& resolved, const DeviceWork& workload)
{
    const DeviceTime time = deviceTimeOf(site, resolved, workload);
    const auto valueOr0 = [](const std::optional<Input>& input) { return input ? input->value : 0; };
    // The papers' convention: a round of given length, and no network.
    const bool wholeRound = time.basis == TimeBasis::RoundSeconds || time.basis == TimeBasis::Recorded;
    // A typed or recorded timing does not say what bounds the device, so it counts as fully loaded.
    const bool knownLoad =
        time.basis >= TimeBasis::PublishedTiming && resolved.lightLoadShare != resolved.fullLoadShare;
    const double load = knownLoad ? stepTimeOf(modelledSpeed(site, resolved, workload.model), workload).load() : 1;
    return {.powerW = valueOr0(resolved.powerAt(load)),
            .idlePowerW = resolved.idlePowerW.value,
            .hostW = resolved.hostW.value,
            .hostIdleShare = resolved.hostIdleShare,
            .load = load,
            .pue = resolved.pue.value,
            .gridGPerKwh = valueOr0(resolved.gridGPerKwh),
            .embodiedKg = valueOr0(resolved.embodiedKg),
            .lifetimeYears = resolved.lifetimeYears.value,
            .secondsPerByte = 8e-6 / resolved.linkMbps.value,
            .networkRate = centralNetworkRate(scenario.deployment.network, site.link),
            .basis = time.basis,
            .speed = time.speed,
            .transfersTakeTime = !wholeRound || scenario.deployment.network.model != NetworkModel::None,
            .hourly = resolved.hourly,
            .tariff = tariffOf(site, resolved, scenario)};
}

Role roleOf(const Scenario& scenario, bool server)
{
    if (!server)
        return Role::Client;
    if (scenario.training.mode != Mode::Federated)
        return Role::Server;
    return scenario.deployment.accounting.smallCoordinator ? Role::SmallCoordinator : Role::Coordinator;
}

const Site& siteAt(const Scenario& scenario, std::size_t index)
{
    const Deployment& deployment = scenario.deployment;
    return index < deployment.clients.size() ? deployment.clients[index] : deployment.server;
}

ResolvedSite resolveSiteAt(const Scenario& scenario, std::size_t index)
{
    return resolve(siteAt(scenario, index), scenario.figures,
                   roleOf(scenario, index >= scenario.deployment.clients.size()));
}

DeviceWork deviceWorkOf(const Trace& trace, const Scenario& scenario)
{
    const TrainingSpec& spec = trace.request.spec;
    const bool described = scenario.estimate.flopsPerSample || scenario.estimate.parameters;
    const bool pooledSimulation = spec.mode == Mode::Centralised && spec.source == Source::Simulate;
    return {.spec = spec,
            .model = extrapolatedModel(trace.model, scenario.deployment.scale),
            .imageSize = trace.data.imageSize,
            .usualModel = !hasEstimatedWork(spec) || !described,
            .recorded = !trace.rounds.empty() && trace.rounds.front().seconds,
            .extrapolatedBatch = pooledSimulation ? scenario.deployment.scale.batchSize : std::nullopt};
}

std::span<const NamedClient> namedClientsOf(const Trace& trace, const Scenario& scenario)
{
    // Pooled training does not depend on the split, so its trace names the data's sites whatever the scenario's split.
    const bool otherSplit =
        trace.request.spec.mode == Mode::Centralised && scenario.training.partition != Partition::Natural;
    if (otherSplit || std::ssize(trace.data.clients) > fleetSpec(trace, scenario).clients)
        return {};
    return trace.data.clients;
}

NameMatches nameMatchesOf(const Trace& trace, const Scenario& scenario)
{
    const std::vector<Site>& groups = scenario.deployment.clients;
    const std::int64_t clients = fleetSpec(trace, scenario).clients;
    if (trace.data.clients.empty() || groups.size() == 1 ||
        scenario.deployment.scale.clients.value_or(clients) != clients)
        return {};
    std::vector<std::string> names;
    std::ranges::transform(groups, std::back_inserter(names), &Site::name);
    return matchByName(namedClientsOf(trace, scenario), names);
}

GroupAssignment fleetOf(const Trace* trace, const Scenario& scenario)
{
    const TrainingSpec& spec = trace ? fleetSpec(*trace, scenario) : scenario.training;
    return {sharesOf(scenario), scenario.deployment.scale.clients.value_or(spec.clients), spec.seed,
            trace ? nameMatchesOf(*trace, scenario) : NameMatches()};
}

Pricing pricingOf(const Trace& trace, const Scenario& scenario)
{
    const Deployment& deployment = scenario.deployment;
    const TrainingSpec& spec = fleetSpec(trace, scenario);
    const std::int64_t clients = deployment.scale.clients.value_or(spec.clients);
    Pricing pricing{.fleet = fleetOf(&trace, scenario),
                    .mode = trace.request.spec.mode,
                    .boundary = deployment.accounting.boundary,
                    .network = deployment.network,
                    .startHour = deployment.accounting.startHour};
    const DeviceWork workload = deviceWorkOf(trace, scenario);
    pricing.stepsRatio = static_cast<double>(workload.spec.batchSize) / workload.batch();
    extrapolate(trace, scenario, workload.model, pricing);
    pricing.forwardShare = ratioOr1(trace.model.forwardFlopsPerSample, trace.model.flopsPerSample);
    pricing.evaluationBytes = workload.model.bytes;
    pricing.evaluationsPerRound = 1 / static_cast<double>(std::max<std::int64_t>(spec.evalEvery, 1));

    const std::size_t groups = deployment.clients.size();
    const std::vector<GroupData> data = shareData(trace, scenario, pricing);
    pricing.sites.reserve(groups + 1);
    for (std::size_t index = 0; index <= groups; ++index) {
        const Site& site = siteAt(scenario, index);
        const ResolvedSite resolved = resolveSiteAt(scenario, index);
        SiteRates& rates = pricing.sites.emplace_back(ratesOf(scenario, site, resolved, workload));
        if (rates.basis == TimeBasis::PublishedTiming && pricing.flopsRatio != 1)
            stretchPublishedTiming(trace.model, site, resolved, workload, rates);
        if (index < groups) {
            rates.fleetShare = static_cast<double>(pricing.fleet.counts()[index]) / static_cast<double>(clients);
            rates.cohortShare = rates.fleetShare;
            rates.dataShare = data[index].share;
            rates.planned = data[index].planned;
            if (pricing.mode == Mode::Federated || sendsFinalModel(deployment.accounting, pricing.mode))
                addRoundWork(trace, scenario, site, resolved, workload, pricing);
        } else { // One multiply-add for each parameter.
            pricing.aggregationSeconds = 2e-9 * trace.model.parameters * pricing.bytesRatio / resolved.gflops.value;
        }
    }

    if (sendsFinalModel(deployment.accounting, pricing.mode)) {
        // A federation has been charged for the frozen weights in its rounds.
        const double copies = deployment.network.keepsFrozen ? 1 / std::max(1.0, pricing.finalModels) : 1;
        const double frozen = pricing.mode == Mode::Centralised ? trace.model.frozenBytes * copies : 0;
        pricing.finalModelBytes = (trace.model.bytes + frozen) * pricing.bytesRatio * static_cast<double>(clients);
    }
    if (pricing.mode == Mode::Centralised) {
        const NetworkSpec& network = deployment.network;
        if (network.rawDataGb) {
            pricing.rawBytes = *network.rawDataGb * bytesPerGb;
        } else {
            const double sampleBytes = network.sampleKb ? *network.sampleKb * 1000 : trace.data.bytesPerSample;
            pricing.rawBytes = trace.data.trainSamples * sampleBytes * pricing.samplesRatio;
            pricing.plannedPasses = static_cast<double>(workload.spec.rounds) * workload.spec.roundShare;
        }
        // Leaving the network out leaves out the copy that it would make, unless the user says how large that is.
        if (network.rawDataGb || network.sampleKb || network.model != NetworkModel::None)
            pricing.storedBytes = pricing.rawBytes;
        pricing.extraPasses = extraPassesOf(scenario).value;
    } else if (pricing.mode == Mode::Federated) {
        pricing.frozen = frozenDownloadsOf(trace, pricing, static_cast<double>(clients));
        const bool unnamed = hasEstimatedWork(spec) || pricing.largerFleet;
        if (unnamed || pricing.samplesRatio != 1 || pricing.bytesRatio != 1 || pricing.flopsRatio != 1)
            pricing.deadlineSeconds = spec.deadlineSeconds;
        if (unnamed && spec.selection == Selection::CarbonAware && !trace.rounds.empty() &&
            !trace.rounds.front().work.empty()) {
            const double cohort = pricing.cohortOf(spec);
            favourCleanGroups(trace.rounds.front().work.front(), cohort / static_cast<double>(clients), scenario,
                              pricing);
        }
    }
    return pricing;
}

} // namespace fedprint
