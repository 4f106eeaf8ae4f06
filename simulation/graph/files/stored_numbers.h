#pragma once

#include "simulation/graph/graph.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace fedprint
{

static_assert(std::endian::native == std::endian::little, "tensors are read as they lie in memory");

/// A 16-bit IEEE float. Not every compiler has `_Float16`.
struct HalfFloat {
    std::uint16_t bits;

    operator float() const
    {
        const int exponent = bits >> 10 & 31;
        const int fraction = bits & 1023;
        const float sign = bits >> 15 ? -1.0F : 1.0F;
        if (exponent == 31)
            return fraction == 0 ? sign * INFINITY : NAN;
        // The smallest numbers have no leading 1.
        if (exponent == 0)
            return sign * static_cast<float>(fraction) * 0x1p-24F;
        return sign * std::bit_cast<float>((exponent + 127 - 15) << 23 | fraction << 13);
    }
};

/// A way in which model files store a number.
struct StoredType {
    std::string_view safetensorsName;
    int exportCode; ///< `ScalarType` in torch.export's schema.
    ElementType type;
    std::size_t bytes;
    float (*read)(const char*);
};

template <typename Stored>
Stored storedAt(const char* bytes)
{
    Stored value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <typename Stored>
constexpr StoredType storedAs(std::string_view name, int code, ElementType type)
{
    return {name, code, type, sizeof(Stored), [](const char* at) { return static_cast<float>(storedAt<Stored>(at)); }};
}

inline constexpr std::array storedTypes{
    storedAs<float>("F32", 7, ElementType::Real),
    storedAs<std::int64_t>("I64", 5, ElementType::Whole),
    storedAs<std::uint8_t>("BOOL", 12, ElementType::Flag),
    storedAs<double>("F64", 8, ElementType::Real),
    storedAs<HalfFloat>("F16", 6, ElementType::Real),
    StoredType{"BF16", 13, ElementType::Real, 2,
               [](const char* at) { return std::bit_cast<float>(std::uint32_t{storedAt<std::uint16_t>(at)} << 16); }},
    storedAs<std::uint8_t>("U8", 1, ElementType::Whole),
    storedAs<std::int8_t>("I8", 2, ElementType::Whole),
    storedAs<std::int16_t>("I16", 3, ElementType::Whole),
    storedAs<std::int32_t>("I32", 4, ElementType::Whole),
};

} // namespace fedprint
