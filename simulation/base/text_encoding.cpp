#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace fedprint
{
namespace
{

void appendUtf8(std::string& text, char32_t code)
{
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int extra = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[extra] | (code >> (6 * extra)));
    for (int shift = 6 * (extra - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80 | ((code >> shift) & 0x3F));
}

bool isValidUtf8(std::string_view bytes)
{
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at++]);
        if (lead < 0x80)
            continue;
        const std::size_t extra = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
        if (lead < 0xC2 || lead > 0xF4 || at + extra > bytes.size())
            return false;
        char32_t code = lead & (0x3FU >> extra);
        for (const std::size_t end = at + extra; at < end; ++at) {
            if ((bytes[at] & 0xC0) != 0x80)
                return false;
            code = (code << 6) | (bytes[at] & 0x3F);
        }
        constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
        if (code < smallest[extra] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
            return false;
    }
    return true;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unit = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) << 8 |
               static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
        } else if ((code & 0xF800) == 0xD800) {
            code = 0xFFFD;
        }
        appendUtf8(text, code);
    }
    return text;
}

std::string fromWindows1252(std::string_view bytes)
{
    constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from0x80.size() == 32);
    std::string text;
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        appendUtf8(text, code >= 0x80 && code < 0xA0 ? from0x80[code - 0x80] : code);
    }
    return text;
}

std::string asUtf8(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');

    // Without a mark, UTF-16 shows in the zero half of each Latin letter.
    const std::size_t sample = std::min<std::size_t>(bytes.size(), 2048);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < sample; ++at)
        zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more * 5 > sample && fewer * 10 < more)
        return fromUtf16(bytes, zeros[0] > zeros[1]);

    while (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    return isValidUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace

std::string decodedText(std::string_view bytes)
{
    std::string text = asUtf8(bytes);
    std::size_t length = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool carriageReturn = text[at] == '\r';
        text[length++] = carriageReturn ? '\n' : text[at];
        // Python's csv module writes "\r\r\n" on Windows.
        if (carriageReturn && text.compare(at + 1, 2, "\r\n") == 0)
            at += 2;
        else if (carriageReturn && text[at + 1] == '\n')
            ++at;
    }
    // DOS programs end a file with Ctrl+Z.
    text.resize(length > 0 && text[length - 1] == '\x1A' ? length - 1 : length);
    return text;
}

std::string fileBytes(const std::filesystem::path& file, std::size_t limit)
{
    std::error_code error;
    if (std::filesystem::is_directory(file, error))
        throw InputError(fill(Text::tr("%1 is a folder, not a file."), file.string()));
    std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw InputError(
            fill(std::filesystem::exists(file, error) ? Text::tr("%1 cannot be read.") : Text::tr("%1 does not exist."),
                 file.string()));
    const auto tooLarge = [&] {
        return InputError(fill(Text::tr("%1 is larger than the limit of %2 MB."), file.string(), limit / 1000000));
    };
    if (const auto size = std::filesystem::file_size(file, error); !error && size > limit)
        throw tooLarge();

    std::string bytes;
    std::array<char, 65536> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > limit)
            throw tooLarge();
    }
    if (stream.bad())
        throw InputError(fill(Text::tr("%1 cannot be read."), file.string()));
    return bytes;
}

} // namespace fedprint
