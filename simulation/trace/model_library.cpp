#include "simulation/trace/model_library.h"

#include "simulation/base/error.h"
#include "simulation/base/machine.h"
#include "simulation/base/text.h"
#include "simulation/graph/files/model_file.h"
#include "simulation/graph/operations.h"
#include "simulation/graph/tuning.h"

#include <map>
#include <mutex>

namespace fedprint
{
namespace
{

/// Keeps what `make` gives for each key, since every edit of a study asks for each scenario's model again.
template <typename Key, typename Make>
auto rememberedModel(const Key& key, const Make& make)
{
    constexpr std::size_t MostKept = 256;
    static std::mutex mutex;
    static std::map<Key, decltype(make())> kept;
    std::unique_lock lock(mutex);
    if (const auto found = kept.find(key); found != kept.end())
        return found->second;
    lock.unlock();
    auto made = make();
    lock.lock();
    if (kept.size() >= MostKept)
        kept.clear();
    return kept.emplace(key, std::move(made)).first->second;
}

ModelDefinition definitionOfExport(const std::filesystem::path& file)
{
    auto graph = std::make_shared<const ModelGraph>(readExportedGraph(file));
    const TensorShape sample = graph->sampleShape();
    const bool images = sample.size() == 3 && (sample[0] == 1 || sample[0] == 3) && !graph->readsTokens();
    const auto values = static_cast<std::int64_t>(elementsOf(sample));
    const bool trainable = graph->obstacle.empty();
    return {
        .id = file.string(),
        .label = file.filename().string(),
        .task = images ? ModelTask::ImageClassification : ModelTask::Other,
        .build = [graph](const ModelSizes&) { return *graph; },
        .usual = {images ? InputShape{sample[0], sample[1], sample[2]} : InputShape{1, 1, values}, 0, graph->tokens},
        .sideForLarge = images ? sample[2] : 32,
        .resizesSmall = images,
        .fixedSizes = true,
        .trainable = trainable,
        .bytesPerSample = images ? 0 : static_cast<double>(values) * sizeof(float)};
}

void requireReadable(const ModelDefinition& model, InputShape input)
{
    if (model.leastSide > 0 && input.height == 1)
        throw InputError(Text::tr("training.model: this model reads images, and the dataset is a table. Choose mlp."),
                         "training.model");
    if (const std::int64_t side = std::min(input.height, input.width); side < model.leastSide)
        throw InputError(fill(Text::tr("training.image_size: this model needs images of at least %1 pixels a side, "
                                       "and these have %2."),
                              model.leastSide, side),
                         "training.image_size");
}

/// An export's shapes and costs hold for the sizes that it was made with.
void requireExportedSizes(const ModelDefinition& model, const TrainingSpec& spec)
{
    const auto require = [&model](const char* key, std::optional<std::int64_t> wanted, std::int64_t exported) {
        if (exported > 0 && wanted.value_or(exported) != exported)
            throw InputError(
                fill(
                    Text::tr("%1: %2 was exported for %3, not %4. Leave the setting empty, or export the model again."),
                    key, model.label, exported, *wanted),
                key);
    };
    require("training.image_size", spec.imageSize, model.resizesSmall ? model.sideForLarge : 0);
    require("training.sequence_length", spec.sequenceLength, model.usual.tokens);
}

std::shared_ptr<const Architecture> architectureFor(const std::shared_ptr<const ModelDefinition>& model,
                                                    const TrainingSpec& spec, ModelSizes sizes)
{
    if (model->fixedSizes)
        requireExportedSizes(*model, spec);
    requireReadable(*model, sizes.input);
    sizes.tokens = model->usual.tokens > 0 ? spec.sequenceLength.value_or(model->usual.tokens) : 0;
    return rememberedModel(std::tuple(model, sizes, spec.fineTune, spec.loraRank), [&] {
        ModelGraph graph = model->build(sizes);
        if (spec.fineTune == FineTune::Head)
            trainHeadOnly(graph);
        if (spec.fineTune == FineTune::Lora)
            addAdapters(graph, spec.loraRank);
        return std::make_shared<const Architecture>(layOut(std::move(graph), sizes.input));
    });
}

} // namespace

std::filesystem::path modelPath(const std::string& model)
{
    if (findBuiltInModel(model))
        return {};
    std::filesystem::path path = withHomeExpanded(model);
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        path /= "config.json";
    if (!std::filesystem::is_regular_file(path, error))
        throw InputError(fill(Text::tr("training.model: the file \"%1\" does not exist."), path.string()),
                         "training.model");
    return path;
}

std::shared_ptr<const ModelDefinition> modelDefinition(const std::string& model)
{
    if (const ModelDefinition* builtIn = findBuiltInModel(model))
        return {std::shared_ptr<void>(), builtIn};
    const std::filesystem::path file = modelPath(model);
    std::error_code error;
    const std::tuple stamp(std::filesystem::absolute(file, error), std::filesystem::file_size(file, error),
                           std::filesystem::last_write_time(file, error));
    return rememberedModel(stamp, [&file] {
        const bool isConfig = lowered(file.extension().string()) == ".json";
        return std::make_shared<const ModelDefinition>(isConfig ? readModelConfig(file) : definitionOfExport(file));
    });
}

std::string trainingObstacle(const std::string& model)
{
    const auto definition = modelDefinition(model);
    if (definition->trainable)
        return {};
    return definition->fixedSizes ? usualArchitectureOf({.model = model})->graph->obstacle
                                  : Text::tr("only its shape is known");
}

bool adaptsToImages(const ModelDefinition& model)
{
    return model.task == ModelTask::ImageClassification && !model.fixedSizes;
}

std::shared_ptr<const Architecture> architectureOf(const TrainingSpec& spec, InputShape input, std::int64_t classes)
{
    const auto model = modelDefinition(spec.model);
    return adaptsToImages(*model) || model->fixedSizes ? architectureFor(model, spec, {input, classes})
                                                       : usualArchitectureOf(spec);
}

std::shared_ptr<const Architecture> usualArchitectureOf(const TrainingSpec& spec)
{
    const auto model = modelDefinition(spec.model);
    ModelSizes sizes = model->usual;
    if (spec.imageSize && sizes.input.height > 1)
        sizes.input.height = sizes.input.width = *spec.imageSize;
    return architectureFor(model, spec, sizes);
}

std::int64_t imageSideFor(const TrainingSpec& spec, std::int64_t ownSide)
{
    constexpr std::int64_t LargestKept = 64;
    if (spec.imageSize)
        return *spec.imageSize;
    const auto model = modelDefinition(spec.model);
    return ownSide <= LargestKept && !model->resizesSmall ? ownSide : model->sideForLarge;
}

TokenFormat tokenFormatOf(const TrainingSpec& spec)
{
    if (modelDefinition(spec.model)->usual.tokens == 0)
        return {};
    const auto graph = usualArchitectureOf({.model = spec.model})->graph;
    std::vector<bool> holdsTokens(graph->values.size());
    holdsTokens[indexOf(graph->input)] = true;
    for (const GraphNode& node : graph->nodes) {
        const bool embeds = node.operation == "embedding" && node.get<ValueId>("weight");
        const std::optional<ValueId> source = node.get<ValueId>(embeds ? "indices" : "self");
        if (!source || !holdsTokens[indexOf(*source)])
            continue;
        if (const TensorShape& table = graph->at(node.get<ValueId>("weight").value_or(*source)).shape;
            embeds && !table.empty())
            return {graph->tokens, table.front()};
        holdsTokens[indexOf(node.outputs.front())] = kindOf(node) == OperationKind::View;
    }
    return {graph->tokens, 0};
}

} // namespace fedprint
