#include "simulation/analysis/decisions.h"
#include "simulation/carbon/ledger.h"

namespace fedprint
{

std::optional<StartTimes> startTimesOf(const Results& results, const Outcome& outcome)
{
    if (!outcome.grams)
        return std::nullopt;
    StartTimes times;
    for (std::size_t hour = 0; hour < times.grams.size(); ++hour) {
        times.grams[hour] = meanOverSeeds(results, outcome, [hour](const Result& seed) {
            Scenario changed = seed.scenario;
            changed.deployment.accounting.startHour = static_cast<std::int64_t>(hour);
            return account(*seed.trace, changed, seed.rounds).total.totalGrams();
        });
        times.best = times.grams[hour] < times.grams[times.best] ? hour : times.best;
        times.worst = times.grams[hour] > times.grams[times.worst] ? hour : times.worst;
    }
    if (times.grams[times.worst] - times.grams[times.best] <= 1e-9 * times.grams[times.best])
        return std::nullopt;
    const Result& result = results.first(outcome);
    for (std::size_t site = 0; site <= result.footprint.groups.size(); ++site) {
        const std::string place = locationName(result.scenario, site);
        if (billAt(result.footprint, site).totalKwh() > 0 && resolveSiteAt(result.scenario, site).hourly.empty() &&
            std::ranges::find(times.flat, place) == times.flat.end())
            times.flat.push_back(place);
    }
    return times;
}

} // namespace fedprint
