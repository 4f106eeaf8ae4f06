#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace fedprint
{

/// Translation for code without Qt. Qt Linguist finds `Text::tr("…")` as it finds any `tr()`.
struct Text {
    using Translator = std::string (*)(const char* source);

    static std::string tr(const char* source);
    /// Call before anything else: tables keep the labels that they were built with.
    static void install(Translator translator);
};

/// The shortest text that reads back as the same number, with a decimal point in any locale.
std::string numberText(double value);

/// A finite number written with a decimal point, in any locale.
std::optional<double> parseNumber(std::string_view text);

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// Up to `most` candidates that `text` could be a slip for, nearest first.
std::vector<std::string> nearest(std::string_view text, const std::vector<std::string>& candidates,
                                 std::size_t most = 3);

std::string fillPlaces(std::string_view pattern, std::initializer_list<std::string> values);

/// Replaces %1 to %9 in `pattern` with texts or numbers. An object, so that no call finds std::fill instead.
inline constexpr auto fill = [](std::string_view pattern, const auto&... values) {
    [[maybe_unused]] const auto asText = []<typename Value>(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>)
            return numberText(static_cast<double>(value));
        else
            return std::string(value);
    };
    return fillPlaces(pattern, {asText(values)...});
};

/// The product's version, such as "1.0.0".
std::string_view version();

} // namespace fedprint
