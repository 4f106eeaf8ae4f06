#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/reader.h"

#include <array>
#include <map>
#include <set>

namespace fedprint
{
namespace
{

/// What a name such as `emnist-digits-train-images-idx3-ubyte.gz` says.
struct IdxName {
    std::string family; ///< What comes before the split.
    bool test = false;
    bool labels = false;
};

std::optional<IdxName> idxNameOf(const std::string& lowerName)
{
    if (lowerName.find("idx") == std::string::npos ||
        !(lowerName.ends_with("ubyte") || lowerName.ends_with("ubyte.gz") || lowerName.ends_with(".idx")))
        return std::nullopt;
    const std::size_t kind = std::min(lowerName.rfind("images"), lowerName.rfind("labels"));
    if (kind == std::string::npos)
        return std::nullopt;
    const std::size_t test = std::min(lowerName.rfind("t10k"), lowerName.rfind("test"));
    return IdxName{lowerName.substr(0, std::min({test, lowerName.rfind("train"), kind})), test != std::string::npos,
                   lowerName[kind] == 'l'};
}

struct IdxArray {
    std::string bytes;
    std::vector<std::int64_t> shape;

    const std::uint8_t* values() const
    {
        return reinterpret_cast<const std::uint8_t*>(bytes.data()) + 4 + 4 * shape.size();
    }
};

IdxArray readIdxArray(const FileSet& files, std::size_t index, bool labels)
{
    const std::string name = files.nameOf(index);
    IdxArray array{gunzipped(files.readAll(index), name, files.stop())};
    const std::string& bytes = array.bytes;
    const std::size_t rank = bytes.size() < 4 ? 0 : static_cast<unsigned char>(bytes[3]);
    if (!bytes.starts_with(std::string_view("\0\0\x08", 3)) || (labels ? rank != 1 : rank != 3 && rank != 4) ||
        bytes.size() < 4 + 4 * rank)
        refuseDamaged(name, labels ? Text::tr("it does not start as an IDX file of labels does")
                                   : Text::tr("it does not start as an IDX file of images does"));
    double promised = 1;
    for (std::size_t axis = 0; axis < rank; ++axis) {
        std::int64_t length = 0;
        for (std::size_t at = 4 + 4 * axis; at < 8 + 4 * axis; ++at)
            length = length << 8 | static_cast<unsigned char>(bytes[at]);
        array.shape.push_back(length);
        promised *= static_cast<double>(length);
    }
    const std::size_t held = bytes.size() - 4 - 4 * rank;
    if (promised != static_cast<double>(held) || held == 0)
        refuseDamaged(name, fill(Text::tr("its header promises %1 bytes and it holds %2"), promised, held));
    if (rank == 4 && array.shape[3] != 1 && array.shape[3] != 3)
        refuseDamaged(name, fill(Text::tr("its images have %1 channels"), array.shape[3]));
    return array;
}

struct IdxPair {
    std::optional<std::size_t> images;
    std::optional<std::size_t> labels;
    std::size_t count = 0;
};

void readIdxImages(const FileSet& files, const std::array<IdxPair, 2>& pairs, bool transposed, SampleSink& sink)
{
    std::size_t sample = 0;
    std::vector<std::int64_t> firstShape;
    for (const IdxPair& pair : pairs) {
        if (!pair.images)
            continue;
        IdxArray array = readIdxArray(files, *pair.images, false);
        if (array.shape[0] != static_cast<std::int64_t>(pair.count))
            refuseDamaged(files.nameOf(*pair.images),
                          fill(Text::tr("it has %1 images for %2 labels"), array.shape[0], pair.count));
        ImageView image{nullptr, array.shape[2], array.shape[1], array.shape.size() == 4 ? array.shape[3] : 1};
        const std::int64_t size = image.width * image.height * image.channels;
        if (const std::vector shape{image.width, image.height, image.channels}; firstShape.empty()) {
            sink.beginImages(image.channels, std::max(image.width, image.height), static_cast<double>(size));
            firstShape = shape;
        } else if (shape != firstShape) {
            refuseDamaged(files.nameOf(*pair.images), Text::tr("its images differ in size from the training images"));
        }
        std::vector<std::uint8_t> turned(size);
        for (std::size_t index = 0; index < pair.count; ++index) {
            image.pixels = array.values() + index * size;
            if (transposed && image.width == image.height && image.channels == 1) {
                for (std::int64_t pixel = 0; pixel < size; ++pixel)
                    turned[pixel] = image.pixels[pixel % image.width * image.width + pixel / image.width];
                image.pixels = turned.data();
            }
            sink.putImage(sample++, image);
        }
    }
}

constexpr std::size_t CifarPlane = 1024;
constexpr std::size_t CifarPixels = 3 * CifarPlane;

struct CifarFiles {
    std::map<std::size_t, bool> isTest; ///< By index in the file set.
    std::size_t labelBytes = 1;
    std::optional<std::size_t> names;
};

/// CIFAR has no header, so only the set as a whole can show that a batch is missing or was cut between records.
void checkCifarBatches(const FileSet& files, const CifarFiles& cifar)
{
    std::set<std::string> names;
    std::size_t batches = 0;
    std::uint64_t largest = 0;
    for (const auto& [index, test] : cifar.isTest) {
        if (!names.insert(files.entries()[index].lowerName()).second)
            refuseDataset(fill(Text::tr("%1 holds several datasets. Choose the folder of one."), files.name()));
        batches += files.entries()[index].lowerName().starts_with("data_batch_") ? 1 : 0;
        largest = std::max(largest, files.entries()[index].size);
    }
    const std::size_t record = cifar.labelBytes + CifarPixels;
    const bool published = cifar.labelBytes == 1 && largest == 10000 * record;
    for (std::size_t batch = 1; batch <= batches; ++batch) {
        if (const std::string name = fill("data_batch_%1.bin", batch); !names.contains(name))
            refuseDataset(fill(Text::tr("%1 is incomplete: %2 is missing."), files.name(), name));
    }
    for (const auto& [index, test] : cifar.isTest) {
        const std::uint64_t size = files.entries()[index].size;
        if (size == 0 || size % record != 0)
            refuseDamaged(files.nameOf(index),
                          fill(Text::tr("its %1 bytes are not a whole number of %2-byte records"), size, record));
        if (published && size != largest)
            refuseDamaged(files.nameOf(index), fill(Text::tr("it holds %1 of 10000 records"), size / record));
    }
}

/// Calls `take` with each record and its sample's index, counted in the order of the files' names.
void visitCifarRecords(const FileSet& files, const CifarFiles& cifar,
                       const std::function<void(std::size_t sample, std::size_t file, const std::uint8_t*)>& take)
{
    std::vector<std::uint8_t> record(cifar.labelBytes + CifarPixels);
    std::vector<std::size_t> indices;
    for (const auto& [index, test] : cifar.isTest)
        indices.push_back(index);
    std::ranges::sort(indices, {}, [&](std::size_t index) { return files.entries()[index].lowerName(); });
    std::map<std::size_t, std::size_t> firstSample;
    std::size_t samples = 0;
    for (const std::size_t index : indices) {
        firstSample[index] = samples;
        samples += files.entries()[index].size / record.size();
    }
    files.visit(indices, [&](std::size_t index, FileStream& stream) {
        for (std::size_t held = 0; held < stream.size() / record.size(); ++held) {
            stream.readExactly(record.data(), record.size());
            take(firstSample[index] + held, index, record.data());
        }
    });
}

std::vector<std::string> cifarClassNames(const FileSet& files, const CifarFiles& cifar)
{
    const std::size_t classes = cifar.labelBytes == 1 ? 10 : 100;
    std::vector<std::string> names;
    for (const std::string& line : split(cifar.names ? decodedText(files.readAll(*cifar.names)) : "", '\n')) {
        if (!trimmed(line).empty())
            names.emplace_back(trimmed(line));
    }
    return names.size() == classes ? names : numberedClasses({static_cast<std::int32_t>(classes) - 1});
}

} // namespace

std::vector<std::string> numberedClasses(const std::vector<std::int32_t>& labels)
{
    std::vector<std::string> names(labels.empty() ? 0 : *std::ranges::max_element(labels) + 1);
    for (std::size_t label = 0; label < names.size(); ++label)
        names[label] = std::to_string(label);
    return names;
}

bool isIdxName(const std::string& lowerName)
{
    return idxNameOf(lowerName).has_value();
}

std::optional<Contents> readIdx(const FileSet& files, const std::string& chosenFile)
{
    const auto chosen = idxNameOf(chosenFile);
    std::map<std::string, std::array<IdxPair, 2>> families;
    for (std::size_t index = 0; index < files.entries().size(); ++index) {
        const FileEntry& entry = files.entries()[index];
        const auto name = idxNameOf(entry.lowerName());
        if (!name || entry.isHidden() || (chosen && chosen->family != name->family))
            continue;
        // Some copies put each file in a folder of its own name.
        std::filesystem::path folder = std::filesystem::path(entry.path).parent_path();
        if (isIdxName(lowered(folder.filename().string())))
            folder = folder.parent_path();
        IdxPair& pair = families[(folder / name->family).string()][name->test ? 1 : 0];
        auto& place = name->labels ? pair.labels : pair.images;
        if (!place || entry.lowerName() == chosenFile)
            place = index;
    }
    if (families.empty())
        return std::nullopt;
    if (families.size() > 1)
        refuseDataset(
            fill(Text::tr("%1 holds several IDX datasets. Choose a file of the one you want."), files.name()));

    Contents contents;
    std::array<IdxPair, 2>& pairs = families.begin()->second;
    for (IdxPair& pair : pairs) {
        if (pair.images.has_value() != pair.labels.has_value())
            refuseDataset(fill(pair.images ? Text::tr("%1 has no file of labels beside it.")
                                           : Text::tr("%1 has no file of images beside it."),
                               files.nameOf(pair.images.value_or(pair.labels.value_or(0)))));
        if (!pair.labels)
            continue;
        const IdxArray labels = readIdxArray(files, *pair.labels, true);
        pair.count = labels.shape[0];
        contents.labels.insert(contents.labels.end(), labels.values(), labels.values() + pair.count);
        contents.heldOut.resize(contents.labels.size(), &pair == &pairs[1]);
    }

    // Only their names show that EMNIST's images are transposed and that its letters count from 1.
    const std::string family = std::filesystem::path(families.begin()->first).filename().string();
    const bool letters = family.starts_with("emnist-letters") && *std::ranges::min_element(contents.labels) > 0;
    for (std::int32_t& label : contents.labels)
        label -= letters ? 1 : 0;
    contents.classNames = numberedClasses(contents.labels);
    for (std::size_t label = 0; letters && label < std::min<std::size_t>(26, contents.classNames.size()); ++label)
        contents.classNames[label] = static_cast<char>('A' + label);
    contents.readSamples = [&files, pairs, transposed = family.starts_with("emnist")](SampleSink& sink) {
        readIdxImages(files, pairs, transposed, sink);
    };
    return contents;
}

bool isCifarName(const std::string& lowerName)
{
    return lowerName == "train.bin" || lowerName == "test.bin" || lowerName == "test_batch.bin" ||
           (lowerName.starts_with("data_batch_") && lowerName.ends_with(".bin"));
}

std::optional<Contents> readCifar(const FileSet& files)
{
    CifarFiles cifar;
    for (std::size_t index = 0; index < files.entries().size(); ++index) {
        const std::string name = files.entries()[index].lowerName();
        if (files.entries()[index].isHidden())
            continue;
        if (name == "data_batch_1" || name == "meta")
            refuseDataset(fill(Text::tr("%1 is CIFAR's Python version. Use its binary version."), files.name()));
        if (name == "batches.meta.txt" || name == "fine_label_names.txt")
            cifar.names = index;
        if (isCifarName(name)) {
            cifar.isTest[index] = name.starts_with("test");
            cifar.labelBytes = name.find("batch") == std::string::npos ? 2 : 1;
        }
    }
    if (cifar.isTest.empty())
        return std::nullopt;
    checkCifarBatches(files, cifar);

    Contents contents;
    contents.classNames = cifarClassNames(files, cifar);
    visitCifarRecords(files, cifar, [&](std::size_t sample, std::size_t file, const std::uint8_t* record) {
        const std::uint8_t label = record[cifar.labelBytes - 1];
        if (label >= contents.classNames.size())
            refuseDamaged(files.nameOf(file), fill(Text::tr("a record has the label %1"), label));
        contents.labels.resize(std::max(contents.labels.size(), sample + 1));
        contents.heldOut.resize(contents.labels.size());
        contents.labels[sample] = label;
        contents.heldOut[sample] = cifar.isTest[file];
    });
    contents.readSamples = [&files, cifar](SampleSink& sink) {
        sink.beginImages(3, 32, CifarPixels);
        std::array<std::uint8_t, CifarPixels> pixels{};
        visitCifarRecords(files, cifar, [&](std::size_t sample, std::size_t, const std::uint8_t* record) {
            for (std::size_t value = 0; value < CifarPixels; ++value)
                pixels[value % CifarPlane * 3 + value / CifarPlane] = record[cifar.labelBytes + value];
            sink.putImage(sample, {pixels.data(), 32, 32, 3});
        });
    };
    return contents;
}

} // namespace fedprint
