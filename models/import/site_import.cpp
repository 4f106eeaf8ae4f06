#include "models/import/site_import.h"

#include "models/catalogue/catalogue.h"
#include "models/import/ip_location.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include "simulation/base/name_key.h"
#include <map>

namespace fedprint
{
namespace
{

std::string unknownInList(Lookup lookup, const std::string& name, const std::string& remedy)
{
    const std::vector<std::string> near = suggestNames(lookup, name);
    std::string message = fill(Text::tr("\"%1\" is not in the catalogue."), name) + ' ';
    if (!near.empty())
        message += fill(Text::tr("Did you mean %1?"), joined(near)) + ' ';
    return message + remedy;
}

void matchListedLocation(MatchedSite& site)
{
    site.location = site.listed.location;
    try {
        if (isIpAddress(site.location))
            site.location = countryOfAddress(site.location);
    } catch (const InputError& error) {
        site.locationProblem = error.what();
        return;
    }
    if (const auto found = site.location.empty() ? nullptr : findLocation(site.location))
        site.locationName = found->name;
    else if (!site.location.empty())
        site.locationProblem = unknownInList(Lookup::Location, site.location, Text::tr("Give a country or its code."));
}

void matchListedHardware(MatchedSite& site)
{
    const std::string& name = site.listed.hardware;
    if (name.empty())
        return;
    const auto found = findHardware(name);
    if (found)
        site.hardwareName = found->name;
    if (found && found->powerW)
        site.cataloguePowerW = found->powerW->value;
    else if (found)
        site.hardwareProblem = fill(Text::tr("The catalogue has no power for \"%1\". Give its power."), name);
    else
        site.hardwareProblem = unknownInList(Lookup::Hardware, name, Text::tr("Correct it, or give its power."));
}

/// The row's own figures make up for what the catalogues lack.
void acceptOwnFigures(MatchedSite& site)
{
    if (site.listed.gridGPerKwh)
        site.locationProblem.clear();
    if (site.listed.powerW)
        site.hardwareProblem.clear();
}

Site groupOfRow(const MatchedSite& row, const Site& before, bool byShare, const std::string& file)
{
    const ListedSite& listed = row.listed;
    Site site = listed.hardware.empty()
                    ? before
                    : Site{.hardware = row.hardwareName.empty() ? listed.hardware : row.hardwareName};
    const Site place = listed.location.empty() ? before : Site{.location = row.location};
    site.name = listed.name;
    site.share = byShare ? listed.share.value_or(0) : listed.count.value_or(1);
    site.pue = listed.pue;
    site.samples = listed.samples ? std::optional(static_cast<std::int64_t>(*listed.samples)) : std::nullopt;
    site.linkMbps = listed.linkMbps ? listed.linkMbps : before.linkMbps;
    site.location = place.location;
    site.hourlyGPerKwh = place.hourlyGPerKwh;
    site.gridGPerKwh = listed.gridGPerKwh ? listed.gridGPerKwh : place.gridGPerKwh;
    site.gridSource = listed.gridGPerKwh ? file : place.gridSource;
    if (listed.powerW) {
        site.powerW = listed.powerW;
        site.deviceSource = file;
        site.measured = false;
    }
    return site;
}

} // namespace

MatchedSite matchSite(const ListedSite& listed)
{
    return matchSites({listed}).front();
}

std::vector<MatchedSite> matchSites(const std::vector<ListedSite>& listed)
{
    // Suggestions search the whole catalogue, and a long list repeats few names.
    std::map<std::string, MatchedSite> byHardware;
    std::map<std::string, MatchedSite> byLocation;
    std::vector<MatchedSite> sites;
    for (const ListedSite& row : listed) {
        const auto [device, newDevice] = byHardware.try_emplace(row.hardware, MatchedSite{.listed = row});
        if (newDevice)
            matchListedHardware(device->second);
        const auto [place, newPlace] = byLocation.try_emplace(row.location, MatchedSite{.listed = row});
        if (newPlace)
            matchListedLocation(place->second);
        MatchedSite& site = sites.emplace_back(device->second);
        site.listed = row;
        site.location = place->second.location;
        site.locationName = place->second.locationName;
        site.locationProblem = place->second.locationProblem;
        acceptOwnFigures(site);
    }
    return sites;
}

std::optional<double> listedClients(const std::vector<MatchedSite>& sites)
{
    const auto has = [&](auto member) {
        return std::ranges::any_of(sites, [&](const MatchedSite& site) { return (site.listed.*member).has_value(); });
    };
    if (has(&ListedSite::share) && !has(&ListedSite::count))
        return std::nullopt;
    double clients = 0;
    for (const MatchedSite& site : sites)
        clients += site.listed.count.value_or(1);
    return clients;
}

void setFleet(Scenario& scenario, const std::vector<MatchedSite>& sites, bool setClients, const std::string& file)
{
    if (sites.size() > mostGroups) {
        throw InputError(fill(Text::tr("%1 lists %2 sites, and a fleet can have %3 groups. Merge like sites into one "
                                       "row with a count."),
                              file, sites.size(), mostGroups));
    }
    const std::optional<double> clients = listedClients(sites);
    Scenario changed = scenario;
    std::vector<Site>& groups = changed.deployment.clients;
    groups.clear();
    std::map<std::string, const Site*> byName;
    for (const Site& group : scenario.deployment.clients) {
        if (!group.name.empty())
            byName.emplace(nameKey(group.name), &group);
    }
    // A blank among other rows' values means the default; a list without any says nothing about it.
    const auto lacks = [&sites](std::optional<double> ListedSite::*figure) {
        return std::ranges::none_of(sites,
                                    [figure](const MatchedSite& site) { return (site.listed.*figure).has_value(); });
    };
    const bool keepsPue = lacks(&ListedSite::pue);
    const bool keepsSamples = lacks(&ListedSite::samples);
    for (const MatchedSite& site : sites) {
        if (const std::string problem = site.problem(); !problem.empty())
            throw InputError(fill(Text::tr("%1, row %2: %3"), file, site.listed.line, problem));
        const auto namesake = byName.find(nameKey(site.listed.name));
        const Site& before = namesake != byName.end() ? *namesake->second : scenario.deployment.clients.front();
        Site& group = groups.emplace_back(groupOfRow(site, before, !clients, file));
        if (keepsPue)
            group.pue = before.pue;
        if (keepsSamples && namesake != byName.end())
            group.samples = before.samples;
    }
    if (std::ranges::none_of(groups, [](const Site& site) { return site.share > 0; }))
        throw InputError(fill(Text::tr("%1 lists no clients: every count or share is 0."), file));

    // A sweep over the old groups would overwrite the new ones, or name one that is gone.
    std::erase_if(changed.sweep, [&](const SweepAxis& axis) {
        return axis.key.starts_with("clients.") || (setClients && axis.key == "training.clients");
    });
    // A run record has counted its own clients.
    const bool recorded =
        changed.training.source == Source::Import && changed.recorded && changed.recorded->stated.clients;
    if (setClients && clients && !recorded) {
        constexpr double mostToSimulate = 10'000;
        const Source source = changed.training.source;
        const bool extrapolate =
            source == Source::Published || (source == Source::Simulate && *clients > mostToSimulate);
        changed.deployment.scale.clients = changed.deployment.scale.clientsPerRound = std::nullopt;
        setValue(changed, extrapolate ? "scale.clients" : "training.clients", *clients);
    }
    completeFigures(changed);
    scenario = std::move(changed);
}

} // namespace fedprint
