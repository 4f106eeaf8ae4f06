#include "simulation/carbon/resolve.h"

#include "simulation/base/text.h"

#include <cmath>
#include <numeric>

namespace fedprint
{
namespace
{

constexpr Input devicePue{1, 1, 1, Provenance::Assumed, "A device has no cooling plant"};
constexpr Input averagePue{1.56, 1.1, 2, Provenance::Published, "Uptime Institute survey, industry average", 2024};

// What stands in for a device of which only the power is known.
constexpr std::string_view unknownDevice = "Assumed for a device without this figure";
constexpr Input assumedLink{50, 10, 250, Provenance::Assumed, unknownDevice};
constexpr Input assumedLifetime{4, 3, 6, Provenance::Assumed, unknownDevice};
constexpr Input assumedGflops{50, 5, 500, Provenance::Assumed, unknownDevice};
constexpr Input assumedOverhead{0.0006, 0.0006, 0.0006, Provenance::Assumed, unknownDevice};

/// Four virtual processors and 16 GB. The high end is the aggregator that Meta measured for a fleet of phones.
const HardwareFigures& smallServer()
{
    static const HardwareFigures server = [] {
        const char* source = "Cloud Carbon Footprint, 4 vCPUs and 16 GB";
        constexpr double memoryW = 16 * 0.392;
        return HardwareFigures{.name = Text::tr("Small server"),
                               .powerW = Figure{4 * 3.5 + memoryW, 10, 90, Provenance::Modelled, source, 2024},
                               .idlePowerW = Figure{4 * 0.74 + memoryW, 4.6, 45, Provenance::Modelled, source, 2024},
                               .gflops = Figure{50, 50, 50, Provenance::Assumed, "For 4 vCPUs"},
                               .embodiedKg = Figure{100, 50, 200, Provenance::Assumed, "A small share of a server"}};
    }();
    return server;
}

template <typename Entries>
auto entryNamed(const Entries& entries, const std::string& name)
{
    const auto found = entries.find(name);
    return found == entries.end() ? nullptr : found->second.get();
}

std::optional<Input> enteredOr(std::optional<double> entered, std::string_view source, std::optional<Input> otherwise,
                               Provenance provenance = Provenance::Entered)
{
    return entered ? Input{*entered, *entered, *entered, provenance, source} : otherwise;
}

std::optional<Input> listedFigure(const ResolvedSite& resolved, std::optional<Figure> HardwareFigures::*member,
                                  double times = 1)
{
    if (resolved.hardware == nullptr)
        return std::nullopt;
    const std::optional<Figure>& figure = resolved.hardware->*member;
    return figure ? std::optional(Input::of(*figure).times(times)) : std::nullopt;
}

void resolvePower(const Site& site, Role role, ResolvedSite& resolved)
{
    const auto listed = [&](auto member) { return listedFigure(resolved, member, resolved.devices); };
    const std::string_view source = site.deviceSource;
    const Provenance own = site.measured ? Provenance::Measured : Provenance::Entered;

    if (const auto power = enteredOr(site.powerW, source, listed(&HardwareFigures::powerW), own))
        resolved.powerW = power->withRange(site.powerRangePct);
    const double watts = resolved.powerW ? resolved.powerW->value : 0;
    const Input assumedIdle{0.2 * watts, 0.05 * watts, 0.4 * watts, Provenance::Assumed, "A fifth of training power"};
    resolved.idlePowerW =
        enteredOr(site.idlePowerW, source, listed(&HardwareFigures::idlePowerW), own).value_or(assumedIdle);
    if (!site.idlePowerW && resolved.idlePowerW.value > watts)
        resolved.idlePowerW = {watts, watts, watts, Provenance::Assumed, "No more than training power"};
    if (site.powerW)
        return;

    resolved.lightLoadShare = listedFigure(resolved, &HardwareFigures::lightLoadShare).value_or(Input{1}).value;
    resolved.fullLoadShare = listedFigure(resolved, &HardwareFigures::fullLoadShare).value_or(Input{1}).value;
    // Aggregating is light work for which nobody keeps a GPU server running, so a card's host counts only if given.
    const bool borrowed = role == Role::Coordinator && resolved.kind == HardwareKind::Gpu;
    resolved.hostW = enteredOr(site.hostW, source, borrowed ? std::nullopt : listed(&HardwareFigures::hostW), own)
                         .value_or(Input())
                         .withRange(site.powerRangePct);
    if (site.idlePowerW)
        resolved.hostIdleShare = 0;
    else if (!site.hostW)
        resolved.hostIdleShare = listedFigure(resolved, &HardwareFigures::hostIdleShare).value_or(Input{1}).value;
}

void resolveDevice(const Site& site, ResolvedSite& resolved)
{
    const auto listed = [&](auto member) { return listedFigure(resolved, member); };
    const std::string_view source = site.deviceSource;

    // What is manufactured is the machine whose power is counted.
    const double devices = resolved.devices;
    const std::optional<Input> cards = listedFigure(resolved, &HardwareFigures::cardEmbodiedKg, devices);
    const bool cardsAlone = cards && !site.powerW && resolved.hostW.value == 0;
    resolved.embodiedKg = enteredOr(site.embodiedKg, source,
                                    cardsAlone ? cards : listedFigure(resolved, &HardwareFigures::embodiedKg, devices));

    resolved.efficiency = enteredOr(site.efficiency, source, listed(&HardwareFigures::efficiency));
    resolved.linkMbps = enteredOr(site.linkMbps, source, listed(&HardwareFigures::linkMbps)).value_or(assumedLink);
    resolved.lifetimeYears =
        enteredOr(site.lifetimeYears, source, listed(&HardwareFigures::lifetimeYears)).value_or(assumedLifetime);
    resolved.gflops = listed(&HardwareFigures::gflops).value_or(assumedGflops);
    resolved.secondsPerLayerStep = listed(&HardwareFigures::secondsPerLayerStep).value_or(assumedOverhead);
    resolved.memoryGb = enteredOr(site.memoryGb, source, listed(&HardwareFigures::memoryGb));
    const bool ownTiming = site.roundSeconds || site.secondsPerSample;
    resolved.roundOverheadSeconds = enteredOr(
        site.roundOverheadSeconds, source, ownTiming ? std::nullopt : listed(&HardwareFigures::roundOverheadSeconds));
}

void resolvePlace(const Site& site, Role role, ResolvedSite& resolved)
{
    std::optional<Input> grid;
    Input pue = role == Role::Client ? listedFigure(resolved, &HardwareFigures::pue).value_or(devicePue) : averagePue;
    if (const LocationFigures* location = resolved.location) {
        grid = Input::of(location->gridGPerKwh);
        resolved.hourly = location->hourly;
        if (location->pue)
            pue = Input::of(*location->pue);
    }
    if (const std::vector<double>& hours = site.hourlyGPerKwh; !hours.empty()) {
        resolved.hourly = hours;
        grid = enteredOr(std::accumulate(hours.begin(), hours.end(), 0.0) / static_cast<double>(hours.size()),
                         site.gridSource, std::nullopt);
    }
    grid = enteredOr(site.gridGPerKwh, site.gridSource, grid);
    if (grid)
        resolved.gridGPerKwh = grid->withRange(site.gridRangePct);
    resolved.pue = enteredOr(site.pue, {}, std::nullopt).value_or(pue).withRange(site.pueRangePct);
    resolved.pue.low = std::max(1.0, resolved.pue.low);
}

} // namespace

Input Input::withRange(std::optional<double> percent) const
{
    Input ranged = *this;
    if (percent) {
        ranged.low = value * (1 - *percent / 100);
        ranged.high = value * (1 + *percent / 100);
    }
    return ranged;
}

std::optional<Input> ResolvedSite::powerAt(double load) const
{
    if (!powerW || lightLoadShare == fullLoadShare)
        return powerW ? std::optional(powerW->times(fullLoadShare)) : std::nullopt;
    Input power = powerW->times(std::lerp(lightLoadShare, fullLoadShare, load));
    power.provenance = power.provenance == Provenance::Assumed ? power.provenance : Provenance::Modelled;
    return power;
}

ResolvedSite resolve(const Site& site, const Figures& figures, Role role)
{
    ResolvedSite resolved{.hardware = entryNamed(figures.hardware, site.hardware),
                          .location = entryNamed(figures.locations, site.location)};
    if (resolved.hardware != nullptr)
        resolved.kind = resolved.hardware->kind;
    resolved.devices = static_cast<double>(site.accelerators);
    if (role == Role::SmallCoordinator && resolved.kind == HardwareKind::Gpu && !site.powerW) {
        resolved.hardware = &smallServer();
        resolved.kind = HardwareKind::Cpu;
        resolved.smallServer = true;
        resolved.devices = 1;
    }
    resolvePower(site, role, resolved);
    resolveDevice(site, resolved);
    resolvePlace(site, role, resolved);
    return resolved;
}

} // namespace fedprint
