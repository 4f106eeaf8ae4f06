#include "simulation/engine/weights.h"

#include "simulation/base/draws.h"
#include "simulation/base/error.h"
#include "simulation/base/random.h"
#include "simulation/base/text.h"
#include "simulation/graph/files/model_file.h"
#include "simulation/graph/files/stored_numbers.h"

#include <fstream>
#include <nlohmann/json.hpp>

namespace fedprint
{
namespace
{

class SafetensorsFile
{
public:
    explicit SafetensorsFile(const std::filesystem::path& path) : m_path(path), m_file(path, std::ios::binary)
    {
        constexpr std::uint64_t LongestHeader = 100'000'000;
        std::error_code error;
        const std::uint64_t size = std::filesystem::file_size(path, error);
        if (error || !m_file)
            refuse(Text::tr("it cannot be read"));
        const auto length = storedAt<std::uint64_t>(bytesAt(0, sizeof(std::uint64_t)).data());
        m_dataStart = sizeof length + length;
        if (length <= LongestHeader && m_dataStart <= size)
            m_header = nlohmann::json::parse(bytesAt(sizeof length, length), nullptr, false);
        if (!m_header.is_object())
            refuse(Text::tr("it is not a safetensors file"));
        m_dataSize = size - m_dataStart;
    }

    [[noreturn]] void refuse(const std::string& reason) const
    {
        throw InputError(fill(Text::tr("training.weights: %1 cannot be used: %2."), m_path.string(), reason),
                         "training.weights");
    }

    bool holds(const TensorSlot& slot) const
    {
        return m_header.contains(slot.name) &&
               m_header.at(slot.name).at("shape").get<std::vector<std::int64_t>>() == slot.shape;
    }

    void read(const TensorSlot& slot, std::span<float> values)
    {
        const nlohmann::json& entry = m_header.at(slot.name);
        const auto typeName = entry.at("dtype").get<std::string>();
        const auto* type = std::ranges::find(storedTypes, typeName, &StoredType::safetensorsName);
        if (type == storedTypes.end())
            refuse(fill(Text::tr("%1 is stored as %2, which is not supported"), slot.name, typeName));
        const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
        if (begin > end || end > m_dataSize || end - begin != values.size() * type->bytes)
            refuse(fill(Text::tr("it is damaged or cut short at %1"), slot.name));
        const std::string bytes = bytesAt(m_dataStart + begin, end - begin);
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = type->read(&bytes[index * type->bytes]);
        if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
            refuse(fill(Text::tr("%1 holds a value that is not a finite number"), slot.name));
    }

private:
    std::string bytesAt(std::uint64_t position, std::uint64_t count)
    {
        std::string bytes(count, '\0');
        m_file.seekg(static_cast<std::streamoff>(position));
        if (!m_file.read(bytes.data(), static_cast<std::streamsize>(count)))
            refuse(Text::tr("it is cut short"));
        return bytes;
    }

    std::filesystem::path m_path;
    std::ifstream m_file;
    nlohmann::json m_header;
    std::uint64_t m_dataStart = 0;
    std::uint64_t m_dataSize = 0;
};

bool belongsToHead(const Architecture& model, const TensorSlot& slot)
{
    return slot.trained && slot.offset >= model.headOffset && slot.offset < model.parameters;
}

/// Published weights lack these.
bool mayBeAbsent(const Architecture& model, const TensorSlot& slot)
{
    const auto isAdapter = [&slot](const Adapter& adapter) {
        return slot.name == adapter.down || slot.name == adapter.up;
    };
    return belongsToHead(model, slot) || slot.role == TensorSlot::Role::BatchCounter ||
           slot.role == TensorSlot::Role::Constant || std::ranges::any_of(model.graph->adapters, isAdapter);
}

std::span<float> valuesIn(std::span<float> state, const TensorSlot& slot)
{
    return state.subspan(static_cast<std::size_t>(slot.offset), static_cast<std::size_t>(slot.size));
}

} // namespace

std::vector<float> initialValues(const Architecture& model, TensorSet set, std::int64_t seed,
                                 const std::filesystem::path& modelFile)
{
    using Kind = Initialiser::Kind;
    const std::vector<TensorSlot>& slots = set == TensorSet::State ? model.tensors : model.frozen;
    std::vector<float> all(static_cast<std::size_t>(set == TensorSet::State ? model.stateSize : model.frozenSize));
    Rng body = streamFor(seed, Purpose::Weights, 0);
    Rng head = streamFor(seed, Purpose::Weights, 1);
    for (const TensorSlot& slot : slots) {
        const std::span<float> values = valuesIn(all, slot);
        Rng& rng = belongsToHead(model, slot) ? head : body;
        const auto [kind, scale] = slot.initialiser;
        if (kind == Kind::Constant) {
            std::ranges::fill(values, scale);
        } else if (kind == Kind::Normal) {
            NormalDraws<float> normal;
            for (float& value : values)
                value = normal(rng) * scale;
        } else if (kind == Kind::Uniform) {
            for (float& value : values)
                value = drawUnit<float>(rng) * (2 * scale) - scale;
        }
    }
    if (!modelFile.empty())
        readExportedValues(modelFile, slots, all);
    return all;
}

void loadWeights(const std::filesystem::path& file, const Architecture& model, TensorSet set, std::span<float> values)
{
    SafetensorsFile weights(file);
    try {
        for (const TensorSlot& slot : set == TensorSet::State ? model.tensors : model.frozen) {
            if (weights.holds(slot))
                weights.read(slot, valuesIn(values, slot));
            else if (!mayBeAbsent(model, slot))
                weights.refuse(fill(Text::tr("it has no tensor %1 of shape %2, so it is for another model"), slot.name,
                                    nlohmann::json(slot.shape).dump()));
        }
    } catch (const nlohmann::json::exception&) {
        weights.refuse(Text::tr("its header is damaged"));
    }
}

} // namespace fedprint
