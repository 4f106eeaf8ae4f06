#include "simulation/base/text.h"
#include "simulation/data/readers/reader.h"

#include <array>
#include <map>

namespace fedprint
{
namespace
{

struct NpyHeader {
    std::string type; ///< Such as `<i8`.
    std::vector<std::int64_t> shape;

    std::size_t itemBytes() const { return type[2] - '0'; }
};

/// The text after `'key':` in the header's Python dictionary, between `open` and `close`.
std::string npyField(const std::string& header, const std::string& key, char open, char close)
{
    const std::size_t colon = header.find(':', header.find(key));
    const std::size_t start = open == ':' ? colon : header.find(open, colon);
    const std::size_t end = start == std::string::npos ? start : header.find(close, start + 1);
    return end == std::string::npos ? "" : header.substr(start + 1, end - start - 1);
}

NpyHeader readNpyHeader(FileStream& stream)
{
    const auto refuseHeader = [&] { refuseDamaged(stream.name(), Text::tr("its NumPy header cannot be read")); };
    std::array<unsigned char, 12> start{};
    stream.readExactly(start.data(), 10);
    const std::size_t startBytes = start[6] == 1 ? 10 : 12;
    stream.readExactly(start.data() + 10, startBytes - 10);
    if (std::string(start.begin(), start.begin() + 6) != "\x93NUMPY" || start[10] != 0 || start[11] != 0)
        refuseHeader();
    std::string text(start[8] | start[9] << 8, '\0');
    stream.readExactly(text.data(), text.size());

    NpyHeader header{npyField(text, "descr", '\'', '\'')};
    double items = 1;
    for (const std::string& part : split(npyField(text, "shape", '(', ')'), ',')) {
        if (trimmed(part).empty())
            continue;
        const double length = parseNumber(part).value_or(-1);
        if (length < 0 || length > 2e9)
            refuseHeader();
        header.shape.push_back(static_cast<std::int64_t>(length));
        items *= length;
    }
    if (header.shape.empty() || header.type.size() < 3)
        refuseHeader();
    if (header.type.size() != 3 || std::string_view("uib").find(header.type[1]) == std::string_view::npos ||
        std::string_view("1248").find(header.type[2]) == std::string_view::npos)
        refuseDataset(fill(Text::tr("%1 holds values of type %2. Images must be uint8 and labels whole numbers."),
                           stream.name(), header.type));
    const auto longAxes = std::ranges::count_if(header.shape, [](std::int64_t length) { return length > 1; });
    if (trimmed(npyField(text, "fortran_order", ':', ',')) == "True" && longAxes > 1)
        refuseDataset(
            fill(Text::tr("%1 is in Fortran order. Save it through numpy.ascontiguousarray."), stream.name()));
    const double promised = items * static_cast<double>(header.itemBytes());
    const double held = static_cast<double>(stream.size()) - static_cast<double>(startBytes + text.size());
    if (promised != held)
        refuseDamaged(stream.name(), fill(Text::tr("its header promises %1 bytes and it holds %2"), promised, held));
    return header;
}

std::vector<std::int32_t> readNpyLabels(FileStream& stream)
{
    const NpyHeader header = readNpyHeader(stream);
    if (header.shape.size() > 2 || (header.shape.size() == 2 && header.shape[1] != 1))
        refuseDataset(fill(Text::tr("%1 gives each image %2 labels. Fedprint trains on one class an image."),
                           stream.name(), header.shape[1]));
    std::vector<std::int32_t> labels;
    std::vector<unsigned char> item(header.itemBytes());
    while (std::ssize(labels) < header.shape[0]) {
        stream.readExactly(item.data(), item.size());
        if (header.type[0] != '>')
            std::ranges::reverse(item);
        std::uint64_t label = 0;
        for (const unsigned char byte : item)
            label = label << 8 | byte;
        if (label >= MostClasses || (header.type[1] == 'i' && item[0] >= 0x80))
            refuseDamaged(stream.name(), fill(Text::tr("label number %1 is negative or too large"), labels.size() + 1));
        labels.push_back(static_cast<std::int32_t>(label));
    }
    return labels;
}

struct NpzPart {
    std::size_t firstSample = 0;
    std::size_t count = 0;
};

void readNpzImages(const FileSet& files, const std::map<std::size_t, NpzPart>& parts, SampleSink& sink)
{
    std::vector<std::size_t> indices;
    for (const auto& [index, part] : parts)
        indices.push_back(index);
    std::vector<std::int64_t> firstShape;
    files.visit(indices, [&](std::size_t index, FileStream& stream) {
        const NpyHeader header = readNpyHeader(stream);
        const std::vector<std::int64_t>& shape = header.shape;
        if (shape.size() < 3 || shape.size() > 4 || (shape.size() == 4 && shape[3] != 1 && shape[3] != 3) ||
            shape[1] == 0 || shape[2] == 0)
            refuseDataset(
                fill(Text::tr("%1 does not hold flat grey or colour images. 3D volumes cannot be trained on."),
                     stream.name()));
        if (header.type.substr(1) != "u1")
            refuseDataset(fill(Text::tr("%1 holds values of type %2. Images must be uint8 and labels whole numbers."),
                               stream.name(), header.type));
        const NpzPart& part = parts.at(index);
        if (shape[0] != static_cast<std::int64_t>(part.count))
            refuseDamaged(stream.name(), fill(Text::tr("it has %1 images for %2 labels"), shape[0], part.count));

        ImageView image{nullptr, shape[2], shape[1], shape.size() == 4 ? shape[3] : 1};
        const double size = static_cast<double>(image.width * image.height) * static_cast<double>(image.channels);
        checkDecodedSize(stream.name(), size);
        if (const std::vector own{image.width, image.height, image.channels}; firstShape.empty()) {
            sink.beginImages(image.channels, std::max(image.width, image.height), size);
            firstShape = own;
        } else if (own != firstShape) {
            refuseDamaged(stream.name(), Text::tr("its images differ in size from the training images"));
        }
        std::vector<std::uint8_t> pixels(static_cast<std::size_t>(size));
        image.pixels = pixels.data();
        for (std::size_t held = 0; held < part.count; ++held) {
            stream.readExactly(pixels.data(), pixels.size());
            sink.putImage(part.firstSample + held, image);
        }
    });
}

} // namespace

std::optional<Contents> readNpz(const FileSet& files)
{
    const auto find = [&](std::initializer_list<std::string> names) -> std::optional<std::size_t> {
        for (std::size_t index = 0; index < files.entries().size(); ++index) {
            if (std::ranges::count(names, files.entries()[index].lowerName()) > 0)
                return index;
        }
        return std::nullopt;
    };

    Contents contents;
    std::map<std::size_t, NpzPart> parts;
    for (const std::string part : {"train", "test"}) {
        // MedMNIST's keys, and those of Keras.
        const auto images = find({part + "_images.npy", "x_" + part + ".npy"});
        const auto labels = find({part + "_labels.npy", "y_" + part + ".npy"});
        if (!images && !labels)
            continue;
        if (!images || !labels)
            refuseDataset(fill(Text::tr("%1 is incomplete: %2 is missing."), files.name(),
                               part + (images ? "_labels" : "_images")));
        files.visit({*labels}, [&](std::size_t, FileStream& stream) {
            const std::vector<std::int32_t> read = readNpyLabels(stream);
            parts[*images] = {contents.labels.size(), read.size()};
            contents.labels.insert(contents.labels.end(), read.begin(), read.end());
        });
        contents.heldOut.resize(contents.labels.size(), part == "test");
    }
    if (parts.empty())
        return std::nullopt;
    if (find({"val_images.npy"}))
        contents.notes.push_back(Text::tr("The validation images are not used."));
    contents.classNames = numberedClasses(contents.labels);
    contents.readSamples = [&files, parts](SampleSink& sink) { readNpzImages(files, parts, sink); };
    return contents;
}

} // namespace fedprint
