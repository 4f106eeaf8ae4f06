#include "simulation/base/words.h"

#include <algorithm>

namespace fedprint
{
namespace
{

enum class Letter { Break, Lower, Upper, Digit };

Letter letterClass(char letter)
{
    if (letter >= '0' && letter <= '9')
        return Letter::Digit;
    if (letter >= 'A' && letter <= 'Z')
        return Letter::Upper;
    return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80 ? Letter::Lower
                                                                                          : Letter::Break;
}

} // namespace

Words::Words(std::string_view name)
{
    Letter previous = Letter::Break;
    for (const char letter : name) {
        const Letter current = letterClass(letter);
        if (current != Letter::Break) {
            if (current != previous && !(previous == Letter::Upper && current == Letter::Lower))
                m_words.emplace_back();
            m_compact += current == Letter::Upper ? static_cast<char>(letter - 'A' + 'a') : letter;
            m_words.back() += m_compact.back();
        }
        previous = current;
    }
}

bool Words::has(std::initializer_list<std::string_view> any) const
{
    return std::ranges::find_first_of(m_words, any, std::equal_to<>()) != m_words.end();
}

bool Words::contains(std::initializer_list<std::string_view> any) const
{
    return std::ranges::any_of(any, [&](std::string_view part) { return m_compact.find(part) != std::string::npos; });
}

bool Words::is(std::initializer_list<std::string_view> any) const
{
    return std::ranges::find(any, std::string_view(m_compact)) != any.end();
}

} // namespace fedprint
