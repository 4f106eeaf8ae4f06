#include "simulation/carbon/ledger.h"

#include "simulation/base/place_names.h"
#include "simulation/base/text.h"
#include "simulation/carbon/data_terms.h"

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

void addPriceInputs(const Payment& payment, std::string_view currency, std::vector<LedgerInput>& inputs)
{
    if (!payment.price)
        return;
    const Price& price = *payment.price;
    const std::string from(price.currency);
    inputs.push_back(ledgerInput(std::string(priceKey(payment.expense)), expenseName(payment.expense),
                                 fill("%1/%2", from, expenseUnit(payment.expense)), price.listed));
    if (price.currency != currency) {
        inputs.push_back(ledgerInput("per_" + lowered(from), Text::tr("Exchange rate"), fill("%1/%2", currency, from),
                                     price.exchangeRate));
    }
}

/// Writes out the inputs behind one site's charges.
class SiteWorking
{
public:
    SiteWorking(const Trace& trace, const Scenario& scenario, const Pricing& pricing, std::size_t site)
        : m_trace(trace), m_pricing(pricing), m_site(site), m_settings(siteAt(scenario, site)),
          m_heldOutRatio(scenario.deployment.accounting.heldOutRatio), m_extraPasses(extraPassesOf(scenario)),
          m_resolved(resolveSiteAt(scenario, site)), m_workload(deviceWorkOf(trace, scenario)),
          m_time(deviceTimeOf(m_settings, m_resolved, m_workload)),
          m_typedWork(scenario.estimate.flopsPerSample == m_workload.model.flopsPerSample ||
                      scenario.deployment.scale.flopsPerSample == m_workload.model.flopsPerSample)
    {
    }

    LedgerLine lineFor(const Charge& charge, Occasion occasion) const
    {
        LedgerLine line{.site = m_site,
                        .charge = charge,
                        .occasion = occasion,
                        .quantityUnit = "s",
                        .rateUnit = "W",
                        .runs = m_pricing.timesOf(occasion)};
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
        else if (charge.activity == Activity::Egress)
            describeEgress(line);
        else if (charge.activity == Activity::Storage)
            describeStorage(line);
        else
            describeDevice(line);
        if (charge.activity == Activity::Transfer && occasion == Occasion::Run && m_trace.model.frozenBytes > 0 &&
            !m_trace.stated.clients) {
            line.inputs.push_back(ledgerInput("frozen_gb",
                                              m_pricing.network.keepsFrozen
                                                  ? Text::tr("Frozen weights, sent once a year")
                                                  : Text::tr("Frozen weights, sent for every run"),
                                              "GB",
                                              exactInput(m_trace.model.frozenBytes * m_pricing.bytesRatio / bytesPerGb,
                                                         Provenance::Modelled, "From the model and the settings")));
        }
        if (occasion == Occasion::RawData && m_pricing.finalModels > 1) {
            line.inputs.push_back(ledgerInput(
                "new_data_share", Text::tr("New data for each run"), "×",
                exactInput(m_pricing.network.newDataShare,
                           m_pricing.network.newDataShare == 0 ? Provenance::Assumed : Provenance::Entered)));
        }

        const Input grid = m_resolved.gridGPerKwh.value_or(Input());
        line.inputs.push_back(ledgerInput("grid_g_per_kwh", Text::tr("Grid intensity"), "g/kWh", grid));
        line.gridGPerKwh = grid.value;
        if (m_pricing.startHour && !m_resolved.hourly.empty() && occasion != Occasion::Year && charge.kwh > 0 &&
            grid.value > 0) {
            line.gridGPerKwh = charge.grams / charge.kwh;
            line.inputs.push_back(ledgerInput("hour_factor", Text::tr("Time of day"), "×",
                                              exactInput(charge.grams / charge.kwh / grid.value, Provenance::Modelled,
                                                         "The hourly profile over the run, relative to its mean")));
        }
        return line;
    }

private:
    static void describeEgress(LedgerLine& line)
    {
        line.quantityUnit = "GB";
        line.rateUnit = "kWh/GB";
        line.formula = Text::tr("data sent × its price; the energy is in the clients' transfers");
    }

    void describeStorage(LedgerLine& line) const
    {
        line.formula = Text::tr("time kept × raw data × storage power × building overhead × grid intensity");
        line.inputs = {
            ledgerInput("raw_data_gb", Text::tr("Raw data"), "GB",
                        exactInput(m_pricing.storedGb(),
                                   m_pricing.network.rawDataGb ? Provenance::Entered : Provenance::Modelled)),
            ledgerInput("storage_w_per_tb", Text::tr("Storage power"), "W/TB", storagePowerOf(m_pricing.network)),
            ledgerInput("pue", Text::tr("Building overhead (PUE)"), "", m_resolved.pue)};
    }

    void describeTransfer(LedgerLine& line) const
    {
        const NetworkSpec& network = m_pricing.network;
        const Input rate = networkRateOf(network, m_settings.link, m_resolved.linkMbps.value);
        if (network.model == NetworkModel::PerGb) {
            line.quantityUnit = "GB";
            line.rateUnit = "kWh/GB";
            line.formula = Text::tr("data moved × energy per GB × grid intensity");
            line.inputs = {ledgerInput("kwh_per_gb", Text::tr("Energy per GB"), "kWh/GB", rate)};
            return;
        }
        line.formula = Text::tr("data moved ÷ link speed × router power × grid intensity");
        line.inputs = {ledgerInput("link_mbps", Text::tr("Link speed"), "Mbit/s", m_resolved.linkMbps),
                       ledgerInput("router_w", Text::tr("Router power"), "W", rate)};
    }

    void describeDevice(LedgerLine& line) const
    {
        const Activity activity = line.charge.activity;
        if (activity == Activity::Training) {
            line.formula = Text::tr("training time × power × building overhead × grid intensity");
            line.inputs = timeInputs(line.charge.quantity);
            if (line.occasion == Occasion::Run && m_extraPasses.provenance == Provenance::Assumed)
                line.inputs.push_back(
                    ledgerInput("extra_passes", Text::tr("Divided by extra passes"), "×", m_extraPasses));
        } else if (activity == Activity::Evaluation && m_trace.stated.clients &&
                   m_pricing.sites[m_site].evaluators == 0 && m_pricing.sites[m_site].evaluationRatio == 0) {
            line.formula =
                Text::tr("time for the evaluations in the run record × power × building overhead × grid intensity");
            Input seconds = m_time.factor.times(line.charge.quantity);
            seconds.source = m_trace.origin;
            line.inputs = {ledgerInput("evaluation_seconds", Text::tr("Evaluation time"), "s", seconds)};
        } else if (activity == Activity::Evaluation) {
            line.formula =
                Text::tr("time for forward passes over held-out samples × power × building overhead × grid intensity");
            const bool usual = m_heldOutRatio == AccountingSpec().heldOutRatio;
            line.inputs = {ledgerInput("held_out_ratio", Text::tr("Held-out samples"), "×",
                                       exactInput(m_heldOutRatio, usual ? Provenance::Assumed : Provenance::Entered))};
        } else if (activity == Activity::Overhead) {
            line.formula =
                Text::tr("clients × rounds × overhead per round × idle power × building overhead × grid intensity");
            line.inputs = {ledgerInput("round_overhead_s", Text::tr("Overhead per round"), "s",
                                       m_resolved.roundOverheadSeconds.value_or(Input()))};
        } else if (activity == Activity::Waiting) {
            line.formula = line.occasion == Occasion::RawData
                               ? Text::tr("raw data ÷ link speed × idle power × building overhead × grid intensity")
                               : Text::tr("wait for the slowest client and for transfers × idle power × building "
                                          "overhead × grid intensity");
            line.inputs = {ledgerInput("link_mbps", Text::tr("Link speed"), "Mbit/s", m_resolved.linkMbps)};
        } else if (activity == Activity::Aggregation) {
            line.formula =
                Text::tr("updates × 2 FLOPs a parameter ÷ speed × power × building overhead × grid intensity");
            line.inputs = {ledgerInput("gflops", Text::tr("Sustained speed"), "GFLOP/s", m_resolved.gflops)};
        } else {
            line.formula = Text::tr("duration of the run × idle power × building overhead × grid intensity");
        }
        addPowerInputs(activity == Activity::Training || activity == Activity::Evaluation ||
                           activity == Activity::Aggregation,
                       line.inputs);
        line.inputs.push_back(ledgerInput("pue", Text::tr("Building overhead (PUE)"), "", m_resolved.pue));
    }

    /// A line's rate is the sum of the devices' power and the host's.
    void addPowerInputs(bool busy, std::vector<LedgerInput>& inputs) const
    {
        const SiteRates& rates = m_pricing.sites[m_site];
        if (m_resolved.devices > 1) {
            inputs.push_back(
                ledgerInput("accelerators", Text::tr("Accelerators"), "",
                            exactInput(static_cast<double>(m_settings.accelerators), Provenance::Entered)));
        }
        if (busy && m_resolved.lightLoadShare != m_resolved.fullLoadShare) {
            const Input rating = m_resolved.powerW.value_or(Input());
            inputs.push_back(
                ledgerInput("rated_power_w", Text::tr("Rated power"), "W",
                            {rating.value, rating.value, rating.value, rating.provenance, rating.source, rating.year}));
            inputs.push_back(ledgerInput(
                "load", Text::tr("Load"), "×",
                exactInput(rates.load, Provenance::Modelled, "The share of a step for which the device is busy")));
        }
        inputs.push_back(
            busy ? ledgerInput("power_w", Text::tr("Power"), "W", m_resolved.powerAt(rates.load).value_or(Input()))
                 : ledgerInput("idle_power_w", Text::tr("Idle power"), "W", m_resolved.idlePowerW));
        if (const Input host = m_resolved.hostW.times(busy ? 1 : rates.hostIdleShare); host.value > 0)
            inputs.push_back(busy ? ledgerInput("host_w", Text::tr("Host power, added"), "W", host)
                                  : ledgerInput("idle_host_w", Text::tr("Idle host power, added"), "W", host));
    }

    std::vector<LedgerInput> timeInputs(double seconds) const
    {
        const DeviceSpeed& speed = m_pricing.sites[m_site].speed;
        switch (m_time.basis) {
        case TimeBasis::RoundSeconds:
            return {ledgerInput("round_seconds", Text::tr("Time per round"), "s",
                                m_time.factor.times(speed.roundSeconds.value_or(0)))};
        case TimeBasis::SecondsPerSample:
        case TimeBasis::PublishedTiming:
            return {ledgerInput("seconds_per_sample", Text::tr("Time per sample"), "s",
                                m_time.factor.times(speed.secondsPerSample))};
        case TimeBasis::Recorded: {
            Input recorded = m_time.factor.times(seconds);
            recorded.source = m_trace.origin;
            return {ledgerInput("recorded_seconds", Text::tr("Recorded round times"), "s", recorded)};
        }
        case TimeBasis::Model:
            break;
        }
        return rooflineInputs(seconds);
    }

    std::vector<LedgerInput> rooflineInputs(double seconds) const
    {
        const ModelFacts& model = m_workload.model;
        const StepTime step = stepTimeOf(m_time.speed, m_workload);
        const Precision precision = precisionOf(m_settings, m_resolved, model);
        const auto counted = [](double value) {
            return exactInput(value, Provenance::Modelled, "From the model and the settings");
        };

        Input total = m_time.factor.times(seconds);
        total.source = m_time.speed.overlapsHost ? "Steps × (host⁴ + (arithmetic + memory)⁴)^¼"
                                                 : "Steps × (host + arithmetic + memory)";
        total.year = 0;
        Input perStep = m_resolved.secondsPerLayerStep;
        perStep.value = perStep.low = perStep.high = m_time.speed.secondsPerStep;
        std::vector<LedgerInput> inputs{
            ledgerInput("training_seconds", Text::tr("Training time"), "s", total),
            boundInput(step),
            ledgerInput("arithmetic_seconds", Text::tr("Arithmetic in a step"), "s",
                        exactInput(step.arithmetic, Provenance::Modelled, "Batch × work per sample ÷ speed")),
            ledgerInput("flops_per_sample", Text::tr("Work per sample"), "FLOP",
                        m_typedWork ? exactInput(model.flopsPerSample, Provenance::Entered)
                                    : counted(model.flopsPerSample)),
            ledgerInput("gflops", fill(Text::tr("Sustained speed in %1"), precisionName(precision)), "GFLOP/s",
                        sustainedRate(m_resolved, precision)),
            ledgerInput("host_seconds", Text::tr("Host in a step"), "s",
                        exactInput(step.host, Provenance::Modelled, "Overhead per step + batch × loading")),
            ledgerInput("seconds_per_step", Text::tr("Overhead per step"), "s", perStep)};
        const HardwareFigures* device = m_resolved.hardware;
        if (device == nullptr)
            return inputs;
        if (m_settings.dataLoading && device->secondsPerLoadedSample)
            inputs.push_back(
                {"seconds_per_loaded_sample", Text::tr("Loading a sample"), "s", *device->secondsPerLoadedSample});
        if (const Figure* traffic = memoryTrafficOf(m_resolved, model); traffic != nullptr && device->bandwidthGbS) {
            inputs.push_back(ledgerInput(
                "memory_seconds", Text::tr("Memory in a step"), "s",
                exactInput(step.memory, Provenance::Modelled, "Batch × activations × traffic ÷ bandwidth")));
            inputs.push_back(ledgerInput("activation_bytes", Text::tr("Activations per sample"), "B",
                                         counted(model.activations * bytesPerValue(precision))));
            inputs.push_back({"memory_traffic", Text::tr("Memory traffic"), "×", *traffic});
            inputs.push_back({"bandwidth_gb_s", Text::tr("Memory bandwidth"), "GB/s", *device->bandwidthGbS});
        }
        return inputs;
    }

    /// The time of one step, under a label that names its largest term.
    static LedgerInput boundInput(const StepTime& step)
    {
        const auto bound = [&step](std::string label, std::string_view source) {
            return ledgerInput("step_seconds", std::move(label), "s",
                               exactInput(step.total, Provenance::Modelled, source));
        };
        if (step.host > step.arithmetic + step.memory)
            return bound(Text::tr("Host-bound step"), "Bound by the host");
        if (step.memory > step.arithmetic)
            return bound(Text::tr("Memory-bound step"), "Bound by memory");
        return bound(Text::tr("Arithmetic-bound step"), "Bound by arithmetic");
    }

    const Trace& m_trace;
    const Pricing& m_pricing;
    std::size_t m_site;
    const Site& m_settings;
    double m_heldOutRatio;
    Input m_extraPasses;
    ResolvedSite m_resolved;
    DeviceWork m_workload;
    DeviceTime m_time;
    bool m_typedWork;
};

} // namespace

std::vector<LedgerLine> ledgerOf(const Trace& trace, const Scenario& scenario, std::int64_t rounds)
{
    const Pricing pricing = pricingOf(trace, scenario);
    Meter meter(pricing);
    meter.addFirst(trace, rounds);
    std::vector<LedgerLine> lines;
    for (std::size_t site = 0; site < pricing.sites.size(); ++site) {
        const SiteWorking working(trace, scenario, pricing, site);
        for (const Occasion occasion : occasions) {
            for (const Charge& charge : meter.charges(site, occasion)) {
                if (charge.quantity <= 0)
                    continue;
                LedgerLine& line = lines.emplace_back(working.lineFor(charge, occasion));
                line.payment = meter.paymentFor(site, charge);
                if (line.payment)
                    addPriceInputs(*line.payment, currencyCode(scenario.deployment.accounting.currency), line.inputs);
            }
        }
    }
    return lines;
}

std::string siteName(const Scenario& scenario, std::size_t site)
{
    const std::size_t groups = scenario.deployment.clients.size();
    if (const std::string& name = siteAt(scenario, site).name; !name.empty())
        return name;
    if (site >= groups)
        return Text::tr("Server");
    return groups == 1 ? Text::tr("Clients")
                       : fill(Text::tr("Group %1 (%2)"), site + 1, shownPlace(locationName(scenario, site)));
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
    const std::array names{Text::tr("Training"), Text::tr("Network"), Text::tr("Idle and testing"), Text::tr("Server"),
                           Text::tr("Embodied")};
    return names.at(static_cast<std::size_t>(term));
}

std::string_view activityId(Activity activity)
{
    constexpr std::array<std::string_view, 10> ids{"training",    "waiting",    "transfer", "aggregation", "standby",
                                                   "manufacture", "evaluation", "overhead", "storage",     "egress"};
    return ids.at(static_cast<std::size_t>(activity));
}

std::string activityName(Activity activity)
{
    const std::array names{Text::tr("Training"),    Text::tr("Waiting"),        Text::tr("Transfers"),
                           Text::tr("Aggregation"), Text::tr("Standby"),        Text::tr("Manufacture"),
                           Text::tr("Evaluation"),  Text::tr("Round overhead"), Text::tr("Storage"),
                           Text::tr("Egress")};
    return names.at(static_cast<std::size_t>(activity));
}

std::string lineName(const LedgerLine& line)
{
    const std::string activity = activityName(line.charge.activity);
    if (line.occasion == Occasion::FinalModel) {
        return line.charge.activity == Activity::Training ? Text::tr("Testing the final model")
                                                          : fill(Text::tr("%1, final model"), activity);
    }
    return line.occasion == Occasion::RawData ? fill(Text::tr("%1, raw data"), activity) : activity;
}

std::string_view occasionId(Occasion occasion)
{
    constexpr std::array<std::string_view, occasions.size()> ids{"run", "final_model", "raw_data", "year"};
    return ids.at(static_cast<std::size_t>(occasion));
}

std::string_view expenseId(Expense expense)
{
    constexpr std::array<std::string_view, expenseCount> ids{"electricity", "rental", "egress", "storage"};
    return ids.at(static_cast<std::size_t>(expense));
}

std::string expenseName(Expense expense)
{
    const std::array names{Text::tr("Electricity"), Text::tr("Rent"), Text::tr("Egress"), Text::tr("Storage")};
    return names.at(static_cast<std::size_t>(expense));
}

std::string_view expenseUnit(Expense expense)
{
    constexpr std::array<std::string_view, expenseCount> units{"kWh", "h", "GB", "GB-month"};
    return units.at(static_cast<std::size_t>(expense));
}

std::string_view priceKey(Expense expense)
{
    constexpr std::array<std::string_view, expenseCount> keys{"price_per_kwh", "price_per_hour", "price_per_gb_out",
                                                              "price_per_gb_month"};
    return keys.at(static_cast<std::size_t>(expense));
}

std::string provenanceName(Provenance provenance)
{
    const std::array names{Text::tr("entered"), Text::tr("measured"), Text::tr("published"), Text::tr("modelled"),
                           Text::tr("assumed")};
    return names.at(static_cast<std::size_t>(provenance));
}

} // namespace fedprint
