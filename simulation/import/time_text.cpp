#include "simulation/import/time_text.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace fedprint::importing
{
namespace
{

constexpr std::string_view decimalDigits = "0123456789";

std::optional<int> takeDigits(std::string_view& text, std::size_t most)
{
    const std::size_t length = std::min({text.find_first_not_of(decimalDigits), text.size(), most});
    int value = 0;
    for (const char digit : text.substr(0, length))
        value = value * 10 + (digit - '0');
    text.remove_prefix(length);
    return length > 0 ? std::optional(value) : std::nullopt;
}

bool takePrefix(std::string_view& text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool looksLikeDate(std::string_view text)
{
    const Words words(text);
    const auto numbers = std::ranges::count_if(
        words.list(), [](const std::string& word) { return word.size() <= 4 && parseNumber(word).has_value(); });
    const auto names = std::ssize(words.list()) - numbers; // A month, a weekday, or the T before a clock.
    return (numbers == 3 && names <= 1) || (numbers == 2 && names >= 1 && names <= 3);
}

/// False when the text is not a zone.
bool readZone(std::string_view zone, TimeOfDay& time)
{
    constexpr std::array<std::pair<std::string_view, double>, 11> named{{{"z", 0},
                                                                         {"cest", 2},
                                                                         {"cet", 1},
                                                                         {"bst", 1},
                                                                         {"est", -5},
                                                                         {"edt", -4},
                                                                         {"pst", -8},
                                                                         {"pdt", -7},
                                                                         {"jst", 9},
                                                                         {"utc", 0},
                                                                         {"gmt", 0}}};
    for (const auto& [name, offset] : named) {
        if (!time.offsetHours && takePrefix(zone, name))
            time.offsetHours = offset;
    }
    const bool behind = zone.starts_with('-');
    if (takePrefix(zone, "+") || takePrefix(zone, "-")) {
        const std::optional<int> hours = takeDigits(zone, 2);
        takePrefix(zone, ":");
        const int minutes = takeDigits(zone, 2).value_or(0);
        if (!hours || *hours > 14 || minutes > 59)
            return false;
        time.offsetHours = (*hours + minutes / 60.0) * (behind ? -1 : 1);
    }
    return zone.empty();
}

} // namespace

std::optional<TimeOfDay> parseTimeOfDay(std::string_view text)
{
    constexpr std::size_t longestTime = 80;
    if (text.size() > longestTime)
        return std::nullopt;
    const std::string lower = lowered(trimmed(text));
    // Of an interval, "13:00 - 14:00", the start.
    std::string_view rest = std::string_view(lower).substr(0, lower.find(" - "));
    const std::size_t colon = rest.find(':');
    if (colon == std::string_view::npos)
        return looksLikeDate(rest) ? std::optional(TimeOfDay()) : std::nullopt;
    if (colon == 0)
        return std::nullopt;

    const std::size_t start = rest.find_last_not_of(decimalDigits, colon - 1) + 1;
    if (colon - start > 2 || (start > 0 && !looksLikeDate(rest.substr(0, start))))
        return std::nullopt;
    rest.remove_prefix(start);
    const int hour = takeDigits(rest, 2).value_or(99);
    takePrefix(rest, ":");
    const int minute = takeDigits(rest, 2).value_or(99);
    if (takePrefix(rest, ":"))
        rest.remove_prefix(std::min(rest.find_first_not_of("0123456789.,"), rest.size()));
    if (hour > 24 || minute > 59)
        return std::nullopt;

    rest = trimmed(rest);
    takePrefix(rest, "\u202f"); // The narrow space that newer systems put before AM and PM.
    const bool afternoon = takePrefix(rest, "pm");
    const bool twelveHour = afternoon || takePrefix(rest, "am");
    TimeOfDay time{.hours = (twelveHour ? hour % 12 + (afternoon ? 12 : 0) : hour % 24) + minute / 60.0,
                   .hasClock = true};
    return readZone(trimmed(rest), time) ? std::optional(time) : std::nullopt;
}

std::optional<double> secondsOfTimestamp(std::string_view text)
{
    std::array<int, 6> parts{};
    std::size_t found = 0;
    for (; found < parts.size(); ++found) {
        const std::optional<int> part = takeDigits(text, found == 0 ? 4 : 2);
        if (!part)
            break;
        parts[found] = *part;
        text.remove_prefix(std::min<std::size_t>(1, text.size()));
    }
    const auto date = std::chrono::year(parts[0]) / parts[1] / parts[2];
    if (found < 5 || parts[0] < 1970 || !date.ok())
        return std::nullopt;
    const auto days = std::chrono::sys_days(date).time_since_epoch().count();
    return static_cast<double>(days) * 86400 + parts[3] * 3600 + parts[4] * 60 + parts[5];
}

} // namespace fedprint::importing
