#pragma once

#include "simulation/scenario/deployment.h"
#include "simulation/scenario/figures.h"

#include <span>
#include <string_view>

namespace fedprint
{

/// A Figure that borrows its source text, so that resolving a site allocates nothing.
struct Input {
    double value = 0;
    double low = 0;
    double high = 0;
    Provenance provenance = Provenance::Entered;
    std::string_view source;
    int year = 0;

    static Input of(const Figure& figure)
    {
        return {figure.value, figure.low, figure.high, figure.provenance, figure.source, figure.year};
    }

    Input times(double factor) const { return {value * factor, low * factor, high * factor, provenance, source, year}; }

    /// With the range replaced by plus or minus a percentage, if one is given.
    Input withRange(std::optional<double> percent) const;
};

/// A server trains on pooled data; a coordinator only aggregates. In a small coordinator's place a GPU gives way to a
/// small server.
enum class Role { Client, Server, Coordinator, SmallCoordinator };

/// A site's effective figures: the user's override, else the looked-up figure, else a labelled assumption.
/// It points into the site and the figures that it was resolved from.
struct ResolvedSite {
    const HardwareFigures* hardware = nullptr; ///< Null when the name is unknown.
    const LocationFigures* location = nullptr;
    HardwareKind kind = HardwareKind::Cpu;
    bool smallServer = false; ///< `hardware` is that, and not the site's own.
    double devices = 1;

    std::optional<Input> powerW; ///< Of all its devices, without the host. Absent only in a scenario with problems.
    std::optional<Input> gridGPerKwh; ///< Likewise.
    std::optional<Input> efficiency;  ///< Absent without a benchmark mark.
    std::optional<Input> embodiedKg;  ///< Absent when unknown; the term is then left out, with a caution.
    Input pue;
    Input idlePowerW;
    Input linkMbps;
    Input lifetimeYears;
    Input gflops;
    Input secondsPerLayerStep;
    Input hostW;                   ///< Drawn beside `powerW`; 0 when that is the whole machine's.
    double hostIdleShare = 1;      ///< Of `hostW`, drawn beside `idlePowerW`.
    std::optional<Input> memoryGb; ///< Of one device.
    std::optional<Input> roundOverheadSeconds;
    double lightLoadShare = 1; ///< Of `powerW`.
    double fullLoadShare = 1;

    std::span<const double> hourly; ///< The shape of the day by UTC hour, in any unit; empty when unknown.

    /// What its devices draw in training when they are busy for `load` of the time.
    std::optional<Input> powerAt(double load) const;
};

ResolvedSite resolve(const Site& site, const Figures& figures, Role role = Role::Client);

} // namespace fedprint
