#include "models/catalogue/sweep_entry.h"

#include "models/catalogue/entry.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace fedprint
{
namespace
{

bool takesNumbers(const Setting& setting)
{
    return setting.access.type == SettingType::Number || setting.access.type == SettingType::Integer;
}

/// Semicolons, where there are any, are the only separators, so that a value may hold a comma.
QStringList listItems(const QString& text, const Setting& setting, const QLocale& locale)
{
    const bool numbers = takesNumbers(setting);
    static const QRegularExpression semicolon(QStringLiteral("[;\\n\\t]"));
    static const QRegularExpression commaAndSpace(QStringLiteral(",\\s"));
    static const QRegularExpression comma(QStringLiteral(","));
    const bool decimalComma = setting.access.type == SettingType::Number && locale.decimalPoint() == u',' &&
                              !text.contains(QRegularExpression("\\d\\.\\d"));
    const bool spaced = numbers && text.contains(commaAndSpace);
    QStringList items;
    for (const QString& item : text.split(text.contains(semicolon) ? semicolon
                                          : decimalComma || spaced ? commaAndSpace
                                                                   : comma)) {
        // Numbers may also stand with only spaces between them.
        const bool bare = numbers && !item.contains(QStringLiteral("..")) && !item.contains(u'%');
        items += bare ? item.split(u' ', Qt::SkipEmptyParts) : QStringList{item.trimmed()};
    }
    items.removeAll(QString());
    return items;
}

double tidied(double value, int digits = 12)
{
    return QString::number(value, 'g', digits).toDouble();
}

std::vector<Value> rangeValues(const std::string& key, const QRegularExpressionMatch& range, const QLocale& locale)
{
    const auto end = [&](int part) {
        const Value value = parseTyped(key, range.captured(part), locale);
        return std::holds_alternative<double>(value) ? std::get<double>(value) : NAN;
    };
    const double first = end(1);
    const double last = end(2);
    QString stepText = range.captured(3).trimmed();
    const double unit = stepText.endsWith(u'%') ? 0.01 : 1;
    const double step = stepText.isEmpty() ? 1 : unit * parseTypedNumber(stepText.remove(u'%'), locale).value_or(0);
    const double steps = std::floor((last - first) / step + 1e-9);
    if (!(step > 0 && steps >= 1))
        throw InputError(
            fill(Text::tr("%1: write a range as 1..10 or 0.2..1 by 0.2, rising by at least one step."), key), key);
    if (steps >= mostCases)
        throw InputError(fill(Text::tr("%1: a sweep can have at most %2 cases."), key, mostCases), key);
    std::vector<Value> values;
    for (int index = 0; index <= steps; ++index)
        values.push_back(parseValue(key, numberText(tidied(first + index * step))));
    return values;
}

Value itemValue(const std::string& key, const Setting& setting, const QString& item, const QLocale& locale)
{
    for (const Choice& choice : setting.choices)
        if (item.compare(QString::fromStdString(choice.label), Qt::CaseInsensitive) == 0)
            return choice.id;
    if (setting.access.optional && item == u'-')
        return {};
    return parseTyped(key, item, locale);
}

} // namespace

std::vector<std::string> sweepableKeys(const Scenario& scenario)
{
    constexpr int mostGroupsOffered = 20;
    const int groups = static_cast<int>(scenario.deployment.clients.size());
    std::vector<std::string> keys;
    for (const Setting& setting : settings()) {
        if (setting.key == "name" || setting.key == sweptSeedKey)
            continue;
        if (!setting.perSite) {
            keys.push_back(setting.key);
            continue;
        }
        keys.push_back(siteKey(SettingRef::EveryGroup, setting.key));
        for (int group = 0; groups > 1 && group < std::min(groups, mostGroupsOffered); ++group)
            keys.push_back(siteKey(group, setting.key));
        if (setting.key != "share")
            keys.push_back(siteKey(Access::ServerSite, setting.key));
    }
    return keys;
}

std::vector<Value> parseSweepValues(const std::string& key, const QString& text, const QLocale& locale)
{
    static const QRegularExpression rangePattern(QStringLiteral(R"(^(.+?)\s*\.\.\s*(\S+?%?)(?:\s+\p{L}+\s+(.+))?$)"));
    const Setting& setting = *findSetting(key).setting;
    std::vector<Value> values;
    std::set<Value> seen;
    for (const QString& item : listItems(text, setting, locale)) {
        const QRegularExpressionMatch range = rangePattern.match(item);
        for (const Value& value : takesNumbers(setting) && range.hasMatch()
                                      ? rangeValues(key, range, locale)
                                      : std::vector{itemValue(key, setting, item, locale)})
            if (seen.insert(value).second)
                values.push_back(value);
    }
    if (values.empty())
        throw InputError(fill(Text::tr("%1: a sweep needs at least one value."), key), key);
    return values;
}

QString sweepValuesText(const SweepAxis& axis, const QLocale& locale)
{
    QStringList items;
    for (const Value& value : axis.values)
        items << (std::holds_alternative<std::monostate>(value) ? QStringLiteral("-") : typedText(value, locale));
    const bool commas = !items.filter(QStringLiteral(",")).isEmpty();
    if (commas && items.size() == 1)
        return items.front() + u';';
    return items.join(commas || locale.decimalPoint() == u',' ? QStringLiteral("; ") : QStringLiteral(", "));
}

std::vector<Value> suggestedValues(const Scenario& scenario, const std::string& key)
{
    const Setting& setting = *findSetting(key).setting;
    if (key == "training.participation")
        return {0.2, 0.4, 0.6, 0.8, 1.0};
    if (key == "training.dirichlet_beta")
        return {0.1, 1.0, 10.0};
    if (key == "training.model")
        return {"mlp", "lenet", "cnn"};
    if (setting.access.type == SettingType::Flag)
        return {false, true};
    std::vector<Value> values;
    for (const Choice& choice : setting.choices)
        values.emplace_back(choice.id);
    if (!values.empty())
        return values;
    const Value own = valueOf(scenario, key);
    if (!takesNumbers(setting))
        return valueText(own).empty() ? values : std::vector{own};
    std::set<double> numbers;
    for (const Preset& preset : setting.presets)
        numbers.insert(preset.value);
    const std::optional<Fallback> fallback = fallbackOf(scenario, key);
    const double centre = std::holds_alternative<double>(own) ? std::get<double>(own) : fallback ? fallback->value : 0;
    if (numbers.empty() && centre != 0)
        for (const double factor : {0.5, 1.0, 2.0}) {
            const double near =
                setting.access.type == SettingType::Integer ? std::ceil(centre * factor) : tidied(centre * factor, 3);
            numbers.insert(std::clamp(near, setting.range.min, setting.range.max));
        }
    return {numbers.begin(), numbers.end()};
}

int repeatsOf(const Scenario& scenario)
{
    const auto seeds = std::ranges::find(scenario.sweep, sweptSeedKey, &SweepAxis::key);
    return seeds == scenario.sweep.end() ? 1 : std::max(1, static_cast<int>(seeds->values.size()));
}

void setSweep(Scenario& scenario, std::vector<SweepAxis> axes, int repeats)
{
    const auto old = std::ranges::find(scenario.sweep, sweptSeedKey, &SweepAxis::key);
    const std::vector<Value> own{static_cast<double>(scenario.training.seed)};
    std::vector<Value> seeds = old == scenario.sweep.end() || old->values.empty() ? own : old->values;
    for (double next = std::get<double>(std::ranges::max(seeds)) + 1; std::ssize(seeds) < repeats; ++next)
        seeds.emplace_back(next);
    seeds.resize(static_cast<std::size_t>(repeats));
    if (seeds != own)
        axes.push_back({std::string(sweptSeedKey), std::move(seeds)});
    scenario.sweep = std::move(axes);
}

std::vector<std::string> idleAxes(const Results& results)
{
    std::vector<std::string> keys;
    for (const Assignment& axis : results.cases.front().swept) {
        const auto applies = findSetting(axis.key).setting->applies;
        if (applies && std::ranges::none_of(results.cases, applies, &Result::scenario))
            keys.push_back(axis.key);
    }
    return keys;
}

} // namespace fedprint
