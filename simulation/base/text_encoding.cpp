#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <span>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace fedprint
{
namespace
{

/// The form of Unicode that ICU finds the bytes to be in, or else Windows-1252. ICU's other guesses are passed
/// over: they go by letter frequencies, and so misread tables of names and numbers.
const char* encodingOf(std::string_view bytes, UErrorCode& status)
{
    constexpr int DoubtfulConfidence = 25; // ICU gives up to this for plain ASCII and for broken UTF-8.
    // The detector is slow and ASCII tells it nothing, so it gets a sample from where the ASCII ends.
    const auto asciiEnd = std::ranges::find_if(bytes, [](unsigned char byte) { return byte == 0 || byte > 0x7F; });
    bytes = bytes.substr((asciiEnd - bytes.begin()) / sizeof(char32_t) * sizeof(char32_t), 1 << 16);
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    if (U_FAILURE(status))
        throw std::bad_alloc();
    std::int32_t count = 0;
    UErrorCode noMatch = U_ZERO_ERROR;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &noMatch);
    for (const UCharsetMatch* match : std::span(matches, count))
        if (const char* name = ucsdet_getName(match, &status);
            std::string_view(name).starts_with("UTF") && ucsdet_getConfidence(match, &status) > DoubtfulConfidence)
            return name;
    return "windows-1252";
}

std::string asUtf8(std::string_view bytes)
{
    if (bytes.empty())
        return {};
    UErrorCode status = U_ZERO_ERROR;
    const char* encoding = encodingOf(bytes, status);
    const auto size = [](std::string_view text) { return static_cast<std::int32_t>(text.size()); };
    for (std::int32_t mark = 0; ucnv_detectUnicodeSignature(bytes.data(), size(bytes), &mark, &status);)
        bytes.remove_prefix(mark);
    std::string text(bytes.size(), '\0');
    // When the text does not fit, ICU returns the size that it needs.
    do {
        status = U_ZERO_ERROR;
        text.resize(ucnv_convert("UTF-8", encoding, text.data(), size(text), bytes.data(), size(bytes), &status));
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    if (U_FAILURE(status))
        throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
    return text;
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

std::string composedText(std::string_view text)
{
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return std::string(text);
    UErrorCode status = U_ZERO_ERROR;
    std::string composed;
    icu::StringByteSink sink(&composed);
    if (const icu::Normalizer2* normaliser = icu::Normalizer2::getNFCInstance(status))
        normaliser->normalizeUTF8(0, text, sink, nullptr, status);
    if (U_FAILURE(status))
        throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
    return composed;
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
