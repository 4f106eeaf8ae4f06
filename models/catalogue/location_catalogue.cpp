#include "models/catalogue/location_catalogue.h"

#include "models/catalogue/bundled_table.h"
#include "models/catalogue/price_catalogue.h"
#include "simulation/base/place_names.h"
#include "simulation/base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <numeric>
#include <set>
#include <unordered_map>

namespace fedprint
{
namespace
{

/// Two extracts of the same yearly figures differ by more than a fifth for one country in ten.
constexpr double gridUncertainty = 0.2;
constexpr std::size_t firstYearColumn = 3;

Figure gridFigure(double gPerKwh, Provenance provenance, std::string source, int year)
{
    return {gPerKwh, gPerKwh * (1 - gridUncertainty), gPerKwh * (1 + gridUncertainty), provenance, std::move(source),
            year};
}

class Gazetteer
{
public:
    struct Place {
        std::string code;
        std::string name;
        const TextTable* table = nullptr;
        std::size_t row = 0;
        const char* source = "";
        std::optional<double> pue;
        std::string provider = {};
    };

    Gazetteer()
    {
        addGrids(m_countries, "", "Ember", true);
        addGrids(m_states, "", "Green Algorithms", true);
        const auto firstZone = static_cast<std::ptrdiff_t>(m_places.size());
        addGrids(m_zones, "zone:", "Electricity Maps", false);
        const auto firstRegion = static_cast<std::ptrdiff_t>(m_places.size());
        addCloudRegions();
        addForeignNames();
        for (const Place& place : m_places)
            m_codes.push_back(place.code);
        std::rotate(m_codes.begin() + firstZone, m_codes.begin() + firstRegion, m_codes.end());
    }

    const Place* find(std::string_view text) const
    {
        const auto found = m_index.find(locationKey(text));
        return found == m_index.end() ? nullptr : &m_places[found->second];
    }

    const std::vector<std::string>& codes() const { return m_codes; }

    std::map<std::string, bool> startingWith(const std::string& start) const
    {
        std::map<std::string, bool> found;
        for (const auto& [key, place] : m_index)
            if (!start.empty() && key.starts_with(start))
                found[m_places[place].code] |= key == start;
        return found;
    }

    std::string translated(const std::string& name, const std::string& language) const
    {
        const auto found = m_translations.find({name, language});
        return found == m_translations.end() ? name : found->second;
    }

    std::vector<std::string> keys() const
    {
        std::vector<std::string> all;
        all.reserve(m_index.size());
        for (const auto& entry : m_index)
            all.push_back(entry.first);
        return all;
    }

    std::optional<LocationFigures> figuresOf(const Place& place, std::optional<std::string_view> wantedYear) const
    {
        const std::vector<std::string>& header = place.table->header();
        for (std::size_t column = header.size(); column-- > firstYearColumn;) {
            const std::optional<double> intensity = place.table->number(place.row, column);
            if (!intensity || (wantedYear && *wantedYear != header[column]))
                continue;
            LocationFigures figures{
                .name = place.name,
                .gridGPerKwh = gridFigure(*intensity, Provenance::Published, place.source, std::stoi(header[column])),
                .hourly = hourlyShape(place.table->text(place.row, 0)),
                .directOnly = place.table == &m_states};
            if (const std::optional<double>& pue = place.pue) {
                figures.pue = {*pue,
                               std::max(1.0, *pue - 0.06),
                               *pue + 0.2,
                               Provenance::Published,
                               "Cloud Carbon Footprint, provider's average",
                               2024};
            }
            if (place.provider.empty())
                addTariffs(place.table->text(place.row, 0), figures);
            else
                addCloudPrices(place.provider, figures);
            return figures;
        }
        return std::nullopt;
    }

private:
    void addPlace(Place place, const std::vector<std::string>& otherNames)
    {
        m_index.emplace(locationKey(place.code), m_places.size());
        for (const std::string& name : otherNames) {
            if (!name.empty())
                m_index.emplace(locationKey(name), m_places.size());
        }
        m_places.push_back(std::move(place));
    }

    void addGrids(const TextTable& table, const std::string& prefix, const char* source, bool byName)
    {
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            const std::string code(table.text(row, 0));
            const std::string name(table.text(row, 1));
            std::vector<std::string> names = split(table.text(row, 2), '|');
            names.push_back(byName ? name : code);
            addPlace({prefix + code, byName ? name : name + " (grid zone)", &table, row, source}, names);
        }
    }

    /// Adds each country's names in the window's languages and in its own. A name that two countries share, or that
    /// another place already has, is left out.
    void addForeignNames()
    {
        std::map<std::string, std::set<std::size_t>> named;
        const TextTable table = bundledTable("country_names.csv");
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            const auto country = m_index.find(locationKey(table.text(row, 0)));
            for (std::size_t column = 1; country != m_index.end() && column < table.header().size(); ++column) {
                for (const std::string& name : split(table.text(row, column), '|')) {
                    m_translations.emplace(std::pair(m_places[country->second].name, table.header()[column]), name);
                    named[locationKey(name)].insert(country->second);
                }
            }
        }
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            const auto country = m_index.find(QLocale::territoryToCode(locale.territory()).toLower().toStdString());
            if (country != m_index.end() && m_places[country->second].table == &m_countries)
                named[locationKey(locale.nativeTerritoryName().toStdString())].insert(country->second);
        }
        for (const auto& [key, countries] : named)
            if (countries.size() == 1 && !key.empty())
                m_index.emplace(key, *countries.begin());
    }

    void addCloudRegions()
    {
        const TextTable regions = bundledTable("cloud_regions.csv");
        for (std::size_t index = 0; index < regions.rowCount(); ++index) {
            const BundledRow row{regions, index};
            const Place* zone = find("zone:" + row.text("zone"));
            if (zone == nullptr)
                continue;
            const std::string provider = row.text("provider");
            const char* brand = provider == "aws" ? "AWS" : (provider == "gcp" ? "Google Cloud" : "Azure");
            Place place = *zone;
            place.code = provider + ':' + row.text("region");
            // Google names its regions after campuses, which few would know.
            place.name = fill("%1 %2", brand, row.text(provider == "gcp" ? "region" : "name"));
            place.provider = provider;
            place.pue = row.number("pue");
            addPlace(place, {row.text("region"), place.name});
        }
    }

    std::vector<double> hourlyShape(std::string_view code) const
    {
        std::vector<double> hours;
        for (std::size_t row = 0; row < m_hourly.rowCount() && hours.empty(); ++row) {
            if (m_hourly.text(row, 0) != code && m_hourly.text(row, 1) != code)
                continue;
            for (std::size_t hour = 0; hour < 24; ++hour)
                hours.push_back(m_hourly.requiredNumber(row, 3 + hour));
        }
        const double mean = std::accumulate(hours.begin(), hours.end(), 0.0) / 24;
        for (double& hour : hours)
            hour = std::round(hour / mean * 1000) / 1000;
        return hours;
    }

    TextTable m_countries = bundledTable("countries.csv");
    TextTable m_states = bundledTable("states.csv");
    TextTable m_zones = bundledTable("odbl/zones.csv");
    TextTable m_hourly = bundledTable("odbl/hourly.csv");
    std::vector<Place> m_places;
    std::vector<std::string> m_codes;
    std::map<std::pair<std::string, std::string>, std::string> m_translations; ///< By English name and language.
    std::unordered_map<std::string, std::size_t> m_index;
};

const Gazetteer& gazetteer()
{
    static const Gazetteer places;
    return places;
}

/// The sources that a `mix:` can name, with their life-cycle intensities.
std::vector<std::pair<std::string, Figure>> energySources()
{
    static const TextTable table = bundledTable("energy_sources.csv");
    std::vector<std::pair<std::string, Figure>> sources;
    for (std::size_t index = 0; index < table.rowCount(); ++index) {
        const BundledRow row{table, index};
        sources.emplace_back(row.text("name"),
                             gridFigure(row.value("g_per_kwh"), Provenance::Published, row.text("source"), row.year()));
    }
    return sources;
}

bool isEnergyMix(std::string_view text)
{
    return lowered(trimmed(text)).starts_with("mix:");
}

std::optional<LocationFigures> energyMix(std::string_view text)
{
    static const QRegularExpression part(QStringLiteral(R"(\G[\s+;,]*([a-z]+)\s*=\s*(\d+(?:[.,]\d+)?)\s*%?)"));
    const QString parts = QString::fromStdString(lowered(trimmed(text).substr(4))).trimmed();
    const auto sources = energySources();
    std::vector<std::pair<std::string, double>> shares;
    double total = 0;
    double grams = 0;
    for (qsizetype at = 0; at < parts.size();) {
        const QRegularExpressionMatch match = part.match(parts, at);
        const auto source =
            std::ranges::find(sources, match.captured(1).toStdString(), &std::pair<std::string, Figure>::first);
        if (!match.hasMatch() || source == sources.end())
            return std::nullopt;
        const double share = match.captured(2).replace(u',', u'.').toDouble();
        shares.emplace_back(source->first, share);
        total += share;
        grams += share * source->second.value;
        at = match.capturedEnd();
    }
    if (!(total > 0) || !std::isfinite(grams))
        return std::nullopt;

    std::vector<std::string> names;
    names.reserve(shares.size());
    for (const auto& [name, share] : shares)
        names.push_back(fill("%1% %2", std::round(share / total * 1000) / 10, name));
    return LocationFigures{
        .name = joined(names),
        .gridGPerKwh = gridFigure(grams / total, Provenance::Modelled, "IPCC life-cycle medians (oil: UK POST)", 2014)};
}

std::string localPlaceName(const std::string& name)
{
    const std::string language = QLocale().uiLanguages().value(0).section(u'-', 0, 0).toStdString();
    return language == "en" || language == "C" ? name : gazetteer().translated(name, language);
}

void offerPlaceNames()
{
    installPlaceNames(localPlaceName);
}
Q_CONSTRUCTOR_FUNCTION(offerPlaceNames)

} // namespace

std::string locationKey(std::string_view name)
{
    QString key;
    const QString text = QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()));
    for (const QChar letter : text.normalized(QString::NormalizationForm_D)) {
        if (!letter.isMark())
            key += letter.isLetterOrNumber() ? letter.toLower() : u' ';
    }
    return key.simplified().toStdString();
}

std::optional<LocationFigures> bundledLocation(std::string_view text)
{
    if (isEnergyMix(text))
        return energyMix(text);
    const std::size_t at = text.find('@');
    const Gazetteer::Place* place = gazetteer().find(text.substr(0, at));
    if (place == nullptr)
        return std::nullopt;
    return gazetteer().figuresOf(*place, at == std::string_view::npos ? std::nullopt
                                                                      : std::optional(trimmed(text.substr(at + 1))));
}

std::vector<std::string> bundledLocationCodes()
{
    return gazetteer().codes();
}

std::map<std::string, bool> locationsStartingWith(std::string_view text)
{
    return gazetteer().startingWith(locationKey(text));
}

std::vector<std::string> nearLocations(std::string_view text)
{
    if (isEnergyMix(text)) {
        std::vector<std::string> parts;
        for (const auto& source : energySources())
            parts.push_back(source.first + "=1");
        return {"mix:" + joined(parts, "+")};
    }
    const std::string_view name = text.substr(0, text.find('@'));
    if (const Gazetteer::Place* place = gazetteer().find(name)) {
        const std::optional<LocationFigures> latest = gazetteer().figuresOf(*place, std::nullopt);
        return {fill("%1@%2", place->code, latest ? latest->gridGPerKwh.year : 0)};
    }
    std::vector<std::string> near;
    for (const std::string& key : nearest(locationKey(name), gazetteer().keys(), 6)) {
        const Gazetteer::Place* place = gazetteer().find(key);
        const std::string& suggestion =
            gazetteer().find(place->name) == place && !place->pue ? place->name : place->code;
        if (near.size() < 3 && std::ranges::find(near, suggestion) == near.end())
            near.push_back(suggestion);
    }
    return near;
}

} // namespace fedprint
