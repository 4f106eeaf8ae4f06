#include "simulation/carbon/data_terms.h"

#include <array>

namespace fedprint
{
namespace
{

/// By kind of link: the usual average and the lowest and highest recent ones. docs/data-sources.md lists them.
constexpr std::array averageKwhPerGb{
    Input{0.0065, 0.0065, 0.066, Provenance::Published, "Aslan et al., fixed line, projected", 2020},
    Input{0.1, 0.0104, 0.6, Provenance::Published, "Carbon Trust, mobile, from Pihkola et al.", 2020},
    Input{0.001, 0.001, 0.004, Provenance::Assumed, "Cloud Carbon Footprint, between data centres", 2024}};

constexpr std::array otherKnownKwhPerGb{
    Input{0.059, 0, 0, Provenance::Published, "Sustainable Web Design v4", 2024},
    Input{5, 0, 0, Provenance::Published, "Costenaro and Duer, in Qiu et al.", 2012}};

constexpr double ownFigureRange = 3;

Input withinFactor(Input input, double factor)
{
    input.low = input.value / factor;
    input.high = input.value * factor;
    return input;
}

/// Draws reach a range's ends in equal ratios, and their middle 90% only nine tenths of the way. So the ends lie
/// further out, with room for the other inputs' draws.
Input reaching(Input input, double least, double most)
{
    constexpr double reach = 1 / 0.8;
    if (input.value > 0) {
        input.low = input.value * std::pow(std::min(least / input.value, 1 / ownFigureRange), reach);
        input.high = input.value * std::pow(std::max(most / input.value, ownFigureRange), reach);
    }
    return input;
}

Input enteredKwhPerGb(double value)
{
    for (const Input& known : {averageKwhPerGb[0], otherKnownKwhPerGb[0], otherKnownKwhPerGb[1]}) {
        if (known.value == value)
            return known;
    }
    return {value};
}

} // namespace

double centralNetworkRate(const NetworkSpec& network, Link link)
{
    if (network.model == NetworkModel::Link)
        return network.routerW;
    return network.kwhPerGb.value_or(averageKwhPerGb.at(static_cast<std::size_t>(link)).value);
}

Input networkRateOf(const NetworkSpec& network, Link link, double linkMbps)
{
    const Input& average = averageKwhPerGb.at(static_cast<std::size_t>(link));
    const double kwhPerGbAndWatt = 8000 / linkMbps / 3.6e6;
    if (network.model == NetworkModel::Link) {
        const bool usual = network.routerW == NetworkSpec().routerW;
        const Input router{network.routerW, 0, 0, usual ? Provenance::Assumed : Provenance::Entered};
        return network.rangeFactor ? withinFactor(router, *network.rangeFactor)
                                   : reaching(router, average.low / kwhPerGbAndWatt, average.high / kwhPerGbAndWatt);
    }
    if (network.kwhPerGb)
        return withinFactor(enteredKwhPerGb(*network.kwhPerGb), network.rangeFactor.value_or(ownFigureRange));
    if (network.rangeFactor)
        return withinFactor(average, *network.rangeFactor);
    const double byTime = network.routerW * kwhPerGbAndWatt;
    return reaching(average, std::min(average.low, byTime), std::max(average.high, byTime));
}

Input storagePowerOf(const NetworkSpec& network)
{
    const double watts = network.storageWPerTb;
    if (watts != NetworkSpec().storageWPerTb)
        return {watts, watts, watts};
    // From two copies on hard disks to six on solid-state disks.
    return {watts, 2 * 0.65, 6 * 1.2, Provenance::Modelled, "Cloud Carbon Footprint, three copies on hard disks", 2024};
}

Input extraPassesOf(const Scenario& scenario)
{
    const EstimateSpec& estimate = scenario.estimate;
    if (scenario.training.source != Source::Estimate || scenario.training.mode != Mode::Centralised ||
        !estimate.extraPasses)
        return {1, 1, 1};
    Input passes = withinFactor({*estimate.extraPasses, 0, 0, Provenance::Assumed, "An estimate has no learning curve"},
                                estimate.extraPassesRange);
    passes.low = std::max(1.0, passes.low);
    return passes;
}

} // namespace fedprint
