#include "simulation/scenario/settings.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/access.h"

#include <charconv>
#include <filesystem>

namespace fedprint
{
namespace
{

constexpr std::string_view groupPrefix = "clients.";
constexpr std::string_view serverPrefix = "server.";

std::vector<Setting> declareSettings()
{
    std::vector<Setting> all{{.key = "name",
                              .label = Text::tr("Name"),
                              .help = Text::tr("What charts and tables call this scenario."),
                              .access = detail::bind(&Scenario::name)}};
    const auto append = [&all](std::vector<Setting> table, Stage stage, bool perSite) {
        for (Setting& setting : table) {
            setting.stage = stage;
            setting.perSite = perSite;
            all.push_back(std::move(setting));
        }
    };
    append(detail::trainingSettings(), Stage::Training, false);
    append(detail::siteSettings(), Stage::Accounting, true);
    append(detail::accountingSettings(), Stage::Accounting, false);
    append(detail::trustSettings(), Stage::Accounting, false);
    return all;
}

const Setting* settingNamed(std::string_view key, bool perSite)
{
    static const auto index = [] {
        std::map<std::pair<std::string_view, bool>, const Setting*> byKey;
        for (const Setting& setting : settings())
            byKey[{setting.key, setting.perSite}] = &setting;
        return byKey;
    }();
    const auto found = index.find({key, perSite});
    return found == index.end() ? nullptr : found->second;
}

[[noreturn]] void refuseKey(std::string_view key)
{
    std::vector<std::string> keys;
    for (const Setting& setting : settings()) {
        if (setting.perSite) {
            keys.push_back(siteKey(SettingRef::EveryGroup, setting.key));
            keys.push_back(siteKey(Access::ServerSite, setting.key));
        } else {
            keys.push_back(setting.key);
        }
    }
    std::string message = fill(Text::tr("%1: there is no such setting."), key);
    if (const auto similar = nearest(key, keys); !similar.empty())
        message += ' ' + fill(Text::tr("Did you mean %1?"), joined(similar));
    throw InputError(message, std::string(key));
}

[[noreturn]] void refuseValue(std::string_view key, const std::string& wanted, const Value& value)
{
    throw InputError(fill(Text::tr("%1: must be %2, not \"%3\"."), key, wanted, valueText(value)), std::string(key));
}

[[noreturn]] void refuseGroup(std::string_view key, std::size_t groups)
{
    throw InputError(fill(Text::tr("%1: there is no such group; the fleet has %2."), key, groups), std::string(key));
}

/// Forgives letter case, hyphens and American spelling.
const Choice* choiceNamed(const Setting& setting, const Value& value)
{
    const auto plain = [](std::string_view text) {
        std::string id = lowered(trimmed(text));
        std::erase_if(id, [](char character) { return character == '-' || character == '_'; });
        std::ranges::replace(id, 'z', 's');
        return id;
    };
    const auto* text = std::get_if<std::string>(&value);
    const auto found = std::ranges::find(setting.choices, plain(text ? *text : ""),
                                         [&plain](const Choice& choice) { return plain(choice.id); });
    return found == setting.choices.end() ? nullptr : &*found;
}

std::size_t choiceIndex(const Setting& setting, std::string_view key, const Value& value)
{
    const Choice* choice = choiceNamed(setting, value);
    if (!choice)
        refuseValue(key, allowedValues(setting), value);
    return static_cast<std::size_t>(choice - setting.choices.data());
}

/// A folder's bare name gets a ./ before it, so that it is still known as a path when the folder is gone.
Value nameOrPath(const Setting& setting, std::string_view key, const std::string& text)
{
    if (const Choice* choice = choiceNamed(setting, text))
        return choice->id;
    if (!canNameFile(setting.lookup) || text.find_first_of("./") != std::string::npos)
        return text;
    if (std::error_code error; !std::filesystem::is_directory(text, error))
        refuseValue(key, allowedValues(setting), text);
    return "./" + text;
}

bool suits(const Setting& setting, const Value& value)
{
    if (setting.access.type == SettingType::Flag)
        return std::holds_alternative<bool>(value);
    if (setting.access.type == SettingType::Text)
        return std::holds_alternative<std::string>(value);
    const double* number = std::get_if<double>(&value);
    if (!number || !std::isfinite(*number))
        return false;
    const Interval& range = setting.range;
    if (*number < range.min || *number > range.max || (range.aboveMin && *number == range.min))
        return false;
    constexpr double largestExactInteger = 9007199254740992.0;
    return setting.access.type == SettingType::Number ||
           (*number == std::floor(*number) && std::abs(*number) <= largestExactInteger);
}

/// The value as Access takes it.
Value checkedValue(const Setting& setting, std::string_view key, const Value& value)
{
    if (setting.access.optional && std::holds_alternative<std::monostate>(value))
        return value;
    if (setting.access.type == SettingType::Choice)
        return static_cast<double>(choiceIndex(setting, key, value));
    if (!suits(setting, value))
        refuseValue(key, allowedValues(setting), value);
    return setting.choices.empty() ? value : nameOrPath(setting, key, std::get<std::string>(value));
}

std::optional<bool> parseFlag(std::string_view text)
{
    const std::string word = lowered(text);
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    return std::nullopt;
}

} // namespace

const std::vector<Setting>& settings()
{
    static const std::vector<Setting> all = declareSettings();
    return all;
}

SettingRef findSetting(std::string_view key)
{
    if (const Setting* setting = settingNamed(key, false))
        return {.setting = setting};
    SettingRef found;
    std::string_view rest = key;
    if (key.starts_with(serverPrefix)) {
        found.site = Access::ServerSite;
        rest.remove_prefix(serverPrefix.size());
    } else if (key.starts_with(groupPrefix)) {
        rest.remove_prefix(groupPrefix.size());
        int number = 0;
        const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr;
        if (number >= 1 && end != rest.data() + rest.size() && *end == '.') {
            found.site = number - 1;
            rest.remove_prefix(static_cast<std::size_t>(end - rest.data()) + 1);
        }
    } else {
        refuseKey(key);
    }
    found.setting = settingNamed(rest, true);
    if (!found.setting)
        refuseKey(key);
    return found;
}

std::string siteKey(int site, std::string_view key)
{
    std::string full(site == Access::ServerSite ? serverPrefix : groupPrefix);
    if (site >= 0)
        full += std::to_string(site + 1) + '.';
    return full += key;
}

std::string allowedValues(const Setting& setting)
{
    const SettingType type = setting.access.type;
    if (type == SettingType::Flag)
        return Text::tr("true or false");
    if (type == SettingType::Text && setting.choices.empty())
        return Text::tr("text");
    if (!setting.choices.empty()) {
        std::vector<std::string> ids;
        std::ranges::transform(setting.choices, std::back_inserter(ids), &Choice::id);
        return fill(type != SettingType::Text     ? Text::tr("one of %1")
                    : canNameFile(setting.lookup) ? Text::tr("a path, or one of %1")
                                                  : Text::tr("an imported name, or one of %1"),
                    joined(ids));
    }
    const Interval& range = setting.range;
    const std::string kind = type == SettingType::Integer ? Text::tr("a whole number") : Text::tr("a number");
    if (range.max == Interval().max)
        return fill(range.aboveMin ? Text::tr("%1 above %2") : Text::tr("%1 of at least %2"), kind, range.min);
    return fill(range.aboveMin ? Text::tr("%1 above %2 and at most %3") : Text::tr("%1 from %2 to %3"), kind, range.min,
                range.max);
}

Value valueOf(const Scenario& scenario, std::string_view key)
{
    const auto [setting, site] = findSetting(key);
    if (site >= std::ssize(scenario.deployment.clients))
        refuseGroup(key, scenario.deployment.clients.size());
    Value value = setting->access.get(scenario, site == SettingRef::EveryGroup ? 0 : site);
    if (const double* index = std::get_if<double>(&value); index && setting->access.type == SettingType::Choice)
        return setting->choices.at(static_cast<std::size_t>(*index)).id;
    return value;
}

void setValue(Scenario& scenario, std::string_view key, const Value& value)
{
    const auto [setting, site] = findSetting(key);
    const Value checked = checkedValue(*setting, key, value);
    const std::vector<Site>& groups = scenario.deployment.clients;
    if (setting->perSite && site == SettingRef::EveryGroup) {
        for (int group = 0; group < std::ssize(groups); ++group)
            setting->access.set(scenario, group, checked);
        return;
    }
    if (site > std::ssize(groups))
        refuseGroup(key, groups.size());
    if (site == std::ssize(groups))
        addGroup(scenario);
    setting->access.set(scenario, site, checked);
}

void addGroup(Scenario& scenario)
{
    std::vector<Site>& groups = scenario.deployment.clients;
    if (groups.size() >= mostGroups)
        throw InputError(fill(Text::tr("clients: a fleet can have at most %1 groups."), mostGroups));
    Site added;
    added.share = groups.back().share;
    added.hardware = groups.back().hardware;
    added.location = groups.back().location;
    groups.push_back(std::move(added));
}

void addNamedGroups(Scenario& scenario, const std::vector<std::string>& keys)
{
    std::map<int, std::string_view> named;
    for (const std::string& key : keys)
        named.emplace(findSetting(key).site, key);
    const std::vector<Site>& groups = scenario.deployment.clients;
    for (const auto& [site, key] : named) {
        if (site > std::ssize(groups))
            refuseGroup(key, groups.size());
        if (site == std::ssize(groups))
            addGroup(scenario);
    }
}

Value parseValue(std::string_view key, std::string_view text)
{
    const Setting& setting = *findSetting(key).setting;
    text = trimmed(text);
    Value value = std::string(text);
    if (text.empty() && setting.access.optional)
        return {};
    if (setting.access.type == SettingType::Choice)
        return setting.choices[choiceIndex(setting, key, value)].id;
    if (setting.access.type == SettingType::Flag) {
        if (const auto flag = parseFlag(text))
            value = *flag;
    } else if (setting.access.type != SettingType::Text) {
        if (const auto number = parseNumber(setting.takesSuffix ? withSuffixAsExponent(text) : text))
            value = *number;
        else if (text.find(',') != std::string_view::npos)
            refuseValue(key, Text::tr("written with a decimal point and no commas"), value);
    }
    return checkedValue(setting, key, value);
}

std::string withSuffixAsExponent(std::string_view text)
{
    static const std::map<std::string, std::string> exponents{
        {"k", "e3"}, {"m", "e6"}, {"b", "e9"}, {"g", "e9"}, {"t", "e12"}};
    text = trimmed(text);
    const auto found = exponents.find(lowered(text.substr(text.empty() ? 0 : text.size() - 1)));
    return found == exponents.end() ? std::string(text)
                                    : std::string(trimmed(text.substr(0, text.size() - 1))) + found->second;
}

std::string valueText(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value))
        return numberText(*number);
    const auto* text = std::get_if<std::string>(&value);
    return text ? *text : std::string();
}

std::vector<Problem> problemsOf(const Scenario& scenario)
{
    std::vector<Problem> problems;
    const Source source = scenario.training.source;
    if ((source == Source::Import || source == Source::Published) && !scenario.recorded)
        problems.push_back({"training.source", Text::tr("training.source: this scenario holds no imported or "
                                                        "published run. Choose simulate or estimate.")});
    detail::checkTraining(scenario, problems);
    detail::checkMetric(scenario, problems);
    detail::checkDeployment(scenario, problems);
    detail::checkTrust(scenario, problems);
    return problems;
}

TrainingSpec effectiveTraining(const Scenario& scenario)
{
    static const auto conditional = [] {
        std::vector<std::pair<const Setting*, Value>> defaults;
        for (const Setting& setting : settings())
            if (setting.stage == Stage::Training && setting.applies)
                defaults.emplace_back(&setting, setting.access.get(Scenario(), 0));
        return defaults;
    }();
    thread_local Scenario effective;
    effective.training = scenario.training;
    for (const auto& [setting, initial] : conditional)
        if (!setting->applies(scenario))
            setting->access.set(effective, 0, initial);
    return effective.training;
}

} // namespace fedprint
