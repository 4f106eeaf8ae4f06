#include "simulation/base/user_text.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace fedprint
{
namespace
{

constexpr UChar32 isolateStart = 0x2068; // The isolated text takes the direction of its first letter.
constexpr UChar32 isolateEnd = 0x2069;

bool opensIsolate(UChar32 character)
{
    return character >= 0x2066 && character <= isolateStart;
}

bool canReorderText(UChar32 character)
{
    const UCharDirection direction = u_charDirection(character);
    return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC || direction == U_ARABIC_NUMBER ||
           u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0;
}

/// Calls `write(character, output)` for each code point, and returns the output. Bytes that are not UTF-8 are read as
/// U+FFFD. Printable ASCII, which no caller changes, is returned at once.
template <typename Write>
std::string rewritten(std::string_view text, const Write& write)
{
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
        return std::string(text);
    const auto input = icu::UnicodeString::fromUTF8(text);
    icu::UnicodeString output;
    for (std::int32_t at = 0; at < input.length(); at = input.moveIndex32(at, 1))
        write(input.char32At(at), output);
    std::string bytes;
    output.toUTF8String(bytes);
    return bytes;
}

} // namespace

std::string isolated(std::string_view name)
{
    bool needed = false;
    int open = 0; // The name's own isolates are balanced here, or they would end ours early or leave it open.
    const std::string balanced = rewritten(name, [&](UChar32 character, icu::UnicodeString& output) {
        needed = needed || canReorderText(character);
        if (character == isolateEnd && open == 0)
            return;
        open += opensIsolate(character) ? 1 : character == isolateEnd ? -1 : 0;
        // A new paragraph would end every isolate.
        output.append(u_charDirection(character) == U_BLOCK_SEPARATOR ? ' ' : character);
    });
    if (!needed)
        return std::string(name);
    icu::UnicodeString wrapped = icu::UnicodeString(isolateStart) + icu::UnicodeString::fromUTF8(balanced);
    for (; open >= 0; --open)
        wrapped.append(isolateEnd);
    std::string text;
    wrapped.toUTF8String(text);
    return text;
}

std::string withoutIsolates(std::string_view text)
{
    return rewritten(text, [](UChar32 character, icu::UnicodeString& output) {
        if (!opensIsolate(character) && character != isolateEnd)
            output.append(character);
    });
}

std::string withoutControls(std::string_view text, std::string_view kept)
{
    return rewritten(text, [kept](UChar32 character, icu::UnicodeString& output) {
        const bool forbidden = (U_GET_GC_MASK(character) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 ||
                               U_IS_UNICODE_NONCHAR(character);
        const bool wanted = character < 0x80 && kept.find(static_cast<char>(character)) != std::string_view::npos;
        output.append(forbidden && !wanted ? ' ' : character);
    });
}

} // namespace fedprint
