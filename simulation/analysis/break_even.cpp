#include "simulation/analysis/decisions.h"
#include "simulation/analysis/fair_comparison.h"
#include "simulation/analysis/hardware_swaps.h"
#include "simulation/analysis/what_if.h"
#include "simulation/base/text.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{
namespace
{

constexpr std::string_view modelSizeKey = "scale.parameters";

/// A rate that each group of clients has for itself.
struct FleetRate {
    double mean = 0; ///< Over the clients.
    double lowest = std::numeric_limits<double>::infinity();
    double highest = 0;

    void add(double rate, double fleetShare)
    {
        if (fleetShare <= 0)
            return;
        mean += fleetShare * rate;
        lowest = std::min(lowest, rate);
        highest = std::max(highest, rate);
    }
};

/// A setting to move in one scenario, and whether it has any part in that scenario.
struct NumericLever {
    BreakEven range;
    bool applies = true;
    FleetRate amongGroups = {};
};

std::vector<NumericLever> leversOf(const Result& result)
{
    const Scenario& scenario = result.scenario;
    const Deployment& deployment = scenario.deployment;
    const Pricing pricing = pricingOf(*result.trace, scenario);
    const SiteRates& server = pricing.sites.back();
    FleetRate grid;
    FleetRate watts;
    FleetRate networkRate;
    for (const SiteRates& rates : pricing.sites) {
        grid.add(rates.gridGPerKwh, rates.fleetShare);
        watts.add(rates.powerW + rates.hostW, rates.fleetShare);
        networkRate.add(rates.networkRate, rates.fleetShare);
    }
    const double serverWatts = server.powerW + server.hostW;
    const double parameters = std::clamp(result.trace->model.parameters * pricing.bytesRatio, 1.0, 1e15);
    const auto fleet = static_cast<double>(deployment.scale.clients.value_or(scenario.training.clients));
    const double cohort = std::round(pricing.cohortOf(scenario.training));
    const bool pooled = pricing.mode == Mode::Centralised;

    const auto lever = [](std::string_view key, std::string label, std::string unit, double now, double least,
                          double most, bool applies = true) {
        NumericLever made{.applies = applies};
        made.range = {.key = std::string(key),
                      .label = std::move(label),
                      .unit = std::move(unit),
                      .now = now,
                      .least = std::min(now, least),
                      .most = std::max(now, most)};
        return made;
    };
    const auto counted = [](NumericLever made) {
        made.range.whole = true;
        return made;
    };
    const auto ofFleet = [](const FleetRate& rate, NumericLever made) {
        made.amongGroups = rate;
        return made;
    };
    return {
        lever("server.pue", Text::tr("Server's building overhead (PUE)"), "", server.pue, 1, 5),
        lever("server.grid_g_per_kwh", Text::tr("Server grid"), "g/kWh", server.gridGPerKwh, 0, 1500),
        ofFleet(grid, lever("clients.grid_g_per_kwh", Text::tr("Every client's grid"), "g/kWh", grid.mean, 0, 1500)),
        ofFleet(networkRate, lever("network.kwh_per_gb", Text::tr("Network energy"), "kWh/GB", networkRate.mean, 0, 10,
                                   deployment.network.model == NetworkModel::PerGb)),
        lever("server.power_w", Text::tr("Server power"), "W", serverWatts, serverWatts / 10, serverWatts * 10, pooled),
        ofFleet(watts, lever("clients.power_w", Text::tr("Every client's power"), "W", watts.mean, watts.mean / 10,
                             watts.mean * 10, !pooled)),
        counted(lever("scale.runs_per_year", Text::tr("Runs a year"), "", deployment.scale.runsPerYear, 1, 365)),
        lever("network.new_data_share", Text::tr("Share of new data in each run"), "", deployment.network.newDataShare,
              0, 1, pooled),
        counted(lever("scale.clients_per_round", Text::tr("Clients a round"), "", cohort, 1, fleet,
                      pricing.mode == Mode::Federated)),
        lever(modelSizeKey, Text::tr("Model size"), Text::tr("parameters"), parameters, 1e3, 1e12)};
}

/// The number of `digits` significant digits that is next above or below a value.
double roundedPast(double value, int digits, bool up)
{
    const int exponent = static_cast<int>(std::floor(std::log10(value))) - digits + 1;
    const double scaled = value / std::pow(10.0, exponent);
    const auto units = static_cast<std::int64_t>(up ? std::floor(scaled + 1e-6) + 1 : std::ceil(scaled - 1e-6) - 1);
    // Read from its text, so that it is the very number that the user's typing gives.
    return parseNumber(std::to_string(units) + 'e' + std::to_string(exponent)).value_or(value);
}

/// How large a change the flip needs: the logarithm of its factor.
double distanceOf(const BreakEven& lever)
{
    if (!lever.flipsAt)
        return lever.swapsDevice() ? std::log(3.0) : std::numeric_limits<double>::infinity();
    const double offset = lever.now > 0 ? 0 : lever.most / 4;
    return std::abs(std::log((*lever.flipsAt + offset) / (lever.now + offset)));
}

/// Every value is tried as the user would type it, so that stop rules, deadlines and refused settings have their say.
class FlipSearch
{
public:
    FlipSearch(const Results& results, const Outcome& subject, const Outcome& baseline, const Figures& options)
        : m_results(results), m_subject(subject), m_baseline(baseline), m_options(options),
          m_subjectLower(meanGrams(subject) < meanGrams(baseline))
    {
    }

    std::vector<BreakEven> run()
    {
        const std::vector<NumericLever> ours = leversOf(m_results.first(m_subject));
        const std::vector<NumericLever> theirs = leversOf(m_results.first(m_baseline));
        for (std::size_t index = 0; index < ours.size(); ++index) {
            const NumericLever& one = ours[index];
            const NumericLever& other = theirs[index];
            if (one.applies && other.applies && std::abs(one.range.now - other.range.now) <= 1e-9 * one.range.now) {
                tryRange(one, Side::Both);
            } else if (one.range.key != modelSizeKey) { // Two sizes would be two models.
                if (one.applies)
                    tryRange(one, Side::Subject);
                if (other.applies)
                    tryRange(other, Side::Baseline);
            }
        }
        tryDevices(m_subject, Side::Subject);
        tryDevices(m_baseline, Side::Baseline);
        std::ranges::stable_sort(m_found, {}, distanceOf);
        return std::move(m_found);
    }

private:
    struct Probe {
        double value = 0;
        double gap = 0;
    };

    /// Absent where the change is refused, needs training, or leaves the outcome short of what it achieved.
    std::optional<double> gramsWith(const Outcome& outcome, const Assignment& change) const
    {
        double sum = 0;
        const std::vector<const Result*> seeds = seedsOf(m_results, outcome);
        for (const Result* seed : seeds) {
            const std::optional<Result> after = resultOn(withChanges(seed->scenario, {change}, m_options), seed->trace);
            if (!after || after->status != seed->status || shortfallOf(*after) != shortfallOf(*seed))
                return std::nullopt;
            sum += after->footprint.total.totalGrams();
        }
        return sum / static_cast<double>(seeds.size());
    }

    /// The subject less the baseline.
    std::optional<double> gapWith(const BreakEven& lever, const Value& value) const
    {
        const auto gramsOf = [&](const Outcome& outcome, Side untouched) {
            return lever.side == untouched ? meanGrams(outcome) : gramsWith(outcome, {lever.key, value});
        };
        const std::optional<double> ours = gramsOf(m_subject, Side::Baseline);
        const std::optional<double> theirs = ours ? gramsOf(m_baseline, Side::Subject) : std::nullopt;
        if (!ours || !theirs)
            return std::nullopt;
        return std::abs(*ours - *theirs) <= 1e-12 * *ours ? 0 : *ours - *theirs;
    }

    bool isFlipped(double gap) const { return m_subjectLower ? gap > 0 : gap < 0; }

    std::vector<Probe> probe(const BreakEven& lever) const
    {
        constexpr int steps = 14;
        const double start = lever.least > 0 ? lever.least : lever.most * 1e-5;
        std::vector<double> values{lever.least, lever.now, lever.most};
        for (int step = 1; step < steps; ++step) {
            const double value = start * std::pow(lever.most / start, static_cast<double>(step) / steps);
            values.push_back(lever.whole ? std::max(1.0, std::round(value)) : value);
        }
        std::ranges::sort(values);
        values.erase(std::unique(values.begin(), values.end()), values.end());
        std::vector<Probe> probes;
        for (const double value : values) {
            if (const std::optional<double> gap = gapWith(lever, value))
                probes.push_back({value, *gap});
        }
        return probes;
    }

    /// Closes in on the flip between a value that keeps the verdict and one that reverses it.
    std::optional<double> narrow(const BreakEven& lever, double kept, double flipped) const
    {
        for (int halving = 0; halving < 40 && std::abs(flipped - kept) > 1e-8 * flipped; ++halving) {
            const double middle = lever.whole ? std::round((kept + flipped) / 2) : (kept + flipped) / 2;
            if (middle <= std::min(kept, flipped) || middle >= std::max(kept, flipped))
                break;
            const std::optional<double> gap = gapWith(lever, middle);
            if (!gap)
                return std::nullopt;
            (isFlipped(*gap) ? flipped : kept) = middle;
        }
        return flipped;
    }

    std::optional<double> roundValueThatFlips(const BreakEven& lever, double flip, bool above) const
    {
        if (lever.whole || flip == 0)
            return flip;
        for (int digits = 3; digits <= 6; ++digits) {
            const double value = std::clamp(roundedPast(flip, digits, above), lever.least, lever.most);
            if (isFlipped(gapWith(lever, value).value_or(0)))
                return value;
        }
        return std::nullopt;
    }

    /// The one rate for every group that leaves the gap as it is. A mean over the clients would count a small site
    /// as much as a large one, and could lie on the far side of the flip.
    std::optional<double> equivalentRate(const BreakEven& lever, const FleetRate& rate) const
    {
        if (rate.lowest >= rate.highest)
            return std::nullopt;
        const std::optional<double> low = gapWith(lever, rate.lowest);
        const std::optional<double> high = gapWith(lever, rate.highest);
        if (!low || !high || *low == *high)
            return std::nullopt;
        const double gap = meanGrams(m_subject) - meanGrams(m_baseline);
        return std::lerp(rate.lowest, rate.highest, std::clamp((gap - *low) / (*high - *low), 0.0, 1.0));
    }

    void tryRange(const NumericLever& numeric, Side side)
    {
        BreakEven lever = numeric.range;
        lever.side = side;
        lever.now = equivalentRate(lever, numeric.amongGroups).value_or(lever.now);
        const std::vector<Probe> probes = probe(lever);
        // Where giving every group the same value already flips it, no value of the lever is the cause.
        const auto flipsAsItIs = [&](const Probe& one) { return one.value == lever.now && isFlipped(one.gap); };
        if (probes.size() < 2 || std::ranges::any_of(probes, flipsAsItIs))
            return;
        if (const auto [min, max] = std::ranges::minmax(probes, {}, &Probe::gap);
            max.gap - min.gap <= 1e-9 * std::max(std::abs(min.gap), std::abs(max.gap)))
            return;
        for (std::size_t step = 1; step < probes.size(); ++step) {
            const bool above = isFlipped(probes[step].gap);
            if (above == isFlipped(probes[step - 1].gap))
                continue;
            const std::optional<double> flip =
                narrow(lever, probes[above ? step - 1 : step].value, probes[above ? step : step - 1].value);
            if (!flip || (lever.flipsAt && std::abs(*flip - lever.now) >= std::abs(*lever.flipsAt - lever.now)))
                continue;
            if (const std::optional<double> round = roundValueThatFlips(lever, *flip, above)) {
                lever.flipsAt = flip;
                lever.flipsAbove = above;
                lever.toType = *round;
            }
        }
        lever.least = probes.front().value;
        lever.most = probes.back().value;
        if (lever.flips() || std::ranges::none_of(probes, [this](const Probe& one) { return isFlipped(one.gap); }))
            m_found.push_back(std::move(lever));
    }

    /// Of the devices that flip it when they do all of one side's training, the one that does so most narrowly.
    void tryDevices(const Outcome& outcome, Side side)
    {
        const Result& result = m_results.first(outcome);
        const bool pooled = result.scenario.training.mode == Mode::Centralised;
        const std::size_t server = result.scenario.deployment.clients.size();
        BreakEven lever{.key = pooled ? "server.hardware" : "clients.hardware",
                        .side = side,
                        .label = pooled ? Text::tr("Server hardware") : Text::tr("Every client's hardware")};
        double narrowest = std::numeric_limits<double>::infinity();
        for (const auto& entry : m_options.hardware) {
            bool suits = true;
            for (std::size_t site = pooled ? server : 0; suits && site < server + (pooled ? 1 : 0); ++site)
                suits = canReplaceDevice(result, site, entry.first, m_options);
            const double gap = suits ? gapWith(lever, entry.first).value_or(0) : 0;
            if (isFlipped(gap) && std::abs(gap) < narrowest) {
                narrowest = std::abs(gap);
                lever.toType = entry.first;
            }
        }
        if (lever.flips())
            m_found.push_back(std::move(lever));
    }

    const Results& m_results;
    const Outcome& m_subject;
    const Outcome& m_baseline;
    const Figures& m_options;
    bool m_subjectLower;
    std::vector<BreakEven> m_found;
};

} // namespace

std::vector<BreakEven> breakEvensOf(const Results& results, const Outcome& subject, const Outcome& baseline,
                                    const Figures& options)
{
    if (!canNameWinner(results, subject, baseline) ||
        std::abs(meanGrams(subject) - meanGrams(baseline)) <= 1e-9 * meanGrams(baseline))
        return {};
    return FlipSearch(results, subject, baseline, options).run();
}

} // namespace fedprint
