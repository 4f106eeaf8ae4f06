#pragma once

// For the sources that are compiled once for each instruction set. Everything but their tables has internal linkage and
// calls no library template, so that no code for one set can stand in for another's.
#include "simulation/kernels/operators.h"

#ifndef FEDPRINT_SET
#define FEDPRINT_SET portable
#endif
#define FEDPRINT_JOIN(set, name) set##name
#define FEDPRINT_TABLE_OF(set, name) FEDPRINT_JOIN(set, name)
#define FEDPRINT_TABLE(name) FEDPRINT_TABLE_OF(FEDPRINT_SET, name)

// Tiles stay in registers only when their loops are unrolled in full.
#define FEDPRINT_UNROLL _Pragma("GCC unroll 32")

namespace fedprint::kernels
{
namespace
{

#if defined(__AVX512F__) && defined(__AVX512VL__)
constexpr int Lanes = 16;
constexpr bool ManyRegisters = true;
#elif defined(__AVX2__)
constexpr int Lanes = 8;
constexpr bool ManyRegisters = false;
#elif defined(__aarch64__)
constexpr int Lanes = 4;
constexpr bool ManyRegisters = true;
#else
constexpr int Lanes = 4;
constexpr bool ManyRegisters = false;
#endif

template <int Width>
struct VectorTypes {
    typedef float Floats __attribute__((vector_size(Width * sizeof(float))));
    typedef std::int32_t Ints __attribute__((vector_size(Width * sizeof(float))));
};
template <int Width>
using Floats = typename VectorTypes<Width>::Floats;
template <int Width>
using Ints = typename VectorTypes<Width>::Ints;

template <int Width>
[[gnu::always_inline]] inline Floats<Width> loadVector(const float* from)
{
    Floats<Width> vector;
    __builtin_memcpy(&vector, from, sizeof vector);
    return vector;
}

template <typename Scalar, typename Vector>
[[gnu::always_inline]] inline void storeVector(Scalar* to, Vector vector)
{
    __builtin_memcpy(to, &vector, sizeof vector);
}

/// Adds up the lanes of `vector` in groups, leaving four.
template <int Width>
[[gnu::always_inline]] inline Floats<4> foldToFour(Floats<Width> vector)
{
    if constexpr (Width == 16)
        return foldToFour<8>(__builtin_shufflevector(vector, vector, 0, 1, 2, 3, 4, 5, 6, 7) +
                             __builtin_shufflevector(vector, vector, 8, 9, 10, 11, 12, 13, 14, 15));
    else if constexpr (Width == 8)
        return __builtin_shufflevector(vector, vector, 0, 1, 2, 3) +
               __builtin_shufflevector(vector, vector, 4, 5, 6, 7);
    else
        return vector;
}

[[gnu::always_inline]] inline Floats<4> addPairs(Floats<4> first, Floats<4> second)
{
    return __builtin_shufflevector(first, second, 0, 2, 4, 6) + __builtin_shufflevector(first, second, 1, 3, 5, 7);
}

constexpr Index smallerOf(Index first, Index second)
{
    return first < second ? first : second;
}

using Wide = Floats<Lanes>;

[[gnu::always_inline]] inline Wide loadWide(const float* from)
{
    return loadVector<Lanes>(from);
}

[[gnu::always_inline]] inline Wide splat(float value)
{
    return value - Wide{};
}

[[gnu::always_inline]] inline void storeOrAdd(float* to, Wide value, bool add)
{
    storeVector(to, add ? value + loadWide(to) : value);
}

} // namespace
} // namespace fedprint::kernels
