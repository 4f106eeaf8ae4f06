#include "simulation/data/cache/content_hashes.h"

#include "simulation/data/readers/content_hash.h"
#include "simulation/data/readers/file_set.h"
#include "simulation/data/store.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/file_paths.h"
#include "simulation/trace/model_library.h"

#include <mutex>

namespace fedprint
{
namespace
{

std::string hashOfFiles(const FileSet& files)
{
    static std::mutex mutex;
    static std::map<std::string, std::string> remembered;
    const std::string stamp = files.stamp();
    std::unique_lock lock(mutex);
    if (const auto found = remembered.find(stamp); found != remembered.end())
        return found->second;
    lock.unlock();

    // A lone file may have any name. In a folder the names hold the classes, and hidden files are never read.
    const bool lone = files.entries().size() == 1;
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < files.entries().size(); ++index)
        if (lone || (!files.entries()[index].isHidden() && files.entries()[index].size > 0))
            indices.push_back(index);
    ContentHash hash;
    std::string block(std::size_t{1} << 20, '\0');
    files.visit(indices, [&](std::size_t index, FileStream& stream) {
        hash.add(lone ? std::string() : files.entries()[index].path);
        while (const std::size_t size = stream.read(block.data(), block.size())) {
            checkStop(files.stop());
            hash.add(block.data(), size);
        }
    });
    lock.lock();
    return remembered[stamp] = hash.hex();
}

std::filesystem::path pathOfNamedFile(const NamedFile& file)
{
    const Lookup lookup = findSetting(file.key).setting->lookup;
    if (lookup == Lookup::Weights)
        return weightsPath(file.text);
    return lookup == Lookup::Dataset ? datasetPath(file.text) : modelPath(file.text);
}

} // namespace

ContentHashes contentHashesOf(const TrainingSpec& spec, const std::stop_token& stop)
{
    ContentHashes hashes;
    for (const NamedFile& file : namedFiles(spec)) {
        try {
            if (const std::filesystem::path path = pathOfNamedFile(file); !path.empty())
                hashes[file.key] = hashOfFiles(FileSet::ofDataset(path, stop));
        } catch (const InputError&) {
            // A file that is absent or unreadable says nothing about a stored result.
        }
    }
    return hashes;
}

} // namespace fedprint
