#include "simulation/engine/weights.h"

#include "simulation/base/error.h"
#include "simulation/base/random.h"
#include "simulation/base/text.h"

#include <bit>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

namespace fedprint
{
namespace
{

static_assert(std::endian::native == std::endian::little, "safetensors files are read as they lie in memory");

template <typename Stored>
Stored storedAt(const char* bytes)
{
    Stored value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <typename Stored>
float fromPlain(const char* bytes)
{
    return static_cast<float>(storedAt<Stored>(bytes));
}

float fromBrainFloat(const char* bytes)
{
    return std::bit_cast<float>(std::uint32_t{storedAt<std::uint16_t>(bytes)} << 16);
}

struct StoredType {
    std::string_view name;
    std::size_t bytes;
    float (*read)(const char*);
};

constexpr std::array<StoredType, 5> StoredTypes{{{"F32", 4, fromPlain<float>},
                                                 {"F64", 8, fromPlain<double>},
                                                 {"I64", 8, fromPlain<std::int64_t>},
                                                 {"F16", 2, fromPlain<_Float16>},
                                                 {"BF16", 2, fromBrainFloat}}};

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
        const auto* type = std::ranges::find(StoredTypes, typeName, &StoredType::name);
        if (type == StoredTypes.end())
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

bool belongsToHead(const Architecture& network, const TensorSlot& slot)
{
    return slot.offset >= network.headOffset && slot.offset < network.parameters;
}

std::span<float> valuesIn(std::span<float> state, const TensorSlot& slot)
{
    return state.subspan(static_cast<std::size_t>(slot.offset), static_cast<std::size_t>(slot.size));
}

} // namespace

std::vector<float> initialState(const Architecture& network, std::int64_t seed)
{
    using Role = TensorSlot::Role;
    std::vector<float> state(static_cast<std::size_t>(network.stateSize));
    Rng body = streamFor(seed, Purpose::Weights, 0);
    Rng head = streamFor(seed, Purpose::Weights, 1);
    for (const TensorSlot& slot : network.tensors) {
        const std::span<float> values = valuesIn(state, slot);
        Rng& rng = belongsToHead(network, slot) ? head : body;
        if (slot.role == Role::NormScale || slot.role == Role::RunningVariance) {
            std::ranges::fill(values, 1.0F);
        } else if (network.model == Model::Resnet18 && slot.shape.size() == 4) {
            const std::int64_t fanOut = slot.size / slot.shape[1];
            std::normal_distribution<float> normal(0, std::sqrt(2 / static_cast<float>(fanOut)));
            std::ranges::generate(values, [&] { return normal(rng); });
        } else if (slot.role == Role::Weight || slot.role == Role::Bias) {
            const float bound = 1 / std::sqrt(static_cast<float>(slot.fanIn));
            std::uniform_real_distribution<float> uniform(-bound, bound);
            std::ranges::generate(values, [&] { return uniform(rng); });
        }
    }
    return state;
}

void loadWeights(const std::filesystem::path& file, const Architecture& network, std::span<float> state)
{
    SafetensorsFile weights(file);
    try {
        for (const TensorSlot& slot : network.tensors) {
            if (weights.holds(slot))
                weights.read(slot, valuesIn(state, slot));
            else if (!belongsToHead(network, slot) && slot.role != TensorSlot::Role::BatchCounter)
                weights.refuse(fill(Text::tr("it has no tensor %1 of shape %2, so it is for another network"),
                                    slot.name, nlohmann::json(slot.shape).dump()));
        }
    } catch (const nlohmann::json::exception&) {
        weights.refuse(Text::tr("its header is damaged"));
    }
}

} // namespace fedprint
