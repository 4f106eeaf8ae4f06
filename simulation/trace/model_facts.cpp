#include "simulation/trace/model_facts.h"

#include "simulation/base/machine.h"
#include "simulation/base/text.h"
#include "simulation/trace/file_paths.h"
#include "simulation/trace/known_datasets.h"

namespace fedprint
{
namespace
{

constexpr double BytesPerValue = 4;

PlannedModel plannedModelFrom(const TrainingSpec& spec)
{
    const auto definition = modelDefinition(spec.model);
    const KnownDataset* known = findKnownDataset(spec.dataset);
    const std::int64_t side = known && adaptsToImages(*definition) ? imageSideFor(spec, known->side) : 0;
    const auto model =
        side > 0 ? architectureOf(spec, {known->channels, side, side}, known->classes) : usualArchitectureOf(spec);
    const ModelFacts facts = factsOf(*model, spec);
    if (definition->task == ModelTask::ImageClassification)
        return {facts, model->input.width};
    // English text has about four bytes a token.
    constexpr double BytesPerToken = 4;
    const double volume =
        definition->usual.input.height > 1
            ? std::pow(static_cast<double>(model->input.width) / static_cast<double>(definition->usual.input.width), 3)
            : 1;
    return {facts, 0,
            definition->bytesPerSample > 0 ? definition->bytesPerSample * volume : BytesPerToken * facts.tokens};
}

} // namespace

ModelFacts factsOf(const Architecture& model, const TrainingSpec& spec)
{
    const std::int64_t personal = spec.personalisation && spec.mode == Mode::Federated ? model.headSize() : 0;
    return {.parameters = static_cast<double>(model.parameters),
            .bytes = BytesPerValue * static_cast<double>(model.stateSize - personal),
            .flopsPerSample = model.trainingFlops,
            .forwardFlopsPerSample = model.forwardFlops,
            .totalParameters = static_cast<double>(model.totalParameters),
            .frozenBytes = model.frozenBytes,
            .layers = static_cast<double>(model.layers),
            .backwardShare = model.backwardShare,
            .activations = model.activations,
            .tokens = static_cast<double>(model.graph->tokens),
            .statisticsBytes = BytesPerValue * static_cast<double>(model.stateSize - model.parameters)};
}

PlannedModel plannedModelOf(const Scenario& scenario)
{
    const TrainingSpec& spec = scenario.training;
    if (findBuiltInModel(spec.model))
        return plannedModelFrom(spec);
    const TrainingSpec located = withFilesLocated(spec, scenario.figures.folder);
    const auto stored = scenario.figures.models.find(plannedModelKey(spec));
    if (std::error_code error;
        stored != scenario.figures.models.end() && !exists(withHomeExpanded(located.model), error))
        return *stored->second;
    return plannedModelFrom(located);
}

std::string plannedModelKey(const TrainingSpec& spec)
{
    const KnownDataset* known = findKnownDataset(spec.dataset);
    return fill("%1|%2|%3|%4|%5|%6|%7", spec.model, known ? known->name : "", spec.imageSize.value_or(0),
                spec.sequenceLength.value_or(0), static_cast<int>(spec.fineTune), spec.loraRank,
                spec.personalisation && spec.mode == Mode::Federated);
}

void completeModelFacts(Trace& trace)
{
    const TrainingSpec& spec = trace.request.spec;
    const KnownDataset* known = findKnownDataset(spec.dataset);
    const ModelDefinition* definition = findBuiltInModel(spec.model);
    if (!definition)
        return;
    // The channels were not recorded, but change neither the layers nor the activations.
    const std::int64_t side = std::max(trace.data.imageSize, definition->leastSide);
    const std::int64_t classes = known ? known->classes : std::ssize(trace.data.classNames);
    const ModelFacts derived =
        factsOf(*(trace.data.imageSize > 0 ? architectureOf(spec, {known ? known->channels : 3, side, side},
                                                            std::max<std::int64_t>(classes, 2))
                                           : usualArchitectureOf(spec)),
                spec);
    ModelFacts& facts = trace.model;
    facts.totalParameters = spec.fineTune == FineTune::All ? facts.parameters : derived.totalParameters;
    facts.frozenBytes = derived.frozenBytes;
    facts.layers = derived.layers;
    facts.backwardShare = derived.backwardShare;
    facts.activations = derived.activations;
    facts.statisticsBytes = std::min(facts.bytes, derived.statisticsBytes);
}

double setupBytes(const TrainingSpec& spec, const ModelFacts& model, double bytesPerSample)
{
    return spec.mode == Mode::Federated ? static_cast<double>(spec.publicSamples) * bytesPerSample + model.frozenBytes
                                        : 0;
}

std::int64_t mergedRemainder(std::int64_t batchSize, bool batchNorm)
{
    return batchNorm ? std::clamp<std::int64_t>(batchSize / 2, 1, 7) : 0;
}

LocalWork localWork(const TrainingSpec& spec, double held, double epochSteps, double epochs)
{
    const double steps = epochs * epochSteps;
    const double cap =
        spec.localSteps ? static_cast<double>(*spec.localSteps) : std::ceil(steps * spec.roundShare * (1 - 1e-12));
    if (steps <= cap || (!spec.localSteps && spec.roundShare == 1))
        return {epochs * held, steps};
    // Only an epoch's last batch is of another size.
    const double whole = std::floor(cap / epochSteps);
    return {whole * held + (cap - whole * epochSteps) * static_cast<double>(spec.batchSize), cap};
}

std::int64_t stepsPerEpoch(std::int64_t samples, std::int64_t batchSize, bool batchNorm)
{
    if (samples < (batchNorm ? 2 : 1))
        return 0;
    const bool extra = samples % batchSize > mergedRemainder(batchSize, batchNorm);
    return std::max<std::int64_t>(1, samples / batchSize + (extra ? 1 : 0));
}

} // namespace fedprint
