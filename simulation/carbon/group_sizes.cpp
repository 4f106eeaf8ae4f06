#include "simulation/carbon/group_sizes.h"

namespace fedprint
{
namespace
{

std::vector<double> sharesOfSizes(const std::vector<GroupSize>& sizes)
{
    std::vector<double> shares;
    std::ranges::transform(sizes, std::back_inserter(shares), &GroupSize::share);
    return shares;
}

} // namespace

std::vector<GroupSize> groupSizesOf(const Scenario& scenario)
{
    const TrainingSpec& spec = scenario.training;
    const std::vector<Site>& groups = scenario.deployment.clients;
    if (spec.source == Source::Published || (spec.source == Source::Simulate && spec.partition == Partition::Natural) ||
        std::ranges::none_of(groups, [](const Site& site) { return site.samples.has_value(); }))
        return {};
    std::vector<GroupSize> sizes;
    for (const Site& site : groups)
        sizes.push_back({groups.size() == 1 ? 1 : site.share, site.samples});
    return sizes;
}

SizedFleet::SizedFleet(std::vector<GroupSize> sizes, std::int64_t clients, std::int64_t seed)
    : m_sizes(std::move(sizes)), m_groups(sharesOfSizes(m_sizes), clients, seed), m_others(clients), m_clients(clients)
{
    for (std::size_t group = 0; group < m_sizes.size(); ++group) {
        if (const std::optional<std::int64_t>& samples = m_sizes[group].samples) {
            m_stated += static_cast<double>(*samples) * static_cast<double>(m_groups.counts()[group]);
            m_others -= m_groups.counts()[group];
        }
    }
}

std::vector<double> SizedFleet::heldByGroup(double total) const
{
    const double usual = m_others > 0 ? std::max(0.0, total - m_stated) / static_cast<double>(m_others)
                                      : total / static_cast<double>(m_clients);
    std::vector<double> held;
    for (const GroupSize& size : m_sizes)
        held.push_back(size.samples ? static_cast<double>(*size.samples) : usual);
    return held;
}

void addSizes(const Scenario& scenario, TrainingRequest& request)
{
    std::vector<GroupSize> sizes = groupSizesOf(scenario);
    if (sizes.empty())
        return;
    const TrainingSpec& spec = scenario.training;
    if (const SizedFleet fleet(sizes, spec.clients, spec.seed); fleet.otherClients() == 0) {
        const auto needed =
            static_cast<std::int64_t>(std::min(1e12, fleet.statedSamples() + static_cast<double>(spec.publicSamples)));
        request.spec.samples = std::min(needed, spec.samples.value_or(needed));
    }
    if (spec.mode != Mode::Centralised)
        request.sizes = std::move(sizes);
}

LocalWork plannedWork(const TrainingSpec& spec, double ownSamples, double publicSamples)
{
    const double held = ownSamples * (1 + spec.overlap) + publicSamples;
    return localWork(spec, held, std::ceil(held / static_cast<double>(spec.batchSize)),
                     static_cast<double>(spec.localEpochs));
}

} // namespace fedprint
