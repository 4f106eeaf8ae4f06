#include "simulation/analysis/decisions.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/carbon/feasibility.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/scoring.h"

namespace fedprint
{
namespace
{

constexpr double hyperscalePue = 1.1;
constexpr double leastWorthwhileShare = 0.005;
// Pricing a change takes time in proportion to the fleet, so only the most promising groups and devices are priced.
constexpr std::size_t mostShortlisted = 16;

/// The numbers below `count` with the highest scores, in their own order.
std::vector<std::size_t> shortlist(std::size_t count, const std::function<double(std::size_t)>& score)
{
    std::vector<double> scores(count);
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::ranges::transform(numbers, scores.begin(), score);
    std::ranges::stable_sort(numbers, std::greater(), [&scores](std::size_t number) { return scores[number]; });
    numbers.resize(std::min(count, mostShortlisted));
    std::ranges::sort(numbers);
    return numbers;
}

class SavingSearch
{
public:
    SavingSearch(const Results& results, const Outcome& outcome, const Figures& options)
        : m_results(results), m_outcome(outcome), m_options(options), m_scenario(results.first(outcome).scenario),
          m_server(m_scenario.deployment.clients.size())
    {
    }

    std::vector<Saving> run()
    {
        tryPlaces();
        tryHardware();
        tryTiming();
        tryLessWork();
        std::ranges::stable_sort(m_found, std::greater(), &Saving::grams);
        return std::move(m_found);
    }

private:
    std::string keyAt(std::size_t site, std::string_view key) const
    {
        return siteKey(site == m_server ? Access::ServerSite : static_cast<int>(site), key);
    }

    void price(Saving& saving) const
    {
        double accuracyChange = 0;
        double scoreChange = 0;
        double seeds = 0;
        saving.grams = meanOverSeeds(m_results, m_outcome, [&](const Result& seed) {
            Scenario changed = seed.scenario;
            for (const auto& [key, value] : saving.changes) {
                setValue(changed, key, value);
                if (const auto* name = std::get_if<std::string>(&value); name != nullptr)
                    offerFigures(*name, changed.figures);
            }
            saving.retrains = steeringOf(changed) != steeringOf(seed.scenario);
            auto trace = changed.training.source == Source::Estimate
                             ? std::make_shared<const Trace>(estimateTrace(changed))
                             : seed.trace;
            const Result after = evaluate(std::move(changed), std::move(trace));
            accuracyChange += after.accuracy.value_or(0) - seed.accuracy.value_or(0);
            scoreChange += after.score.value_or(0) - seed.score.value_or(0);
            ++seeds;
            return seed.footprint.total.totalGrams() - after.footprint.total.totalGrams();
        });
        saving.accuracyChange = accuracyChange / std::max(seeds, 1.0);
        saving.scoreChange = scoreChange / std::max(seeds, 1.0);
    }

    void offerFigures(const std::string& name, Figures& figures) const
    {
        if (const auto hardware = m_options.hardware.find(name); hardware != m_options.hardware.end())
            figures.hardware.insert(*hardware);
        if (const auto location = m_options.locations.find(name); location != m_options.locations.end())
            figures.locations.insert(*location);
    }

    void keepBest(std::vector<Saving> candidates)
    {
        for (Saving& candidate : candidates)
            price(candidate);
        const auto best = std::ranges::max_element(candidates, {}, &Saving::grams);
        if (best != candidates.end() && best->grams > leastWorthwhileShare * meanGrams(m_outcome))
            m_found.push_back(std::move(*best));
    }

    /// The user's own figures for the old place would hide the new one's.
    std::vector<Assignment> moveTo(std::size_t site, const std::string& location, bool newBuilding) const
    {
        const Site& old = siteAt(m_scenario, site);
        std::vector<Assignment> changes{{keyAt(site, "location"), location}};
        if (old.gridGPerKwh)
            changes.push_back({keyAt(site, "grid_g_per_kwh"), {}});
        if (!old.hourlyGPerKwh.empty())
            changes.push_back({keyAt(site, "hourly_g_per_kwh"), std::string()});
        if (newBuilding && old.pue)
            changes.push_back({keyAt(site, "pue"), {}});
        const ResolvedSite resolved = resolveSiteAt(m_scenario, site);
        if (!newBuilding && !old.pue && resolved.location != nullptr && resolved.location->pue)
            changes.push_back({keyAt(site, "pue"), resolved.pue.value});
        return changes;
    }

    void tryPlaces()
    {
        std::vector<Saving> regions;
        std::vector<Saving> supplies;
        for (const auto& [text, place] : m_options.locations) {
            if (place->pue) {
                regions.push_back(
                    {fill(Text::tr("Move the server to %1"), isolated(place->name)), moveTo(m_server, text, true)});
                continue;
            }
            const auto likelySaving = [&, grid = place->gridGPerKwh.value](std::size_t group) {
                return meanOverSeeds(m_results, m_outcome, [&](const Result& seed) {
                    const Bill& bill = billAt(seed.footprint, group);
                    return bill.totalGrams() - bill.gramsOf(Term::Embodied) - bill.totalKwh() * grid;
                });
            };
            for (const std::size_t group : shortlist(m_server, likelySaving)) {
                supplies.push_back({fill(Text::tr("Put %1 on a grid of %2"), isolated(siteName(m_scenario, group)),
                                         isolated(place->name)),
                                    moveTo(group, text, false)});
            }
        }
        keepBest(std::move(regions));
        keepBest(std::move(supplies));
        keepBest({{fill(Text::tr("Lower the server's PUE to %1"), hyperscalePue), {{"server.pue", hyperscalePue}}}});
        Saving cooler{fill(Text::tr("Lower the clients' PUE to %1"), hyperscalePue)};
        for (std::size_t group = 0; group < m_server; ++group) {
            if (resolveSiteAt(m_scenario, group).pue.value > hyperscalePue)
                cooler.changes.push_back({keyAt(group, "pue"), hyperscalePue});
        }
        keepBest({cooler});
    }

    /// Only like for like, timed by the same method, with room for the model, and not where the user's own figures
    /// describe the present device.
    bool canReplace(std::size_t site, const std::string& name) const
    {
        Site changed = siteAt(m_scenario, site);
        if (changed.powerW || changed.idlePowerW || changed.roundSeconds || changed.secondsPerSample ||
            changed.memoryGb)
            return false;
        changed.hardware = name;
        const ResolvedSite old = resolveSiteAt(m_scenario, site);
        const ResolvedSite offered = resolve(changed, m_options);
        const auto general = [](HardwareKind kind) { return kind == HardwareKind::Laptop ? HardwareKind::Cpu : kind; };
        const auto hasRoofline = [](const ResolvedSite& one) {
            return one.hardware != nullptr && one.hardware->bandwidthGbS;
        };
        const bool trains = (site == m_server) == (m_scenario.training.mode == Mode::Centralised);
        return general(old.kind) == general(offered.kind) && hasRoofline(old) == hasRoofline(offered) &&
               (!trains || fitsInMemory(changed, offered, deviceWorkOf(*m_results.first(m_outcome).trace, m_scenario)));
    }

    std::vector<Saving> swapsFor(const std::vector<std::size_t>& sites) const
    {
        std::vector<Saving> swaps;
        for (const auto& [text, device] : m_options.hardware) {
            Saving swap{sites.front() == m_server ? fill(Text::tr("Use %1 for the server"), isolated(device->name))
                                                  : fill(Text::tr("Use %1 in place of %2"), isolated(device->name),
                                                         isolated(hardwareName(m_scenario, sites.front())))};
            for (const std::size_t site : sites) {
                if (canReplace(site, text))
                    swap.changes.push_back({keyAt(site, "hardware"), text});
            }
            if (!swap.changes.empty())
                swaps.push_back(std::move(swap));
        }
        return swaps;
    }

    void tryHardware()
    {
        if (deviceWorkOf(*m_results.first(m_outcome).trace, m_scenario).recorded)
            return;
        std::map<std::string, std::vector<std::size_t>> groupsByHardware;
        for (std::size_t group = 0; group < m_server; ++group)
            groupsByHardware[hardwareName(m_scenario, group)].push_back(group);
        std::vector<std::vector<std::size_t>> kinds;
        kinds.reserve(groupsByHardware.size());
        for (auto& entry : groupsByHardware)
            kinds.push_back(std::move(entry.second));
        const auto gramsOfKind = [&](std::size_t kind) {
            double grams = 0;
            for (const std::size_t group : kinds[kind])
                grams += billAt(m_results.first(m_outcome).footprint, group).totalGrams();
            return grams;
        };
        for (const std::size_t kind : shortlist(kinds.size(), gramsOfKind))
            keepBest(swapsFor(kinds[kind]));
        keepBest(swapsFor({m_server}));

        Saving faster{Text::tr("Double the link speeds")};
        for (std::size_t group = 0; group < m_server; ++group)
            faster.changes.push_back(
                {keyAt(group, "link_mbps"), std::min(1e7, 2 * resolveSiteAt(m_scenario, group).linkMbps.value)});
        keepBest({faster});
    }

    void tryTiming()
    {
        if (const std::optional<StartTimes> times = startTimesOf(m_results, m_outcome)) {
            keepBest({{fill(Text::tr("Start at %1:00 UTC"), times->best),
                       {{"accounting.start_hour", static_cast<double>(times->best)}}}});
        }
        if (const double runs = m_scenario.deployment.scale.runsPerYear; runs >= 2)
            keepBest({{Text::tr("Retrain half as often"), {{"scale.runs_per_year", runs / 2}}}});
    }

    /// Gives up a point of the worst seed's score, or a hundredth of it where the scale is open.
    void tryStoppingSooner(const Metric& metric, const Spread& score)
    {
        const double worst = std::min(metric.merit(score.min), metric.merit(score.max));
        const double eased = worst - 0.01 * (metric.bounded() ? 1 : std::abs(worst));
        const double target = metric.bounded() ? metric.merit(std::ceil(eased * 1000 - 1e-9) / 1000)
                                               : attainableTarget(metric, metric.merit(eased));
        if (metric.bounded() && (target <= 0 || target > 1))
            return;
        const bool fraction = metric.bounded() && !m_scenario.deployment.accounting.targetScore;
        keepBest({{fill(metric.scale == Metric::Scale::Percent ? Text::tr("Stop at %1 %2") : Text::tr("Stop at %2 %1"),
                        plainScore(metric, target), metric.noun),
                   {{"accounting.stop_at", std::string("target")},
                    {fraction ? "accounting.target_accuracy" : "accounting.target_score", target}}}});
    }

    void tryLessWork()
    {
        if (m_outcome.score && !m_outcome.trivial)
            tryStoppingSooner(*m_outcome.metric, *m_outcome.score);
        if (m_scenario.training.source == Source::Estimate && m_scenario.training.mode == Mode::Federated &&
            m_server > 1)
            keepBest({{Text::tr("Favour low-carbon clients"), {{"training.selection", std::string("carbon_aware")}}}});
    }

    const Results& m_results;
    const Outcome& m_outcome;
    const Figures& m_options;
    const Scenario& m_scenario;
    std::size_t m_server;
    std::vector<Saving> m_found;
};

} // namespace

std::vector<Saving> savingsOf(const Results& results, const Outcome& outcome, const Figures& options)
{
    return outcome.grams ? SavingSearch(results, outcome, options).run() : std::vector<Saving>();
}

} // namespace fedprint
