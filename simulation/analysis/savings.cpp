#include "simulation/analysis/decisions.h"
#include "simulation/analysis/fair_comparison.h"
#include "simulation/analysis/hardware_swaps.h"
#include "simulation/analysis/training_levers.h"
#include "simulation/analysis/what_if.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/scoring.h"

namespace fedprint
{
namespace
{

constexpr double leastWorthwhileShare = 0.005;
// Working out a change takes time in proportion to the fleet, so only the kinds of device that emit most are tried.
constexpr std::size_t mostKindsOfDevice = 16;
/// More machines than this belong to the public, not to the reader.
constexpr std::int64_t mostMachinesToBuy = 1000;

class SavingSearch
{
public:
    SavingSearch(const Results& results, const Outcome& outcome, const Figures& options)
        : m_results(results), m_outcome(outcome), m_options(options), m_seeds(seedsOf(results, outcome)),
          m_scenario(results.first(outcome).scenario), m_server(m_scenario.deployment.clients.size()),
          m_machines(fleetOf(m_seeds.front()->trace.get(), m_scenario).counts())
    {
        m_machines.push_back(1);
    }

    std::vector<Saving> run()
    {
        tryRegions();
        tryHardware();
        tryTiming();
        tryStoppingSooner();
        for (std::vector<Saving>& variants : trainingSavingsOf(m_results, m_outcome))
            keepBest(std::move(variants));
        std::ranges::stable_sort(m_found, std::greater(), &Saving::grams);
        return std::move(m_found);
    }

private:
    std::string keyAt(std::size_t site, std::string_view key) const
    {
        return siteKey(site == m_server ? Access::ServerSite : static_cast<int>(site), key);
    }

    /// The seeds after the change, with the saving filled in; none if it cannot be made.
    std::vector<Result> workOut(Saving& saving) const
    {
        std::vector<Result> after;
        for (const Result* seed : m_seeds) {
            Scenario changed = withChanges(seed->scenario, saving.changes, m_options);
            if (!problemsOf(changed).empty())
                return {};
            std::optional<Result> result = resultOn(changed, seed->trace);
            if (!result && changed.training.source != Source::Simulate)
                return {};
            saving.retrains = !result;
            after.push_back(result ? std::move(*result) : evaluate(std::move(changed), seed->trace));
            // A carbon budget buys other rounds, and a deadline admits other clients.
            if (after.back().rounds != seed->rounds && saving.quality == QualityEvidence::Unchanged)
                saving.quality = QualityEvidence::Measured;
            else if (saving.retrains || (after.back().rounds == seed->rounds &&
                                         after.back().footprint.updates < 0.999 * seed->footprint.updates))
                saving.quality = QualityEvidence::Unknown;
        }
        if (!measureSaving(saving, m_seeds, after))
            return {};
        if (saving.quality == QualityEvidence::Unknown || !saving.scoreChange) {
            saving.quality = QualityEvidence::Unknown;
            saving.accuracyChange = saving.scoreChange = std::nullopt;
        }
        if (saving.retrains)
            saving.experiment = Experiment{{}, saving.changes};
        return after;
    }

    /// A variant whose effect on quality is known goes before one that only promises more.
    void keepBest(std::vector<Saving> candidates)
    {
        std::erase_if(candidates,
                      [this](const Saving& one) { return !(one.grams > leastWorthwhileShare * meanGrams(m_outcome)); });
        const auto best = std::ranges::max_element(candidates, {}, [](const Saving& one) {
            return std::pair(one.quality != QualityEvidence::Unknown, one.grams);
        });
        if (best != candidates.end())
            m_found.push_back(std::move(*best));
    }

    void tryBestOf(std::vector<Saving> candidates)
    {
        std::vector<Saving> possible;
        for (Saving& candidate : candidates) {
            if (!workOut(candidate).empty())
                possible.push_back(std::move(candidate));
        }
        keepBest(std::move(possible));
    }

    /// The user's own figures for the old place or device would hide the new one's.
    void clearOwnFigures(Saving& saving, std::size_t site, std::initializer_list<const char*> keys) const
    {
        for (const char* key : keys) {
            const Value value = valueOf(m_scenario, keyAt(site, key));
            if (value != Value() && value != Value(std::string()))
                saving.changes.push_back(
                    {keyAt(site, key), std::holds_alternative<double>(value) ? Value() : Value(std::string())});
        }
    }

    void tryRegions()
    {
        std::vector<Saving> regions;
        for (const auto& [text, place] : m_options.locations) {
            Saving& move = regions.emplace_back(
                Saving{fill(Text::tr("Move the server to %1"), isolated(place->name)), {{"server.location", text}}});
            clearOwnFigures(move, m_server,
                            {"grid_g_per_kwh", "hourly_g_per_kwh", "pue", "price_per_kwh", "price_per_hour"});
            if (m_scenario.training.mode == Mode::Centralised)
                move.remark = Text::tr("The raw data must be allowed to go there.");
        }
        tryBestOf(std::move(regions));
    }

    /// Adds what the swap has to buy. False unless that is known to be paid back within the new machines' life.
    bool paysBack(Saving& swap, const std::vector<std::size_t>& sites, const std::vector<Result>& after) const
    {
        Purchase purchase;
        double lifetime = std::numeric_limits<double>::infinity();
        for (const std::size_t site : sites) {
            if (isRented(m_scenario, site))
                continue;
            const ResolvedSite bought = resolveSiteAt(after.front().scenario, site);
            if (!bought.embodiedKg)
                return false;
            purchase.grams += bought.embodiedKg->value * 1000 * static_cast<double>(m_machines[site]);
            lifetime = std::min(lifetime, bought.lifetimeYears.value);
        }
        if (purchase.grams == 0)
            return true;
        const auto running = [](const Result& one) {
            return one.footprint.total.totalGrams() - one.footprint.total.gramsOf(Term::Embodied);
        };
        double savedEachYear = 0;
        for (std::size_t seed = 0; seed < after.size(); ++seed)
            savedEachYear += (running(*m_seeds[seed]) - running(after[seed])) / static_cast<double>(after.size());
        purchase.paybackYears = purchase.grams / savedEachYear;
        swap.purchase = purchase;
        return savedEachYear > 0 && purchase.paybackYears <= lifetime;
    }

    void trySwaps(const std::vector<std::size_t>& sites)
    {
        std::vector<Saving> swaps;
        for (const auto& [text, device] : m_options.hardware) {
            Saving swap{sites.front() == m_server ? fill(Text::tr("Use %1 for the server"), isolated(device->name))
                                                  : fill(Text::tr("Use %1 in place of %2"), isolated(device->name),
                                                         isolated(hardwareName(m_scenario, sites.front())))};
            std::vector<std::size_t> replaced;
            for (const std::size_t site : sites) {
                if (!canReplaceDevice(*m_seeds.front(), site, text, m_options))
                    continue;
                replaced.push_back(site);
                swap.changes.push_back({keyAt(site, "hardware"), text});
                clearOwnFigures(swap, site, {"embodied_kg", "price_per_hour"});
            }
            if (replaced.empty())
                continue;
            if (const std::vector<Result> after = workOut(swap); !after.empty() && paysBack(swap, replaced, after))
                swaps.push_back(std::move(swap));
        }
        keepBest(std::move(swaps));
    }

    void tryHardware()
    {
        struct Kind {
            std::vector<std::size_t> groups;
            std::int64_t machines = 0;
            double grams = 0;
        };
        std::map<std::string, Kind> byName;
        for (std::size_t group = 0; group < m_server; ++group) {
            if (resolveSiteAt(m_scenario, group).kind == HardwareKind::Phone)
                continue;
            Kind& kind = byName[hardwareName(m_scenario, group)];
            kind.groups.push_back(group);
            kind.machines += m_machines[group];
            kind.grams += billAt(m_seeds.front()->footprint, group).totalGrams();
        }
        std::vector<Kind> kinds;
        for (auto& entry : byName) {
            if (entry.second.machines <= mostMachinesToBuy)
                kinds.push_back(std::move(entry.second));
        }
        std::ranges::stable_sort(kinds, std::greater(), &Kind::grams);
        kinds.resize(std::min(kinds.size(), mostKindsOfDevice));
        for (const Kind& kind : kinds)
            trySwaps(kind.groups);
        trySwaps({m_server});
    }

    void tryTiming()
    {
        if (const std::optional<StartTimes> times = startTimesOf(m_results, m_outcome)) {
            tryBestOf({{fill(Text::tr("Start at %1:00 UTC"), times->best),
                        {{"accounting.start_hour", static_cast<double>(times->best)}}}});
        }
        if (const double runs = m_scenario.deployment.scale.runsPerYear; runs >= 2) {
            Saving rarer{Text::tr("Retrain half as often"), {{"scale.runs_per_year", runs / 2}}};
            // Twice as much data has come in by the next run.
            if (const double share = m_scenario.deployment.network.newDataShare; share > 0)
                rarer.changes.push_back({"network.new_data_share", std::min(1.0, 2 * share)});
            rarer.quality = QualityEvidence::Unknown;
            rarer.remark = Text::tr("The model in use is older, which only your own data can judge.");
            tryBestOf({rarer});
        }
    }

    /// Nobody stops early at a model that is not yet a third of the way from guessing to perfect.
    bool isWorthStoppingAt(const Metric& metric, double target) const
    {
        const Trace& trace = *m_seeds.front()->trace;
        if (!metric.bounded())
            return !isTrivial(trace, metric, target);
        const double perfect = metric.better == Metric::Better::Higher ? 1 : 0;
        const double chance = 1 / std::max(2.0, static_cast<double>(trace.data.classNames.size()));
        const double guess = trivialScore(trace, metric).value_or(perfect == 1 ? chance : 1 - chance);
        return target >= 0 && target <= 1 && metric.merit(target) >= metric.merit(guess + (perfect - guess) / 3);
    }

    /// Gives up a point of the worst seed's score, or a hundredth of it where the scale is open.
    void tryStoppingSooner()
    {
        if (!m_outcome.score || m_outcome.status != Status::Ok)
            return;
        const Metric& metric = *m_outcome.metric;
        const double worst = std::min(metric.merit(m_outcome.score->min), metric.merit(m_outcome.score->max));
        const double eased = worst - 0.01 * (metric.bounded() ? 1 : std::abs(worst));
        const double target = metric.bounded() ? metric.merit(std::ceil(eased * 1000 - 1e-9) / 1000)
                                               : attainableTarget(metric, metric.merit(eased));
        if (!isWorthStoppingAt(metric, target))
            return;
        const bool fraction = metric.bounded() && !m_scenario.deployment.accounting.targetScore;
        tryBestOf({{fill(metric.scale == Metric::Scale::Percent ? Text::tr("Stop at %1 %2") : Text::tr("Stop at %2 %1"),
                         plainScore(metric, target), metric.noun),
                    {{"accounting.stop_at", std::string("target")},
                     {fraction ? "accounting.target_accuracy" : "accounting.target_score", target}}}});
    }

    const Results& m_results;
    const Outcome& m_outcome;
    const Figures& m_options;
    std::vector<const Result*> m_seeds;
    const Scenario& m_scenario;
    std::size_t m_server;
    std::vector<std::int64_t> m_machines; ///< By site.
    std::vector<Saving> m_found;
};

} // namespace

std::vector<Saving> savingsOf(const Results& results, const Outcome& outcome, const Figures& options)
{
    if (!outcome.grams || shortfallOf(results, outcome) != Shortfall::None)
        return {};
    return SavingSearch(results, outcome, options).run();
}

} // namespace fedprint
