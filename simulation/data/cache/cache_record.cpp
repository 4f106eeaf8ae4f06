#include "simulation/data/cache/cache_record.h"

#include "simulation/data/readers/content_hash.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <span>

namespace fedprint
{
namespace
{

namespace fs = std::filesystem;

// A record is its heading, its number of arrays, its text and each array, with lengths first and a checksum last.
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

} // namespace

std::optional<CacheRecord> readCacheRecord(const fs::path& file)
{
    std::error_code error;
    const std::uint64_t size = fs::file_size(file, error);
    std::ifstream stream(file, std::ios::binary);
    ContentHash hash;
    std::uint64_t arrays = 0;
    CacheRecord record;
    if (error || !readPart(stream, hash, size, record.heading) || !readExactly(stream, hash, std::span(&arrays, 1)) ||
        !readPart(stream, hash, size, record.text))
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

std::string readCacheHeading(const fs::path& file)
{
    constexpr std::uint64_t LongestHeading = 100000;
    std::ifstream stream(file, std::ios::binary);
    ContentHash unchecked;
    std::string heading;
    return readPart(stream, unchecked, LongestHeading, heading) ? heading : std::string();
}

std::error_code writeCacheRecord(const fs::path& file, const CacheRecord& record)
{
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    if (error)
        return error;
    // Another process may be writing the same entry.
    const fs::path draft = file.string() + "." + std::to_string(std::random_device()()) + CacheDraftExtension;
    std::ofstream stream(draft, std::ios::binary);
    ContentHash hash;
    writePart<char>(stream, hash, record.heading);
    writeExactly<std::uint64_t>(stream, hash, std::array{std::uint64_t{record.arrays.size()}});
    writePart<char>(stream, hash, record.text);
    for (const SharedValues& values : record.arrays)
        writePart(stream, hash, values ? std::span(*values) : std::span<const float>());
    stream << hash.hex();
    stream.close();
    if (stream)
        fs::rename(draft, file, error);
    else
        error.assign(errno != 0 ? errno : EIO, std::generic_category());
    std::error_code ignored;
    fs::remove(draft, ignored);
    return error;
}

} // namespace fedprint
