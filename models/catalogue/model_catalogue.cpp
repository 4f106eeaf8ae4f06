#include "models/catalogue/model_catalogue.h"

#include "models/base/format.h"
#include "simulation/base/error.h"
#include "simulation/base/rounding.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/data/dataset.h"
#include "simulation/trace/file_paths.h"
#include "simulation/trace/known_datasets.h"
#include "simulation/trace/model_facts.h"
#include <utility>

namespace fedprint
{
namespace
{

std::string amountIn(double value, const std::array<const char*, 6>& units)
{
    const Thousands scaled = inThousands(value, units.size() - 1);
    return formatNumber(scaled.value).toStdString() + units.at(scaled.power);
}

std::string factsLine(const ModelFacts& facts)
{
    return fill(Text::tr("%1 parameters, %2 a sample, %3 an update"),
                amountIn(facts.totalParameters, {"", "k", "M", "B", "T", "000T"}),
                amountIn(facts.flopsPerSample,
                         {"\u00A0FLOP", "\u00A0kFLOP", "\u00A0MFLOP", "\u00A0GFLOP", "\u00A0TFLOP", "\u00A0PFLOP"}),
                formatBytes(facts.bytes).toStdString());
}

std::string locatedModel(const Scenario& scenario)
{
    return withFilesLocated(scenario.training, scenario.figures.folder).model;
}

std::shared_ptr<const Architecture> architectureOnDataset(const TrainingSpec& spec)
{
    if (!adaptsToImages(*modelDefinition(spec.model)))
        return usualArchitectureOf(spec);
    if (const KnownDataset* known = findKnownDataset(spec.dataset)) {
        const std::int64_t side = imageSideFor(spec, known->side);
        return architectureOf(spec, {known->channels, side, side}, known->classes);
    }
    const auto data = loadDataset(spec);
    return architectureOf(spec, data->shape(), std::ssize(data->classNames));
}

/// They would override the model that is chosen next. Those of an imported run describe that run, and stay. Returns
/// whether there were any.
bool forgetTypedSizes(Scenario& scenario)
{
    if (scenario.training.source != Source::Estimate && scenario.training.source != Source::Simulate)
        return false;
    EstimateSpec& typed = scenario.estimate;
    ScaleSpec& scale = scenario.deployment.scale;
    bool any = false;
    for (std::optional<double>* size : {&typed.parameters, &typed.flopsPerSample, &typed.exchangedParameters,
                                        &typed.layers, &typed.activations, &scale.parameters, &scale.flopsPerSample})
        any = std::exchange(*size, std::nullopt) || any;
    return any;
}

} // namespace

std::vector<CatalogueEntry> modelEntries()
{
    std::vector<ModelDefinition> models = builtInModels();
    std::ranges::stable_sort(models, {}, &ModelDefinition::task);
    std::vector<CatalogueEntry> entries;
    for (const ModelDefinition& model : models) {
        const std::string facts = factsLine(factsOf(*usualArchitectureOf({.model = model.id}), {}));
        entries.push_back(
            {QString::fromStdString(model.id), QString::fromStdString(model.label),
             QString::fromStdString(model.trainable ? facts : fill(Text::tr("%1; estimates only"), facts)),
             QString::fromStdString(labelOf(model.task))});
    }
    return entries;
}

CatalogueEntry chosenModelEntry(const Scenario& scenario)
{
    const ModelDefinition* builtIn = findBuiltInModel(scenario.training.model);
    std::string detail;
    try {
        detail = factsLine(plannedModelOf(scenario).facts);
        if (builtIn && !builtIn->trainable)
            detail = fill(Text::tr("%1; estimates only"), detail);
    } catch (const InputError& error) {
        detail = error.what();
    }
    return {QString::fromStdString(scenario.training.model),
            builtIn ? QString::fromStdString(builtIn->label) : QString(), QString::fromStdString(detail)};
}

QString switchModel(Scenario& scenario, const std::string& model)
{
    const std::string earlier = scenario.training.model;
    setValue(scenario, "training.model", model);
    const std::string located = locatedModel(scenario);
    std::vector<std::string> notices;
    if (const std::string obstacle = trainingObstacle(located);
        !obstacle.empty() && scenario.training.source == Source::Simulate) {
        scenario.training.source = Source::Estimate;
        notices.push_back(fill(Text::tr("%1 is now an estimate. %2 cannot be trained, because %3."),
                               isolated(scenario.name), isolated(modelDefinition(located)->label), obstacle));
    }
    if (scenario.training.model != earlier && forgetTypedSizes(scenario))
        notices.push_back(Text::tr("The sizes that were typed in for the earlier model have been cleared."));
    return QString::fromStdString(joined(notices, " "));
}

Table modelTable(const Scenario& scenario, bool onDataset)
{
    const TrainingSpec spec = withFilesLocated(scenario.training, scenario.figures.folder);
    const auto model = onDataset ? architectureOnDataset(spec) : usualArchitectureOf(spec);
    const ModelFacts facts = factsOf(*model, spec);
    return {.columns = {"model", "parameters", "trained_parameters", "layers", "forward_flops", "training_flops",
                        "activations", "update_bytes", "frozen_bytes", "input", "outputs", "trainable"},
            .rows = {{scenario.training.model, facts.totalParameters, facts.parameters, facts.layers,
                      facts.forwardFlopsPerSample, facts.flopsPerSample, facts.activations, facts.bytes,
                      facts.frozenBytes, shapeText(model->graph->sampleShape()), static_cast<double>(model->classes),
                      modelDefinition(spec.model)->trainable}}};
}

} // namespace fedprint
