#pragma once

#include "models/runs/run_plan.h"

#include <QString>

#include <unordered_map>

// Dividing a study among machines, and bringing its runs together again.
namespace fedprint
{

inline constexpr int mostShards = 100000;

struct Shard {
    int number = 1; ///< From 1.
    int count = 1;
};

/// Reads "I/N". Throws InputError.
Shard parseShard(const QString& text);

/// The shard, from 1, of each of Results::cases. It follows from the scenarios alone, never from what is trained
/// already. Runs that can continue from each other share a shard, and shards get about equal work.
std::vector<int> shardsOfCases(const Results& results, int count);

/// The most shards that would each have something to train.
int usefulShards(const Results& results);

/// One shard's cases, and the outcomes that they belong to.
Results shardOf(const Results& results, Shard shard);

using Traces = std::vector<std::shared_ptr<const Trace>>;

/// What the simulated cases ask for: all of them, or those that are still without a trace.
RequestSet requestsOf(const Results& results);
RequestSet missingRequests(const Results& results);

/// Adds runs from elsewhere to a study, whose own scenarios and traces stay.
class RunMerger
{
public:
    explicit RunMerger(Study& study);

    /// Throws InputError, naming the file, when it has nothing to do with this study.
    void addFrom(const Study& part, const QString& path);
    void add(const Traces& traces);

    /// What was left out, and why.
    std::vector<std::string> notes() const;

private:
    Study& m_study;
    RequestSet m_wanted;
    std::unordered_map<TrainingRequest, std::size_t, RequestHash> m_places; ///< In m_study.traces.
    std::size_t m_unwanted = 0;
    std::size_t m_disagreeing = 0;
    std::vector<std::string> m_otherSettings;
};

} // namespace fedprint
