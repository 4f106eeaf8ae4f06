#include "simulation/engine/cache.h"

#include "simulation/trace/trace_json.h"

#include <nlohmann/json.hpp>

namespace fedprint
{
namespace
{

namespace fs = std::filesystem;
using CacheJson = nlohmann::ordered_json;

constexpr std::size_t MostCheckpointValues = std::size_t{1} << 27;

CacheRecord recordOf(const ServerState& state)
{
    CacheRecord record{.arrays = {state.model, state.strategyMemory, state.firstHead, state.serverUnsent}};
    const auto append = [&record](const std::map<std::int64_t, SharedValues>& kept) {
        std::vector<std::int64_t> clients;
        for (const auto& [client, values] : kept) {
            clients.push_back(client);
            record.arrays.push_back(values);
        }
        return clients;
    };
    CacheJson json{{"round", state.round},
                   {"cohort", state.schedule.cohort},
                   {"epochs", state.schedule.epochs},
                   {"next_in_turn", state.schedule.nextInTurn}};
    if (state.schedule.bestLoss)
        json["best_loss"] = *state.schedule.bestLoss;
    json["memories"] = append(state.clientMemories);
    json["personal"] = append(state.personal);
    json["unsent"] = append(state.clientsUnsent);
    record.text = json.dump();
    return record;
}

ServerState stateFrom(const CacheRecord& record)
{
    const CacheJson json = CacheJson::parse(record.text);
    ServerState state{.round = json.at("round"),
                      .schedule = {json.at("cohort"), json.at("epochs"), json.at("next_in_turn")}};
    if (json.contains("best_loss"))
        state.schedule.bestLoss = json.at("best_loss").get<double>();
    std::size_t next = 0;
    for (SharedValues* values : {&state.model, &state.strategyMemory, &state.firstHead, &state.serverUnsent})
        *values = record.arrays.at(next++);
    const auto take = [&](const char* key, std::map<std::int64_t, SharedValues>& kept) {
        for (const CacheJson& client : json.at(key))
            kept[client.get<std::int64_t>()] = record.arrays.at(next++);
    };
    take("memories", state.clientMemories);
    take("personal", state.personal);
    take("unsent", state.clientsUnsent);
    return state;
}

} // namespace

std::optional<RunCache::Entry> RunCache::entry(std::int64_t rounds) const
{
    const auto record =
        m_folder.empty() ? std::nullopt : readCacheRecord(cachePath(m_folder, m_key, CacheKind::Trace, rounds));
    if (!record)
        return std::nullopt;
    try {
        const CacheJson json = CacheJson::parse(record->text);
        Entry found{traceFromJson(json.at("trace")), json.at("finished")};
        if (std::ssize(found.trace.rounds) == rounds)
            return found;
    } catch (const std::exception&) {
        // The file is whole, but another build wrote it.
    }
    return std::nullopt;
}

std::optional<RunCache::Entry> RunCache::longest() const
{
    for (const CacheFile& file : cacheFilesOfRun(m_folder, m_key))
        if (auto found = file.kind == CacheKind::Trace && !file.draft ? entry(file.rounds) : std::nullopt)
            return found;
    return std::nullopt;
}

std::optional<ServerState> RunCache::checkpoint(std::int64_t rounds) const
{
    for (const CacheFile& file : cacheFilesOfRun(m_folder, m_key)) {
        if (file.kind != CacheKind::Checkpoint || file.draft || file.rounds > rounds)
            continue;
        try {
            if (ServerState state = stateFrom(readCacheRecord(file.path).value());
                state.model && state.round == file.rounds)
                return state;
        } catch (const std::exception&) {
            // This checkpoint is damaged, but an earlier one may serve.
        }
    }
    return std::nullopt;
}

std::error_code RunCache::store(const Trace& trace, const ServerState& state, bool finished) const
{
    if (m_folder.empty())
        return {};
    const CacheRecord checkpoint = recordOf(state);
    std::size_t values = 0;
    for (const SharedValues& array : checkpoint.arrays)
        values += array ? array->size() : 0;
    std::error_code error;
    if (trace.ending != Ending::Diverged && values <= MostCheckpointValues)
        error = writeCacheRecord(cachePath(m_folder, m_key, CacheKind::Checkpoint, state.round), checkpoint);
    const auto text = [](const CacheJson& json) {
        return json.dump(-1, ' ', false, CacheJson::error_handler_t::replace);
    };
    const std::error_code traceError = writeCacheRecord(
        cachePath(m_folder, m_key, CacheKind::Trace, state.round),
        {text(toJson(trace.request).at("settings")), text({{"finished", finished}, {"trace", toJson(trace)}})});
    return error ? error : traceError;
}

void RunCache::dropUnfinished(std::int64_t rounds) const
{
    std::error_code error;
    if (const auto found = entry(rounds); found && !found->finished)
        for (const CacheKind kind : {CacheKind::Checkpoint, CacheKind::Trace})
            fs::remove(cachePath(m_folder, m_key, kind, rounds), error);
}

void RunCache::clear() const
{
    std::error_code error;
    for (const CacheFile& file : cacheFilesOfRun(m_folder, m_key))
        fs::remove(file.path, error);
}

} // namespace fedprint
