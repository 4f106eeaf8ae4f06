#include "simulation/carbon/groups.h"

#include "simulation/base/name_key.h"
#include "simulation/scenario/scenario.h"
#include "simulation/trace/trace.h"

#include <numeric>
#include <unordered_map>

namespace fedprint
{

GroupAssignment::GroupAssignment(const std::vector<double>& shares, std::int64_t clients, std::int64_t seed)
    : m_counts(std::max<std::size_t>(shares.size(), 1)),
      m_clients(static_cast<std::uint64_t>(std::max<std::int64_t>(clients, 1)))
{
    auto left = static_cast<std::int64_t>(m_clients);
    if (m_counts.size() == 1) {
        m_counts.front() = left;
        return;
    }

    struct Claim {
        std::int64_t remainder; ///< In billionths, so that rounding error does not decide a tie.
        std::uint64_t lot;
        std::size_t group;

        auto operator<=>(const Claim&) const = default;
    };
    const auto key = static_cast<std::uint64_t>(seed);
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::vector<Claim> claims;
    claims.reserve(shares.size());
    for (std::size_t group = 0; group < shares.size(); ++group) {
        const double fraction = total > 0 ? shares[group] / total : 1.0 / static_cast<double>(shares.size());
        const double quota = fraction * static_cast<double>(m_clients);
        m_counts[group] = std::min(left, static_cast<std::int64_t>(quota));
        left -= m_counts[group];
        claims.push_back({std::llround((quota - std::floor(quota)) * 1e9), mixedBits(key, group + 2), group});
    }
    std::sort(claims.rbegin(), claims.rend());
    for (std::size_t rank = 0; left > 0; ++rank, --left)
        ++m_counts[claims[rank % claims.size()].group];

    m_offset = mixedBits(key, 0) % m_clients;
    m_stride = 1 + mixedBits(key, 1) % std::min<std::uint64_t>(m_clients, 1ULL << 30);
    while (std::gcd(m_stride, m_clients) != 1)
        ++m_stride;
}

GroupAssignment::GroupAssignment(const std::vector<double>& shares, std::int64_t clients, std::int64_t seed,
                                 const NameMatches& matches)
    : GroupAssignment(shares, clients, seed)
{
    const auto unmatched = clients - std::ssize(matches) + std::ranges::count(matches, std::optional<std::size_t>());
    if (unmatched == clients || std::ssize(matches) > clients)
        return;
    std::vector<double> open = shares;
    for (const std::optional<std::size_t>& group : matches) {
        if (group)
            open[*group] = 0;
    }
    const bool anyOpen = std::ranges::any_of(open, [](double share) { return share > 0; });
    const GroupAssignment others(anyOpen ? open : shares, unmatched, seed);
    std::ranges::fill(m_counts, 0);
    std::int64_t dealt = 0;
    for (std::size_t client = 0; client < m_clients; ++client) {
        const std::optional<std::size_t> own = client < matches.size() ? matches[client] : std::nullopt;
        ++m_counts[m_listed.emplace_back(static_cast<std::uint32_t>(own ? *own : others.groupOf(dealt++)))];
    }
}

GroupAssignment::GroupAssignment(const Scenario& scenario)
    : GroupAssignment(sharesOf(scenario), scenario.training.clients, scenario.training.seed)
{
}

NameMatches matchByName(std::span<const NamedClient> clients, const std::vector<std::string>& groupNames)
{
    std::unordered_map<std::string, std::size_t> exact;
    std::unordered_map<std::string, std::size_t> loose;
    for (std::size_t group = 0; !clients.empty() && group < groupNames.size(); ++group) {
        if (!groupNames[group].empty()) {
            exact.emplace(groupNames[group], group);
            loose.emplace(nameKey(groupNames[group]), group);
        }
    }
    NameMatches matches(clients.size());
    for (std::size_t client = 0; !exact.empty() && client < clients.size(); ++client) {
        const std::string& name = clients[client].site.empty() ? clients[client].name : clients[client].site;
        if (const auto same = exact.find(name); same != exact.end())
            matches[client] = same->second;
        else if (const auto alike = loose.find(nameKey(name)); alike != loose.end())
            matches[client] = alike->second;
    }
    return matches;
}

std::vector<double> sharesOf(const Scenario& scenario)
{
    std::vector<double> shares;
    shares.reserve(scenario.deployment.clients.size());
    for (const Site& site : scenario.deployment.clients)
        shares.push_back(site.share);
    return shares;
}

} // namespace fedprint
