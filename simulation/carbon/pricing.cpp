#include "simulation/carbon/pricing.h"

#include "simulation/trace/known_datasets.h"
#include "simulation/trace/model_facts.h"

namespace fedprint
{
namespace
{

SiteRates ratesOf(const Scenario& scenario, const Site& site, const ResolvedSite& resolved, const DeviceWork& workload)
{
    const DeviceTime time = deviceTimeOf(site, resolved, workload);
    const auto valueOr0 = [](const std::optional<Input>& input) { return input ? input->value : 0; };
    // The papers' convention: a round of given length, and no network.
    const bool wholeRound = time.basis == TimeBasis::RoundSeconds || time.basis == TimeBasis::Recorded;
    return {.powerW = valueOr0(resolved.powerW),
            .idlePowerW = resolved.idlePowerW.value,
            .pue = resolved.pue.value,
            .gridGPerKwh = valueOr0(resolved.gridGPerKwh),
            .embodiedKg = valueOr0(resolved.embodiedKg),
            .lifetimeYears = resolved.lifetimeYears.value,
            .secondsPerByte = 8e-6 / resolved.linkMbps.value,
            .basis = time.basis,
            .speed = time.speed,
            .transfersTakeTime = !wholeRound || scenario.deployment.network.model != NetworkModel::None,
            .hourly = resolved.hourly};
}

double gramsPerTrainingSecond(const SiteRates& rates)
{
    return rates.powerW * rates.pue * rates.gridGPerKwh / joulesPerKwh;
}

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

void extrapolate(const Trace& trace, const Scenario& scenario, Pricing& pricing)
{
    const ScaleSpec& scale = scenario.deployment.scale;
    const TrainingSpec& spec = fleetSpec(trace, scenario);
    const auto clients = static_cast<double>(spec.clients);
    const auto fleet = static_cast<double>(scale.clients.value_or(spec.clients));

    pricing.runs = scale.runsPerYear;
    pricing.bytesRatio = ratioOr1(scale.parameters, trace.model.parameters);
    pricing.flopsPerSample = scale.flopsPerSample.value_or(trace.model.flopsPerSample * pricing.bytesRatio);
    pricing.flopsRatio = ratioOr1(pricing.flopsPerSample, trace.model.flopsPerSample);
    pricing.samplesRatio = ratioOr1(scale.samplesPerClient, trace.data.trainSamples / clients);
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
    pricing.extrapolated = pricing.largerFleet || pricing.runs != 1 || pricing.cohortRatio != 1 ||
                           pricing.samplesRatio != 1 || pricing.bytesRatio != 1 || pricing.flopsRatio != 1;
}

/// A published timing is of the network as built; a larger one takes as much longer as the model says.
void stretchPublishedTiming(const Trace& trace, const ResolvedSite& resolved, double flopsPerSample, SiteRates& rates)
{
    const DeviceSpeed model = modelledSpeed(resolved, trace.model);
    const auto batch = static_cast<double>(trace.request.spec.batchSize);
    rates.speed.secondsPerSample *=
        ratioOr1(model.seconds(batch, 1, flopsPerSample), model.seconds(batch, 1, trace.model.flopsPerSample));
}

/// The whole fleet's forward passes over the test set, were it all at this site.
double evaluationSecondsOf(const Trace& trace, const ResolvedSite& resolved, const Pricing& pricing, double fleetRatio)
{
    const SiteRates& rates = pricing.sites.back();
    const DeviceSpeed speed = rates.speed.roundSeconds ? modelledSpeed(resolved, trace.model) : rates.speed;
    const double samples = trace.data.testSamples * pricing.samplesRatio * fleetRatio;
    const double steps = samples / static_cast<double>(trace.request.spec.batchSize);
    return speed.seconds(samples, steps, pricing.flopsPerSample) *
           ratioOr1(trace.model.forwardFlopsPerSample, trace.model.flopsPerSample);
}

/// Weighted draws without replacement include a client of weight w with chance 1 − exp(−w t), for the t that fills
/// the round (Rosén's approximation).
void favourCleanGroups(const Work& typical, double participation, Pricing& pricing)
{
    const auto chance = [&](const SiteRates& rates, double t) {
        const double seconds = rates.speed.seconds(typical.samples * pricing.samplesRatio,
                                                   typical.steps * pricing.samplesRatio, pricing.flopsPerSample);
        return -std::expm1(-t / std::max(seconds * gramsPerTrainingSecond(rates), 1e-12));
    };
    const auto included = [&](double t) {
        double sum = 0;
        for (const SiteRates& rates : pricing.sites)
            sum += rates.fleetShare * chance(rates, t);
        return sum;
    };
    double low = -60;
    double high = 60;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (included(std::exp(middle)) < participation ? low : high) = middle;
    }
    const double total = included(std::exp(high));
    for (SiteRates& rates : pricing.sites)
        rates.cohortShare = rates.fleetShare * chance(rates, std::exp(high)) / total;
}

} // namespace

const Site& siteAt(const Scenario& scenario, std::size_t index)
{
    const Deployment& deployment = scenario.deployment;
    return index < deployment.clients.size() ? deployment.clients[index] : deployment.server;
}

ResolvedSite resolveSiteAt(const Scenario& scenario, std::size_t index)
{
    return resolve(siteAt(scenario, index), scenario.figures,
                   index < scenario.deployment.clients.size() ? Role::Client : Role::Server);
}

DeviceWork deviceWorkOf(const Trace& trace, const Scenario& scenario)
{
    const TrainingSpec& spec = trace.request.spec;
    const bool described = scenario.estimate.flopsPerSample || scenario.estimate.parameters;
    return {.spec = spec,
            .model = trace.model,
            .imageSize = trace.data.imageSize,
            .usualNetwork = !hasEstimatedWork(spec) || !described,
            .recorded = !trace.rounds.empty() && trace.rounds.front().seconds};
}

Pricing pricingOf(const Trace& trace, const Scenario& scenario)
{
    const Deployment& deployment = scenario.deployment;
    const TrainingSpec& spec = fleetSpec(trace, scenario);
    const std::int64_t clients = deployment.scale.clients.value_or(spec.clients);
    Pricing pricing{.fleet = GroupAssignment(sharesOf(scenario), clients, spec.seed),
                    .mode = trace.request.spec.mode,
                    .boundary = deployment.accounting.boundary,
                    .network = deployment.network,
                    .startHour = deployment.accounting.startHour};
    extrapolate(trace, scenario, pricing);

    const DeviceWork workload = deviceWorkOf(trace, scenario);
    const std::size_t groups = deployment.clients.size();
    pricing.sites.reserve(groups + 1);
    for (std::size_t index = 0; index <= groups; ++index) {
        const ResolvedSite resolved = resolveSiteAt(scenario, index);
        SiteRates& rates = pricing.sites.emplace_back(ratesOf(scenario, siteAt(scenario, index), resolved, workload));
        if (rates.basis == TimeBasis::PublishedTiming && pricing.flopsRatio != 1)
            stretchPublishedTiming(trace, resolved, pricing.flopsPerSample, rates);
        if (index < groups) {
            rates.fleetShare = static_cast<double>(pricing.fleet.counts()[index]) / static_cast<double>(clients);
            rates.cohortShare = rates.fleetShare;
            if (pricing.mode == Mode::Federated && deployment.accounting.finalBroadcast) {
                const double fleetRatio = static_cast<double>(clients) / static_cast<double>(spec.clients);
                rates.evaluationSeconds = rates.fleetShare * evaluationSecondsOf(trace, resolved, pricing, fleetRatio);
            }
        } else { // One multiply-add for each parameter.
            pricing.aggregationSeconds = 2e-9 * trace.model.parameters * pricing.bytesRatio / resolved.gflops.value;
        }
    }

    if (pricing.mode == Mode::Centralised) {
        const std::optional<double>& entered = deployment.network.rawDataGb;
        pricing.onceBytes = entered ? *entered * bytesPerGb
                                    : trace.data.trainSamples * trace.data.bytesPerSample * pricing.samplesRatio;
    } else if (pricing.mode == Mode::Federated) {
        if (deployment.accounting.finalBroadcast && deployment.network.direction == Direction::Both)
            pricing.onceBytes = trace.model.bytes * pricing.bytesRatio * static_cast<double>(clients);
        const bool unnamed = hasEstimatedWork(spec) || pricing.largerFleet;
        if (unnamed || pricing.samplesRatio != 1 || pricing.bytesRatio != 1 || pricing.flopsRatio != 1)
            pricing.deadlineSeconds = spec.deadlineSeconds;
        if (unnamed && spec.selection == Selection::CarbonAware && !trace.rounds.empty() &&
            !trace.rounds.front().work.empty()) {
            const double cohort = static_cast<double>(spec.clientsPerRound()) * pricing.cohortRatio;
            favourCleanGroups(trace.rounds.front().work.front(), cohort / static_cast<double>(clients), pricing);
        }
    }
    return pricing;
}

std::vector<GroupSteering> steeringOf(const Scenario& scenario)
{
    const TrainingSpec& spec = scenario.training;
    const bool carbonAware = spec.selection == Selection::CarbonAware;
    if (spec.source != Source::Simulate || spec.mode != Mode::Federated || !(carbonAware || spec.deadlineSeconds))
        return {};

    const PlannedModel model = plannedModelOf(scenario);
    const DeviceWork workload{spec, model.facts,
                              findKnownDataset(spec.dataset) ? model.imageSize : spec.imageSize.value_or(0)};
    // Among like clients selection has nothing to prefer, so their figures must not make the trace stale.
    if (scenario.deployment.clients.size() == 1 && !spec.deadlineSeconds)
        return {{.speed = {.roundSeconds = 1}, .gramsPerSecond = 1}};

    std::vector<GroupSteering> steering;
    for (const Site& site : scenario.deployment.clients) {
        const SiteRates rates = ratesOf(scenario, site, resolve(site, scenario.figures), workload);
        const bool alone = scenario.deployment.clients.size() == 1;
        steering.push_back(
            {.share = alone ? 1 : site.share,
             .speed = rates.speed,
             .secondsPerByte = spec.deadlineSeconds && rates.transfersTakeTime ? rates.secondsPerByte : 0,
             .gramsPerSecond = !carbonAware ? 0 : (alone ? 1 : gramsPerTrainingSecond(rates))});
    }
    return steering;
}

} // namespace fedprint
