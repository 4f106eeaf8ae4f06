#include "models/catalogue/hardware_names.h"

#include "simulation/base/text.h"

#include <algorithm>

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

} // namespace

HardwareKey::HardwareKey(std::string_view name)
{
    std::vector<std::string> words = brandWords(name);
    if (words.size() > 2 && words[1] == "gen" && isAsciiDigit(words[0].front()))
        words.erase(words.begin(), words.begin() + 2);
    while (words.size() > 1 && isAmong(words.back(), {"processor", "cpu", "apu", "0"}))
        words.pop_back();
    if (words.size() > 3 && words.back() == "core" && isCoreCount(words[words.size() - 2]))
        words.resize(words.size() - 2);

    for (const std::string& word : words) {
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
    std::vector<std::string> models;
    models.reserve(names.size());
    for (const std::string& known : names)
        models.push_back(HardwareKey(known).model);

    std::vector<std::string> near;
    for (const std::string& model : nearest(HardwareKey(name).model, models, most)) {
        const std::string& known = names[static_cast<std::size_t>(std::ranges::find(models, model) - models.begin())];
        if (std::ranges::find(near, known) == near.end())
            near.push_back(known);
    }
    return near;
}

} // namespace fedprint
