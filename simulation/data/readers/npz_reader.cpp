#include "simulation/base/text.h"
#include "simulation/data/readers/targets.h"
#include "simulation/graph/files/stored_numbers.h"

#include <array>
#include <map>

namespace fedprint
{
namespace
{

template <typename Stored>
double npyNumber(const char* bytes)
{
    return static_cast<double>(storedAt<Stored>(bytes));
}

const std::map<std::string, double (*)(const char*)> npyReaders{
    {"b1", npyNumber<std::uint8_t>},  {"u1", npyNumber<std::uint8_t>},  {"u2", npyNumber<std::uint16_t>},
    {"u4", npyNumber<std::uint32_t>}, {"u8", npyNumber<std::uint64_t>}, {"i1", npyNumber<std::int8_t>},
    {"i2", npyNumber<std::int16_t>},  {"i4", npyNumber<std::int32_t>},  {"i8", npyNumber<std::int64_t>},
    {"f2", npyNumber<HalfFloat>},     {"f4", npyNumber<float>},         {"f8", npyNumber<double>}};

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
    if (header.type.size() != 3 || !npyReaders.contains(header.type.substr(1)))
        refuseDataset(
            fill(Text::tr("%1 holds values of type %2, which are not plain numbers."), stream.name(), header.type));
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

std::vector<double> readNpyNumbers(FileStream& stream, const NpyHeader& header, std::size_t count)
{
    const auto read = npyReaders.at(header.type.substr(1));
    std::vector<char> bytes(count * header.itemBytes());
    stream.readExactly(bytes.data(), bytes.size());
    std::vector<double> numbers;
    for (char* item = bytes.data(); numbers.size() < count; item += header.itemBytes()) {
        if (header.type[0] == '>')
            std::reverse(item, item + header.itemBytes());
        numbers.push_back(read(item));
    }
    return numbers;
}

std::vector<double> readNpyLabels(FileStream& stream)
{
    const NpyHeader header = readNpyHeader(stream);
    if (header.shape.size() > 2 || (header.shape.size() == 2 && header.shape[1] != 1))
        refuseDataset(fill(Text::tr("%1 gives each sample %2 labels. Fedprint trains on one class a sample."),
                           stream.name(), header.shape[1]));
    std::vector<double> labels;
    while (std::ssize(labels) < header.shape[0]) {
        labels.push_back(readNpyNumbers(stream, header, 1).front());
        if (!std::isfinite(labels.back()))
            refuseDamaged(stream.name(), fill(Text::tr("label number %1 is not a number"), labels.size()));
    }
    return labels;
}

void setNpzClasses(Contents& contents, const std::vector<double>& labels, const std::string& name)
{
    for (const double label : labels) {
        if (label < 0 || label >= MostClasses || label != std::floor(label))
            refuseDamaged(name, fill(Text::tr("label number %1 is negative, too large or not whole"),
                                     contents.labels.size() + 1));
        contents.labels.push_back(static_cast<std::int32_t>(label));
    }
    contents.classNames = numberedClasses(contents.labels);
}

struct NpzPart {
    std::size_t firstSample = 0;
    std::size_t count = 0;
};

/// A table's rows, or tokens.
void readNpyRows(FileStream& stream, const NpyHeader& header, const NpzPart& part, bool first, SampleSink& sink)
{
    const auto width = static_cast<std::size_t>(header.shape[1]);
    if (first)
        sink.beginTable(header.shape[1], static_cast<double>(width * header.itemBytes()));
    for (std::size_t sample = part.firstSample; sample < part.firstSample + part.count; ++sample) {
        const std::vector<double> row = readNpyNumbers(stream, header, width);
        if (std::ranges::any_of(row, [](double value) { return std::abs(value) > 1e30; }))
            refuseDamaged(stream.name(),
                          fill(Text::tr("row %1 holds a number that is too large"), sample - part.firstSample + 1));
        if (sink.wants(sample))
            std::ranges::copy(row, sink.rowFor(sample));
    }
}

void readNpzSamples(const FileSet& files, const std::map<std::size_t, NpzPart>& parts, SampleSink& sink)
{
    std::vector<std::size_t> indices;
    for (const auto& [index, part] : parts)
        indices.push_back(index);
    std::optional<TensorShape> firstShape;
    files.visit(indices, [&](std::size_t index, FileStream& stream) {
        const NpyHeader header = readNpyHeader(stream);
        const std::vector<std::int64_t>& shape = header.shape;
        const NpzPart& part = parts.at(index);
        if (shape[0] != static_cast<std::int64_t>(part.count))
            refuseDamaged(stream.name(), fill(Text::tr("it has %1 samples for %2 labels"), shape[0], part.count));
        const TensorShape sample(shape.begin() + 1, shape.end());
        const bool first = !firstShape;
        if (firstShape.value_or(sample) != sample)
            refuseDamaged(stream.name(), Text::tr("its samples differ in size from the training samples"));
        firstShape = sample;
        if (shape.size() == 2 && shape[1] > 0)
            return readNpyRows(stream, header, part, first, sink);
        if (shape.size() < 3 || shape.size() > 4 || (shape.size() == 4 && shape[3] != 1 && shape[3] != 3) ||
            shape[1] == 0 || shape[2] == 0)
            refuseDataset(fill(Text::tr("%1 does not hold rows of numbers, or flat grey or colour images. 3D volumes "
                                        "cannot be trained on."),
                               stream.name()));
        if (header.type.substr(1) != "u1")
            refuseDataset(fill(Text::tr("%1 holds values of type %2. Images must be uint8 and labels whole numbers."),
                               stream.name(), header.type));

        ImageView image{nullptr, shape[2], shape[1], shape.size() == 4 ? shape[3] : 1};
        const double size = static_cast<double>(image.width * image.height) * static_cast<double>(image.channels);
        checkDecodedSize(stream.name(), size);
        if (first)
            sink.beginImages(image.channels, std::max(image.width, image.height), size);
        std::vector<std::uint8_t> pixels(static_cast<std::size_t>(size));
        image.pixels = pixels.data();
        for (std::size_t held = 0; held < part.count; ++held) {
            stream.readExactly(pixels.data(), pixels.size());
            sink.putImage(part.firstSample + held, image);
        }
    });
}

} // namespace

std::optional<Contents> readNpz(const FileSet& files, const TrainingSpec& spec, FileReading& reading)
{
    const auto find = [&](std::initializer_list<std::string> names) -> std::optional<std::size_t> {
        for (std::size_t index = 0; index < files.entries().size(); ++index) {
            if (std::ranges::count(names, files.entries()[index].lowerName()) > 0)
                return index;
        }
        return std::nullopt;
    };

    Contents contents;
    std::vector<double> numbers;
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
            const std::vector<double> read = readNpyLabels(stream);
            parts[*images] = {numbers.size(), read.size()};
            numbers.insert(numbers.end(), read.begin(), read.end());
        });
        contents.heldOut.resize(numbers.size(), part == "test");
    }
    if (parts.empty())
        return std::nullopt;
    reading.format = Text::tr("NumPy arrays");
    if (find({"val_images.npy"}))
        reading.leftOut.push_back(Text::tr("The validation images are not used."));
    const std::string what = fill(Text::tr("The label of %1"), files.name());
    if (settleRegression(numbers, spec, what, reading))
        setTargets(contents, numbers, what);
    else
        setNpzClasses(contents, numbers, files.name());
    contents.readSamples = [&files, parts](SampleSink& sink) { readNpzSamples(files, parts, sink); };
    return contents;
}

} // namespace fedprint
