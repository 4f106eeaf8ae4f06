#include "simulation/base/place_names.h"
#include "simulation/base/rounding.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/carbon/ledger.h"

namespace fedprint
{
namespace
{

bool workVaries(const Trace& trace)
{
    std::optional<double> planned;
    for (const Round& round : trace.rounds) {
        for (const Work& work : round.work) {
            if (work.wasted)
                continue;
            if (planned && std::abs(work.samples - *planned) > 0.05 * *planned)
                return true;
            planned = planned.value_or(work.samples);
        }
    }
    return false;
}

/// Each caution once, with everything that it is about.
class CautionList
{
public:
    void add(const std::string& pattern, const std::string& subject = {})
    {
        auto caution = std::ranges::find(m_cautions, pattern, &Caution::pattern);
        if (caution == m_cautions.end())
            caution = m_cautions.insert(caution, {pattern});
        if (caution->subjects.size() <= mostNamed &&
            std::ranges::find(caution->subjects, subject) == caution->subjects.end())
            caution->subjects.push_back(subject);
    }

    std::vector<std::string> texts() const
    {
        std::vector<std::string> all;
        for (auto [pattern, subjects] : m_cautions) {
            if (subjects.size() > mostNamed) {
                subjects.resize(mostNamed);
                subjects.back() = "…";
            }
            std::ranges::transform(subjects, subjects.begin(), isolated);
            all.push_back(fill(pattern, joined(subjects)));
        }
        return all;
    }

private:
    static constexpr std::size_t mostNamed = 5;

    struct Caution {
        std::string pattern;
        std::vector<std::string> subjects;
    };

    std::vector<Caution> m_cautions;
};

void addSiteCautions(const Trace& trace, const Scenario& scenario, const Pricing& pricing, std::size_t site,
                     CautionList& cautions)
{
    const SiteRates& rates = pricing.sites[site];
    const bool server = site == pricing.server();
    const bool trains = server == (pricing.mode == Mode::Centralised) && (server || rates.fleetShare > 0);
    if (!trains && !(server && pricing.mode == Mode::Federated && pricing.boundary != Boundary::Compute))
        return;
    const ResolvedSite resolved = resolveSiteAt(scenario, site);
    const Site& settings = siteAt(scenario, site);
    const std::string hardware = hardwareName(scenario, site);
    if (resolved.powerW && resolved.powerW->provenance == Provenance::Assumed)
        cautions.add(Text::tr("The power of %1 is an assumption."), hardware);
    if (trains && rates.basis == TimeBasis::Model && resolved.gflops.provenance == Provenance::Assumed)
        cautions.add(Text::tr("The speed of %1 is an assumption: enter a time per sample if you have one."), hardware);
    if (pricing.boundary == Boundary::Lifecycle && !resolved.embodiedKg)
        cautions.add(Text::tr("The embodied carbon of %1 is unknown and left out."), hardware);
    if (pricing.startHour && resolved.hourly.empty())
        cautions.add(Text::tr("No hourly profile, so the yearly mean: %1."), shownPlace(locationName(scenario, site)));
    if (resolved.location != nullptr && resolved.location->directOnly && !settings.gridGPerKwh &&
        settings.hourlyGPerKwh.empty()) {
        cautions.add(Text::tr("The grid figure of %1 counts only its own power stations, so it is not comparable with "
                              "zones and cloud regions, which can be far higher: prefer a zone: location."),
                     shownPlace(locationName(scenario, site)));
    }
    if (!trains)
        return;
    const Precision used = precisionOf(settings, resolved, trace.model);
    if (rates.basis >= TimeBasis::PublishedTiming && settings.precision != Precision::Auto &&
        settings.precision != used) {
        cautions.add(fill(Text::tr("No %2 rate is known for %1, so it is timed in %3."), "%1",
                          precisionName(settings.precision), precisionName(used)),
                     hardware);
    }
    if (settings.powerW && settings.hostW.value_or(0) > 0)
        cautions.add(Text::tr("power_w is the whole machine's, so host_w is not added: %1."), siteName(scenario, site));
    const bool moreWork = pricing.samplesRatio != 1 || pricing.largestPlanned > 0 || trace.request.spec.localEpochs > 1;
    if (rates.basis == TimeBasis::RoundSeconds && (moreWork || workVaries(trace)))
        cautions.add(Text::tr("round_seconds fixes a round's time, which makes extra epochs and larger clients free: "
                              "prefer seconds_per_sample."));
    if (rates.basis <= TimeBasis::SecondsPerSample && pricing.flopsRatio != 1)
        cautions.add(Text::tr("Your own timing does not grow with the extrapolated model: only its transfers do."));
}

void addNameCautions(const Trace& trace, const Scenario& scenario, const Pricing& pricing, CautionList& cautions)
{
    const std::span<const NamedClient> named = namedClientsOf(trace, scenario);
    const NameMatches matches = nameMatchesOf(trace, scenario);
    std::vector<bool> matched(pricing.server());
    for (const std::optional<std::size_t>& group : matches) {
        if (group)
            matched[*group] = true;
    }
    const bool anyMatched = std::ranges::count(matched, true) > 0;
    for (std::size_t client = 0; client < matches.size(); ++client) {
        if (!matches[client])
            cautions.add(Text::tr("No group of the fleet has the name of these sites in the data, so chance decides "
                                  "where they are billed: %1."),
                         named[client].site.empty() ? named[client].name : named[client].site);
    }
    const TrainingSpec& spec = scenario.training;
    for (std::size_t group = 0; group < matched.size(); ++group) {
        const Site& site = siteAt(scenario, group);
        if (anyMatched && !matched[group] && !site.name.empty())
            cautions.add(Text::tr("No site in the data has the name of these groups: %1."), site.name);
        else if (!anyMatched && pricing.sites[group].fleetShare == 0 && site.share > 0)
            cautions.add(Text::tr("Too small a share to get a client: %1."), siteName(scenario, group));
        if (site.samples && spec.source == Source::Simulate && spec.partition == Partition::Natural)
            cautions.add(
                Text::tr("The data decides how many samples each site has, so clients.samples has no effect: %1."),
                siteName(scenario, group));
    }
}

} // namespace

std::vector<std::string> cautionsOf(const Trace& trace, const Scenario& scenario)
{
    const Pricing pricing = pricingOf(trace, scenario);
    CautionList cautions;
    if (pricing.extrapolated)
        cautions.add(Text::tr("The extrapolation assumes the same rounds and quality at a different size."));
    if (const double trials = scenario.deployment.scale.tuningRuns; trials > 0)
        cautions.add(
            fill(Text::tr("The total is for a year of %1 runs and %2 tuning runs."), pricing.finalModels, trials));
    else if (pricing.runs != 1)
        cautions.add(fill(Text::tr("The total is for a year of %1 runs."), pricing.runs));
    if (pricing.rawBytes > 0 && pricing.finalModels > 1 && pricing.network.newDataShare == 0)
        cautions.add(
            Text::tr("The raw data is uploaded once: set network.new_data_share if later runs bring new data."));
    if (pricing.rawBytes > 0 && pricing.pooledShare() < 0.995) {
        cautions.add(fill(Text::tr("Pooled training reads %1% of the data, so only that is uploaded and stored. Set "
                                   "network.raw_data_gb to pool more."),
                          roundedToDigits(100 * pricing.pooledShare(), 2)));
    }
    if (pricing.extraPasses != 1) {
        cautions.add(fill(Text::tr("Pooled training is assumed to reach the same quality in 1/%1 of its planned "
                                   "passes over the data: set estimate.extra_passes, or simulate both."),
                          pricing.extraPasses));
    }
    if (pricing.mode != Mode::LocalOnly && pricing.network.model == NetworkModel::None)
        cautions.add(Text::tr("The network is left out."));
    else if (pricing.mode == Mode::Centralised && pricing.rawBytes == 0 && !pricing.network.rawDataGb &&
             !pricing.network.sampleKb)
        cautions.add(
            Text::tr("The size of the raw data is unknown, so its upload is left out: set network.raw_data_gb."));
    addNameCautions(trace, scenario, pricing, cautions);
    for (std::size_t site = 0; site < pricing.sites.size(); ++site)
        addSiteCautions(trace, scenario, pricing, site, cautions);
    return cautions.texts();
}

std::vector<std::string> nameCautionsOf(const Trace& trace, const Scenario& scenario)
{
    CautionList cautions;
    addNameCautions(trace, scenario, pricingOf(trace, scenario), cautions);
    return cautions.texts();
}

} // namespace fedprint
