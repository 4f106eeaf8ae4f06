#include "simulation/analysis/reporting.h"

#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"

#include <array>
#include <charconv>

namespace fedprint
{
namespace
{

std::string yamlQuoted(std::string_view text)
{
    std::string quoted = "\"";
    for (const char letter : withoutControls(text)) {
        if (letter == '"' || letter == '\\')
            quoted += '\\';
        quoted += letter;
    }
    return quoted + '"';
}

/// YAML 1.1 reads `1e-05` as text.
std::string withoutExponent(double value)
{
    std::array<char, 400> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

} // namespace

Sci sciOf(const Result& result)
{
    Scenario whole = result.scenario;
    whole.deployment.accounting.boundary = Boundary::Lifecycle;
    // A run bears its share of the year's uploads, storage and trials.
    Bill bill = account(*result.trace, whole, result.rounds).total;
    for (std::size_t term = 0; term < termCount; ++term) {
        bill.grams[term] /= whole.deployment.scale.runsPerYear;
        bill.kwh[term] /= whole.deployment.scale.runsPerYear;
    }
    const double embodied = bill.gramsOf(Term::Embodied);
    const AccountingSpec& accounting = whole.deployment.accounting;
    const bool ownUnit = !accounting.sciUnit.empty();
    return {.energyKwh = bill.totalKwh(),
            .gridGPerKwh = bill.totalKwh() > 0 ? (bill.totalGrams() - embodied) / bill.totalKwh() : 0,
            .embodiedGrams = embodied,
            .units = ownUnit ? accounting.sciUnitsPerRun : 1,
            .unit = ownUnit ? accounting.sciUnit : Text::tr("training run")};
}

std::string modelCardBlock(const Result& result)
{
    const Scenario& scenario = result.scenario;
    const Pricing pricing = pricingOf(*result.trace, scenario);
    std::vector<std::string> places;
    std::map<std::string, std::int64_t> devices;
    for (std::size_t site = 0; site < pricing.sites.size(); ++site) {
        const bool server = site == pricing.server();
        const std::int64_t count = server ? 1 : pricing.fleet.counts()[site];
        if (count == 0 || pricing.mode == (server ? Mode::LocalOnly : Mode::Centralised))
            continue;
        devices[hardwareName(scenario, site)] += count;
        if (const std::string place = locationName(scenario, site); std::ranges::find(places, place) == places.end())
            places.push_back(place);
    }
    std::vector<std::string> hardware;
    hardware.reserve(devices.size());
    for (const auto& [name, count] : devices)
        hardware.push_back(std::to_string(count) + " x " + name);

    const auto setting = [&scenario](std::string_view key) { return valueText(valueOf(scenario, key)); };
    const std::string source = fill("Modelled with Fedprint %1 (source: %2, boundary: %3, network: %4%5)", version(),
                                    setting("training.source"), setting("accounting.boundary"),
                                    setting("network.model"), result.footprint.extrapolated ? ", extrapolated" : "");
    return fill("co2_eq_emissions:\n  emissions: %1\n  source: %2\n  training_type: %3\n"
                "  geographical_location: %4\n  hardware_used: %5\n",
                withoutExponent(result.footprint.total.totalGrams() / pricing.runs), yamlQuoted(source),
                lowered(result.trace->request.spec.weights) == "none" ? "pre-training" : "fine-tuning",
                yamlQuoted(joined(places)), yamlQuoted(joined(hardware)));
}

std::vector<Equivalent> equivalentsOf(double grams)
{
    constexpr double kmPerMile = 1.609344;
    const std::string epa = "US EPA, Greenhouse Gas Equivalencies Calculator";
    std::vector<Equivalent> equivalents{
        {"phone_charges", Text::tr("smartphone charges"), 0, 12.4, epa, 2024},
        {"car_km", Text::tr("km in a petrol car"), 0, 393 / kmPerMile, epa, 2024},
        {"tree_years", Text::tr("years of an urban tree's uptake"), 0, 60'000, epa, 2024},
        {"car_years", Text::tr("years of driving a petrol car"), 0, 4'290'000, epa, 2024},
    };
    for (Equivalent& equivalent : equivalents)
        equivalent.amount = grams / equivalent.gramsEach;
    return equivalents;
}

Equivalent tellingEquivalent(double grams)
{
    std::vector<Equivalent> equivalents = equivalentsOf(grams);
    std::erase_if(equivalents, [](const Equivalent& one) { return one.id == "tree_years"; }); // Reads as an offset.
    while (equivalents.size() > 1 && equivalents.back().amount < 1)
        equivalents.pop_back();
    return equivalents.back();
}

} // namespace fedprint
