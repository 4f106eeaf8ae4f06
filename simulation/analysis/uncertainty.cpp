#include "simulation/analysis/uncertainty.h"

#include "simulation/base/place_names.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/carbon/data_terms.h"
#include "simulation/carbon/ledger.h"

#include <bit>
#include <set>

namespace fedprint
{
namespace
{

enum class Quantified {
    Power,
    IdlePower,
    Time,
    Link,
    Grid,
    Pue,
    Embodied,
    Lifetime,
    Network,
    Host,
    Overhead,
    StoragePower,
    ExtraPasses
};

struct RangedInput {
    Quantified what = Quantified::Power;
    std::size_t site = 0;
    Input input;
    std::uint64_t identity = 0;

    /// From the low end at −1 through the central value to the high end at 1, in equal ratios.
    double at(double position) const
    {
        const double end = position < 0 ? input.low : input.high;
        if (end > 0 && input.value > 0)
            return input.value * std::pow(end / input.value, std::abs(position));
        return input.value + (end - input.value) * std::abs(position);
    }
};

/// The same on every platform, which std::hash is not.
std::uint64_t identityOf(Quantified what, std::string_view name, double value)
{
    std::uint64_t identity =
        mixedBits(static_cast<std::uint64_t>(what), std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    for (const char letter : name)
        identity = mixedBits(identity, static_cast<unsigned char>(letter));
    return identity;
}

std::vector<RangedInput> rangedInputsOf(const Result& result)
{
    const Pricing pricing = pricingOf(*result.trace, result.scenario);
    const Scenario& scenario = result.scenario;
    std::vector<RangedInput> inputs;
    const auto add = [&inputs](Quantified what, std::size_t site, std::string_view name, std::optional<Input> input) {
        if (input && input->low < input->high)
            inputs.push_back({what, site, *input, identityOf(what, name, input->value)});
    };
    for (std::size_t site = 0; site <= scenario.deployment.clients.size(); ++site) {
        const ResolvedSite resolved = resolveSiteAt(scenario, site);
        // The small server's name is translated, and the draws must not follow the language.
        const std::string hardware = resolved.smallServer ? "Small server" : hardwareName(scenario, site);
        // A device errs alike under any load, so its rating identifies its power.
        if (const std::optional<Input> power = resolved.powerAt(pricing.sites[site].load);
            power && power->low < power->high)
            inputs.push_back({Quantified::Power, site, *power,
                              identityOf(Quantified::Power, hardware, resolved.powerW.value_or(Input()).value)});
        add(Quantified::Host, site, hardware, resolved.hostW);
        if (pricing.sites[site].overheadSeconds > 0)
            add(Quantified::Overhead, site, {}, resolved.roundOverheadSeconds);
        add(Quantified::IdlePower, site, hardware, resolved.idlePowerW);
        add(Quantified::Time, site, hardware,
            deviceTimeOf(siteAt(scenario, site), resolved, deviceWorkOf(*result.trace, scenario)).factor);
        add(Quantified::Link, site, hardware, resolved.linkMbps);
        add(Quantified::Embodied, site, hardware, resolved.embodiedKg);
        add(Quantified::Lifetime, site, hardware, resolved.lifetimeYears);
        add(Quantified::Grid, site, {}, resolved.gridGPerKwh);
        add(Quantified::Pue, site, {}, resolved.pue);
        // The method is one choice for every link of every scenario.
        const Input network = networkRateOf(pricing.network, siteAt(scenario, site).link, resolved.linkMbps.value);
        if (site != pricing.server() && network.low < network.high)
            inputs.push_back({Quantified::Network, site, network, identityOf(Quantified::Network, {}, 0)});
    }
    if (pricing.storedBytes > 0)
        add(Quantified::StoragePower, 0, {}, storagePowerOf(pricing.network));
    add(Quantified::ExtraPasses, 0, {}, extraPassesOf(scenario));
    return inputs;
}

void putInput(const RangedInput& ranged, double value, Pricing& pricing)
{
    SiteRates& rates = pricing.sites[ranged.site];
    // In the order of Quantified.
    const std::array targets{&rates.powerW,         &rates.idlePowerW,      &rates.timeFactor,
                             &rates.secondsPerByte, &rates.gridGPerKwh,     &rates.pue,
                             &rates.embodiedKg,     &rates.lifetimeYears,   &rates.networkRate,
                             &rates.hostW,          &rates.overheadSeconds, &pricing.network.storageWPerTb,
                             &pricing.extraPasses};
    *targets.at(static_cast<std::size_t>(ranged.what)) = ranged.what == Quantified::Link ? 8e-6 / value : value;
}

/// An outcome's priced seeds, ready to be priced again with their inputs moved.
class Variations
{
public:
    Variations(const Results& results, const Outcome& outcome) : m_inputs(rangedInputsOf(results.first(outcome)))
    {
        for (const std::size_t index : outcome.results) {
            if (const Result& result = results.cases[index]; result.trace)
                m_seeds.push_back({&result, pricingOf(*result.trace, result.scenario)});
        }
    }

    const std::vector<RangedInput>& inputs() const { return m_inputs; }

    /// Of the sites that share an input, the one whose figures stand for it: for the network, the busiest link.
    const RangedInput& shownFor(const RangedInput& ranged) const
    {
        const RangedInput* shown = &ranged;
        if (ranged.what != Quantified::Network)
            return ranged;
        const auto gramsOf = [this](const RangedInput& one) {
            return billAt(m_seeds.front().result->footprint, one.site).gramsOf(Term::Network);
        };
        for (const RangedInput& other : m_inputs) {
            if (other.what == Quantified::Network && gramsOf(other) > gramsOf(*shown))
                shown = &other;
        }
        return *shown;
    }

    /// Fewer for a long trace, so that a verdict keeps up with a slider.
    std::size_t affordableDraws() const
    {
        const Seed& seed = m_seeds.front();
        std::size_t cost = 1;
        for (const Round& round : seed.result->trace->rounds)
            cost += round.work.size() + seed.pricing.sites.size();
        return std::clamp<std::size_t>(250'000 / cost, 100, 1000);
    }

    Footprint draw(std::size_t number)
    {
        Seed& seed = m_seeds[number % m_seeds.size()];
        for (const RangedInput& ranged : m_inputs) {
            const double uniform = static_cast<double>(mixedBits(ranged.identity, number) >> 11) * 0x1p-53;
            putInput(ranged, ranged.at(2 * uniform - 1), seed.pricing);
        }
        Meter meter(seed.pricing);
        meter.addFirst(*seed.result->trace, seed.result->rounds);
        return meter.footprint();
    }

    /// The mean over seeds with one figure moved wherever it is used.
    double gramsWith(std::uint64_t identity, double position)
    {
        double sum = 0;
        for (Seed& seed : m_seeds) {
            for (const RangedInput& ranged : m_inputs)
                putInput(ranged, ranged.at(ranged.identity == identity ? position : 0), seed.pricing);
            sum += gramsUnder(seed.pricing, *seed.result->trace, seed.result->rounds);
        }
        return sum / static_cast<double>(m_seeds.size());
    }

private:
    struct Seed {
        const Result* result;
        Pricing pricing;
    };

    std::vector<RangedInput> m_inputs;
    std::vector<Seed> m_seeds;
};

GramsRange middleOf(std::vector<double> draws, double central)
{
    const auto ranked = [&draws](std::size_t rank) {
        std::ranges::nth_element(draws, draws.begin() + static_cast<std::ptrdiff_t>(rank));
        return draws[rank];
    };
    const std::size_t tail = draws.size() / 20;
    return {std::min(central, ranked(tail)), std::max(central, ranked(draws.size() - 1 - tail))};
}

Swing namedSwing(const RangedInput& ranged, const Scenario& scenario)
{
    const std::string hardware = isolated(hardwareName(scenario, ranged.site));
    switch (ranged.what) {
    case Quantified::Power:
        return {"power_w", fill(Text::tr("Power, %1"), hardware), "W"};
    case Quantified::IdlePower:
        return {"idle_power_w", fill(Text::tr("Idle power, %1"), hardware), "W"};
    case Quantified::Time:
        return {"time_factor", fill(Text::tr("Training time, %1"), hardware), "×"};
    case Quantified::Link:
        return {"link_mbps", fill(Text::tr("Link speed, %1"), hardware), "Mbit/s"};
    case Quantified::Grid:
        return {"grid_g_per_kwh", fill(Text::tr("Grid, %1"), isolated(shownPlace(locationName(scenario, ranged.site)))),
                "g/kWh"};
    case Quantified::Pue:
        return {"pue", fill(Text::tr("Building overhead, %1"), isolated(siteName(scenario, ranged.site))), ""};
    case Quantified::Embodied:
        return {"embodied_kg", fill(Text::tr("Embodied carbon, %1"), hardware), "kg"};
    case Quantified::Lifetime:
        return {"lifetime_years", fill(Text::tr("Lifetime, %1"), hardware), Text::tr("years")};
    case Quantified::Host:
        return {"host_w", fill(Text::tr("Host power, %1"), hardware), "W"};
    case Quantified::Overhead:
        return {"round_overhead_s", fill(Text::tr("Overhead per round, %1"), hardware), "s"};
    case Quantified::StoragePower:
        return {"storage_w_per_tb", Text::tr("Storage power"), "W/TB"};
    case Quantified::ExtraPasses:
        return {"extra_passes", Text::tr("Federation's extra passes"), "×"};
    case Quantified::Network:
        break;
    }
    if (scenario.deployment.network.model == NetworkModel::Link)
        return {"router_w", Text::tr("Router power"), "W"};
    return {"kwh_per_gb", Text::tr("Network energy"), "kWh/GB"};
}

double gramsByOtherNetworkMethod(const Results& results, const Outcome& outcome)
{
    return meanOverSeeds(results, outcome, [](const Result& seed) {
        Scenario changed = seed.scenario;
        NetworkModel& model = changed.deployment.network.model;
        if (model != NetworkModel::None)
            model = model == NetworkModel::Link ? NetworkModel::PerGb : NetworkModel::Link;
        return account(*seed.trace, changed, seed.rounds).total.totalGrams();
    });
}

/// The spread over seeds of the outcome and of the baseline, each against the other's mean.
void addSeedSwings(const Outcome& outcome, const Outcome* baseline, std::vector<Swing>& swings)
{
    const Spread ours = outcome.grams.value_or(Spread());
    Swing own{"seed", Text::tr("Chance in training"), "g", ours.mean, ours.min, ours.max, ours.min, ours.max};
    if (baseline != nullptr) {
        const Spread theirs = baseline->grams.value_or(Spread());
        own.differenceAtLow = ours.min - theirs.mean;
        own.differenceAtHigh = ours.max - theirs.mean;
        swings.push_back({"seed", Text::tr("Chance in training the baseline"), "g", theirs.mean, theirs.min, theirs.max,
                          ours.mean, ours.mean, ours.mean - theirs.min, ours.mean - theirs.max});
    }
    swings.push_back(std::move(own));
}

} // namespace

std::optional<OutcomeRange> rangeOf(const Results& results, const Outcome& outcome)
{
    if (!outcome.grams)
        return std::nullopt;
    Variations variations(results, outcome);
    std::vector<Footprint> draws(variations.affordableDraws());
    for (std::size_t number = 0; number < draws.size(); ++number)
        draws[number] = variations.draw(number);

    const auto rangeOfPart = [&](const auto& part) {
        std::vector<double> values(draws.size());
        std::ranges::transform(draws, values.begin(), part);
        return middleOf(std::move(values),
                        meanOverSeeds(results, outcome, [&](const Result& seed) { return part(seed.footprint); }));
    };
    OutcomeRange range{.total = rangeOfPart([](const Footprint& one) { return one.total.totalGrams(); })};
    for (std::size_t term = 0; term < termCount; ++term)
        range.terms[term] = rangeOfPart([term](const Footprint& one) { return one.total.grams[term]; });
    for (std::size_t site = 0; site <= draws.front().groups.size(); ++site)
        range.sites.push_back(rangeOfPart([site](const Footprint& one) { return billAt(one, site).totalGrams(); }));
    return range;
}

Ranges rangesOf(const Results& results, const std::stop_token& stop)
{
    Ranges ranges(results.outcomes.size());
    for (std::size_t outcome = 0; outcome < ranges.size() && !stop.stop_requested(); ++outcome)
        ranges[outcome] = rangeOf(results, results.outcomes[outcome]);
    return ranges;
}

Verdict verdictOf(const Results& results, const Outcome& one, const Outcome& other)
{
    Variations first(results, one);
    Variations second(results, other);
    std::vector<double> differences(std::min(first.affordableDraws(), second.affordableDraws()));
    double wins = 0;
    for (std::size_t number = 0; number < differences.size(); ++number) {
        differences[number] = first.draw(number).total.totalGrams() - second.draw(number).total.totalGrams();
        wins += differences[number] < 0 ? 1 : (differences[number] == 0 ? 0.5 : 0);
    }
    const double chance = wins / static_cast<double>(differences.size());
    const double central = meanGrams(one) - meanGrams(other);
    const double byOtherMethod = gramsByOtherNetworkMethod(results, one) - gramsByOtherNetworkMethod(results, other);
    const bool reverses = central * byOtherMethod < 0 && std::abs(central) > 1e-9 * meanGrams(one);
    return {chance, middleOf(std::move(differences), central), reverses};
}

std::vector<Swing> swingsOf(const Results& results, const Outcome& outcome, const Outcome* baseline)
{
    if (!outcome.grams)
        return {};
    Variations ours(results, outcome);
    std::optional<Variations> theirs;
    if (baseline != nullptr)
        theirs.emplace(results, *baseline);
    std::vector<Swing> swings;
    std::set<std::uint64_t> done;
    const auto addInputsOf = [&](const Variations& side, const Outcome& owner) {
        for (const RangedInput& first : side.inputs()) {
            if (!done.insert(first.identity).second)
                continue;
            const RangedInput& ranged = side.shownFor(first);
            Swing& swing = swings.emplace_back(namedSwing(ranged, results.first(owner).scenario));
            swing.value = ranged.input.value;
            swing.low = ranged.input.low;
            swing.high = ranged.input.high;
            swing.gramsAtLow = ours.gramsWith(ranged.identity, -1);
            swing.gramsAtHigh = ours.gramsWith(ranged.identity, 1);
            if (theirs) {
                swing.differenceAtLow = swing.gramsAtLow - theirs->gramsWith(ranged.identity, -1);
                swing.differenceAtHigh = swing.gramsAtHigh - theirs->gramsWith(ranged.identity, 1);
            }
        }
    };
    addInputsOf(ours, outcome);
    if (theirs)
        addInputsOf(*theirs, *baseline);
    addSeedSwings(outcome, baseline, swings);

    const auto ownWidth = [](const Swing& swing) { return std::abs(swing.gramsAtHigh - swing.gramsAtLow); };
    const double noise = 1e-9 * std::max(meanGrams(outcome), baseline != nullptr ? meanGrams(*baseline) : 0);
    std::erase_if(swings, [&](const Swing& swing) { return swing.width() <= noise && ownWidth(swing) <= noise; });
    std::ranges::stable_sort(swings, std::greater(), [&](const Swing& swing) {
        return std::pair(swing.width() > noise ? swing.width() : 0, ownWidth(swing));
    });
    return swings;
}

} // namespace fedprint
