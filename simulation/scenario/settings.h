#pragma once

#include "simulation/scenario/scenario.h"

#include <functional>
#include <limits>
#include <string_view>

namespace fedprint
{

enum class SettingType { Flag, Integer, Number, Choice, Text };

/// What an edit invalidates.
enum class Stage { Training, Accounting };

/// The editor page that shows a setting. Weights are edited in the Trust view.
enum class Section { General, Federation, Hardware, Location, DataCentre, Network, Accounting, Trust, Weights };

/// What a text names, so that an editor can offer a picker.
enum class Lookup { None, Hardware, Location, Dataset, Weights, Model };

inline bool canNameFile(Lookup lookup)
{
    return lookup == Lookup::Dataset || lookup == Lookup::Weights || lookup == Lookup::Model;
}

struct Choice {
    std::string id;
    std::string label;
};

/// A well-known value of a number.
struct Preset {
    double value = 0;
    std::string label; ///< With its source and year.
};

struct Interval {
    double min = 0;
    double max = std::numeric_limits<double>::max();
    bool aboveMin = false; ///< The minimum itself is refused.
};

/// Reads and writes a setting's member. `site` is the group's index, or ServerSite; other settings ignore it.
struct Access {
    static constexpr int ServerSite = -1;

    SettingType type = SettingType::Number;
    bool optional = false;
    std::function<Value(const Scenario&, int site)> get;
    std::function<void(Scenario&, int site, const Value&)> set;
};

/// A setting, declared once. Validation, the form, the file, `--set`, sweeps, CSV columns and the reference all
/// follow from it. Its default is the member's initial value.
struct Setting {
    std::string key; ///< For a site's setting, what follows `clients.`, `clients.2.` or `server.`.
    std::string label;
    std::string help;
    std::string unit;
    Access access;
    Interval range;
    bool takesSuffix = false;    ///< It is a size, which may be typed as 25.6M or 7B.
    std::vector<Choice> choices; ///< For a text, the names that it takes beside a path or an import's own.
    std::vector<Preset> presets;
    Lookup lookup = Lookup::None;
    Section section = Section::General;
    bool advanced = false;                      ///< Folded away in the editor.
    std::optional<Interval> slider;             ///< Logarithmic when it spans a factor of 100 or more.
    bool (*applies)(const Scenario&) = nullptr; ///< Whether it has any effect; always, if null.
    Stage stage = Stage::Accounting;
    bool perSite = false;
};

/// Every setting, in the order of the editor and the reference.
const std::vector<Setting>& settings();

/// A key, resolved.
struct SettingRef {
    static constexpr int EveryGroup = -2;

    const Setting* setting = nullptr;
    int site = EveryGroup;
};

/// Throws InputError, with suggestions, for an unknown key.
SettingRef findSetting(std::string_view key);

/// The full key of a site's setting: `server.pue`, `clients.pue` or `clients.2.pue`.
std::string siteKey(int site, std::string_view key);

/// The type and range in words, such as "a number from 1 to 5".
std::string allowedValues(const Setting& setting);

/// For `clients.X`, the first group's value.
Value valueOf(const Scenario& scenario, std::string_view key);

/// Checks the type and range, then sets. Naming the group after the last adds one. Throws InputError.
void setValue(Scenario& scenario, std::string_view key, const Value& value);

inline constexpr std::size_t mostGroups = 10000;

/// Adds a group with the last one's share, hardware and location, and none of its overrides.
void addGroup(Scenario& scenario);

/// Adds the groups that the keys name, so that their order does not matter. Throws InputError if one is skipped.
void addNamedGroups(Scenario& scenario, const std::vector<std::string>& keys);

/// Reads a value as the command line writes it; an empty text unsets an optional one. Throws InputError.
Value parseValue(std::string_view key, std::string_view text);

/// The number with a last k, M, B, G or T written as an exponent, such as "25.6e6"; any other text as it is.
std::string withSuffixAsExponent(std::string_view text);

/// The inverse of parseValue().
std::string valueText(const Value& value);

/// A fault that only shows in settings taken together.
struct Problem {
    std::string key;
    std::string message; ///< Names the key.
};

/// Why the scenario cannot be run or priced; empty when it can.
std::vector<Problem> problemsOf(const Scenario& scenario);

/// The training settings, with those that have no effect put back to their defaults.
TrainingSpec effectiveTraining(const Scenario& scenario);

} // namespace fedprint
