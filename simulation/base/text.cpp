#include "simulation/base/text.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <cmath>
#include <numeric>

namespace fedprint
{
namespace
{

std::atomic<Text::Translator> installedTranslator{nullptr};

std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string Text::tr(const char* source)
{
    const Translator translator = installedTranslator;
    return translator ? translator(source) : source;
}

void Text::install(Translator translator)
{
    installedTranslator = translator;
}

std::string numberText(double value)
{
    std::array<char, 64> digits{};
    const double size = std::abs(value);
    const bool plain = size == 0 || (size >= 1e-4 && size < 1e16);
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       plain ? std::chars_format::fixed : std::chars_format::general);
    return {digits.data(), written.ptr};
}

std::optional<double> parseNumber(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return result;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator)
{
    std::vector<std::string> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.emplace_back(text);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

std::vector<std::string> nearest(std::string_view text, const std::vector<std::string>& candidates, std::size_t most)
{
    const std::string wanted = lowered(text.substr(0, 200));
    const std::size_t furthest = std::max<std::size_t>(2, wanted.size() / 3);
    std::vector<std::pair<std::size_t, std::string>> ranked;
    for (const std::string& candidate : candidates) {
        const std::string known = lowered(candidate);
        const std::size_t distance = editDistance(wanted, known);
        if (distance <= furthest || (wanted.size() >= 3 && known.find(wanted) != std::string::npos))
            ranked.emplace_back(distance, candidate);
    }
    std::ranges::sort(ranked);
    std::vector<std::string> names;
    for (std::size_t rank = 0; rank < std::min(most, ranked.size()); ++rank)
        names.push_back(ranked[rank].second);
    return names;
}

std::string fillPlaces(std::string_view pattern, std::initializer_list<std::string> values)
{
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto place = static_cast<std::size_t>(at + 1 < pattern.size() ? pattern[at + 1] - '1' : -1);
        if (pattern[at] == '%' && place < values.size()) {
            text += values.begin()[place];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string_view version()
{
    return FEDPRINT_VERSION;
}

} // namespace fedprint
