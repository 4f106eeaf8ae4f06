#include "simulation/carbon/steering.h"

#include "simulation/trace/known_datasets.h"
#include "simulation/trace/model_facts.h"

namespace fedprint
{
namespace
{

/// The rates of everything that the meter charges a client for, inside the boundary.
GroupSteering gramRatesOf(const SiteRates& rates, const Deployment& deployment)
{
    const auto gramsPerSecondAt = [&rates](double watts) {
        return watts * rates.pue * rates.gridGPerKwh / joulesPerKwh;
    };
    GroupSteering steering{.speed = rates.speed, .gramsPerSecond = gramsPerSecondAt(rates.powerW + rates.hostW)};
    if (deployment.accounting.selectionWeighs == SelectionWeighs::Training)
        return steering;

    const NetworkSpec& network = deployment.network;
    if (network.model != NetworkModel::None) {
        const double kwhPerByte = network.model == NetworkModel::PerGb
                                      ? rates.networkRate / bytesPerGb
                                      : rates.networkRate * rates.secondsPerByte / joulesPerKwh;
        steering.gramsPerByteUp = kwhPerByte * rates.gridGPerKwh;
        steering.gramsPerByteDown = network.direction == Direction::Both ? steering.gramsPerByteUp : 0;
    }
    const Boundary boundary = deployment.accounting.boundary;
    if (boundary == Boundary::Compute)
        return steering;
    const double making =
        boundary == Boundary::Lifecycle ? rates.embodiedKg * 1000 / (rates.lifetimeYears * secondsPerYear) : 0;
    steering.gramsPerSecond += making;
    steering.gramsPerIdleSecond = gramsPerSecondAt(rates.waitingW()) + making;
    steering.secondsPerByte = rates.transfersTakeTime ? rates.secondsPerByte : 0;
    steering.overheadSeconds = rates.overheadSeconds;
    return steering;
}

std::vector<double> gramsOfEachGroup(const Work& typical, const Scenario& scenario, const Pricing& pricing)
{
    const double down = typical.bytesDown * pricing.bytesRatio;
    const double up = typical.bytesUp * pricing.bytesRatio;
    const auto training = [&](const SiteRates& rates) {
        return rates.speed.seconds(typical.samples * pricing.samplesRatio, typical.steps * pricing.samplesRatio,
                                   pricing.flopsPerSample, pricing.activations);
    };
    double longest = 0;
    for (const SiteRates& rates : pricing.sites) {
        if (rates.fleetShare > 0) {
            longest =
                std::max(longest, gramRatesOf(rates, scenario.deployment).secondsInRound(training(rates), down + up));
        }
    }
    longest = std::min(longest, pricing.deadlineSeconds.value_or(longest));
    std::vector<double> grams;
    grams.reserve(pricing.sites.size());
    for (const SiteRates& rates : pricing.sites)
        grams.push_back(gramRatesOf(rates, scenario.deployment).gramsInRound(training(rates), down, up, longest));
    return grams;
}

} // namespace

/// Weighted draws without replacement include a client of weight w with chance 1 − exp(−w t), for the t that fills
/// the round (Rosén's approximation).
void favourCleanGroups(const Work& typical, double participation, const Scenario& scenario, Pricing& pricing)
{
    const std::vector<double> grams = gramsOfEachGroup(typical, scenario, pricing);
    const auto chosen = [&](std::size_t site, double t) {
        return pricing.sites[site].fleetShare * -std::expm1(-t / std::max(grams[site], 1e-12));
    };
    const auto included = [&](double t) {
        double sum = 0;
        for (std::size_t site = 0; site < grams.size(); ++site)
            sum += chosen(site, t);
        return sum;
    };
    double low = -60;
    double high = 60;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (included(std::exp(middle)) < participation ? low : high) = middle;
    }
    const double total = included(std::exp(high));
    for (std::size_t site = 0; site < grams.size(); ++site)
        pricing.sites[site].cohortShare = chosen(site, std::exp(high)) / total;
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
    const bool alone = scenario.deployment.clients.size() == 1;
    if (alone && !spec.deadlineSeconds)
        return {{.speed = {.roundSeconds = 1}, .gramsPerSecond = 1}};

    std::vector<GroupSteering> steering;
    for (const Site& site : scenario.deployment.clients) {
        const ResolvedSite resolved = resolve(site, scenario.figures);
        SiteRates rates = ratesOf(scenario, site, resolved, workload);
        rates.overheadSeconds = resolved.roundOverheadSeconds.value_or(Input()).value;
        GroupSteering& group = steering.emplace_back(
            carbonAware && !alone ? gramRatesOf(rates, scenario.deployment)
                                  : GroupSteering{.speed = rates.speed, .gramsPerSecond = carbonAware ? 1.0 : 0.0});
        group.share = alone ? 1 : site.share;
        if (spec.deadlineSeconds && rates.transfersTakeTime)
            group.secondsPerByte = rates.secondsPerByte;
        if (!alone && spec.keepSites && spec.partition == Partition::Natural)
            group.name = site.name;
    }
    return steering;
}

} // namespace fedprint
