#include "simulation/analysis/hardware_swaps.h"

#include "simulation/carbon/feasibility.h"

namespace fedprint
{

bool canReplaceDevice(const Result& result, std::size_t site, const std::string& device, const Figures& options)
{
    const Scenario& scenario = result.scenario;
    const DeviceWork workload = deviceWorkOf(*result.trace, scenario);
    Site changed = siteAt(scenario, site);
    const bool trains = (site == scenario.deployment.clients.size()) == (scenario.training.mode == Mode::Centralised);
    if (!trains || workload.recorded || changed.powerW || changed.idlePowerW || changed.roundSeconds ||
        changed.secondsPerSample || changed.memoryGb)
        return false;
    changed.hardware = device;
    const ResolvedSite old = resolveSiteAt(scenario, site);
    const ResolvedSite offered = resolve(changed, options);
    const auto general = [](HardwareKind kind) { return kind == HardwareKind::Laptop ? HardwareKind::Cpu : kind; };
    const auto hasRoofline = [](const ResolvedSite& one) {
        return one.hardware != nullptr && one.hardware->bandwidthGbS;
    };
    return general(old.kind) == general(offered.kind) && hasRoofline(old) == hasRoofline(offered) &&
           (offered.kind == HardwareKind::Gpu || !isRented(scenario, site)) && fitsInMemory(changed, offered, workload);
}

bool isRented(const Scenario& scenario, std::size_t site)
{
    const Site& own = siteAt(scenario, site);
    const LocationFigures* place = resolveSiteAt(scenario, site).location;
    // A cloud region is known by its PUE, which studies saved without prices have too.
    return own.pricePerHour || (place != nullptr && place->pue && !own.pricePerKwh);
}

} // namespace fedprint
