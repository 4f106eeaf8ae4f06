#include "simulation/data/readers/image.h"

#include "simulation/base/text.h"
#include "simulation/data/readers/image_codecs.h"

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <libexif/exif-data.h>
#include <png.h>
#include <webp/decode.h>

// jerror.h needs jpeglib.h before it.
#include <jpeglib.h>

#include <jerror.h>

namespace fedprint
{
namespace
{

int exifOrientation(const EncodedImage& file)
{
    const std::string_view head = std::string_view(file.bytes).substr(0, 1 << 18);
    const std::size_t start = head.find(std::string_view("Exif\0\0", 6));
    if (start == std::string_view::npos)
        return 1;
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(file.data() + start, static_cast<unsigned>(head.size() - start)), exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
        return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return 1;
}

/// libjpeg reports a fault by a long jump, so the functions that call it hold nothing that needs destroying.
class JpegDecoder
{
public:
    JpegDecoder()
    {
        m_jpeg.err = jpeg_std_error(&m_errors);
        m_jpeg.client_data = this;
        m_errors.error_exit = leave;
        m_errors.emit_message = [](j_common_ptr jpeg, int) {
            const int code = jpeg->err->msg_code;
            if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                code == JWRN_MUST_RESYNC)
                leave(jpeg);
        };
        jpeg_create_decompress(&m_jpeg);
    }
    ~JpegDecoder() { jpeg_destroy_decompress(&m_jpeg); }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;

    DecodedImage decode(const EncodedImage& file, std::int64_t side, const std::stop_token& stop)
    {
        if (setjmp(m_exit) != 0) // NOLINT(cert-err52-cpp)
            refuseDamaged(file.name, m_message.data());
        readPixels(file, side, stop);
        if (m_jpeg.out_color_space == JCS_CMYK)
            convertCmykToRgb();
        return std::move(m_image);
    }

private:
    [[noreturn]] static void leave(j_common_ptr jpeg)
    {
        auto& decoder = *static_cast<JpegDecoder*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, decoder.m_message.data());
        std::longjmp(decoder.m_exit, 1);
    }

    void readPixels(const EncodedImage& file, std::int64_t side, const std::stop_token& stop)
    {
        jpeg_mem_src(&m_jpeg, file.data(), file.bytes.size());
        jpeg_read_header(&m_jpeg, TRUE);
        file.checkSize(m_jpeg.image_width, m_jpeg.image_height);
        m_jpeg.out_color_space = m_jpeg.num_components == 4 ? JCS_CMYK : JCS_RGB;
        m_jpeg.scale_num = 1;
        m_jpeg.scale_denom = 1;
        const std::int64_t shorter = std::min(m_jpeg.image_width, m_jpeg.image_height);
        while (m_jpeg.scale_denom < 8 && shorter / (2 * m_jpeg.scale_denom) >= side)
            m_jpeg.scale_denom *= 2;
        jpeg_start_decompress(&m_jpeg);
        m_image.width = m_jpeg.output_width;
        m_image.height = m_jpeg.output_height;
        m_image.ownSide = std::max(m_jpeg.image_width, m_jpeg.image_height);
        const std::int64_t rowBytes = m_image.width * m_jpeg.output_components;
        m_image.pixels.resize(rowBytes * m_image.height);
        while (m_jpeg.output_scanline < m_jpeg.output_height) {
            checkStop(stop);
            JSAMPROW row = m_image.pixels.data() + rowBytes * m_jpeg.output_scanline;
            jpeg_read_scanlines(&m_jpeg, &row, 1);
        }
    }

    /// Adobe's programs, which write nearly all such files, store the CMYK values inverted.
    void convertCmykToRgb()
    {
        const int inverted = m_jpeg.saw_Adobe_marker ? 0 : 255;
        std::uint8_t* pixels = m_image.pixels.data();
        for (std::int64_t pixel = 0; pixel < m_image.width * m_image.height; ++pixel) {
            const int light = pixels[4 * pixel + 3] ^ inverted;
            for (int channel = 0; channel < 3; ++channel)
                pixels[3 * pixel + channel] =
                    static_cast<std::uint8_t>((pixels[4 * pixel + channel] ^ inverted) * light / 255);
        }
        m_image.pixels.resize(m_image.width * m_image.height * 3);
    }

    jpeg_decompress_struct m_jpeg{};
    jpeg_error_mgr m_errors{};
    std::jmp_buf m_exit{};
    std::array<char, JMSG_LENGTH_MAX> m_message{};
    DecodedImage m_image;
};

DecodedImage decodePng(const EncodedImage& file, const std::optional<ValueRange>& stretch)
{
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> closer(&png, png_image_free);
    if (!png_image_begin_read_from_memory(&png, file.data(), file.bytes.size()))
        refuseDamaged(file.name, png.message);
    if ((png.format & PNG_FORMAT_FLAG_LINEAR) != 0 && (png.format & PNG_FORMAT_FLAG_ALPHA) == 0) {
        file.checkSize(png.width, png.height);
        const std::int64_t channels = PNG_IMAGE_SAMPLE_CHANNELS(png.format);
        std::vector<std::uint16_t> values(static_cast<std::size_t>(channels) * png.width * png.height);
        // Told that 16 bits are linear, libpng gives them as stored unless the file states a gamma.
        if (!png_image_finish_read(&png, nullptr, values.data(), 0, nullptr))
            refuseDamaged(file.name, png.message);
        return inEightBits({{values.begin(), values.end()}, png.width, png.height, channels}, stretch);
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    DecodedImage image = file.withAlpha(png.width, png.height);
    if (!png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr))
        refuseDamaged(file.name, png.message);
    return laidOnWhite(std::move(image));
}

DecodedImage decodeWebp(const EncodedImage& file)
{
    int width = 0;
    int height = 0;
    if (WebPGetInfo(file.data(), file.bytes.size(), &width, &height)) {
        DecodedImage image = file.withAlpha(width, height);
        if (WebPDecodeRGBAInto(file.data(), file.bytes.size(), image.pixels.data(), image.pixels.size(), 4 * width))
            return laidOnWhite(std::move(image));
    }
    refuseDamaged(file.name, Text::tr("its pixels cannot all be read"));
}

} // namespace

bool isImageName(const std::string& lowerName)
{
    constexpr std::array endings{".jpg", ".jpeg", ".jfif", ".png", ".ppm", ".pgm", ".bmp", ".tif", ".tiff", ".webp"};
    return std::ranges::any_of(endings, [&](const char* ending) { return lowerName.ends_with(ending); });
}

DecodedImage decodeImage(const std::string& bytes, const std::string& name, std::int64_t side,
                         const std::stop_token& stop, const std::optional<ValueRange>& stretch)
{
    const EncodedImage file{bytes, name};
    if (bytes.starts_with("\xFF\xD8"))
        return upright(JpegDecoder().decode(file, side, stop), exifOrientation(file));
    if (bytes.starts_with("\x89PNG"))
        return decodePng(file, stretch);
    if (bytes.starts_with("RIFF"))
        return decodeWebp(file);
    if (bytes.starts_with("II") || bytes.starts_with("MM"))
        return decodeTiff(file, stretch);
    if (bytes.starts_with("BM"))
        return decodeBmp(file);
    if (bytes.starts_with("P5") || bytes.starts_with("P6"))
        return decodePnm(file);
    refuseDamaged(name, Text::tr("it is not a JPEG, PNG, BMP, TIFF, WebP, or binary PPM or PGM image"));
}

} // namespace fedprint
