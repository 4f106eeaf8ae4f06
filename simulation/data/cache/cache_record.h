#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace fedprint
{

/// Never changed once shared, so a round is evaluated, or saved, while the next one trains.
using SharedValues = std::shared_ptr<const std::vector<float>>;

inline SharedValues shareValues(std::vector<float> values)
{
    return std::make_shared<const std::vector<float>>(std::move(values));
}

/// One file of the cache. It appears whole or not at all, and carries a checksum.
struct CacheRecord {
    std::string heading; ///< Short, and readable without the rest: a trace's training settings, in JSON.
    std::string text;
    std::vector<SharedValues> arrays; ///< Null ones stay null.
};

/// Nothing for a file that is missing or damaged, which only costs the time to compute it again.
std::optional<CacheRecord> readCacheRecord(const std::filesystem::path& file);
/// Unchecked, and without counting as a use of the file.
std::string readCacheHeading(const std::filesystem::path& file);

/// Returns the reason if the file could not be written.
std::error_code writeCacheRecord(const std::filesystem::path& file, const CacheRecord& record);

/// A record is written under a name that ends in this, and then renamed.
inline constexpr const char* CacheDraftExtension = ".draft";

} // namespace fedprint
