#include "simulation/graph/files/export_archive.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/base/utf8_names.h"
#include "simulation/graph/files/model_file.h"

#include <archive.h>
#include <archive_entry.h>
#include <cmath>

namespace fedprint
{
namespace
{

constexpr const char* ProgramEntry = "models/model.json";
constexpr const char* WeightsList = "data/weights/model_weights_config.json";
constexpr const char* ConstantsList = "data/constants/model_constants_config.json";
constexpr std::int64_t LongestExportText = 128 << 20;

std::int64_t exportedNumber(const nlohmann::json& size)
{
    constexpr std::int64_t Largest = std::int64_t{1} << 40;
    const auto number =
        (size.contains("as_expr") ? size.at("as_expr").at("hint") : size).at("as_int").get<std::int64_t>();
    if (number < 0 || number > Largest)
        throw std::out_of_range("size");
    return number;
}

/// One more than the last element that the tensor reads.
double extentOf(const ArchivedTensor& tensor)
{
    auto extent = static_cast<double>(tensor.offset) + 1;
    for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis)
        extent += static_cast<double>(tensor.shape[axis] - 1) * static_cast<double>(tensor.strides.at(axis));
    return elementsOf(tensor.shape) == 0 ? 0 : extent;
}

void copyInRowOrder(const ArchivedTensor& tensor, const std::string& bytes, std::span<float> values)
{
    TensorShape index(tensor.shape.size());
    std::int64_t element = tensor.offset;
    for (float& value : values) {
        value = tensor.type->read(&bytes[static_cast<std::size_t>(element) * tensor.type->bytes]);
        for (std::size_t axis = index.size(); axis-- > 0;) {
            element += tensor.strides[axis];
            if (++index[axis] < tensor.shape[axis])
                break;
            element -= std::exchange(index[axis], 0) * tensor.strides[axis];
        }
    }
}

} // namespace

void refuseModelFile(const std::filesystem::path& file, const std::string& reason)
{
    throw InputError(fill(Text::tr("training.model: %1 cannot be used: %2"), file.string(), reason), "training.model");
}

TensorShape exportedShape(const nlohmann::json& sizes)
{
    constexpr std::size_t MostAxes = 16;
    constexpr double MostElements = 1e13;
    TensorShape shape;
    double elements = 1;
    for (const nlohmann::json& size : sizes)
        elements *= std::max<double>(1, static_cast<double>(shape.emplace_back(exportedNumber(size))));
    if (shape.size() > MostAxes || elements > MostElements)
        throw std::out_of_range("shape");
    return shape;
}

const StoredType* exportedType(const nlohmann::json& code)
{
    const auto* type = std::ranges::find(storedTypes, code.get<int>(), &StoredType::exportCode);
    return type == storedTypes.end() ? nullptr : type;
}

ExportArchive::ExportArchive(std::filesystem::path file) : m_file(std::move(file))
{
    visit([this](const std::string& name, std::int64_t size, const Reader& read) {
        m_sizes[name] = size;
        if (name != ProgramEntry && name != WeightsList && name != ConstantsList && name != "byteorder")
            return;
        if (size > LongestExportText)
            refuseModelFile(m_file,
                            fill(Text::tr("its %1 is larger than the limit of %2 MB."), name, LongestExportText >> 20));
        m_texts[name] = read();
    });
    requireKnownLayout();
    listTensors("data/weights/", WeightsList);
    listTensors("data/constants/", ConstantsList);
}

void ExportArchive::requireKnownLayout() const
{
    if (m_sizes.contains("data.pkl"))
        refuseModelFile(m_file, Text::tr("it was written by torch.save or torch.jit.save. Write it with "
                                         "torch.export.save(torch.export.export(model, (batch,)), \"net.pt2\")."));
    const bool listed = m_texts.contains(WeightsList) && m_texts.contains(ConstantsList);
    if (m_sizes.contains("serialized_exported_program.json") || (m_texts.contains(ProgramEntry) && !listed))
        refuseModelFile(m_file, Text::tr("it has an older archive layout, whose weights are pickled. Export it again "
                                         "with PyTorch 2.11."));
    if (!m_texts.contains(ProgramEntry))
        refuseModelFile(m_file, fill(Text::tr("it holds no %1. Write it with torch.export.save."), ProgramEntry));
    if (const auto order = m_texts.find("byteorder"); order != m_texts.end() && order->second != "little")
        refuseModelFile(m_file, Text::tr("it was written on a big-endian computer. Export it on another."));
}

void ExportArchive::listTensors(const std::string& folder, const std::string& list)
{
    const auto listing = nlohmann::json::parse(m_texts.at(list));
    for (const auto& [name, entry] : listing.at("config").items()) {
        const nlohmann::json& meta = entry.at("tensor_meta");
        if (meta.is_null())
            continue;
        ArchivedTensor tensor{.entry = folder + entry.at("path_name").get<std::string>(),
                              .type = exportedType(meta.at("dtype")),
                              .shape = exportedShape(meta.at("sizes")),
                              .offset = exportedNumber(meta.at("storage_offset")),
                              .requiresGradient = meta.at("requires_grad").get<bool>()};
        for (const nlohmann::json& stride : meta.at("strides"))
            tensor.strides.push_back(exportedNumber(stride));
        const auto held = m_sizes.find(tensor.entry);
        const double extent = extentOf(tensor);
        tensor.readable = tensor.type && !entry.at("use_pickle").get<bool>() &&
                          (held == m_sizes.end() || held->second > 0 || extent == 0);
        // An expanded tensor repeats its stored values, but never so often that a small file fills the memory.
        constexpr double MostRepeats = 1e4;
        if (tensor.readable && (held == m_sizes.end() || elementsOf(tensor.shape) > MostRepeats * extent ||
                                extent * static_cast<double>(tensor.type->bytes) > static_cast<double>(held->second)))
            refuseModelFile(m_file,
                            fill(Text::tr("the values of %1 are missing or cut short. Export it again."), name));
        m_tensors[name] = std::move(tensor);
    }
}

nlohmann::json ExportArchive::program() const
{
    return nlohmann::json::parse(m_texts.at(ProgramEntry));
}

void ExportArchive::readValues(const std::vector<TensorSlot>& slots, std::span<float> values) const
{
    std::map<std::string, std::vector<const TensorSlot*>> wanted;
    for (const TensorSlot& slot : slots) {
        if (slot.initialiser.kind != Initialiser::Kind::Stored)
            continue;
        if (const ArchivedTensor& stored = tensor(slot.name); !stored.readable || stored.shape != slot.shape)
            throw std::out_of_range(slot.name);
        wanted[tensor(slot.name).entry].push_back(&slot);
    }
    visit([&](const std::string& name, std::int64_t size, const Reader& read) {
        const auto found = wanted.find(name);
        if (found == wanted.end() || size != m_sizes.at(name))
            return;
        const std::string bytes = read();
        for (const TensorSlot* slot : found->second) {
            const ArchivedTensor& stored = tensor(slot->name);
            const auto own =
                values.subspan(static_cast<std::size_t>(slot->offset), static_cast<std::size_t>(slot->size));
            copyInRowOrder(stored, bytes, own);
            // Whole numbers pass through floats, which hold them exactly up to 2²⁴. A mask may hold infinities.
            const float largest = stored.type->type == ElementType::Whole     ? 0x1p24F
                                  : slot->role == TensorSlot::Role::Parameter ? std::numeric_limits<float>::max()
                                                                              : std::numeric_limits<float>::infinity();
            if (!std::ranges::all_of(own, [largest](float value) { return std::abs(value) <= largest; }))
                refuseModelFile(m_file,
                                fill(Text::tr("%1 holds a value that is too large, or is not a number."), slot->name));
        }
        wanted.erase(found);
    });
    if (!wanted.empty())
        throw std::out_of_range(wanted.begin()->first);
}

void ExportArchive::visit(const std::function<void(const std::string&, std::int64_t, const Reader&)>& visitor) const
{
    constexpr std::size_t Block = 1 << 16;
    const Utf8Names utf8;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    const auto require = [this](bool sound) {
        if (!sound)
            refuseModelFile(m_file,
                            Text::tr("it is damaged, or is not a zip archive. Write it with torch.export.save."));
    };
    archive_read_support_format_zip_seekable(zip.get());
    require(archive_read_open_filename(zip.get(), m_file.c_str(), Block) == ARCHIVE_OK);
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        require(status >= ARCHIVE_WARN && archive_entry_pathname(entry));
        const std::string path = archive_entry_pathname(entry);
        const std::int64_t size = archive_entry_size(entry);
        visitor(path.substr(path.find('/') + 1), size, [&] {
            // It grows as it is read, since the declared size may be false.
            std::string bytes;
            for (la_ssize_t got = 1; got > 0;) {
                const std::size_t before = bytes.size();
                bytes.resize(before + Block);
                got = archive_read_data(zip.get(), &bytes[before], Block);
                require(got >= 0 && static_cast<std::int64_t>(before) + got <= size);
                bytes.resize(before + static_cast<std::size_t>(got));
            }
            require(std::ssize(bytes) == size);
            return bytes;
        });
    }
}

} // namespace fedprint
