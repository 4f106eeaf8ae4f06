#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fedprint
{

struct NamedClient;
struct Scenario;

/// For each named client, the group of its name, if there is one.
using NameMatches = std::vector<std::optional<std::size_t>>;

/// Letter case, spaces and punctuation do not count, unless they tell two groups apart.
NameMatches matchByName(std::span<const NamedClient> clients, const std::vector<std::string>& groupNames);

/// Which group each client belongs to. Counts follow the shares by largest remainder; the seed breaks ties and
/// scatters the groups over the client numbers. Nothing is stored for each client, so a million cost nothing.
class GroupAssignment
{
public:
    /// Shares are relative; if none is positive they count as equal.
    GroupAssignment(const std::vector<double>& shares, std::int64_t clients, std::int64_t seed);
    /// A client that matches a group is in it. The others are dealt by share among the groups that none matches, or
    /// among all if there are none.
    GroupAssignment(const std::vector<double>& shares, std::int64_t clients, std::int64_t seed,
                    const NameMatches& matches);
    /// The scenario's fleet, `training.clients` and `training.seed`.
    explicit GroupAssignment(const Scenario& scenario);

    /// By group; they sum to the number of clients.
    const std::vector<std::int64_t>& counts() const { return m_counts; }

    std::size_t groupOf(std::int64_t client) const
    {
        if (m_counts.size() == 1)
            return 0;
        if (!m_listed.empty())
            return m_listed[static_cast<std::size_t>(client) % m_listed.size()];
        auto place = static_cast<std::int64_t>((static_cast<std::uint64_t>(client) * m_stride + m_offset) % m_clients);
        std::size_t group = 0;
        while (place >= m_counts[group])
            place -= m_counts[group++];
        return group;
    }

private:
    std::vector<std::int64_t> m_counts;
    std::vector<std::uint32_t> m_listed; ///< Each client's group; empty unless a name matches.
    std::uint64_t m_clients = 1;
    std::uint64_t m_stride = 1; ///< Coprime to m_clients, so that stepping by it visits every place once.
    std::uint64_t m_offset = 0;
};

/// The shares of a scenario's groups, in order.
std::vector<double> sharesOf(const Scenario& scenario);

/// Well-mixed bits from two numbers (SplitMix64), for draws too frequent to seed a stream for.
constexpr std::uint64_t mixedBits(std::uint64_t one, std::uint64_t other)
{
    std::uint64_t bits = one * 0xD1342543DE82EF95ULL + (other + 1) * 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31);
}

} // namespace fedprint
