#include "simulation/data/readers/image_codecs.h"

#include <cmath>
#include <cstring>

namespace fedprint
{

DecodedImage inEightBits(const DeepImage& deep, const std::optional<ValueRange>& stretch)
{
    DecodedImage image{std::vector<std::uint8_t>(deep.width * deep.height * 3), deep.width, deep.height,
                       std::max(deep.width, deep.height)};
    const ValueRange range = stretch.value_or(ValueRange());
    const double step = range.high > range.low ? 256 / (range.high - range.low) : 0;
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        const double level = (deep.values[deep.channels == 3 ? at : at / 3] - range.low) * step;
        image.pixels[at] = level > 0 ? static_cast<std::uint8_t>(std::min(level, 255.0)) : 0;
    }

    // A few dead or hot pixels must not decide the range.
    std::vector<float> finite;
    std::ranges::copy_if(deep.values, std::back_inserter(finite), [](float value) { return std::isfinite(value); });
    if (!finite.empty()) {
        const auto ranked = [&finite](std::size_t rank) {
            std::ranges::nth_element(finite, finite.begin() + static_cast<std::ptrdiff_t>(rank));
            return finite[rank];
        };
        const std::size_t outliers = finite.size() / 1000;
        image.values = ValueRange{ranked(outliers), ranked(finite.size() - 1 - outliers)};
    }
    return image;
}

DecodedImage laidOnWhite(DecodedImage image, bool premultiplied)
{
    std::uint8_t* pixels = image.pixels.data();
    for (std::int64_t pixel = 0; pixel < image.width * image.height; ++pixel) {
        const int alpha = pixels[4 * pixel + 3];
        for (int channel = 0; channel < 3; ++channel) {
            const int colour = pixels[4 * pixel + channel];
            const int covered = premultiplied ? colour : (colour * alpha + 127) / 255;
            pixels[3 * pixel + channel] = static_cast<std::uint8_t>(std::min(255, covered + 255 - alpha));
        }
    }
    image.pixels.resize(image.width * image.height * 3);
    return image;
}

DecodedImage upright(DecodedImage image, int orientation)
{
    if (orientation < 2 || orientation > 8)
        return image;
    const bool swapped = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    DecodedImage turned = image;
    if (swapped)
        std::swap(turned.width, turned.height);
    for (std::int64_t y = 0; y < turned.height; ++y) {
        for (std::int64_t x = 0; x < turned.width; ++x) {
            const std::int64_t across = swapped ? y : x;
            const std::int64_t down = swapped ? x : y;
            const std::int64_t source = (fromBottom ? image.height - 1 - down : down) * image.width +
                                        (fromRight ? image.width - 1 - across : across);
            std::memcpy(&turned.pixels[3 * (y * turned.width + x)], &image.pixels[3 * source], 3);
        }
    }
    return turned;
}

} // namespace fedprint
