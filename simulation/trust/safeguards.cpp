#include "simulation/trust/safeguards.h"

#include "simulation/trust/formulas.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <set>

namespace fedprint
{
namespace
{

using Letters = std::u32string;

/// The runs of letters, in one case. Digits and signs only separate them.
std::vector<Letters> lettersOfWords(std::string_view text)
{
    std::vector<Letters> words(1);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::ptrdiff_t at = 0; at < std::ssize(text);) {
        UChar32 letter = 0;
        U8_NEXT_OR_FFFD(bytes, at, std::ssize(text), letter);
        if (u_isUAlphabetic(letter))
            words.back() += static_cast<char32_t>(u_foldCase(letter, U_FOLD_CASE_DEFAULT));
        else if (!words.back().empty())
            words.emplace_back();
    }
    std::erase(words, Letters());
    return words;
}

bool saysNothing(const Letters& word)
{
    static const std::set<Letters> stock{
        U"na",    U"tbd",     U"tba",     U"tbc",   U"todo",        U"to",     U"do",         U"be",
        U"done",  U"later",   U"unknown", U"test",  U"testing",     U"text",   U"here",       U"dummy",
        U"foo",   U"bar",     U"baz",     U"blah",  U"placeholder", U"filler", U"determined", U"see",
        U"above", U"below",   U"same",    U"as",    U"ditto",       U"yes",    U"no",         U"ok",
        U"not",   U"nothing", U"null",    U"stuff", U"something",   U"etc",    U"applicable", U"available"};
    constexpr std::array<std::u32string_view, 5> keyRows{U"qwertyuiop", U"qwertzuiop", U"asdfghjkl", U"zxcvbnm",
                                                         U"abcdefghijklmnopqrstuvwxyz"};
    if (u_hasBinaryProperty(static_cast<UChar32>(word.front()), UCHAR_IDEOGRAPHIC))
        return std::set(word.begin(), word.end()).size() < 2;
    // A word that is a shorter one repeated, such as "asdfasdf", is judged by that one.
    const Letters unit = word.substr(0, (word + word).find(word, 1));
    return unit.size() < 3 || stock.contains(unit) ||
           std::ranges::any_of(keyRows, [&unit](auto row) { return row.find(unit) != row.npos; });
}

} // namespace

double guaranteeStrength(double epsilon, double delta, double clients)
{
    // The margin keeps δ = 1 ÷ clients empty whichever way it was rounded.
    const double exposed = delta * clients;
    if (delta >= emptyDelta || exposed >= 1 - 1e-9)
        return 0;
    return scoreBy(ScoreRule::LogDown, epsilon, {strongEpsilon, emptyEpsilon}) * (1 - exposed);
}

bool outvotesFaults(const TrainingSpec& training, std::int64_t cohort)
{
    const auto share = [cohort](double part) { return part * static_cast<double>(cohort); };
    const auto suspects = static_cast<std::int64_t>(share(training.trimShare) + 1e-9);
    const std::int64_t outvoted = training.strategy == Strategy::Median        ? (cohort - 1) / 2
                                  : training.strategy == Strategy::TrimmedMean ? suspects
                                  : training.strategy == Strategy::Krum        ? std::min(suspects, (cohort - 3) / 2)
                                                                               : 0;
    return outvoted >= 1 && static_cast<double>(outvoted) >= share(training.faultyShare) - 1e-9;
}

bool isFiller(std::string_view text, const std::vector<std::string_view>& others)
{
    // The start is enough to judge by, and every case of a sweep passes through here.
    constexpr std::size_t bytesRead = 300;
    const std::vector<Letters> words = lettersOfWords(text.substr(0, bytesRead));
    if (std::ranges::all_of(words, saysNothing) || words.front() == U"lorem")
        return true;
    if (words.size() > 1 && std::ranges::count(words, words.front()) == std::ssize(words))
        return true;
    return std::ranges::any_of(others,
                               [&words](auto other) { return lettersOfWords(other.substr(0, bytesRead)) == words; });
}

} // namespace fedprint
