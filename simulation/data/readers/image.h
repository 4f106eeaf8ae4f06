#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace fedprint
{

/// Pixels row by row, with the channels interleaved.
struct ImageView {
    const std::uint8_t* pixels = nullptr;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::int64_t channels = 1;
};

/// The values that become black and white, in an image with more than 8 bits a channel.
struct ValueRange {
    double low = 0;
    double high = 65536;

    bool fillsSixteenBits() const { return low >= 0 && high <= 65536 && high - low >= 32768; }
};

/// RGB, upright, with anything transparent laid on white.
struct DecodedImage {
    std::vector<std::uint8_t> pixels;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::int64_t ownSide = 0;              ///< The longer side as stored.
    std::optional<ValueRange> values = {}; ///< With more than 8 bits, the range that nearly all its values lie in.

    ImageView view() const { return {pixels.data(), width, height, 3}; }
};

/// Whether a name, in lower case, has the ending of an image file.
bool isImageName(const std::string& lowerName);

/// The content decides the format, whatever the name. A JPEG may be decoded smaller, though with no side below `side`.
/// Deeper values are brought to 8 bits by `stretch`, or else as if they filled 16 bits.
DecodedImage decodeImage(const std::string& bytes, const std::string& name, std::int64_t side,
                         const std::stop_token& stop, const std::optional<ValueRange>& stretch = {});

/// Writes the largest central square of the image to `square`, resized to `side`.
void fitToSquare(const ImageView& image, std::int64_t side, std::uint8_t* square);

} // namespace fedprint
