#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

namespace fedprint
{

/// One round of secure aggregation (Bonawitz et al., 2017). Neighbours on a ring share a mask, which one adds and the
/// other subtracts, so that only the sum over the cohort can be read. The arithmetic is the protocol's; the key
/// exchange is not run, and masks come from the scenario's seed, so this protects nothing outside a simulation.
class SecureSum
{
public:
    /// Values are 32-bit fixed-point numbers of this resolution, and so stay within ±512.
    static constexpr double Resolution = 1.0 / (1 << 22);

    SecureSum(std::int64_t seed, std::int64_t round, std::size_t cohort, std::size_t length);

    /// What a member of the cohort sends in place of weight × values. Any thread may call it. Throws Cancelled.
    std::vector<std::uint64_t> masked(std::size_t member, std::span<const float> values, double weight,
                                      const std::stop_token& stop = {}) const;

    void add(std::size_t member, std::span<const std::uint64_t> masked);

    /// The sum of what arrived, once the masks shared with absent members are taken off. Call it once.
    std::vector<double> reveal(const std::stop_token& stop = {});

private:
    std::vector<std::size_t> neighboursOf(std::size_t member) const;
    void applyMask(std::span<std::uint64_t> values, std::size_t member, std::size_t neighbour,
                   const std::stop_token& stop) const;

    std::int64_t m_seed;
    std::int64_t m_round;
    std::uint64_t m_ringMask; ///< The ring has 32 bits, and those that a sum over the cohort can carry into.
    std::vector<bool> m_arrived;
    std::vector<std::uint64_t> m_sum;
};

} // namespace fedprint
