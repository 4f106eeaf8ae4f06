#include "simulation/carbon/footprint.h"

#include "simulation/carbon/meter.h"

namespace fedprint
{

Footprint account(const Trace& trace, const Scenario& scenario, std::int64_t rounds)
{
    const Pricing pricing = pricingOf(trace, scenario);
    Meter meter(pricing);
    meter.addFirst(trace, rounds);
    return meter.footprint();
}

std::vector<double> cumulativeGrams(const Trace& trace, const Scenario& scenario)
{
    const Pricing pricing = pricingOf(trace, scenario);
    Meter meter(pricing);
    std::vector<double> grams;
    grams.reserve(trace.rounds.size());
    for (const Round& round : trace.rounds) {
        meter.add(round, round.repeats);
        grams.push_back(meter.grams());
    }
    return grams;
}

std::vector<double> gramsByClient(const Trace& trace, const Scenario& scenario, std::int64_t rounds)
{
    const Pricing pricing = pricingOf(trace, scenario);
    const TrainingSpec& spec = pricing.mode == Mode::Centralised ? scenario.training : trace.request.spec;
    std::vector<double> grams(static_cast<std::size_t>(std::max<std::int64_t>(spec.clients, 1)));
    std::vector<double> unnamed(pricing.server());

    Meter meter(pricing);
    for (const Round& round : trace.rounds) {
        const std::int64_t repeats = std::min(rounds, round.repeats);
        if (repeats <= 0)
            break;
        rounds -= repeats;
        meter.add(round, repeats);
        for (const Work& work : round.work) {
            const std::optional<std::size_t> site = meter.siteOf(work);
            for (std::size_t group = site.value_or(0); group < pricing.server(); ++group) {
                double& sum =
                    work.client >= 0 ? grams[static_cast<std::size_t>(work.client) % grams.size()] : unnamed[group];
                sum += meter.gramsOf(round, work, group) * static_cast<double>(repeats);
                if (site)
                    break;
            }
        }
    }

    for (std::size_t group = 0; group < unnamed.size(); ++group)
        unnamed[group] += meter.onceGrams(group);
    const double evenPart = std::accumulate(unnamed.begin(), unnamed.end(), 0.0) / static_cast<double>(grams.size());
    for (std::size_t client = 0; client < grams.size(); ++client) {
        const std::size_t group = pricing.fleet.groupOf(static_cast<std::int64_t>(client));
        grams[client] +=
            pricing.largerFleet ? evenPart : unnamed[group] / static_cast<double>(pricing.fleet.counts()[group]);
    }
    return grams;
}

} // namespace fedprint
