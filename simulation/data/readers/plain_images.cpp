#include "simulation/data/readers/image_codecs.h"

#include <array>
#include <bit>
#include <charconv>

// The formats that store their pixels uncompressed: BMP, and binary PPM and PGM.
namespace fedprint
{
namespace
{

[[noreturn]] void refusePixels(const EncodedImage& file)
{
    refuseDamaged(file.name, Text::tr("its pixels cannot all be read"));
}

/// A little-endian number of `size` bytes.
std::uint32_t bmpNumber(const EncodedImage& file, std::size_t at, std::size_t size)
{
    if (at + size > file.bytes.size())
        refusePixels(file);
    std::uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | file.data()[at + size];
    return number;
}

/// The bits of `pixel` under `mask`, repeated or cut to make eight.
std::uint8_t maskedLevel(std::uint32_t pixel, std::uint32_t mask)
{
    const int bits = std::popcount(mask);
    std::uint32_t level = (pixel & mask) << std::countl_zero(mask);
    for (int filled = bits; filled < 8; filled *= 2)
        level |= level >> filled;
    return static_cast<std::uint8_t>(level >> 24);
}

/// Where red, green, blue and alpha lie in a pixel of 16 bits or more. Without alpha, its mask is 0.
std::array<std::uint32_t, 4> bmpMasks(const EncodedImage& file, std::uint32_t header, std::uint32_t bits, bool stated)
{
    if (stated)
        return {bmpNumber(file, 54, 4), bmpNumber(file, 58, 4), bmpNumber(file, 62, 4),
                header >= 56 ? bmpNumber(file, 66, 4) : 0};
    if (bits == 16)
        return {0x7C00, 0x3E0, 0x1F, 0};
    return {0xFF0000, 0xFF00, 0xFF, bits == 32 ? 0xFF000000 : 0};
}

/// The next number of a header, after any spaces and comments.
std::int64_t pnmNumber(const EncodedImage& file, std::size_t& at)
{
    const std::string& text = file.bytes;
    while ((at = text.find_first_not_of(" \t\n\v\f\r", at)) < text.size() && text[at] == '#')
        at = text.find_first_of("\n\r", at);
    std::int32_t number = 0;
    const auto read = std::from_chars(text.data() + std::min(at, text.size()), text.data() + text.size(), number);
    if (read.ec != std::errc())
        refusePixels(file);
    at = static_cast<std::size_t>(read.ptr - text.data());
    return number;
}

} // namespace

DecodedImage decodeBmp(const EncodedImage& file)
{
    const std::size_t start = bmpNumber(file, 10, 4);
    const std::uint32_t header = bmpNumber(file, 14, 4);
    const bool os2 = header == 12;
    const auto width = static_cast<std::int32_t>(os2 ? bmpNumber(file, 18, 2) : bmpNumber(file, 18, 4));
    const std::int64_t signedHeight = static_cast<std::int32_t>(os2 ? bmpNumber(file, 20, 2) : bmpNumber(file, 22, 4));
    const std::int64_t height = std::abs(signedHeight);
    const std::uint32_t bits = bmpNumber(file, os2 ? 24 : 28, 2);
    const std::uint32_t compression = os2 ? 0 : bmpNumber(file, 30, 4);
    const bool statesMasks = compression == 3 && (bits == 16 || bits == 32);
    if (compression != 0 && !statesMasks)
        refuseDataset(fill(Text::tr("%1 is a compressed BMP. Save it as PNG."), file.name));
    file.checkSize(width, height);
    const std::size_t rowBits = static_cast<std::size_t>(width) * bits;
    const std::size_t stride = (rowBits + 31) / 32 * 4;
    const auto masks = bmpMasks(file, header, bits, statesMasks);
    if ((bits != 24 && (!std::has_single_bit(bits) || bits > 32)) || !masks[0] || !masks[1] || !masks[2] ||
        start < std::size_t{14} + header || start + stride * (height - 1) + (rowBits + 7) / 8 > file.bytes.size())
        refusePixels(file);

    DecodedImage image = file.withAlpha(width, height);
    std::uint8_t* next = image.pixels.data();
    bool anyAlpha = false;
    for (std::int64_t y = 0; y < height; ++y) {
        // Rows run from the bottom up, unless the height is negative.
        const std::size_t row = start + stride * (signedHeight < 0 ? y : height - 1 - y);
        for (std::size_t bit = 0; bit < rowBits; bit += bits, next += 4) {
            std::uint32_t pixel = bmpNumber(file, row + bit / 8, (bits + 7) / 8);
            if (bits <= 8) {
                const std::size_t index = pixel >> (8 - bits - bit % 8) & ((1U << bits) - 1);
                pixel = bmpNumber(file, 14 + header + index * (os2 ? 3 : 4), 3);
            }
            for (int channel = 0; channel < 4; ++channel)
                next[channel] = masks[channel] ? maskedLevel(pixel, masks[channel]) : 255;
            anyAlpha |= next[3] != 0;
        }
    }
    // Many programs leave the fourth byte at 0, and mean no transparency by it.
    for (std::size_t alpha = 3; !anyAlpha && !statesMasks && alpha < image.pixels.size(); alpha += 4)
        image.pixels[alpha] = 255;
    return laidOnWhite(std::move(image));
}

DecodedImage decodePnm(const EncodedImage& file)
{
    const std::int64_t channels = file.bytes[1] == '6' ? 3 : 1;
    std::size_t at = 2;
    const std::int64_t width = pnmNumber(file, at);
    const std::int64_t height = pnmNumber(file, at);
    if (pnmNumber(file, at) > 255)
        refuseDataset(fill(Text::tr("%1 has 16 bits a channel. Save it as PNG or TIFF."), file.name));
    file.checkSize(width, height);
    const std::size_t start = at + 1;
    if (start + width * height * channels > file.bytes.size())
        refusePixels(file);
    DecodedImage image{std::vector<std::uint8_t>(width * height * 3), width, height, std::max(width, height)};
    for (std::size_t level = 0; level < image.pixels.size(); ++level)
        image.pixels[level] = file.data()[start + (channels == 3 ? level : level / 3)];
    return image;
}

} // namespace fedprint
