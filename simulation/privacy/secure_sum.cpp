#include "simulation/privacy/secure_sum.h"

#include "simulation/base/error.h"
#include "simulation/base/random.h"
#include "simulation/trace/model_facts.h"

#include <bit>

namespace fedprint
{

SecureSum::SecureSum(std::int64_t seed, std::int64_t round, std::size_t cohort, std::size_t length)
    : m_seed(seed), m_round(round), m_ringMask((std::uint64_t{std::bit_ceil(cohort)} << 32) - 1), m_arrived(cohort),
      m_sum(length)
{
}

std::vector<std::uint64_t> SecureSum::masked(std::size_t member, std::span<const float> values, double weight,
                                             const std::stop_token& stop) const
{
    constexpr double Largest = std::numeric_limits<std::int32_t>::max();
    std::vector<std::uint64_t> words(values.size());
    std::ranges::transform(values, words.begin(), [&](float value) {
        return static_cast<std::uint64_t>(std::llrint(std::clamp(weight * value / Resolution, -Largest, Largest)));
    });
    for (const std::size_t neighbour : neighboursOf(member))
        applyMask(words, member, neighbour, stop);
    for (std::uint64_t& word : words)
        word &= m_ringMask;
    return words;
}

void SecureSum::add(std::size_t member, std::span<const std::uint64_t> masked)
{
    m_arrived[member] = true;
    std::ranges::transform(m_sum, masked, m_sum.begin(), std::plus());
}

std::vector<double> SecureSum::reveal(const std::stop_token& stop)
{
    for (std::size_t member = 0; member < m_arrived.size(); ++member)
        for (const std::size_t neighbour : neighboursOf(member))
            if (!m_arrived[member] && m_arrived[neighbour])
                applyMask(m_sum, member, neighbour, stop);

    const int spareBits = std::countl_zero(m_ringMask);
    std::vector<double> sum(m_sum.size());
    std::ranges::transform(m_sum, sum.begin(), [spareBits](std::uint64_t word) {
        return Resolution * static_cast<double>(static_cast<std::int64_t>(word << spareBits) >> spareBits);
    });
    return sum;
}

std::vector<std::size_t> SecureSum::neighboursOf(std::size_t member) const
{
    // Alternately ahead and behind. The count is even unless it is everyone, so neighbourhood is mutual.
    const std::size_t cohort = m_arrived.size();
    std::vector<std::size_t> neighbours(static_cast<std::size_t>(maskNeighbours(static_cast<std::int64_t>(cohort))));
    for (std::size_t index = 0; index < neighbours.size(); ++index) {
        const std::size_t distance = index / 2 + 1;
        neighbours[index] = (member + (index % 2 == 0 ? distance : cohort - distance)) % cohort;
    }
    return neighbours;
}

void SecureSum::applyMask(std::span<std::uint64_t> values, std::size_t member, std::size_t neighbour,
                          const std::stop_token& stop) const
{
    checkStop(stop);
    const auto [low, high] = std::minmax(member, neighbour);
    Rng mask = streamFor(m_seed, Purpose::Masks, m_round, static_cast<std::int64_t>(low << 32 | high));
    const std::uint64_t sign = member == low ? 1 : ~std::uint64_t{0};
    for (std::uint64_t& value : values)
        value += sign * mask();
}

} // namespace fedprint
