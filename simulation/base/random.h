#pragma once

#include <cstdint>
#include <random>

namespace fedprint
{

/// What a stream of draws is for. Append only: the numbers are part of every seeded result.
enum class Purpose : std::uint32_t {
    Weights,
    Split,
    Subset,
    Partition,
    PublicSet,
    Overlap,
    Selection,
    Batches,
    Dropout,
    Groups,
    Faults,
    Noise,
    Masks,
    ClientTests,
    Probes,
    MonteCarlo,
    Search,
    RandomLayers,
};

using Rng = std::mt19937_64;

/// An independent stream, so that no draw depends on which thread runs first.
inline Rng streamFor(std::int64_t seed, Purpose purpose, std::int64_t round = 0, std::int64_t client = 0)
{
    const auto low = [](std::int64_t value) { return static_cast<std::uint32_t>(value); };
    const auto high = [](std::int64_t value) { return static_cast<std::uint32_t>(value >> 32); };
    std::seed_seq words{low(seed),  high(seed),  static_cast<std::uint32_t>(purpose),
                        low(round), low(client), high(client)};
    return Rng(words);
}

} // namespace fedprint
