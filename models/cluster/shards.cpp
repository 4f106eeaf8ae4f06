#include "models/cluster/shards.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"

#include <QStringList>

#include <numeric>
#include <queue>

namespace fedprint
{
namespace
{

double expectedWork(Scenario scenario)
{
    scenario.training.source = Source::Estimate;
    scenario.estimate = {};
    try {
        return trainingFlops(estimateTrace(scenario));
    } catch (const InputError&) {
        // The size of the user's own dataset is unknown here, so count passes over it.
        constexpr double assumedFlopsPerPass = 1e12;
        const TrainingSpec& spec = scenario.training;
        const double share = spec.mode == Mode::Federated ? spec.participation : 1;
        return assumedFlopsPerPass * share * static_cast<double>(spec.rounds) * static_cast<double>(spec.localEpochs);
    }
}

/// The cases that one run, continued as far as the longest of them, serves.
struct RunFamily {
    std::vector<std::size_t> cases;
    std::size_t longest = 0;
    double work = 0;
};

std::vector<RunFamily> runFamilies(const Results& results)
{
    std::vector<RunFamily> families;
    std::unordered_map<TrainingRequest, std::size_t, RequestHash> places;
    for (std::size_t index = 0; index < results.cases.size(); ++index) {
        if (!isTrainable(results.cases[index]))
            continue;
        TrainingRequest request = requestOf(results.cases[index].scenario);
        const std::int64_t rounds = request.spec.rounds;
        // A private run's noise depends on its length, so it is never continued.
        if (!request.spec.differentialPrivacy)
            request.spec.rounds = 1;
        const auto [place, isNew] = places.emplace(std::move(request), families.size());
        RunFamily& family = isNew ? families.emplace_back(RunFamily{.longest = index}) : families[place->second];
        family.cases.push_back(index);
        if (rounds > results.cases[family.longest].scenario.training.rounds)
            family.longest = index;
    }
    return families;
}

bool sameSettings(const Scenario& one, const Scenario& other)
{
    // Compares everything but what does not affect a run, so that a new member cannot be forgotten.
    Scenario alike = other;
    alike.id = one.id;
    alike.colour = one.colour;
    alike.figures = one.figures;
    alike.recorded = one.recorded;
    return one == alike;
}

} // namespace

Shard parseShard(const QString& text)
{
    const QStringList parts = text.split('/');
    const Shard shard{parts.value(0).toInt(), parts.value(1).toInt()};
    if (parts.size() != 2 || shard.number < 1 || shard.number > shard.count || shard.count > mostShards)
        throw InputError(fill(Text::tr("--shard: must be I/N, with I from 1 to N and N at most %1, not \"%2\"."),
                              mostShards, text.toStdString()));
    return shard;
}

std::vector<int> shardsOfCases(const Results& results, int count)
{
    std::vector<RunFamily> families = runFamilies(results);
    for (RunFamily& family : families)
        family.work = std::max(1.0, expectedWork(results.cases[family.longest].scenario));
    std::ranges::stable_sort(families, std::greater(), &RunFamily::work);

    // The largest first, each to the shard with the least work so far.
    using Load = std::pair<double, int>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
    for (int number = 1; number <= count; ++number)
        loads.emplace(0, number);
    std::vector<int> shards(results.cases.size());
    for (const RunFamily& family : families) {
        const auto [work, number] = loads.top();
        loads.pop();
        loads.emplace(work + family.work, number);
        for (const std::size_t index : family.cases)
            shards[index] = number;
    }
    int dealt = 0;
    for (int& shard : shards)
        if (shard == 0)
            shard = dealt++ % count + 1;
    return shards;
}

int usefulShards(const Results& results)
{
    return static_cast<int>(runFamilies(results).size());
}

Results shardOf(const Results& results, Shard shard)
{
    const std::vector<int> shards = shardsOfCases(results, shard.count);
    Results part{.folder = results.folder};
    std::vector<std::size_t> places(shards.size());
    for (std::size_t index = 0; index < shards.size(); ++index) {
        places[index] = part.cases.size();
        if (shards[index] == shard.number)
            part.cases.push_back(results.cases[index]);
    }
    for (std::size_t index = 0; index < results.outcomes.size(); ++index) {
        Outcome outcome = results.outcomes[index];
        std::erase_if(outcome.results, [&](std::size_t result) { return shards[result] != shard.number; });
        if (outcome.results.empty())
            continue;
        for (std::size_t& result : outcome.results)
            result = places[result];
        if (index == results.baseline)
            part.baseline = part.outcomes.size();
        part.outcomes.push_back(std::move(outcome));
    }
    return part;
}

RequestSet requestsOf(const Results& results)
{
    RequestSet requests;
    for (const Result& result : results.cases)
        if (isTrainable(result))
            requests.insert(requestOf(result.scenario));
    return requests;
}

RequestSet missingRequests(const Results& results)
{
    RequestSet requests;
    for (const Result& result : results.cases)
        if (!result.trace && isTrainable(result))
            requests.insert(requestOf(result.scenario));
    return requests;
}

RunMerger::RunMerger(Study& study) : m_study(study), m_wanted(requestsOf(evaluate(study)))
{
    for (std::size_t place = 0; place < study.traces.size(); ++place)
        m_places.emplace(study.traces[place]->request, place);
}

void RunMerger::addFrom(const Study& part, const QString& path)
{
    if (!std::ranges::equal(part.scenarios, m_study.scenarios, sameSettings)) {
        if (std::ranges::none_of(requestsOf(evaluate(part)),
                                 [this](const auto& one) { return m_wanted.contains(one); }))
            throw InputError(
                fill(Text::tr("%1: is part of another study: the two have no run in common."), path.toStdString()));
        m_otherSettings.push_back(path.toStdString());
    }
    add(part.traces);
}

void RunMerger::add(const Traces& traces)
{
    for (const auto& trace : traces) {
        if (!m_wanted.contains(trace->request)) {
            ++m_unwanted;
            continue;
        }
        const auto [place, isNew] = m_places.emplace(trace->request, m_study.traces.size());
        // Runs on different content are both kept: the files decide which is out of date.
        if (!isNew && m_study.traces[place->second]->contentHashes != trace->contentHashes &&
            !m_study.traces[place->second]->contentHashes.empty() && !trace->contentHashes.empty()) {
            place->second = m_study.traces.size();
            m_study.traces.push_back(trace);
            continue;
        }
        auto& held = isNew ? m_study.traces.emplace_back() : m_study.traces[place->second];
        // A carbon budget may have cut one of the two short.
        if (isNew || (held->ending == Ending::Stopped && held->roundCount() < trace->roundCount()))
            held = trace;
        else if (trace->ending != Ending::Stopped && held->rounds != trace->rounds)
            ++m_disagreeing;
    }
}

std::vector<std::string> RunMerger::notes() const
{
    std::vector<std::string> notes;
    if (!m_otherSettings.empty())
        notes.push_back(fill(Text::tr("Files whose scenarios differ, so that only their runs were taken: %1 (the first "
                                      "is %2)."),
                             m_otherSettings.size(), m_otherSettings.front()));
    if (m_unwanted > 0)
        notes.push_back(fill(Text::tr("Runs left out because no scenario asks for them: %1."), m_unwanted));
    if (m_disagreeing > 0)
        notes.push_back(fill(Text::tr("Runs found twice with different numbers, as another processor or version may "
                                      "give: %1. The first of each was kept."),
                             m_disagreeing));
    return notes;
}

} // namespace fedprint
