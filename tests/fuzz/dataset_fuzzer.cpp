// IDX, CIFAR, NumPy, LEAF, CSV, archives and images, alone or as a folder. The first byte chooses the kind.
#include "simulation/data/partition.h"
#include "simulation/data/readers/image.h"
#include "tests/fuzz/fuzz_input.h"

#include <array>

namespace fedprint::fuzz
{
namespace
{

void loadFuzzedDataset(const std::filesystem::path& path, TrainingSpec spec = {})
{
    spec.dataset = path.string();
    spec.imageSize = 8;
    const auto data = loadDataset(spec);
    const std::size_t values = data->isTable() ? data->train.values.size() : data->train.pixels.size();
    promise(values == data->trainLabels.size() * static_cast<std::size_t>(data->valuesPerSample()));
    for (const auto* labels : {&data->trainLabels, &data->testLabels}) {
        for (const std::int32_t label : *labels)
            promise(label >= 0 && label < std::ssize(data->classNames));
    }
    promise(!data->isRegression() || data->trainTargets.size() == data->trainLabels.size());
    data->notes();
    if (data->ownerNames.empty())
        return;
    for (const std::int32_t owner : data->trainOwners)
        promise(owner >= 0 && owner < std::ssize(data->ownerNames));
    splitAmongClients(*data, {.partition = Partition::Natural, .clients = 2});
}

/// Parts between `||`: first the settings, then files, whose first two bytes choose a folder and a name.
void readFuzzedFolder(std::string_view bytes)
{
    constexpr std::array folders{"",        "train/",      "test/",      "val/",     "a/",       "b/",
                                 "a/x/",    "a/y/",        "b/x/",       "b/y/",     "train/a/", "train/b/",
                                 "test/a/", "val/images/", "a/train/x/", "a/test/x/"};
    constexpr std::array names{"0.png", "1.png", "2.png", "3.png", "labels.csv", "train.csv", "test.csv", "labels.txt"};
    const auto nextPart = [&bytes] {
        const std::string_view part = bytes.substr(0, bytes.find("||"));
        bytes.remove_prefix(std::min(part.size() + 2, bytes.size()));
        return std::string(part) + std::string(2 - std::min<std::size_t>(2, part.size()), '\0');
    };
    const auto choice = [](char byte, std::size_t choices) { return static_cast<unsigned char>(byte) % choices; };
    const std::string settings = nextPart();
    const Scratch folder;
    while (!bytes.empty()) {
        const std::string file = nextPart();
        const std::string inside = folders[choice(file[0], folders.size())];
        std::filesystem::create_directories(folder.path() / inside);
        folder.write(inside + names[choice(file[1], names.size())], std::string_view(file).substr(2));
    }
    loadFuzzedDataset(folder.path(), {.task = static_cast<LearningTask>(choice(settings[0], 3)),
                                      .columnRoles = settings.substr(2),
                                      .layout = static_cast<FolderLayout>(choice(settings[1], 5))});
}

void readFuzzedFiles(std::uint8_t kind, std::string_view bytes)
{
    constexpr std::array<std::string_view, 6> names{"data.csv", "data.json", "data.npz",
                                                    "data.zip", "data.tar",  "data_batch_1.bin"};
    kind %= names.size() + 3;
    if (kind == names.size() + 2)
        return readFuzzedFolder(bytes);
    if (kind == names.size()) {
        const DecodedImage image = decodeImage(std::string(bytes), "image", 8, {});
        promise(std::ssize(image.pixels) == image.width * image.height * 3);
        std::array<std::uint8_t, 8 * 8 * 3> square{};
        return fitToSquare(image.view(), 8, square.data());
    }
    const Scratch folder;
    if (kind < names.size())
        return loadFuzzedDataset(folder.write(names[kind], bytes));
    const std::size_t cut = std::min(bytes.find("||"), bytes.size());
    folder.write("train-images-idx3-ubyte", bytes.substr(0, cut));
    folder.write("train-labels-idx1-ubyte", bytes.substr(std::min(cut + 2, bytes.size())));
    loadFuzzedDataset(folder.path());
}

} // namespace
} // namespace fedprint::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace fedprint;
    if (size > 0)
        fuzz::mayRefuse([&] { fuzz::readFuzzedFiles(data[0], fuzz::bytesOf(data + 1, size - 1)); });
    return 0;
}
