#include "models/catalogue/catalogue.h"

#include "models/base/format.h"
#include "models/catalogue/hardware_names.h"
#include "models/catalogue/location_catalogue.h"
#include "models/catalogue/price_catalogue.h"
#include "models/catalogue/user_catalogue.h"
#include "simulation/base/place_names.h"
#include "simulation/base/text.h"

#include <set>

namespace fedprint
{
namespace
{

std::set<std::string> namesInUse(const Scenario& scenario, std::string Site::*member, std::string_view keyEnding)
{
    std::set<std::string> names{scenario.deployment.server.*member};
    for (const Site& site : scenario.deployment.clients)
        names.insert(site.*member);
    for (const SweepAxis& axis : scenario.sweep) {
        for (const Value& value : axis.values) {
            if (const auto* text = std::get_if<std::string>(&value); text != nullptr && axis.key.ends_with(keyEnding))
                names.insert(*text);
        }
    }
    return names;
}

/// The dollar, in which clouds list their prices, and the currencies that costs are shown in.
std::set<std::string> currenciesInUse(const Scenario& scenario)
{
    std::set<std::string> codes{"USD", std::string(currencyCode(scenario.deployment.accounting.currency))};
    for (const SweepAxis& axis : scenario.sweep) {
        if (axis.key == "accounting.currency")
            codes.insert(currencyCodes.begin(), currencyCodes.end());
    }
    codes.erase("EUR");
    return codes;
}

void lookUpFigures(Scenario& scenario, bool refresh)
{
    Figures& figures = scenario.figures;
    auto earlier = std::exchange(figures.suggestions, {});
    const auto complete = [&](auto& entries, Lookup lookup, const std::set<std::string>& names, auto find) {
        std::erase_if(entries, [&](const auto& entry) { return !names.contains(entry.first); });
        for (const std::string& name : names) {
            if (entries.contains(name) && !refresh)
                continue;
            if (auto found = find(name))
                entries[name] = std::move(found);
            else if (!entries.contains(name))
                figures.suggestions[name] = earlier.contains(name) ? earlier[name] : suggestNames(lookup, name);
        }
    };
    complete(figures.hardware, Lookup::Hardware, namesInUse(scenario, &Site::hardware, ".hardware"), findHardware);
    complete(figures.locations, Lookup::Location, namesInUse(scenario, &Site::location, ".location"), findLocation);
    complete(figures.euroRates, Lookup::None, currenciesInUse(scenario), findEuroRate);
}

std::vector<std::string> everyHardwareName()
{
    std::vector<std::string> names;
    for (const auto& entry : userEntries().hardware)
        names.push_back(entry.first);
    HardwareIndex listed;
    for (std::string& name : bundledHardwareNames()) {
        listed.add(name, 0);
        names.push_back(std::move(name));
    }
    for (const BenchmarkMark& mark : userMarks()) {
        if (mark.tdpW && !listed.find(mark.name))
            names.push_back(mark.name);
    }
    return names;
}

QString briefSource(const Figure& figure)
{
    if (figure.provenance == Provenance::Assumed)
        return QString::fromStdString(Text::tr("assumed"));
    const QString publisher =
        QString::fromStdString(figure.source).section(u',', 0, 0).section(QStringLiteral(" ("), 0, 0);
    return figure.year == 0 ? publisher : QStringLiteral("%1 %2").arg(publisher, QString::number(figure.year));
}

CatalogueEntry pickerLine(const std::string& text, const HardwareFigures& hardware)
{
    CatalogueEntry line{QString::fromStdString(text), QString::fromStdString(hardware.name)};
    if (const std::optional<Figure>& power = hardware.powerW)
        line.detail = QStringLiteral("%1 W, %2").arg(formatNumber(power->value), briefSource(*power));
    return line;
}

CatalogueEntry pickerLine(const std::string& text, const LocationFigures& location)
{
    const Figure& grid = location.gridGPerKwh;
    CatalogueEntry line{QString::fromStdString(text), QString::fromStdString(shownPlace(location.name)),
                        QStringLiteral("%1 g/kWh, %2").arg(formatNumber(grid.value), briefSource(grid))};
    if (location.pue)
        line.detail += QStringLiteral(", PUE %1").arg(formatNumber(location.pue->value, 4));
    return line;
}

} // namespace

void completeFigures(Scenario& scenario)
{
    lookUpFigures(scenario, false);
}

void refreshFigures(Scenario& scenario)
{
    lookUpFigures(scenario, true);
}

std::shared_ptr<const HardwareFigures> findHardware(std::string_view name)
{
    if (auto own = findUserHardware(name))
        return own;
    const std::optional<BenchmarkMark> mark = findUserMark(name);
    std::optional<HardwareFigures> device = bundledHardware(name, mark ? &*mark : nullptr);
    return device ? std::make_shared<const HardwareFigures>(std::move(*device)) : nullptr;
}

std::shared_ptr<const LocationFigures> findLocation(std::string_view name)
{
    if (auto own = findUserLocation(name))
        return own;
    std::optional<LocationFigures> place = bundledLocation(name);
    return place ? std::make_shared<const LocationFigures>(std::move(*place)) : nullptr;
}

std::vector<std::string> suggestNames(Lookup lookup, std::string_view name)
{
    if (lookup == Lookup::Hardware)
        return nearHardwareNames(name, everyHardwareName(), 3);
    std::vector<std::string> own;
    for (const auto& entry : userEntries().locations)
        own.push_back(entry.first);
    std::vector<std::string> near = nearest(name, own, 1);
    for (std::string& place : nearLocations(name))
        near.push_back(std::move(place));
    return near;
}

std::vector<CatalogueEntry> catalogueEntries(Lookup lookup)
{
    std::vector<CatalogueEntry> lines;
    const Figures own = userEntries();
    if (lookup == Lookup::Hardware) {
        for (const std::string& name : everyHardwareName()) {
            if (const auto entry = own.hardware.find(name); entry != own.hardware.end())
                lines.push_back(pickerLine(name, *entry->second));
            else if (const std::optional<HardwareFigures> device = bundledHardware(name))
                lines.push_back(pickerLine(name, *device));
            else if (const auto marked = findHardware(name))
                lines.push_back(pickerLine(name, *marked));
        }
    } else if (lookup == Lookup::Location) {
        for (const auto& [name, location] : own.locations)
            lines.push_back(pickerLine(name, *location));
        for (const std::string& code : bundledLocationCodes()) {
            if (const std::optional<LocationFigures> place = bundledLocation(code))
                lines.push_back(pickerLine(code, *place));
        }
    }
    return lines;
}

CatalogueEntry describeStored(Lookup lookup, const Figures& figures, const std::string& text)
{
    const auto describe = [&text](const auto& entries) {
        const auto found = entries.find(text);
        return found == entries.end() ? CatalogueEntry{QString::fromStdString(text)} : pickerLine(text, *found->second);
    };
    return lookup == Lookup::Hardware ? describe(figures.hardware) : describe(figures.locations);
}

} // namespace fedprint
