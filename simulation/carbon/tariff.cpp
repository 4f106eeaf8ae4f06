#include "simulation/carbon/tariff.h"

namespace fedprint
{
namespace
{

std::optional<Input> euroIn(std::string_view currency, const Figures& figures)
{
    const auto rate = figures.euroRates.find(currency);
    if (rate != figures.euroRates.end())
        return Input::of(*rate->second);
    return currency == "EUR" ? std::optional(Input{1, 1, 1}) : std::nullopt;
}

std::optional<Input> exchangeRateFrom(std::string_view from, const Scenario& scenario)
{
    const AccountingSpec& accounting = scenario.deployment.accounting;
    const std::string_view to = currencyCode(accounting.currency);
    if (from == to)
        return Input{1, 1, 1};
    const std::optional<double>& entered = from == "USD" ? accounting.perUsd : accounting.perEur;
    if (entered && (from == "USD" || from == "EUR"))
        return Input{*entered, *entered, *entered};
    const std::optional<Input> inFrom = euroIn(from, scenario.figures);
    const std::optional<Input> inTo = euroIn(to, scenario.figures);
    if (!inFrom || !inTo)
        return std::nullopt;
    Input rate = to == "EUR" ? *inFrom : *inTo;
    rate.value = rate.low = rate.high = inTo->value / inFrom->value;
    return rate;
}

const std::optional<Figure>& listedRent(const ResolvedSite& resolved, const LocationFigures& place)
{
    static const std::optional<Figure> unknown;
    if (resolved.smallServer)
        return place.smallServerUsdPerHour;
    if (resolved.hardware == nullptr)
        return unknown;
    if (place.provider == "aws")
        return resolved.hardware->awsUsdPerHour;
    if (place.provider == "azure")
        return resolved.hardware->azureUsdPerHour;
    return place.provider == "gcp" ? resolved.hardware->gcpUsdPerHour : unknown;
}

} // namespace

std::optional<Price> Tariff::egressFor(double gbPerMonth) const
{
    std::optional<Price> mean = perGbOut;
    if (!mean || egressTiers.size() < 2 || gbPerMonth <= egressTiers[1].fromGbPerMonth)
        return mean;
    double usd = 0;
    double left = gbPerMonth;
    for (auto tier = egressTiers.rbegin(); tier != egressTiers.rend(); ++tier) {
        usd += std::max(0.0, left - tier->fromGbPerMonth) * tier->usdPerGb.value;
        left = std::min(left, tier->fromGbPerMonth);
    }
    mean->listed.value = mean->listed.low = mean->listed.high = usd / gbPerMonth;
    mean->listed.provenance = Provenance::Modelled;
    return mean;
}

Tariff tariffOf(const Site& site, const ResolvedSite& resolved, const Scenario& scenario)
{
    static const LocationFigures nowhere;
    const LocationFigures& place = resolved.location != nullptr ? *resolved.location : nowhere;
    const auto price = [&](std::optional<double> entered, const Figure* listed, std::string_view currency,
                           double times = 1) -> std::optional<Price> {
        if (entered) {
            return Price{{*entered, *entered, *entered, Provenance::Entered, site.priceSource},
                         currencyCode(scenario.deployment.accounting.currency)};
        }
        const std::optional<Input> rate = listed != nullptr ? exchangeRateFrom(currency, scenario) : std::nullopt;
        return rate ? std::optional(Price{Input::of(*listed).times(times), currency, *rate}) : std::nullopt;
    };
    const auto known = [](const std::optional<Figure>& figure) { return figure ? &*figure : nullptr; };

    // Whoever gives a tariff for electricity runs a machine of their own.
    const bool cloud = !place.provider.empty() && (site.pricePerHour || !site.pricePerKwh);
    const bool atHome = resolved.kind == HardwareKind::Phone || resolved.kind == HardwareKind::Laptop;
    Tariff tariff{.rented = cloud || site.pricePerHour,
                  .paysEgress = cloud || site.pricePerGbOut,
                  .rentsStorage = cloud || site.pricePerGbMonth};
    tariff.perKwh =
        price(site.pricePerKwh, known(atHome ? place.householdPerKwh : place.businessPerKwh), place.tariffCurrency);
    if (tariff.rented)
        tariff.perHour = price(site.pricePerHour, known(listedRent(resolved, place)), "USD", resolved.devices);
    if (tariff.paysEgress)
        tariff.perGbOut = price(site.pricePerGbOut, place.egress.empty() ? nullptr : &place.egress[0].usdPerGb, "USD");
    if (!site.pricePerGbOut)
        tariff.egressTiers = place.egress;
    if (tariff.rentsStorage)
        tariff.perGbMonth = price(site.pricePerGbMonth, known(place.storageUsdPerGbMonth), "USD");
    return tariff;
}

} // namespace fedprint
