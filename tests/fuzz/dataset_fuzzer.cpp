// IDX, CIFAR, NumPy, LEAF, CSV, archives and images. The first byte chooses the kind.
#include "simulation/data/dataset.h"
#include "simulation/data/readers/image.h"
#include "tests/fuzz/fuzz_input.h"

#include <array>

namespace fedprint::fuzz
{
namespace
{

void loadFuzzedDataset(const std::filesystem::path& path)
{
    const auto data = loadDataset({.dataset = path.string(), .imageSize = 8});
    const std::size_t values = data->isTable() ? data->train.values.size() : data->train.pixels.size();
    promise(values == data->trainLabels.size() * static_cast<std::size_t>(data->valuesPerSample()));
    for (const auto* labels : {&data->trainLabels, &data->testLabels}) {
        for (const std::int32_t label : *labels)
            promise(label >= 0 && label < std::ssize(data->classNames));
    }
}

void readFuzzedFiles(std::uint8_t kind, std::string_view bytes)
{
    constexpr std::array<std::string_view, 6> names{"data.csv", "data.json", "data.npz",
                                                    "data.zip", "data.tar",  "data_batch_1.bin"};
    kind %= names.size() + 2;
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
