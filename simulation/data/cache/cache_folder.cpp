#include "simulation/data/cache/cache_folder.h"

#include "simulation/base/text.h"
#include "simulation/data/cache/cache_record.h"

#include <algorithm>
#include <tuple>

namespace fedprint
{
namespace
{

namespace fs = std::filesystem;

std::vector<fs::path> pathsIn(const fs::path& folder)
{
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator(); item.increment(error))
        paths.push_back(item->path());
    return paths;
}

std::string firstPartOfName(const fs::path& path)
{
    const std::string name = path.filename().string();
    return name.substr(0, name.find('.'));
}

/// Adds the file if its name is the one that the engine gives to such a record, or to its draft.
void addIfOurs(std::vector<CacheFile>& files, const fs::path& cache, CacheFile file)
{
    file.draft = file.path.extension() == CacheDraftExtension;
    const fs::path name = file.draft ? file.path.stem().stem() : file.path.filename();
    if (file.key.empty() || file.key.find_first_not_of("0123456789abcdef") != std::string::npos ||
        name != cachePath(cache, file.key, file.kind, file.rounds).filename())
        return;
    std::error_code error;
    file.lastUsed = fs::last_write_time(file.path, error);
    file.bytes = static_cast<std::int64_t>(fs::file_size(file.path, error));
    if (!error)
        files.push_back(std::move(file));
}

} // namespace

fs::path cachePath(const fs::path& cache, const std::string& key, CacheKind kind, std::int64_t rounds)
{
    if (kind == CacheKind::Features)
        return cache / "features" / key;
    return cache / "runs" / key / (std::to_string(rounds) + (kind == CacheKind::Trace ? ".trace" : ".state"));
}

std::vector<CacheFile> cacheFilesOfRun(const fs::path& cache, const std::string& key)
{
    std::vector<CacheFile> files;
    for (const fs::path& path : cache.empty() ? std::vector<fs::path>() : pathsIn(cache / "runs" / key)) {
        const double rounds = std::clamp(parseNumber(firstPartOfName(path)).value_or(0), 0.0, 1e15);
        for (const CacheKind kind : {CacheKind::Trace, CacheKind::Checkpoint})
            addIfOurs(files, cache, {path, key, kind, static_cast<std::int64_t>(rounds)});
    }
    std::ranges::sort(files, std::greater(), &CacheFile::rounds);
    return files;
}

std::vector<CacheFile> cacheFilesIn(const fs::path& cache)
{
    std::vector<CacheFile> files;
    if (cache.empty())
        return files;
    std::error_code error;
    for (const fs::path& run : pathsIn(cache / "runs"))
        if (!fs::is_symlink(run, error))
            std::ranges::move(cacheFilesOfRun(cache, run.filename().string()), std::back_inserter(files));
    for (const fs::path& path : pathsIn(cache / "features"))
        addIfOurs(files, cache, {path, firstPartOfName(path), CacheKind::Features});
    return files;
}

std::int64_t trimCacheFolder(const fs::path& cache, std::int64_t limit)
{
    enum Worth { Abandoned, Recomputable, Results, BeingWritten };
    const auto anHourAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    const auto worthOf = [&](const CacheFile& file) {
        if (file.draft)
            return file.lastUsed < anHourAgo ? Abandoned : BeingWritten;
        return file.kind == CacheKind::Trace ? Results : Recomputable;
    };
    std::vector<CacheFile> files = cacheFilesIn(cache);
    std::ranges::sort(files, {}, [&](const CacheFile& file) { return std::tuple(worthOf(file), file.lastUsed); });
    std::int64_t bytes = 0;
    for (const CacheFile& file : files)
        bytes += file.bytes;
    for (const CacheFile& file : files) {
        if (bytes <= limit && limit > 0 && worthOf(file) != Abandoned)
            break;
        std::error_code error;
        fs::remove(file.path, error); // It is no error if another program removed it first.
        bytes -= error ? 0 : file.bytes;
        fs::remove(file.path.parent_path(), error); // This only removes a folder that is empty.
    }
    return bytes;
}

} // namespace fedprint
