#include "models/catalogue/hardware_names.h"

#include "simulation/base/text.h"

#include <algorithm>
#include <functional>

namespace fedprint
{
namespace
{

bool isAsciiDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// Lower-case words, up to the clock speed, the built-in graphics or the board's revision.
std::vector<std::string> brandWords(std::string_view name)
{
    std::string text = lowered(name.substr(0, name.find('@')));
    for (const std::string_view mark : {"(r)", "(tm)", "®", "™", "\u00A0", "–", "‑"}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark))
            text.replace(at, mark.size(), " ");
    }
    for (const std::string_view tail : {" with radeon", " w/ radeon", " rev "})
        text.resize(std::min(text.size(), text.find(tail)));

    std::vector<std::string> words(1);
    for (const char letter : text) {
        if (isAsciiDigit(letter) || (letter >= 'a' && letter <= 'z') || letter == '+' || (letter & 0x80) != 0)
            words.back() += letter;
        else if (!words.back().empty())
            words.emplace_back();
    }
    if (words.back().empty())
        words.pop_back();
    return words;
}

bool isCoreCount(std::string_view word)
{
    return (word.size() <= 3 && std::ranges::all_of(word, isAsciiDigit)) ||
           isAmong(word, {"dual", "triple", "quad", "six", "eight", "twelve", "sixteen"});
}

std::string digitsOf(std::string word)
{
    std::erase_if(word, std::not_fn(isAsciiDigit));
    return word;
}

/// How unlike two models are whatever the order of their words: the pairs of letters that one has and the other
/// lacks, less those that they share.
std::ptrdiff_t pairsApart(std::string_view one, std::string_view other)
{
    std::ptrdiff_t shared = 0;
    for (std::size_t at = 0; at + 1 < one.size(); ++at)
        shared += other.find(one.substr(at, 2)) != std::string_view::npos ? 1 : 0;
    return std::ssize(one) + std::ssize(other) - 3 * shared;
}

} // namespace

HardwareKey::HardwareKey(std::string_view name)
{
    std::vector<std::string> words = brandWords(name);
    if (words.size() > 2 && words[1] == "gen" && isAsciiDigit(words[0].front()))
        words.erase(words.begin(), words.begin() + 2);
    if (words.size() > 2 && words[1] == "x" && isCoreCount(words[0])) // CodeCarbon counts the cards: "8 x".
        words.erase(words.begin(), words.begin() + 2);
    while (words.size() > 1 && isAmong(words.back(), {"processor", "cpu", "apu", "0"}))
        words.pop_back();
    if (words.size() > 3 && words.back() == "core" && isCoreCount(words[words.size() - 2]))
        words.resize(words.size() - 2);

    const bool graphics = std::ranges::any_of(words, [](const std::string& word) {
        return isAmong(word, {"rtx", "gtx"});
    });
    for (std::string& word : words) {
        if (graphics && isAmong(word, {"generation", "with", "design"}))
            continue;
        if (graphics && word == "laptop")
            word = "mobile";
        if (std::ranges::count_if(word, isAsciiDigit) > std::ranges::count_if(number, isAsciiDigit) &&
            !word.ends_with("gb"))
            number = word;
        if (isAmong(word, {"intel", "amd", "nvidia"}))
            vendor = word;
        else if (isAmong(word, {"geforce", "tesla"}))
            vendor = "nvidia";
        else if (word == "radeon")
            vendor = "amd";
        else if (!isAmong(word, {"core", "cpu", "gpu", "processor"}))
            model += word;
    }
}

void HardwareIndex::add(std::string_view name, std::size_t entry)
{
    HardwareKey key(name);
    auto& entries = m_byModel[key.model];
    const auto taken = [&](const auto& other) { return other.first == key.vendor; };
    if (!key.model.empty() && std::ranges::none_of(entries, taken))
        entries.emplace_back(std::move(key.vendor), entry);
}

std::optional<std::size_t> HardwareIndex::find(std::string_view name) const
{
    const HardwareKey key(name);
    const auto found = m_byModel.find(key.model);
    if (found == m_byModel.end())
        return std::nullopt;
    for (const auto& [vendor, entry] : found->second) {
        if (vendor == key.vendor)
            return entry;
    }
    if (key.vendor.empty() && found->second.size() == 1)
        return found->second.front().second;
    return std::nullopt;
}

std::vector<std::string> nearHardwareNames(std::string_view name, const std::vector<std::string>& names,
                                           std::size_t most)
{
    const HardwareKey wanted(name);
    const std::string wantedDigits = digitsOf(wanted.number);
    std::vector<std::string> models;
    models.reserve(names.size());
    std::vector<std::tuple<bool, std::ptrdiff_t, std::size_t>> sameDigits;
    for (const std::string& known : names) {
        const HardwareKey key(known);
        const bool sameMaker = wanted.vendor.empty() || key.vendor == wanted.vendor;
        if (sameMaker && !wantedDigits.empty() && digitsOf(key.number) == wantedDigits &&
            key.number.front() == wanted.number.front())
            sameDigits.emplace_back(key.number != wanted.number, pairsApart(key.model, wanted.model), models.size());
        models.push_back(key.model);
    }
    std::ranges::sort(sameDigits);

    std::vector<std::string> near;
    const auto offer = [&](const std::string& known) {
        if (near.size() < most && std::ranges::find(near, known) == near.end())
            near.push_back(known);
    };
    for (const auto& ranked : sameDigits)
        offer(names[std::get<2>(ranked)]);
    // A name that differs in one digit is a different device, so it is offered only when none has the number.
    if (near.empty()) {
        for (const std::string& model : nearest(wanted.model, models, most))
            offer(names[static_cast<std::size_t>(std::ranges::find(models, model) - models.begin())]);
    }
    return near;
}

} // namespace fedprint
