#pragma once

#include "simulation/base/text.h"
#include "simulation/data/readers/file_set.h"
#include "simulation/data/readers/image.h"

#include <algorithm>

// What the decoders of the image formats share.
namespace fedprint
{

inline constexpr double MostImagePixels = 250e6;

struct EncodedImage {
    const std::string& bytes;
    const std::string& name;

    const std::uint8_t* data() const { return reinterpret_cast<const std::uint8_t*>(bytes.data()); }

    void checkSize(std::int64_t width, std::int64_t height) const
    {
        if (width < 1 || height < 1)
            refuseDamaged(name, Text::tr("it has no pixels"));
        if (static_cast<double>(width) * static_cast<double>(height) > MostImagePixels)
            refuseDataset(fill(Text::tr("%1 has %2 × %3 pixels, more than the limit of %4 megapixels."), name, width,
                               height, MostImagePixels / 1e6));
    }

    /// An empty RGBA image of this size.
    DecodedImage withAlpha(std::int64_t width, std::int64_t height) const
    {
        checkSize(width, height);
        return {std::vector<std::uint8_t>(width * height * 4), width, height, std::max(width, height)};
    }
};

/// Grey or RGB with more than 8 bits, row by row with the channels interleaved.
struct DeepImage {
    std::vector<float> values;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::int64_t channels = 1;
};

DecodedImage inEightBits(const DeepImage& deep, const std::optional<ValueRange>& stretch);

/// Turns RGBA into RGB.
DecodedImage laidOnWhite(DecodedImage image, bool premultiplied = false);

/// Applies an orientation from 1 to 8, as EXIF and TIFF number them.
DecodedImage upright(DecodedImage image, int orientation);

DecodedImage decodeBmp(const EncodedImage& file);
DecodedImage decodePnm(const EncodedImage& file);
DecodedImage decodeTiff(const EncodedImage& file, const std::optional<ValueRange>& stretch);

} // namespace fedprint
