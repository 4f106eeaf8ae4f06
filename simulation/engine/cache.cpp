#include "simulation/engine/cache.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/content_hash.h"
#include "simulation/trace/trace_json.h"

#include <fstream>
#include <nlohmann/json.hpp>
#include <random>
#include <span>

namespace fedprint
{
namespace
{

namespace fs = std::filesystem;
using CacheJson = nlohmann::ordered_json;

constexpr const char* TraceExtension = ".trace";
constexpr const char* StateExtension = ".state";
constexpr const char* DraftExtension = ".draft";
constexpr std::size_t MostCheckpointValues = std::size_t{1} << 27;

// A record is the number of its arrays, then its text and each array after their lengths, then a checksum of it all.
template <typename Values>
bool readExactly(std::istream& stream, ContentHash& hash, Values&& values)
{
    stream.read(reinterpret_cast<char*>(values.data()), static_cast<std::streamsize>(values.size() * sizeof values[0]));
    hash.add(values);
    return stream.good();
}

template <typename Values>
bool readPart(std::istream& stream, ContentHash& hash, std::uint64_t fileSize, Values& values)
{
    std::uint64_t length = 0;
    if (!readExactly(stream, hash, std::span(&length, 1)) || length > fileSize / sizeof values[0])
        return false;
    values.resize(length);
    return readExactly(stream, hash, values);
}

template <typename Value>
void writeExactly(std::ostream& stream, ContentHash& hash, std::span<const Value> values)
{
    stream.write(reinterpret_cast<const char*>(values.data()), static_cast<std::streamsize>(values.size_bytes()));
    hash.add(values);
}

template <typename Value>
void writePart(std::ostream& stream, ContentHash& hash, std::span<const Value> values)
{
    writeExactly<std::uint64_t>(stream, hash, std::array{std::uint64_t{values.size()}});
    writeExactly(stream, hash, values);
}

std::vector<fs::path> filesIn(const fs::path& folder, const char* extension)
{
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator file(folder, error); !error && file != fs::directory_iterator(); file.increment(error))
        if (file->path().extension() == extension)
            files.push_back(file->path());
    return files;
}

/// A killed process leaves its draft behind.
void removeOldDrafts(const fs::path& folder)
{
    std::error_code error;
    for (const fs::path& draft : filesIn(folder, DraftExtension))
        if (fs::last_write_time(draft, error) < fs::file_time_type::clock::now() - std::chrono::hours(1))
            fs::remove(draft, error);
}

CacheRecord recordOf(const ServerState& state)
{
    CacheRecord record{.arrays = {state.model, state.moments, state.control, state.firstHead}};
    const auto append = [&record](const std::map<std::int64_t, SharedValues>& kept) {
        std::vector<std::int64_t> clients;
        for (const auto& [client, values] : kept) {
            clients.push_back(client);
            record.arrays.push_back(values);
        }
        return clients;
    };
    CacheJson json{{"round", state.round},
                   {"cohort", state.pace.cohort},
                   {"epochs", state.pace.epochs},
                   {"next_in_turn", state.pace.nextInTurn}};
    if (state.pace.bestLoss)
        json["best_loss"] = *state.pace.bestLoss;
    json["controls"] = append(state.clientControls);
    json["personal"] = append(state.personal);
    record.text = json.dump();
    return record;
}

ServerState stateFrom(const CacheRecord& record)
{
    const CacheJson json = CacheJson::parse(record.text);
    ServerState state{.round = json.at("round"),
                      .pace = {json.at("cohort"), json.at("epochs"), json.at("next_in_turn")}};
    if (json.contains("best_loss"))
        state.pace.bestLoss = json.at("best_loss").get<double>();
    std::size_t next = 0;
    for (SharedValues* values : {&state.model, &state.moments, &state.control, &state.firstHead})
        *values = record.arrays.at(next++);
    for (const CacheJson& client : json.at("controls"))
        state.clientControls[client.get<std::int64_t>()] = record.arrays.at(next++);
    for (const CacheJson& client : json.at("personal"))
        state.personal[client.get<std::int64_t>()] = record.arrays.at(next++);
    return state;
}

} // namespace

std::optional<CacheRecord> readCacheRecord(const fs::path& file)
{
    std::error_code error;
    const std::uint64_t size = fs::file_size(file, error);
    std::ifstream stream(file, std::ios::binary);
    ContentHash hash;
    std::uint64_t arrays = 0;
    CacheRecord record;
    if (error || !readExactly(stream, hash, std::span(&arrays, 1)) || !readPart(stream, hash, size, record.text))
        return std::nullopt;
    while (record.arrays.size() < arrays) {
        std::vector<float> values;
        if (!readPart(stream, hash, size, values))
            return std::nullopt;
        record.arrays.push_back(values.empty() ? nullptr : shareValues(std::move(values)));
    }
    std::string checksum;
    if (!(stream >> checksum) || checksum != hash.hex())
        return std::nullopt;
    // A full cache loses what was used least recently.
    fs::last_write_time(file, fs::file_time_type::clock::now(), error);
    return record;
}

void writeCacheRecord(const fs::path& file, const CacheRecord& record)
{
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    removeOldDrafts(file.parent_path());
    // Another process may be writing the same entry.
    const fs::path draft = file.string() + "." + std::to_string(std::random_device()()) + DraftExtension;
    std::ofstream stream(draft, std::ios::binary);
    ContentHash hash;
    writeExactly<std::uint64_t>(stream, hash, std::array{std::uint64_t{record.arrays.size()}});
    writePart<char>(stream, hash, record.text);
    for (const SharedValues& values : record.arrays)
        writePart(stream, hash, values ? std::span(*values) : std::span<const float>());
    stream << hash.hex();
    stream.close();
    if (stream)
        fs::rename(draft, file, error);
    fs::remove(draft, error);
}

std::optional<RunCache::Entry> RunCache::entry(std::int64_t rounds) const
{
    const auto record = m_folder.empty() ? std::nullopt : readCacheRecord(fileFor(rounds, TraceExtension));
    if (!record)
        return std::nullopt;
    try {
        const CacheJson json = CacheJson::parse(record->text);
        Entry found{traceFromJson(json.at("trace")), json.at("finished")};
        if (std::ssize(found.trace.rounds) == rounds)
            return found;
    } catch (const std::exception&) {
        // Whole, but not a trace that this build wrote.
    }
    return std::nullopt;
}

std::optional<RunCache::Entry> RunCache::longest() const
{
    for (const std::int64_t rounds : storedRounds(TraceExtension))
        if (auto found = entry(rounds))
            return found;
    return std::nullopt;
}

std::optional<ServerState> RunCache::checkpoint(std::int64_t rounds) const
{
    for (const std::int64_t stored : storedRounds(StateExtension)) {
        const auto record = stored <= rounds ? readCacheRecord(fileFor(stored, StateExtension)) : std::nullopt;
        try {
            if (ServerState state = record ? stateFrom(*record) : ServerState(); state.model && state.round == stored)
                return state;
        } catch (const std::exception&) {
            // Likewise; an earlier one may serve.
        }
    }
    return std::nullopt;
}

void RunCache::store(const Trace& trace, const ServerState& state, bool finished) const
{
    if (m_folder.empty())
        return;
    const CacheRecord checkpoint = recordOf(state);
    std::size_t values = 0;
    for (const SharedValues& array : checkpoint.arrays)
        values += array ? array->size() : 0;
    if (trace.ending != Ending::Diverged && values <= MostCheckpointValues)
        writeCacheRecord(fileFor(state.round, StateExtension), checkpoint);
    const CacheJson json{{"finished", finished}, {"trace", toJson(trace)}};
    writeCacheRecord(fileFor(state.round, TraceExtension),
                     {json.dump(-1, ' ', false, CacheJson::error_handler_t::replace)});
}

void RunCache::dropUnfinished(std::int64_t rounds) const
{
    std::error_code error;
    if (const auto found = entry(rounds); found && !found->finished)
        for (const char* extension : {StateExtension, TraceExtension})
            fs::remove(fileFor(rounds, extension), error);
}

fs::path RunCache::fileFor(std::int64_t rounds, const char* extension) const
{
    return m_folder / (std::to_string(rounds) + extension);
}

std::vector<std::int64_t> RunCache::storedRounds(const char* extension) const
{
    std::vector<std::int64_t> rounds;
    for (const fs::path& file : filesIn(m_folder, extension))
        if (const auto number = parseNumber(file.stem().string()); number && *number >= 1 && *number < 1e15)
            rounds.push_back(static_cast<std::int64_t>(*number));
    std::ranges::sort(rounds, std::greater());
    return rounds;
}

} // namespace fedprint
