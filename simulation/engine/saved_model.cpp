#include "simulation/engine/saved_model.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/graph/files/stored_numbers.h"

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <random>

namespace fedprint
{
namespace
{

struct SavedTensor {
    const TensorSlot* slot = nullptr;
    std::span<const float> values;
};

std::vector<float> mergedWeight(const Adapter& adapter, const std::map<std::string, SavedTensor>& tensors)
{
    const SavedTensor& weight = tensors.at(adapter.weight);
    const SavedTensor& down = tensors.at(adapter.down);
    const SavedTensor& up = tensors.at(adapter.up);
    const std::int64_t rank = down.slot->shape[0];
    const std::int64_t inputs = down.slot->shape[1];
    const std::int64_t outputs = up.slot->shape[0];
    std::vector<float> merged(weight.values.begin(), weight.values.end());
    for (std::int64_t output = 0; output < outputs; ++output)
        for (std::int64_t inner = 0; inner < rank; ++inner)
            for (std::int64_t input = 0; input < inputs; ++input)
                merged[adapter.transposed ? input * outputs + output : output * inputs + input] +=
                    up.values[output * rank + inner] * down.values[inner * inputs + input];
    return merged;
}

template <typename Stored>
void writeAs(std::ostream& stream, std::span<const float> values)
{
    const std::vector<Stored> stored(values.begin(), values.end());
    stream.write(reinterpret_cast<const char*>(stored.data()),
                 static_cast<std::streamsize>(stored.size() * sizeof(Stored)));
}

} // namespace

void saveModel(const std::filesystem::path& file, const Workload& workload, std::span<const float> state,
               const std::vector<std::string>& classNames)
{
    const Architecture& model = workload.model;
    std::map<std::string, SavedTensor> tensors;
    const auto list = [&tensors](const std::vector<TensorSlot>& slots, std::span<const float> values) {
        for (const TensorSlot& slot : slots)
            if (slot.role != TensorSlot::Role::Constant)
                tensors[slot.name] = {
                    &slot, values.subspan(static_cast<std::size_t>(slot.offset), static_cast<std::size_t>(slot.size))};
    };
    list(model.tensors, state);
    if (!model.frozen.empty())
        list(model.frozen, workload.frozenValues());
    std::vector<std::vector<float>> merged;
    for (const Adapter& adapter : model.graph->adapters) {
        tensors[adapter.weight].values = merged.emplace_back(mergedWeight(adapter, tensors));
        tensors.erase(adapter.down);
        tensors.erase(adapter.up);
    }
    for (const auto& [name, tensor] : std::map(tensors))
        for (const std::string& alias : tensor.slot->aliases)
            tensors[alias] = tensor;

    const auto text = [](const nlohmann::json& json) {
        return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    nlohmann::json header{{"__metadata__", {{"format", "pt"}}}};
    if (workload.regression())
        header["__metadata__"].update(
            {{"target_mean", text(workload.targetMean)}, {"target_std", text(workload.targetDeviation)}});
    else
        header["__metadata__"]["classes"] = text(classNames);
    if (!workload.mean.empty())
        header["__metadata__"].update({{"mean", text(workload.mean)}, {"std", text(workload.deviation)}});
    const auto typeOf = [&model](const SavedTensor& tensor) { return model.graph->at(tensor.slot->value).type; };
    std::size_t end = 0;
    for (const auto& [name, tensor] : tensors) {
        const StoredType& type = *std::ranges::find(storedTypes, typeOf(tensor), &StoredType::type);
        const std::size_t begin = std::exchange(end, end + tensor.values.size() * type.bytes);
        header[name] = {{"dtype", type.safetensorsName}, {"shape", tensor.slot->shape}, {"data_offsets", {begin, end}}};
    }
    std::string heading = text(header);
    heading.resize((heading.size() + 7) / 8 * 8, ' ');

    const std::filesystem::path draft = fill("%1.%2.part", file.string(), std::random_device()());
    std::ofstream stream(draft, std::ios::binary);
    const std::uint64_t length = heading.size();
    stream.write(reinterpret_cast<const char*>(&length), sizeof length) << heading;
    for (const auto& [name, tensor] : tensors) {
        const ElementType type = typeOf(tensor);
        (type == ElementType::Real    ? writeAs<float>
         : type == ElementType::Whole ? writeAs<std::int64_t>
                                      : writeAs<std::uint8_t>)(stream, tensor.values);
    }
    stream.close();
    std::error_code error(stream ? 0 : errno, std::generic_category());
    if (stream)
        std::filesystem::rename(draft, file, error);
    if (!stream || error) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw InputError(fill(Text::tr("The model cannot be written to %1: %2"), file.string(), error.message()));
    }
}

} // namespace fedprint
