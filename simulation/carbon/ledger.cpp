#include "simulation/carbon/ledger.h"

#include "simulation/base/text.h"
#include "simulation/base/user_text.h"

namespace fedprint
{
namespace
{

LedgerInput ledgerInput(std::string id, std::string label, std::string unit, const Input& input)
{
    return {std::move(id),
            std::move(label),
            std::move(unit),
            {input.value, input.low, input.high, input.provenance, std::string(input.source), input.year}};
}

Input exactInput(double value, Provenance provenance, std::string_view source = {})
{
    return {value, value, value, provenance, source};
}

Input timesValue(Input factor, double value)
{
    factor.value *= value;
    factor.low *= value;
    factor.high *= value;
    return factor;
}

Input networkIntensity(const NetworkSpec& network)
{
    Input input{network.kwhPerGb, network.kwhPerGb / network.rangeFactor, network.kwhPerGb * network.rangeFactor};
    for (const Input& known : {Input{0.0065, 0, 0, Provenance::Published, "Aslan et al., fixed line, projected", 2020},
                               Input{0.059, 0, 0, Provenance::Published, "Sustainable Web Design v4", 2024},
                               Input{5, 0, 0, Provenance::Published, "Costenaro and Duer, in Qiu et al.", 2012}}) {
        if (known.value == input.value)
            return {input.value, input.low, input.high, known.provenance, known.source, known.year};
    }
    return input;
}

/// Writes out the inputs behind one site's charges.
class SiteWorking
{
public:
    SiteWorking(const Trace& trace, const Scenario& scenario, const Pricing& pricing, std::size_t site)
        : m_trace(trace), m_pricing(pricing), m_site(site), m_resolved(resolveSiteAt(scenario, site)),
          m_time(deviceTimeOf(siteAt(scenario, site), m_resolved, deviceWorkOf(trace, scenario)))
    {
    }

    LedgerLine lineFor(const Charge& charge) const
    {
        LedgerLine line{.site = m_site, .charge = charge, .quantityUnit = "s", .rateUnit = "W", .runs = m_pricing.runs};
        if (charge.activity == Activity::Manufacture) {
            line.rateUnit = "g/s";
            line.formula = Text::tr("time used × embodied carbon ÷ lifetime");
            line.inputs = {
                ledgerInput("embodied_kg", Text::tr("Embodied carbon"), "kg",
                            m_resolved.embodiedKg.value_or(exactInput(0, Provenance::Assumed, "Unknown, so left out"))),
                ledgerInput("lifetime_years", Text::tr("Lifetime"), Text::tr("years"), m_resolved.lifetimeYears)};
            return line;
        }
        if (charge.activity == Activity::Transfer)
            describeTransfer(line);
        else
            describeDevice(line);

        const Input grid = m_resolved.gridGPerKwh.value_or(Input());
        line.inputs.push_back(ledgerInput("grid_g_per_kwh", Text::tr("Grid intensity"), "g/kWh", grid));
        line.gridGPerKwh = grid.value;
        if (m_pricing.startHour && !m_resolved.hourly.empty() && charge.kwh > 0 && grid.value > 0) {
            line.gridGPerKwh = charge.grams / charge.kwh;
            line.inputs.push_back(ledgerInput("hour_factor", Text::tr("Time of day"), "×",
                                              exactInput(charge.grams / charge.kwh / grid.value, Provenance::Modelled,
                                                         "The hourly profile over the run, relative to its mean")));
        }
        return line;
    }

private:
    void describeTransfer(LedgerLine& line) const
    {
        const NetworkSpec& network = m_pricing.network;
        if (network.model == NetworkModel::PerGb) {
            line.quantityUnit = "GB";
            line.rateUnit = "kWh/GB";
            line.formula = Text::tr("data moved × energy per GB × grid intensity");
            line.inputs = {ledgerInput("kwh_per_gb", Text::tr("Energy per GB"), "kWh/GB", networkIntensity(network))};
            return;
        }
        const Provenance provenance =
            network.routerW == NetworkSpec().routerW ? Provenance::Assumed : Provenance::Entered;
        line.formula = Text::tr("data moved ÷ link speed × router power × grid intensity");
        line.inputs = {
            ledgerInput("link_mbps", Text::tr("Link speed"), "Mbit/s", m_resolved.linkMbps),
            ledgerInput("router_w", Text::tr("Router power"), "W",
                        timesValue({1, 1 / network.rangeFactor, network.rangeFactor, provenance}, network.routerW))};
    }

    void describeDevice(LedgerLine& line) const
    {
        const LedgerInput power = ledgerInput("power_w", Text::tr("Power"), "W", m_resolved.powerW.value_or(Input()));
        const LedgerInput idle = ledgerInput("idle_power_w", Text::tr("Idle power"), "W", m_resolved.idlePowerW);
        if (line.charge.activity == Activity::Training) {
            line.formula = Text::tr("training time × power × PUE × grid intensity");
            line.inputs = timeInputs(line.charge.quantity);
            line.inputs.push_back(power);
        } else if (line.charge.activity == Activity::Waiting) {
            line.formula =
                Text::tr("wait for the slowest client and for transfers × idle power × PUE × grid intensity");
            line.inputs = {idle, ledgerInput("link_mbps", Text::tr("Link speed"), "Mbit/s", m_resolved.linkMbps)};
        } else if (line.charge.activity == Activity::Aggregation) {
            line.formula = Text::tr("updates × 2 FLOPs a parameter ÷ speed × power × PUE × grid intensity");
            line.inputs = {ledgerInput("gflops", Text::tr("Sustained speed"), "GFLOP/s", m_resolved.gflops), power};
        } else {
            line.formula = Text::tr("duration of the run × idle power × PUE × grid intensity");
            line.inputs = {idle};
        }
        line.inputs.push_back(ledgerInput("pue", Text::tr("PUE"), "", m_resolved.pue));
    }

    std::vector<LedgerInput> timeInputs(double seconds) const
    {
        const DeviceSpeed& speed = m_pricing.sites[m_site].speed;
        switch (m_time.basis) {
        case TimeBasis::RoundSeconds:
            return {ledgerInput("round_seconds", Text::tr("Time per round"), "s",
                                timesValue(m_time.factor, speed.roundSeconds.value_or(0)))};
        case TimeBasis::SecondsPerSample:
        case TimeBasis::PublishedTiming:
            return {ledgerInput("seconds_per_sample", Text::tr("Time per sample"), "s",
                                timesValue(m_time.factor, speed.secondsPerSample))};
        case TimeBasis::Recorded: {
            Input recorded = timesValue(m_time.factor, seconds);
            recorded.source = m_trace.origin;
            return {ledgerInput("recorded_seconds", Text::tr("Recorded round times"), "s", recorded)};
        }
        case TimeBasis::Model:
            break;
        }
        Input modelled = timesValue(m_time.factor, seconds);
        modelled.source = "Steps × overhead + FLOPs ÷ speed";
        modelled.year = 0;
        Input overhead =
            timesValue(exactInput(1, m_resolved.secondsPerLayerStep.provenance, m_resolved.secondsPerLayerStep.source),
                       speed.secondsPerStep);
        overhead.year = m_resolved.secondsPerLayerStep.year;
        return {ledgerInput("training_seconds", Text::tr("Training time"), "s", modelled),
                ledgerInput(
                    "flops_per_sample", Text::tr("Work per sample"), "FLOP",
                    exactInput(m_pricing.flopsPerSample, Provenance::Modelled, "From the network and the settings")),
                ledgerInput("gflops", Text::tr("Sustained speed"), "GFLOP/s", m_resolved.gflops),
                ledgerInput("seconds_per_step", Text::tr("Overhead per step"), "s", overhead)};
    }

    const Trace& m_trace;
    const Pricing& m_pricing;
    std::size_t m_site;
    ResolvedSite m_resolved;
    DeviceTime m_time;
};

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
        if (std::ranges::find(caution->subjects, subject) == caution->subjects.end())
            caution->subjects.push_back(subject);
    }

    std::vector<std::string> texts() const
    {
        constexpr std::size_t mostNamed = 5;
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
    const std::string hardware = hardwareName(scenario, site);
    if (resolved.powerW && resolved.powerW->provenance == Provenance::Assumed)
        cautions.add(Text::tr("The power of %1 is an assumption."), hardware);
    if (trains && rates.basis == TimeBasis::Model && resolved.gflops.provenance == Provenance::Assumed)
        cautions.add(Text::tr("The speed of %1 is an assumption: enter a time per sample if you have one."), hardware);
    if (pricing.boundary == Boundary::Lifecycle && !resolved.embodiedKg)
        cautions.add(Text::tr("The embodied carbon of %1 is unknown and left out."), hardware);
    if (pricing.startHour && resolved.hourly.empty())
        cautions.add(Text::tr("No hourly profile, so the yearly mean: %1."), locationName(scenario, site));
    if (!trains)
        return;
    const bool moreWork = pricing.samplesRatio != 1 || trace.request.spec.localEpochs > 1;
    if (rates.basis == TimeBasis::RoundSeconds && (moreWork || workVaries(trace)))
        cautions.add(Text::tr("round_seconds fixes a round's time, which makes extra epochs and larger clients free: "
                              "prefer seconds_per_sample."));
    if (rates.basis <= TimeBasis::SecondsPerSample && pricing.flopsRatio != 1)
        cautions.add(Text::tr("Your own timing does not grow with the extrapolated model: only its transfers do."));
}

} // namespace

std::vector<LedgerLine> ledgerOf(const Trace& trace, const Scenario& scenario, std::int64_t rounds)
{
    const Pricing pricing = pricingOf(trace, scenario);
    Meter meter(pricing);
    meter.addFirst(trace, rounds);
    std::vector<LedgerLine> lines;
    for (std::size_t site = 0; site < pricing.sites.size(); ++site) {
        const SiteWorking working(trace, scenario, pricing, site);
        for (const Charge& charge : meter.charges(site)) {
            if (charge.quantity > 0)
                lines.push_back(working.lineFor(charge));
        }
    }
    return lines;
}

std::vector<std::string> cautionsOf(const Trace& trace, const Scenario& scenario)
{
    const Pricing pricing = pricingOf(trace, scenario);
    CautionList cautions;
    if (pricing.largerFleet || pricing.cohortRatio != 1 || pricing.samplesRatio != 1 || pricing.flopsRatio != 1 ||
        pricing.bytesRatio != 1)
        cautions.add(Text::tr("The extrapolation assumes the same rounds and accuracy at a different size."));
    if (pricing.runs != 1)
        cautions.add(fill(Text::tr("The total is for a year of %1 runs."), pricing.runs));
    if (pricing.mode != Mode::LocalOnly && pricing.network.model == NetworkModel::None)
        cautions.add(Text::tr("The network is left out."));
    else if (pricing.mode == Mode::Centralised && pricing.onceBytes == 0 && !pricing.network.rawDataGb)
        cautions.add(
            Text::tr("The size of the raw data is unknown, so its upload is left out: set network.raw_data_gb."));
    for (std::size_t site = 0; site < pricing.sites.size(); ++site) {
        if (site < pricing.server() && pricing.sites[site].fleetShare == 0 && siteAt(scenario, site).share > 0)
            cautions.add(Text::tr("Too small a share to get a client: %1."), siteName(scenario, site));
        addSiteCautions(trace, scenario, pricing, site, cautions);
    }
    return cautions.texts();
}

std::string siteName(const Scenario& scenario, std::size_t site)
{
    const std::size_t groups = scenario.deployment.clients.size();
    if (const std::string& name = siteAt(scenario, site).name; !name.empty())
        return name;
    if (site >= groups)
        return Text::tr("Server");
    return groups == 1 ? Text::tr("Clients") : fill(Text::tr("Group %1 (%2)"), site + 1, locationName(scenario, site));
}

std::string hardwareName(const Scenario& scenario, std::size_t site)
{
    const HardwareFigures* hardware = resolveSiteAt(scenario, site).hardware;
    return hardware != nullptr ? hardware->name : siteAt(scenario, site).hardware;
}

std::string locationName(const Scenario& scenario, std::size_t site)
{
    const LocationFigures* location = resolveSiteAt(scenario, site).location;
    return location != nullptr ? location->name : siteAt(scenario, site).location;
}

std::string_view termId(Term term)
{
    constexpr std::array<std::string_view, termCount> ids{"training", "network", "idle", "server", "embodied"};
    return ids.at(static_cast<std::size_t>(term));
}

std::string termName(Term term)
{
    const std::array names{Text::tr("Training"), Text::tr("Network"), Text::tr("Idle"), Text::tr("Server"),
                           Text::tr("Embodied")};
    return names.at(static_cast<std::size_t>(term));
}

std::string_view activityId(Activity activity)
{
    constexpr std::array<std::string_view, 6> ids{"training",    "waiting", "transfer",
                                                  "aggregation", "standby", "manufacture"};
    return ids.at(static_cast<std::size_t>(activity));
}

std::string activityName(Activity activity)
{
    const std::array names{Text::tr("Training"),    Text::tr("Waiting"), Text::tr("Transfers"),
                           Text::tr("Aggregation"), Text::tr("Standby"), Text::tr("Manufacture")};
    return names.at(static_cast<std::size_t>(activity));
}

std::string provenanceName(Provenance provenance)
{
    const std::array names{Text::tr("entered"), Text::tr("measured"), Text::tr("published"), Text::tr("modelled"),
                           Text::tr("assumed")};
    return names.at(static_cast<std::size_t>(provenance));
}

} // namespace fedprint
