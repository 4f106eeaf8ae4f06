#pragma once

#include "simulation/carbon/groups.h"
#include "simulation/scenario/scenario.h"
#include "simulation/trace/model_facts.h"
#include "simulation/trace/request.h"

// How much data each group's clients hold, where `clients.samples` says so.
namespace fedprint
{

/// Empty if no group gives its samples, or if the data or a publication decides them.
std::vector<GroupSize> groupSizesOf(const Scenario& scenario);

/// The sizes of a fleet whose groups have been given their clients.
class SizedFleet
{
public:
    SizedFleet(std::vector<GroupSize> sizes, std::int64_t clients, std::int64_t seed);

    const GroupAssignment& groups() const { return m_groups; }
    /// The samples of all the clients whose group gives them.
    double statedSamples() const { return m_stated; }
    std::int64_t otherClients() const { return m_others; }

    /// What each client of each group holds when the fleet has `total` samples.
    std::vector<double> heldByGroup(double total) const;

private:
    std::vector<GroupSize> m_sizes;
    GroupAssignment m_groups;
    double m_stated = 0;
    std::int64_t m_others = 0;
    std::int64_t m_clients;
};

/// Adds the sizes to a request. Where every group gives its own, the dataset is capped at their sum, so that pooled
/// training sees the same samples.
void addSizes(const Scenario& scenario, TrainingRequest& request);

/// A round's training for a client with this many samples of its own, beside its overlap and `publicSamples`.
LocalWork plannedWork(const TrainingSpec& spec, double ownSamples, double publicSamples);

} // namespace fedprint
