#include "simulation/scenario/figures_json.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/hardware_fields.h"
#include "simulation/scenario/model_facts_json.h"
#include "simulation/scenario/settings.h"

#include <nlohmann/json.hpp>

#include <array>

namespace fedprint
{
namespace
{

using FiguresJson = nlohmann::ordered_json;

constexpr std::array<std::string_view, 5> provenanceIds{"entered", "measured", "published", "modelled", "assumed"};
constexpr std::array<std::string_view, 5> hardwareKindIds{"phone", "board", "laptop", "cpu", "gpu"};

template <typename Enum, std::size_t count>
std::optional<Enum> enumWithId(const std::array<std::string_view, count>& ids, std::string_view id)
{
    const auto found = std::find(ids.begin(), ids.end(), id);
    return found == ids.end() ? std::nullopt : std::optional(static_cast<Enum>(found - ids.begin()));
}

template <typename Enum>
Enum knownId(std::optional<Enum> value, const char* key)
{
    if (!value)
        throw InputError(fill(Text::tr("%1 has an unknown value"), key));
    return *value;
}

FiguresJson figureJson(const Figure& figure)
{
    return {{"value", figure.value},   {"low", figure.low},
            {"high", figure.high},     {"provenance", provenanceId(figure.provenance)},
            {"source", figure.source}, {"year", figure.year}};
}

Figure figureAt(const FiguresJson& parent, const char* key, double least)
{
    const FiguresJson& json = parent.at(key);
    Figure figure{.value = json.at("value").get<double>(),
                  .low = json.at("low").get<double>(),
                  .high = json.at("high").get<double>(),
                  .provenance = knownId(provenanceFromId(json.at("provenance").get<std::string>()), "provenance"),
                  .source = json.at("source").get<std::string>(),
                  .year = static_cast<int>(std::clamp(json.at("year").get<double>(), 0.0, 9999.0))};
    constexpr double most = 1e15;
    if (!(least <= figure.low && figure.low <= figure.value && figure.value <= figure.high && figure.high <= most))
        throw InputError(fill(Text::tr("%1 is out of range"), key));
    return figure;
}

FiguresJson hardwareJson(const HardwareFigures& hardware)
{
    FiguresJson json{{"name", hardware.name}, {"kind", hardwareKindId(hardware.kind)}};
    for (const HardwareField& field : hardwareFields()) {
        if (const auto& figure = hardware.*field.member)
            json[field.key] = figureJson(*figure);
    }
    if (hardware.overlapsHost)
        json["overlaps_host"] = true;
    for (const PublishedTiming& timing : hardware.timings) {
        json["timings"].push_back({{"model", timing.model},
                                   {"image_size", timing.imageSize},
                                   {"seconds_per_sample", figureJson(timing.secondsPerSample)}});
    }
    return json;
}

HardwareFigures hardwareFromJson(const FiguresJson& json)
{
    HardwareFigures hardware{.name = json.at("name").get<std::string>(),
                             .kind = knownId(hardwareKindFromId(json.at("kind").get<std::string>()), "kind")};
    hardware.overlapsHost = json.value("overlaps_host", false);
    for (const HardwareField& field : hardwareFields()) {
        if (json.contains(field.key))
            hardware.*field.member = figureAt(json, field.key, field.least);
    }
    for (const FiguresJson& timing : json.value("timings", FiguresJson::array())) {
        hardware.timings.push_back(
            {.model = timing.at("model").get<std::string>(),
             .imageSize = static_cast<std::int64_t>(std::clamp(timing.at("image_size").get<double>(), 0.0, 1e6)),
             .secondsPerSample = figureAt(timing, "seconds_per_sample", 0)});
    }
    return hardware;
}

FiguresJson locationJson(const LocationFigures& location)
{
    FiguresJson json{{"name", location.name}, {"grid_g_per_kwh", figureJson(location.gridGPerKwh)}};
    for (const LocationField& field : locationFields()) {
        if (const auto& figure = location.*field.member)
            json[field.key] = figureJson(*figure);
    }
    if (!location.tariffCurrency.empty())
        json["tariff_currency"] = location.tariffCurrency;
    if (!location.provider.empty())
        json["provider"] = location.provider;
    for (const EgressTier& tier : location.egress)
        json["egress"].push_back(
            {{"from_gb_per_month", tier.fromGbPerMonth}, {"usd_per_gb", figureJson(tier.usdPerGb)}});
    if (!location.hourly.empty())
        json["hourly"] = location.hourly;
    if (location.directOnly)
        json["direct_only"] = true;
    return json;
}

LocationFigures locationFromJson(const FiguresJson& json)
{
    LocationFigures location{.name = json.at("name").get<std::string>(),
                             .gridGPerKwh = figureAt(json, "grid_g_per_kwh", 0),
                             .hourly = json.value("hourly", std::vector<double>()),
                             .directOnly = json.value("direct_only", false)};
    for (const LocationField& field : locationFields()) {
        if (json.contains(field.key))
            location.*field.member = figureAt(json, field.key, field.least);
    }
    location.tariffCurrency = json.value("tariff_currency", "");
    location.provider = json.value("provider", "");
    for (const FiguresJson& tier : json.value("egress", FiguresJson::array())) {
        const double from = tier.at("from_gb_per_month").get<double>();
        if (location.egress.empty() ? from != 0 : from <= location.egress.back().fromGbPerMonth)
            throw InputError(fill(Text::tr("%1 is out of range"), "from_gb_per_month"));
        location.egress.push_back({from, figureAt(tier, "usd_per_gb", 0)});
    }
    const auto outOfRange = [](double factor) { return !(factor >= 0 && factor <= 24); };
    if (!location.hourly.empty() && (location.hourly.size() != 24 || std::ranges::any_of(location.hourly, outOfRange)))
        throw InputError(fill(Text::tr("%1 is out of range"), "hourly"));
    return location;
}

Figure euroRateFromJson(const FiguresJson& json)
{
    return figureAt(json, "per_eur", 1e-9);
}

template <typename Entry, typename Entries>
void readFigureEntries(const FiguresJson& json, const char* key, Entry (*read)(const FiguresJson&), Entries& entries)
{
    const auto damaged = [key](const std::string& name, const char* reason) {
        return InputError(fill(Text::tr("The stored figures for %1 \"%2\" are damaged: %3."), key, name, reason));
    };
    if (!json.contains(key))
        return;
    if (!json[key].is_object())
        throw InputError(fill(Text::tr("The stored figures for %1 are damaged."), key));
    for (const auto& item : json[key].items()) {
        try {
            entries.emplace(item.key(), std::make_shared<const Entry>(read(item.value())));
        } catch (const FiguresJson::exception& error) {
            throw damaged(item.key(), error.what());
        } catch (const InputError& error) {
            throw damaged(item.key(), error.what());
        }
    }
}

} // namespace

FiguresJson toJson(const Figures& figures)
{
    FiguresJson json{{"hardware", FiguresJson::object()}, {"locations", FiguresJson::object()}};
    for (const auto& [name, hardware] : figures.hardware)
        json["hardware"][name] = hardwareJson(*hardware);
    for (const auto& [name, location] : figures.locations)
        json["locations"][name] = locationJson(*location);
    for (const auto& [code, rate] : figures.euroRates)
        json["currencies"][code]["per_eur"] = figureJson(*rate);
    if (!figures.keptSettings.empty())
        json["kept_settings"] = figures.keptSettings;
    for (const auto& [key, model] : figures.models)
        json["models"][key] = toJson(*model);
    return json;
}

Figures figuresFromJson(const FiguresJson& json)
{
    if (!json.is_object())
        throw InputError(fill(Text::tr("The stored figures for %1 are damaged."), "figures"));
    Figures figures;
    readFigureEntries(json, "hardware", hardwareFromJson, figures.hardware);
    readFigureEntries(json, "locations", locationFromJson, figures.locations);
    readFigureEntries(json, "currencies", euroRateFromJson, figures.euroRates);
    for (const FiguresJson& key : json.value("kept_settings", FiguresJson::array())) {
        if (!key.is_string() || findSetting(key.get<std::string>()).setting->perSite)
            throw InputError(fill(Text::tr("The stored figures for %1 are damaged."), "kept_settings"));
        figures.keptSettings.push_back(key.get<std::string>());
    }
    readFigureEntries(json, "models", plannedModelFromJson, figures.models);
    return figures;
}

std::string_view provenanceId(Provenance provenance)
{
    return provenanceIds.at(static_cast<std::size_t>(provenance));
}

std::optional<Provenance> provenanceFromId(std::string_view id)
{
    return enumWithId<Provenance>(provenanceIds, id);
}

std::string_view hardwareKindId(HardwareKind kind)
{
    return hardwareKindIds.at(static_cast<std::size_t>(kind));
}

std::optional<HardwareKind> hardwareKindFromId(std::string_view id)
{
    return enumWithId<HardwareKind>(hardwareKindIds, id);
}

} // namespace fedprint
