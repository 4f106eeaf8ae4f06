#include "simulation/data/readers/image.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

// Resizing with a Catmull-Rom filter. The order of each float operation is part of every result on resized images:
// it gives the pixels of stb_image_resize 0.97, which Fedprint 1.0 used.
namespace fedprint
{
namespace
{

float catmullRom(float distance)
{
    const float x = std::abs(distance);
    if (x >= 2)
        return 0;
    return x < 1 ? 1 - x * x * (2.5F - 1.5F * x) : 2 - x * (4 + x * (0.5F * x - 2.5F));
}

struct FilterTap {
    std::int64_t source;
    float weight;
};

/// For each of `to` pixels along a side, what it takes from the `from` old ones. Beyond the edge, the edge repeats.
std::vector<std::vector<FilterTap>> filterTaps(std::int64_t from, std::int64_t to)
{
    const float scale = static_cast<float>(to) / static_cast<float>(from);
    // Shrinking widens the filter, so that every old pixel counts.
    const auto reach = static_cast<std::int64_t>(2 / std::min(scale, 1.0F)) + 2;
    std::vector<std::vector<FilterTap>> all(to);
    for (std::int64_t target = 0; target < to; ++target) {
        const float centre = static_cast<float>(target) + 0.5F;
        const auto nearest = static_cast<std::int64_t>(centre / scale);
        float total = 0;
        for (std::int64_t source = nearest - reach; source <= nearest + reach; ++source) {
            const float old = static_cast<float>(source) + 0.5F;
            const float weight =
                to > from ? catmullRom(centre / scale - old) : catmullRom(centre - old * scale) * scale;
            if (weight != 0)
                all[target].push_back({std::clamp<std::int64_t>(source, 0, from - 1), weight});
            total += weight;
        }
        for (FilterTap& tap : all[target])
            tap.weight *= 1 / total;
    }
    return all;
}

template <int Channels>
void resizeRow(const float* row, const std::vector<std::vector<FilterTap>>& taps, std::int64_t stride, float* resized)
{
    for (const std::vector<FilterTap>& pixel : taps) {
        std::array<float, Channels> sums{};
        for (const FilterTap& tap : pixel)
            for (int channel = 0; channel < Channels; ++channel)
                sums[channel] += row[tap.source * stride + channel] * tap.weight;
        std::ranges::copy(sums, resized);
        resized += stride;
    }
}

} // namespace

void fitToSquare(const ImageView& image, std::int64_t side, std::uint8_t* square)
{
    const std::int64_t channels = image.channels;
    const std::int64_t kept = std::min(image.width, image.height);
    const std::int64_t stride = image.width * channels;
    const std::int64_t length = side * channels;
    const std::uint8_t* corner =
        image.pixels + (image.height - kept) / 2 * stride + (image.width - kept) / 2 * channels;
    if (kept == side) {
        for (std::int64_t row = 0; row < side; ++row)
            std::memcpy(square + row * length, corner + row * stride, length);
        return;
    }

    const auto taps = filterTaps(kept, side);
    std::vector<float> row(kept * channels);
    std::vector<float> narrowed(kept * length);
    for (std::int64_t y = 0; y < kept; ++y) {
        std::transform(corner + y * stride, corner + y * stride + kept * channels, row.begin(),
                       [](std::uint8_t level) { return static_cast<float>(level) / 255; });
        if (channels == 3)
            resizeRow<3>(row.data(), taps, channels, &narrowed[y * length]);
        else
            for (std::int64_t channel = 0; channel < channels; ++channel)
                resizeRow<1>(&row[channel], taps, channels, &narrowed[y * length + channel]);
    }
    std::vector<float> sums(length);
    for (std::int64_t y = 0; y < side; ++y) {
        std::ranges::fill(sums, 0.0F);
        for (const FilterTap& tap : taps[y])
            for (std::int64_t at = 0; at < length; ++at)
                sums[at] += narrowed[tap.source * length + at] * tap.weight;
        std::ranges::transform(sums, square + y * length, [](float sum) {
            return static_cast<std::uint8_t>(std::lround(std::clamp(sum, 0.0F, 1.0F) * 255));
        });
    }
}

} // namespace fedprint
