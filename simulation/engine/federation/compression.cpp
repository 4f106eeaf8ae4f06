#include "simulation/engine/federation/compression.h"

#include "simulation/engine/federation/round.h"
#include "simulation/trace/traffic.h"

#include <bit>
#include <utility>

namespace fedprint
{
namespace
{

/// The nearest IEEE half-precision number, with ties to even. One that is too large becomes the largest.
float nearestHalf(float value)
{
    constexpr float Largest = 65504;
    constexpr float SmallestNormal = 0x1p-14F;
    constexpr float SubnormalStep = 0x1p-24F;
    if (std::abs(value) < SmallestNormal)
        return std::rint(value / SubnormalStep) * SubnormalStep;
    // A float has 13 more bits of mantissa.
    const auto bits = std::bit_cast<std::uint32_t>(std::clamp(value, -Largest, Largest));
    return std::bit_cast<float>((bits + 0xFFFU + ((bits >> 13) & 1U)) & ~0x1FFFU);
}

void roundToBytes(std::span<float> values)
{
    constexpr float Levels = 127;
    for (std::size_t first = 0; first < values.size(); first += valuesPerScale) {
        const auto block = values.subspan(first, std::min(valuesPerScale, values.size() - first));
        float largest = 0;
        for (const float value : block)
            largest = std::max(largest, std::abs(value));
        const float scale = std::max(largest / Levels, std::numeric_limits<float>::min());
        for (float& value : block)
            value = std::rint(value / scale) * scale;
    }
}

/// Returns the other values. Of equally large ones, the first are kept.
std::vector<float> keepLargest(std::span<float> values, std::ptrdiff_t count)
{
    std::vector<float> rest(values.size());
    std::ranges::transform(values, rest.begin(), [](float value) { return std::abs(value); });
    const auto last = rest.begin() + count - 1;
    std::ranges::nth_element(rest, last, std::greater());
    const float least = *last;
    auto ties = std::count(rest.begin(), last + 1, least);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const float size = std::abs(values[index]);
        const bool kept = size > least || (size == least && ties-- > 0);
        rest[index] = kept ? 0 : std::exchange(values[index], 0);
    }
    return rest;
}

} // namespace

SharedValues compressValues(const TrainingSpec& spec, std::span<float> values, const SharedValues& unsent)
{
    if (spec.compression == Compression::None || values.empty())
        return nullptr;
    if (unsent)
        std::ranges::transform(values, *unsent, values.begin(), std::plus());
    if (!allFinite(values))
        return nullptr;
    if (spec.compression == Compression::TopK)
        return shareValues(
            keepLargest(values, static_cast<std::ptrdiff_t>(topKCount(spec, static_cast<double>(values.size())))));
    if (spec.compression == Compression::Int8)
        roundToBytes(values);
    else
        std::ranges::transform(values, values.begin(), nearestHalf);
    return nullptr;
}

} // namespace fedprint
