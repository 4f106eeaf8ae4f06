#pragma once

#include <cstdint>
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

/// RGB, upright, with anything transparent laid on white.
struct DecodedImage {
    std::vector<std::uint8_t> pixels;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::int64_t ownSide = 0; ///< The longer side as stored.

    ImageView view() const { return {pixels.data(), width, height, 3}; }
};

/// Whether a name, in lower case, has the ending of an image file.
bool isImageName(const std::string& lowerName);

/// The content decides the format, whatever the name. A JPEG may be decoded smaller, though with no side below `side`.
DecodedImage decodeImage(const std::string& bytes, const std::string& name, std::int64_t side,
                         const std::stop_token& stop);

/// Writes the largest central square of the image to `square`, resized to `side`.
void fitToSquare(const ImageView& image, std::int64_t side, std::uint8_t* square);

} // namespace fedprint
