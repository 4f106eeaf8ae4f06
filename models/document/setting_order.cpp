#include "models/document/setting_order.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace fedprint
{
namespace
{

struct Ranked {
    std::string_view key;
    bool essential = true;
};

/// First come the factors of the total, which span orders of magnitude, then what changes one of its terms.
constexpr auto ranking = std::to_array<Ranked>({{"training.mode", false},
                                                {"training.model"},
                                                {"estimate.parameters"},
                                                {"scale.parameters"},
                                                {"estimate.flops_per_sample", false},
                                                {"scale.flops_per_sample", false},
                                                {"training.fine_tune"},
                                                {"scale.runs_per_year"},
                                                {"training.dataset"},
                                                {"training.clients"},
                                                {"scale.clients"},
                                                {"scale.clients_per_round"},
                                                {"estimate.samples_per_client"},
                                                {"scale.samples_per_client"},
                                                {"training.participation"},
                                                {"training.rounds"},
                                                {"training.local_epochs"},
                                                {"training.compression", false},
                                                {"training.top_k_share", false},
                                                {"training.compress_download", false},
                                                {"samples"},
                                                {"location"},
                                                {"hardware"},
                                                {"link_mbps"},
                                                {"network.sample_kb"},
                                                {"network.raw_data_gb", false},
                                                {"network.new_data_share"},
                                                {"scale.tuning_runs", false},
                                                {"training.source", false},
                                                {"accounting.metric"},
                                                {"accounting.currency"}});

} // namespace

std::size_t effectRank(const Setting& setting)
{
    return static_cast<std::size_t>(std::ranges::find(ranking, std::string_view(setting.key), &Ranked::key) -
                                    ranking.begin());
}

std::vector<const Setting*> essentialSettings()
{
    std::vector<const Setting*> essential;
    for (const Setting& setting : settings())
        if (const std::size_t rank = effectRank(setting); rank < ranking.size() && ranking.at(rank).essential)
            essential.push_back(&setting);
    return essential;
}

bool isFolded(const Setting& setting)
{
    return setting.advanced && effectRank(setting) == ranking.size();
}

bool isWorthShowing(const Setting& setting, int site, const Scenario& scenario)
{
    const std::string& key = setting.key;
    if (site == Access::ServerSite &&
        (key == "share" || key == "samples" || key == "link_mbps" || key == "round_overhead_s"))
        return false;
    const auto givesSamples = [](const Site& group) { return group.samples.has_value(); };
    if (key == "estimate.samples_per_client" && std::ranges::all_of(scenario.deployment.clients, givesSamples))
        return false;
    if (key == "scale.parameters" || key == "scale.flops_per_sample" || key == "scale.samples_per_client") {
        const Setting& estimated = *findSetting("estimate" + key.substr(key.find('.'))).setting;
        if (estimated.applies(scenario))
            return !std::holds_alternative<std::monostate>(setting.access.get(scenario, site));
    }
    return !setting.applies || setting.applies(scenario);
}

} // namespace fedprint
