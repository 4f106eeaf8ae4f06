#include "simulation/data/readers/text_tokens.h"

#include "simulation/base/text.h"

#include <zlib.h>

namespace fedprint
{

std::int32_t characterToken(char character)
{
    const std::size_t place = leafCharacters.find(character);
    return static_cast<std::int32_t>(place == std::string_view::npos ? leafCharacters.find(' ') : place);
}

void tokeniseCharacters(std::string_view text, std::span<float> row)
{
    const std::size_t count = std::min(text.size(), row.size());
    std::ranges::transform(text.substr(text.size() - count), row.last(count).begin(), characterToken);
}

void tokeniseWords(std::string_view text, std::int64_t vocabulary, std::span<float> row)
{
    std::string plain = lowered(text);
    const auto separates = [](unsigned char byte) { return byte < 0x80 && !std::isalnum(byte) && byte != '\''; };
    std::ranges::replace_if(plain, separates, ' ');
    auto token = row.begin();
    for (const std::string& word : split(plain, ' '))
        if (!word.empty() && token != row.end())
            *token++ = static_cast<float>(1 + crc32_z(0, reinterpret_cast<const Bytef*>(word.data()), word.size()) %
                                                  static_cast<std::uint64_t>(vocabulary - 1));
}

} // namespace fedprint
