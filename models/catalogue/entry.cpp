#include "models/catalogue/entry.h"

#include "models/base/format.h"
#include "models/catalogue/location_catalogue.h"
#include "models/catalogue/model_catalogue.h"
#include "simulation/base/text.h"
#include "simulation/carbon/data_terms.h"
#include "simulation/carbon/pricing.h"
#include "simulation/scenario/access.h"
#include "simulation/trace/known_datasets.h"

#include <QRegularExpression>
#include <cmath>

namespace fedprint
{
namespace
{

CatalogueEntry datasetEntry(const KnownDataset& dataset)
{
    const std::string detail = fill(dataset.estimateOnly ? Text::tr("%1 samples, %2 classes; estimates only")
                                                         : Text::tr("%1 samples, %2 classes"),
                                    formatCount(dataset.trainSamples).toStdString(), dataset.classes);
    return {QString::fromStdString(dataset.name), QString::fromStdString(dataset.label),
            QString::fromStdString(detail)};
}

std::vector<CatalogueEntry> offeredEntries(Lookup lookup)
{
    if (lookup == Lookup::Weights)
        return {{"none", QString::fromStdString(Text::tr("None (from scratch)")), {}}, {"imagenet", "ImageNet", {}}};
    if (lookup == Lookup::Model)
        return modelEntries();
    if (lookup != Lookup::Dataset)
        return catalogueEntries(lookup);
    std::vector<CatalogueEntry> entries;
    std::ranges::transform(knownDatasets(), std::back_inserter(entries), datasetEntry);
    return entries;
}

/// Lower is better; absent when the entry does not match.
std::optional<int> matchRank(const CatalogueEntry& entry, const QString& typed, const QStringList& words)
{
    constexpr auto anyCase = Qt::CaseInsensitive;
    if (entry.text.compare(typed, anyCase) == 0 || entry.name.compare(typed, anyCase) == 0)
        return 0;
    if (entry.name.startsWith(typed, anyCase))
        return 1;
    const auto present = [&entry](const QString& word) {
        return entry.name.contains(word, anyCase) || entry.text.contains(word, anyCase) ||
               entry.group.contains(word, anyCase);
    };
    return std::ranges::all_of(words, present) ? std::optional(2) : std::nullopt;
}

} // namespace

std::optional<double> parseTypedNumber(QString text, const QLocale& locale)
{
    static const QRegularExpression spacing(QStringLiteral("[\\s\\x{00A0}\\x{202F}'’]"));
    static const QRegularExpression grouped(
        QStringLiteral(R"(^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)"));
    text.remove(spacing).replace(QChar(0x2212), '-');
    if (const auto match = grouped.match(text); match.hasMatch()) {
        const QString mark = match.captured(1);
        const bool severalMarks = !match.captured(2).isEmpty() || !match.captured(3).isEmpty();
        if (severalMarks || mark == locale.groupSeparator())
            text.remove(mark);
    }
    return parseNumber(text.replace(',', '.').toStdString());
}

QString typedText(const Value& value, const QLocale& locale)
{
    QString text = QString::fromStdString(valueText(value));
    return std::holds_alternative<double>(value) ? text.replace('.', locale.decimalPoint()) : text;
}

QString fieldText(const Value& value, const QLocale& locale)
{
    const double* number = std::get_if<double>(&value);
    if (!number || *number < 1e4 || *number >= 1e12 || *number != std::floor(*number))
        return typedText(value, locale);
    // Some locales group or write digits in ways that parseTypedNumber() does not read.
    const QString grouped = locale.toString(static_cast<qlonglong>(*number));
    return parseTypedNumber(grouped, locale) == *number ? grouped : typedText(value, locale);
}

Value parseTyped(const std::string& key, const QString& text, const QLocale& locale)
{
    const Setting& setting = *findSetting(key).setting;
    if (setting.access.type == SettingType::Number || setting.access.type == SettingType::Integer) {
        const QString plain =
            setting.takesSuffix ? QString::fromStdString(withSuffixAsExponent(text.toStdString())) : text.trimmed();
        const bool percent = plain.endsWith('%') && setting.range.max <= 1;
        // Fifteen digits drop the division's rounding error, so that 99.9% is the same number as 0.999.
        if (const auto number = parseTypedNumber(percent ? plain.chopped(1) : plain, locale))
            return parseValue(key,
                              percent ? QString::number(*number / 100, 'g', 15).toStdString() : numberText(*number));
    }
    return parseValue(key, text.toStdString());
}

std::optional<Fallback> fallbackOf(const Scenario& scenario, const std::string& key)
{
    const auto [setting, index] = findSetting(key);
    if (setting->key == "network.kwh_per_gb") {
        const Input average = networkRateOf({}, scenario.deployment.clients.front().link, 1);
        return Fallback{average.value, QString::fromStdString(fill("%1, %2", average.source, average.year))};
    }
    if (!setting->perSite || index == SettingRef::EveryGroup)
        return std::nullopt;
    const Site& own = detail::partOf<Site>(scenario, index);
    const ResolvedSite site = resolve(own, scenario.figures, roleOf(scenario, index == Access::ServerSite));
    // A typed power is the whole machine's, so that is what it would replace.
    const double hostW = site.hostW.value * (setting->key == "idle_power_w" ? site.hostIdleShare : 1);
    const auto withHost = [hostW](std::optional<Input> power) {
        if (power)
            power->value += hostW;
        return power;
    };
    const Tariff tariff = tariffOf(own, site, scenario);
    const auto converted = [](const std::optional<Price>& price) {
        return price ? std::optional(price->listed.times(price->exchangeRate.value)) : std::nullopt;
    };
    const std::map<std::string_view, std::optional<Input>> inputs{{"price_per_kwh", converted(tariff.perKwh)},
                                                                  {"price_per_hour", converted(tariff.perHour)},
                                                                  {"price_per_gb_out", converted(tariff.perGbOut)},
                                                                  {"price_per_gb_month", converted(tariff.perGbMonth)},
                                                                  {"power_w", withHost(site.powerAt(1))},
                                                                  {"host_w", site.hostW},
                                                                  {"memory_gb", site.memoryGb},
                                                                  {"round_overhead_s", site.roundOverheadSeconds},
                                                                  {"idle_power_w", withHost(site.idlePowerW)},
                                                                  {"grid_g_per_kwh", site.gridGPerKwh},
                                                                  {"pue", site.pue},
                                                                  {"efficiency", site.efficiency},
                                                                  {"link_mbps", site.linkMbps},
                                                                  {"embodied_kg", site.embodiedKg},
                                                                  {"lifetime_years", site.lifetimeYears}};
    const auto found = inputs.find(setting->key);
    if (found == inputs.end() || !found->second)
        return std::nullopt;
    const Input& input = *found->second;
    std::string source = input.year > 0 ? fill("%1, %2", input.source, input.year) : std::string(input.source);
    if (setting->key.ends_with("power_w") && hostW > 0)
        source = fill(Text::tr("%1; with %2 W for the host"), source, std::round(hostW));
    return Fallback{input.value, QString::fromStdString(source)};
}

std::vector<CatalogueEntry> matchingEntries(Lookup lookup, const QString& typed)
{
    const QString wanted = typed.trimmed();
    const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
    std::array<std::vector<CatalogueEntry>, 3> ranks;
    const std::map<std::string, bool> byOtherName =
        lookup == Lookup::Location ? locationsStartingWith(wanted.toStdString()) : std::map<std::string, bool>();
    for (CatalogueEntry& entry : offeredEntries(lookup)) {
        std::optional<int> rank = matchRank(entry, wanted, words);
        if (const auto other = byOtherName.find(entry.text.toStdString()); other != byOtherName.end())
            rank = other->second ? 0 : rank.value_or(2);
        if (rank)
            ranks[static_cast<std::size_t>(*rank)].push_back(std::move(entry));
    }
    std::vector<CatalogueEntry> matches;
    for (auto& rank : ranks)
        std::ranges::move(rank, std::back_inserter(matches));
    return matches;
}

CatalogueEntry storedEntry(Lookup lookup, const Scenario& scenario, const std::string& text)
{
    if (lookup == Lookup::Hardware || lookup == Lookup::Location)
        return describeStored(lookup, scenario.figures, text);
    if (lookup == Lookup::Model)
        return chosenModelEntry(scenario);
    if (const KnownDataset* dataset = findKnownDataset(text); dataset && lookup == Lookup::Dataset)
        return datasetEntry(*dataset);
    const auto entries = offeredEntries(lookup);
    const auto entry = std::ranges::find(entries, QString::fromStdString(text), &CatalogueEntry::text);
    return entry == entries.end() ? CatalogueEntry() : *entry;
}

} // namespace fedprint
