#include "simulation/analysis/decisions.h"
#include "simulation/base/text.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{
namespace
{

double gramsWithSetting(const Results& results, const Outcome& outcome, const std::string& key, double value)
{
    return meanOverSeeds(results, outcome, [&](const Result& seed) {
        Scenario changed = seed.scenario;
        setValue(changed, key, value);
        return account(*seed.trace, changed, seed.rounds).total.totalGrams();
    });
}

/// Each lever with its present value in this result.
std::vector<BreakEven> leversOf(const Result& result)
{
    const Pricing pricing = pricingOf(*result.trace, result.scenario);
    const SiteRates& server = pricing.sites.back();
    double clientsGrid = 0;
    for (const SiteRates& rates : pricing.sites)
        clientsGrid += rates.fleetShare * rates.gridGPerKwh;
    const double parameters = std::clamp(result.trace->model.parameters * pricing.bytesRatio, 1.0, 1e15);
    const auto lever = [](const char* key, std::string label, std::string unit, double now, double least, double most) {
        return BreakEven{key,   Side::Both, std::move(label),   std::move(unit), now, {},
                         false, least,      std::max(now, most)};
    };
    return {lever("server.pue", Text::tr("Server PUE"), "", server.pue, 1, 5),
            lever("server.grid_g_per_kwh", Text::tr("Server grid"), "g/kWh", server.gridGPerKwh, 0, 1500),
            lever("clients.grid_g_per_kwh", Text::tr("Client grids"), "g/kWh", clientsGrid, 0, 1500),
            lever("network.kwh_per_gb", Text::tr("Network energy"), "kWh/GB", pricing.sites.front().networkRate, 0, 10),
            lever("scale.parameters", Text::tr("Model size"), Text::tr("parameters"), parameters,
                  std::min(parameters, 1e3), 1e12)};
}

/// Finds the change of sign nearest to the present value. Returns false if the lever moves nothing.
bool findFlip(BreakEven& lever, const std::function<double(double)>& gap, bool subjectLower)
{
    constexpr int steps = 36;
    const double start = lever.least > 0 ? lever.least : lever.most * 1e-6;
    std::vector<double> values{lever.least, lever.now, lever.most};
    for (int step = 1; step < steps; ++step)
        values.push_back(start * std::pow(lever.most / start, static_cast<double>(step) / steps));
    std::ranges::sort(values);
    std::vector<double> gaps(values.size());
    std::ranges::transform(values, gaps.begin(), gap);
    if (const auto [min, max] = std::ranges::minmax(gaps); max - min <= 1e-9 * std::max(std::abs(min), std::abs(max)))
        return false;

    const auto holds = [subjectLower](double difference) { return (difference < 0) == subjectLower; };
    for (std::size_t step = 1; step < values.size(); ++step) {
        const bool holdsBelow = holds(gaps[step - 1]);
        if (holdsBelow == holds(gaps[step]))
            continue;
        double low = values[step - 1];
        double high = values[step];
        for (int halving = 0; halving < 32; ++halving) {
            const double middle = (low + high) / 2;
            (holds(gap(middle)) == holdsBelow ? low : high) = middle;
        }
        if (!lever.flipsAt || std::abs(high - lever.now) < std::abs(*lever.flipsAt - lever.now)) {
            lever.flipsAt = high;
            lever.flipsAbove = holdsBelow;
        }
    }
    return lever.flipsAt || holds(gaps.front());
}

} // namespace

std::vector<BreakEven> breakEvensOf(const Results& results, const Outcome& subject, const Outcome& baseline)
{
    if (!subject.grams || !baseline.grams || meanGrams(subject) == meanGrams(baseline))
        return {};
    const std::vector<BreakEven> ours = leversOf(results.first(subject));
    const std::vector<BreakEven> theirs = leversOf(results.first(baseline));
    std::vector<BreakEven> found;
    const auto tryLever = [&](BreakEven lever, Side side) {
        lever.side = side;
        const auto gramsOf = [&](const Outcome& outcome, Side untouched, double value) {
            return side == untouched ? meanGrams(outcome) : gramsWithSetting(results, outcome, lever.key, value);
        };
        const auto gap = [&](double value) {
            return gramsOf(subject, Side::Baseline, value) - gramsOf(baseline, Side::Subject, value);
        };
        if (findFlip(lever, gap, meanGrams(subject) < meanGrams(baseline)))
            found.push_back(std::move(lever));
    };
    for (std::size_t index = 0; index < ours.size(); ++index) {
        if (std::abs(ours[index].now - theirs[index].now) <= 1e-9 * ours[index].now) {
            tryLever(ours[index], Side::Both);
        } else {
            tryLever(ours[index], Side::Subject);
            tryLever(theirs[index], Side::Baseline);
        }
    }
    std::stable_partition(found.begin(), found.end(), [](const BreakEven& lever) { return lever.flipsAt.has_value(); });
    return found;
}

std::optional<StartTimes> startTimesOf(const Results& results, const Outcome& outcome)
{
    if (!outcome.grams)
        return std::nullopt;
    StartTimes times;
    for (std::size_t hour = 0; hour < times.grams.size(); ++hour) {
        times.grams[hour] = gramsWithSetting(results, outcome, "accounting.start_hour", static_cast<double>(hour));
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
