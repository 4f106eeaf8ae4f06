#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/reader.h"

#include <atomic>
#include <map>
#include <set>
#include <thread>

namespace fedprint
{
namespace
{

struct ListedImage {
    std::size_t entry = 0;
    std::vector<std::string> parts; ///< Its folders, then its own name.
    bool test = false;
};

enum class SplitFolder { None, Train, Validation, Test };

SplitFolder splitFolderOf(const std::string& name)
{
    std::string words = lowered(name);
    std::ranges::replace_if(
        words, [](char c) { return c == '-' || c == ' '; }, '_');
    for (const std::string& word : split(words, '_')) {
        if (word == "train" || word == "training")
            return SplitFolder::Train;
        if (word == "test" || word == "testing")
            return SplitFolder::Test;
        if (word == "val" || word == "valid" || word == "validation")
            return SplitFolder::Validation;
    }
    return SplitFolder::None;
}

/// Removes the folders that all images share, such as the one an archive unpacks to, with any loose image beside them.
void dropWrappers(std::vector<ListedImage>& images)
{
    for (;;) {
        std::set<std::string> folders;
        bool deeper = false;
        for (const ListedImage& image : images) {
            if (image.parts.size() > 1)
                folders.insert(image.parts.front());
            deeper |= image.parts.size() > 2;
        }
        if (folders.size() != 1 || !deeper)
            return;
        std::erase_if(images, [](const ListedImage& image) { return image.parts.size() == 1; });
        for (ListedImage& image : images)
            image.parts.erase(image.parts.begin());
    }
}

/// Where the top folders are the splits, keeps training and test, or validation in place of test.
void applySplitFolders(std::vector<ListedImage>& images, std::vector<std::string>& notes)
{
    // "train" may also be a class, but then it holds images rather than folders.
    std::set<SplitFolder> present;
    for (const ListedImage& image : images) {
        if (image.parts.size() > 2)
            present.insert(splitFolderOf(image.parts.front()));
    }
    if (!present.contains(SplitFolder::Train))
        return;
    const SplitFolder heldOut = present.contains(SplitFolder::Test) ? SplitFolder::Test : SplitFolder::Validation;
    if (present.contains(SplitFolder::Validation))
        notes.push_back(heldOut == SplitFolder::Test ? Text::tr("The validation images are not used.")
                                                     : Text::tr("The validation images serve as the test set."));
    std::vector<ListedImage> kept;
    for (const SplitFolder wanted : {SplitFolder::Train, heldOut}) {
        std::vector<ListedImage> part;
        for (const ListedImage& image : images) {
            if (image.parts.size() > 2 && splitFolderOf(image.parts.front()) == wanted)
                part.push_back({image.entry, {image.parts.begin() + 1, image.parts.end()}, wanted == heldOut});
        }
        dropWrappers(part);
        kept.insert(kept.end(), part.begin(), part.end());
    }
    images = std::move(kept);
}

void noteSkippedFiles(const FileSet& files, const std::vector<ListedImage>& images, std::vector<std::string>& notes)
{
    std::vector<bool> used(files.entries().size());
    for (const ListedImage& image : images)
        used[image.entry] = true;
    std::vector<std::string> examples;
    for (std::size_t index = 0; index < used.size() && examples.size() < 3; ++index) {
        if (!used[index])
            examples.push_back(decodedText(files.entries()[index].path));
    }
    const std::size_t skipped = used.size() - images.size();
    if (skipped > examples.size())
        examples.emplace_back("…");
    if (skipped > 0)
        notes.push_back(
            fill(Text::tr("Files skipped, as they are not images of a class: %1 (%2)."), skipped, joined(examples)));
}

/// The median of the longer sides of a few images from all over the set.
std::int64_t typicalSide(const FileSet& files, const std::vector<std::size_t>& entries)
{
    const std::size_t probes = std::min<std::size_t>(9, entries.size());
    std::vector<std::size_t> probed;
    for (std::size_t probe = 0; probe < probes; ++probe)
        probed.push_back(entries[probe * entries.size() / probes]);
    std::vector<std::int64_t> sides;
    files.visit(probed, [&](std::size_t, FileStream& stream) {
        sides.push_back(decodeImage(stream.readAll(), stream.name(), 1, files.stop()).ownSide);
    });
    std::ranges::sort(sides);
    return sides[sides.size() / 2];
}

struct PendingImage {
    std::size_t sample = 0;
    std::string name;
    std::string bytes;
};

/// Reports the first faulty image in the batch, whichever thread meets it.
void decodeInParallel(const std::vector<PendingImage>& batch, std::int64_t side, const std::stop_token& stop,
                      SampleSink& sink)
{
    std::vector<std::exception_ptr> failures(batch.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < batch.size() && !stop.stop_requested(); index = next++) {
            try {
                sink.putImage(batch[index].sample,
                              decodeImage(batch[index].bytes, batch[index].name, side, stop).view());
            } catch (...) {
                failures[index] = std::current_exception();
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>({std::thread::hardware_concurrency(), batch.size(), 8}))
            helpers.emplace_back(work);
        work();
    }
    checkStop(stop);
    for (const std::exception_ptr& failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

void decodeImages(const FileSet& files, const std::vector<std::size_t>& entries, SampleSink& sink)
{
    std::vector<std::size_t> wanted;
    std::vector<std::size_t> sampleOfEntry(files.entries().size());
    double storedBytes = 0;
    for (std::size_t sample = 0; sample < entries.size(); ++sample) {
        sampleOfEntry[entries[sample]] = sample;
        storedBytes += static_cast<double>(files.entries()[entries[sample]].size);
        if (sink.wants(sample))
            wanted.push_back(entries[sample]);
    }
    const std::int64_t side =
        sink.beginImages(3, typicalSide(files, entries), storedBytes / static_cast<double>(entries.size()));

    std::vector<PendingImage> batch;
    std::size_t batchBytes = 0;
    files.visit(wanted, [&](std::size_t entry, FileStream& stream) {
        batch.push_back({sampleOfEntry[entry], stream.name(), stream.readAll()});
        batchBytes += batch.back().bytes.size();
        if (batch.size() == 512 || batchBytes > 64000000) {
            decodeInParallel(batch, side, files.stop(), sink);
            batch.clear();
            batchBytes = 0;
        }
    });
    decodeInParallel(batch, side, files.stop(), sink);
}

} // namespace

std::optional<Contents> readImageFolders(const FileSet& files)
{
    std::vector<ListedImage> images;
    for (std::size_t index = 0; index < files.entries().size(); ++index) {
        const FileEntry& entry = files.entries()[index];
        if (isImageName(entry.lowerName()) && !entry.isHidden())
            images.push_back({index, split(entry.path, '/')});
    }
    Contents contents;
    dropWrappers(images);
    applySplitFolders(images, contents.notes);
    std::erase_if(images, [](const ListedImage& image) { return image.parts.size() < 2; });
    checkStop(files.stop());
    std::map<std::string, std::int32_t> classes;
    for (const ListedImage& image : images)
        classes[image.parts.front()];
    if (classes.size() < 2)
        return std::nullopt;

    // The same order from a folder and from any archive of it.
    std::ranges::sort(images, {}, [](const ListedImage& image) { return std::tie(image.test, image.parts); });
    for (auto& [name, label] : classes) {
        label = static_cast<std::int32_t>(contents.classNames.size());
        contents.classNames.push_back(decodedText(name));
    }
    std::vector<std::size_t> entries;
    for (const ListedImage& image : images) {
        entries.push_back(image.entry);
        contents.labels.push_back(classes[image.parts.front()]);
        contents.heldOut.push_back(image.test);
    }
    noteSkippedFiles(files, images, contents.notes);
    contents.readSamples = [&files, entries](SampleSink& sink) { decodeImages(files, entries, sink); };
    return contents;
}

} // namespace fedprint
