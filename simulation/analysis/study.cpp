#include "simulation/analysis/study.h"

#include "simulation/carbon/footprint.h"
#include "simulation/carbon/group_sizes.h"
#include "simulation/scenario/settings.h"

#include <unordered_set>

namespace fedprint
{

FileHashes fileHashesOf(const Trace& trace)
{
    FileHashes hashes;
    if (trace.contentHashes.empty())
        return hashes;
    for (NamedFile& file : namedFiles(trace.request.spec))
        if (const auto hash = trace.contentHashes.find(file.key); hash != trace.contentHashes.end())
            hashes.emplace(std::move(file), hash->second);
    return hashes;
}

TrainingRequest requestOf(const Scenario& scenario)
{
    TrainingRequest request{.spec = effectiveTraining(scenario), .steering = steeringOf(scenario)};
    addSizes(scenario, request);
    return request;
}

std::size_t RequestHash::operator()(const TrainingSpec& spec) const
{
    static const std::vector<const Access*> members = [] {
        std::vector<const Access*> found;
        for (const Setting& setting : settings())
            if (setting.stage == Stage::Training)
                found.push_back(&setting.access);
        return found;
    }();
    // The table reads scenarios, and making one for each call would cost more than the hash.
    thread_local Scenario holder;
    holder.training = spec;
    std::size_t hash = 0;
    for (const Access* member : members)
        hash = hash * 1'000'003 + std::hash<Value>()(member->get(holder, 0));
    return hash;
}

void adoptScenarios(Study& study)
{
    std::uint64_t issued = 0;
    for (const Scenario& scenario : study.scenarios)
        issued = std::max(issued, static_cast<std::uint64_t>(scenario.id));
    std::unordered_set<ScenarioId> taken{ScenarioId::None};
    for (Scenario& scenario : study.scenarios) {
        scenario.figures.folder = study.folder;
        if (!taken.insert(scenario.id).second)
            scenario.id = ScenarioId{++issued};
    }
}

} // namespace fedprint
