#include "simulation/data/store.h"

#include "simulation/base/error.h"
#include "simulation/base/machine.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/content_hash.h"
#include "simulation/data/readers/file_set.h"
#include "simulation/trace/known_datasets.h"

#include <array>
#include <cstdlib>
#include <map>
#include <mutex>
#include <xxhash.h>

namespace fedprint
{
namespace
{

std::string environmentText(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

bool holdsFiles(const std::filesystem::path& folder)
{
    std::error_code error;
    return std::filesystem::is_directory(folder, error) && !std::filesystem::is_empty(folder, error);
}

[[noreturn]] void refuseMissingKnown(const KnownDataset& known)
{
    std::string message;
    if (known.estimateOnly)
        message = Text::tr("training.dataset: %1 can only be estimated (training.source=estimate). To train on a part "
                           "of it, give the path of an image folder.");
    else if (known.name == "fashion-mnist")
        message = Text::tr("training.dataset: %1 is not on this computer. Install the package dataset-fashion-mnist, "
                           "or get it from the Datasets window or with \"fedprint-cli datasets get %1\".");
    else
        message = Text::tr("training.dataset: %1 is not on this computer. Get it from the Datasets window or with "
                           "\"fedprint-cli datasets get %1\".");
    throw InputError(fill(message, known.name), "training.dataset");
}

} // namespace

void ContentHash::add(const void* bytes, std::size_t size)
{
    m_state = XXH3_64bits_withSeed(bytes, size, m_state + size);
}

std::string ContentHash::hex() const
{
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[(m_state >> shift) & 15];
    return digits;
}

std::filesystem::path storeFolder()
{
    const std::filesystem::path dataHome = environmentText("XDG_DATA_HOME");
    return (dataHome.is_absolute() ? dataHome : withHomeExpanded("~/.local/share")) / "fedprint";
}

std::filesystem::path storedDatasetFolder(std::string_view name)
{
    return storeFolder() / "datasets" / name;
}

std::filesystem::path storedImagenetWeights()
{
    return storeFolder() / "weights" / "resnet18.tv_in1k.safetensors";
}

std::filesystem::path installedDataset(std::string_view name)
{
    if (holdsFiles(storedDatasetFolder(name)))
        return storedDatasetFolder(name);
    // An installation has its libraries in lib/fedprint, and may bring datasets in share.
    const auto prefix = platform::ownLibrary("fedprint_data").parent_path() / "../..";
    if (const auto bundled = prefix / "share/datasets" / name; holdsFiles(bundled))
        return std::filesystem::canonical(bundled);
    for (const std::string& shared : split(environmentText("XDG_DATA_DIRS") + ":/usr/local/share:/usr/share", ':')) {
        if (auto folder = std::filesystem::path(shared) / "datasets" / name; folder.is_absolute() && holdsFiles(folder))
            return folder;
    }
    return {};
}

std::filesystem::path datasetPath(const std::string& dataset)
{
    const KnownDataset* known = findKnownDataset(dataset);
    if (known) {
        if (auto installed = installedDataset(known->name); !installed.empty())
            return installed;
    }
    std::error_code error;
    if (auto path = withHomeExpanded(dataset); std::filesystem::exists(path, error))
        return path;
    if (known)
        refuseMissingKnown(*known);

    std::vector<std::string> names;
    for (const KnownDataset& candidate : knownDatasets())
        names.push_back(candidate.name);
    throw InputError(
        fill(Text::tr("training.dataset: \"%1\" is not a file, a folder or one of the known datasets (%2)."), dataset,
             joined(names)),
        "training.dataset");
}

std::filesystem::path weightsPath(const std::string& weights)
{
    const std::string name = lowered(weights);
    if (name.empty() || name == "none")
        return {};
    auto path = name == "imagenet" ? storedImagenetWeights() : withHomeExpanded(weights);
    if (std::error_code error; std::filesystem::is_regular_file(path, error))
        return path;
    throw InputError(
        name == "imagenet"
            ? Text::tr("training.weights: the imagenet weights are not on this computer. Get them from the "
                       "Datasets window or with \"fedprint-cli datasets get imagenet-weights\".")
            : fill(Text::tr("training.weights: the file \"%1\" does not exist."), weights),
        "training.weights");
}

std::string fileHash(const std::filesystem::path& file)
{
    static std::mutex mutex;
    static std::map<std::string, std::string> remembered;
    const FileSet files = FileSet::ofFile(file, {});
    const std::string stamp = files.stamp();
    const std::lock_guard lock(mutex);
    if (const auto found = remembered.find(stamp); found != remembered.end())
        return found->second;

    ContentHash hash;
    files.visit({0}, [&](std::size_t, FileStream& stream) {
        std::string block(std::size_t{1} << 20, '\0');
        while (const std::size_t size = stream.read(block.data(), block.size()))
            hash.add(block.data(), size);
    });
    return remembered[stamp] = hash.hex();
}

} // namespace fedprint
