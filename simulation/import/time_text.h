#pragma once

#include <optional>
#include <string_view>

namespace fedprint::importing
{

/// The time of day in a timestamp. The date is only checked for its form, so 01/02/2024 needs no guess.
struct TimeOfDay {
    double hours = 0;                  ///< From midnight, as written; 0 for a date alone.
    std::optional<double> offsetHours; ///< Ahead of UTC, if a zone is written.
    bool hasClock = false;
};

/// Reads `2024-01-31T13:30Z`, `31.01.2024 13:30:00+01:00`, `1/31/24 1:30 PM`, `Jan 31, 2024`, `13:30` and the like.
std::optional<TimeOfDay> parseTimeOfDay(std::string_view text);

/// Seconds since 1970 of `2024-01-31T13:30:05` or `2024-01-31 13:30`, without regard to a zone. Empty for other forms.
std::optional<double> secondsOfTimestamp(std::string_view text);

} // namespace fedprint::importing
