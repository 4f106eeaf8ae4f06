#include "simulation/data/readers/image_codecs.h"
#include "simulation/graph/files/stored_numbers.h"

#include <array>
#include <cstdio>
#include <map>
#include <memory>
#include <tiffio.h>

namespace fedprint
{
namespace
{

template <typename Stored>
float tiffSample(const char* bytes)
{
    return static_cast<float>(storedAt<Stored>(bytes));
}

/// By sample format and bits.
const std::map<std::pair<int, int>, float (*)(const char*)> tiffSampleReaders{
    {{SAMPLEFORMAT_UINT, 16}, tiffSample<std::uint16_t>}, {{SAMPLEFORMAT_UINT, 32}, tiffSample<std::uint32_t>},
    {{SAMPLEFORMAT_INT, 16}, tiffSample<std::int16_t>},   {{SAMPLEFORMAT_INT, 32}, tiffSample<std::int32_t>},
    {{SAMPLEFORMAT_IEEEFP, 32}, tiffSample<float>},       {{SAMPLEFORMAT_IEEEFP, 64}, tiffSample<double>}};

template <typename Field>
Field tiffField(TIFF* tiff, std::uint32_t tag)
{
    Field value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// Nothing unless it is plain grey or RGB with more than 8 bits, of which libtiff's own conversion keeps the high byte.
std::optional<DeepImage> readDeepTiff(TIFF* tiff, const EncodedImage& file, std::uint32_t width, std::uint32_t height)
{
    const auto field = [tiff](std::uint32_t tag) -> int { return tiffField<std::uint16_t>(tiff, tag); };
    const int channels = field(TIFFTAG_SAMPLESPERPIXEL);
    const int photometric = field(TIFFTAG_PHOTOMETRIC);
    const auto reader = tiffSampleReaders.find({field(TIFFTAG_SAMPLEFORMAT), field(TIFFTAG_BITSPERSAMPLE)});
    const bool grey = channels == 1 && photometric <= PHOTOMETRIC_MINISBLACK;
    if (reader == tiffSampleReaders.end() || !(grey || (channels == 3 && photometric == PHOTOMETRIC_RGB)))
        return std::nullopt;

    // A strip is read as a tile as wide as the image.
    const bool tiled = TIFFIsTiled(tiff) != 0;
    const std::int64_t across = tiled ? tiffField<std::uint32_t>(tiff, TIFFTAG_TILEWIDTH) : width;
    const std::int64_t down = tiled ? tiffField<std::uint32_t>(tiff, TIFFTAG_TILELENGTH)
                                    : std::min(height, tiffField<std::uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP));
    file.checkSize(across, down);
    const int planes = field(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? channels : 1;
    const std::int64_t interleaved = channels / planes;
    const std::int64_t sampleBytes = reader->first.second / 8;
    checkDecodedSize(file.name, static_cast<double>((across * down * sampleBytes + 8LL * width * height) * channels));
    std::vector<char> block(across * down * interleaved * sampleBytes);
    DeepImage deep{std::vector<float>(static_cast<std::size_t>(channels) * width * height), width, height, channels};

    std::uint32_t index = 0;
    const auto readBlock = [&](int plane, std::int64_t top, std::int64_t left) {
        const std::int64_t rows = std::min(down, height - top);
        const tmsize_t read =
            (tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, index++, block.data(), std::ssize(block));
        if (read < rows * across * interleaved * sampleBytes)
            refuseDamaged(file.name, Text::tr("its pixels cannot all be read"));
        for (std::int64_t row = 0; row < rows; ++row) {
            for (std::int64_t at = 0; at < std::min(across, width - left) * interleaved; ++at) {
                const float value = reader->second(&block[(row * across * interleaved + at) * sampleBytes]);
                deep.values[((top + row) * width + left) * channels + at * planes + plane] =
                    photometric == PHOTOMETRIC_MINISWHITE ? 65535 - value : value;
            }
        }
    };
    for (int plane = 0; plane < planes; ++plane) {
        for (std::int64_t top = 0; top < height; top += down) {
            for (std::int64_t left = 0; left < width; left += across)
                readBlock(plane, top, left);
        }
    }
    return deep;
}

} // namespace

DecodedImage decodeTiff(const EncodedImage& file, const std::optional<ValueRange>& stretch)
{
    // Without this, libtiff prints its errors and warnings to standard error.
    [[maybe_unused]] static const std::array replaced{TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr)};
    struct Feed {
        std::string_view bytes;
        toff_t at = 0;
    } feed{file.bytes};
    const auto read = [](thandle_t self, void* buffer, tmsize_t size) -> tmsize_t {
        Feed& from = *static_cast<Feed*>(self);
        const std::size_t given =
            from.at < from.bytes.size() ? from.bytes.copy(static_cast<char*>(buffer), size, from.at) : 0;
        from.at += given;
        return static_cast<tmsize_t>(given);
    };
    const auto seek = [](thandle_t self, toff_t offset, int whence) {
        Feed& from = *static_cast<Feed*>(self);
        return from.at = offset + (whence == SEEK_SET ? 0 : whence == SEEK_CUR ? from.at : from.bytes.size());
    };
    const auto size = [](thandle_t self) -> toff_t { return static_cast<Feed*>(self)->bytes.size(); };
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(
        TIFFClientOpen(
            "", "rm", &feed, read, read, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr),
        TIFFClose);

    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint16_t orientation = ORIENTATION_TOPLEFT;
    if (tiff && TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width) &&
        TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height)) {
        TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
        file.checkSize(width, height);
        if (const std::optional<DeepImage> deep = readDeepTiff(tiff.get(), file, width, height))
            return upright(inEightBits(*deep, stretch), orientation);
        DecodedImage image = file.withAlpha(width, height);
        // Asking for the stored orientation gives the rows as stored: libtiff can mirror them but not turn them.
        if (TIFFReadRGBAImageOriented(tiff.get(), width, height, reinterpret_cast<std::uint32_t*>(image.pixels.data()),
                                      orientation, 1))
            return upright(laidOnWhite(std::move(image), true), orientation);
    }
    refuseDamaged(file.name, Text::tr("its pixels cannot all be read"));
}

} // namespace fedprint
