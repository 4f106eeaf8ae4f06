#include "simulation/trace/typed_model.h"

#include "simulation/base/error.h"
#include "simulation/base/rounding.h"
#include "simulation/base/text.h"
#include "simulation/trace/known_datasets.h"
#include "simulation/trace/model_facts.h"

#include <array>

namespace fedprint
{
namespace
{

constexpr double BytesPerTypedParameter = 4;

bool isWithinFactor(double one, double other, double factor)
{
    return one <= other * factor && other <= one * factor;
}

/// A log may count the whole model, or only what is sent.
bool typesAnotherSize(const EstimateSpec& typed, const ModelFacts& model)
{
    return typed.parameters &&
           std::ranges::none_of(
               std::array{model.totalParameters, model.parameters, model.bytes / BytesPerTypedParameter},
               [&typed](double own) { return isWithinFactor(*typed.parameters, own, 1.1); });
}

/// Ways of counting the backward pass differ by less than this.
bool typesOtherWork(const EstimateSpec& typed, const ModelFacts& model)
{
    return typed.flopsPerSample && !isWithinFactor(*typed.flopsPerSample, model.flopsPerSample, 1.6);
}

/// Whether a typed size says more of the work than the chosen model does. It does for a language model, in which each
/// weight acts once on each token, and on an unknown dataset.
bool workFollowsSize(const Scenario& scenario, const ModelFacts& model)
{
    return model.isLanguageModel() || scenario.training.sequenceLength || !findKnownDataset(scenario.training.dataset);
}

void resize(ModelFacts& model, double parameters, FineTune fineTune)
{
    if (fineTune != FineTune::Head && model.parameters < model.totalParameters) {
        model.frozenBytes *= parameters / std::exchange(model.totalParameters, parameters);
        return;
    }
    model.totalParameters = fineTune == FineTune::Head ? std::max(model.totalParameters, parameters) : parameters;
    model.parameters = parameters;
    model.bytes = parameters * BytesPerTypedParameter;
    model.statisticsBytes = 0;
}

std::string roundedSize(double size)
{
    constexpr std::array suffixes{"", "k", "M", "B", "T"};
    const auto [value, power] = inThousands(size, suffixes.size() - 1);
    return numberText(value) + suffixes.at(power);
}

} // namespace

ModelFacts withTypedFigures(ModelFacts model, const Scenario& scenario, std::vector<std::string>& notes)
{
    const EstimateSpec& typed = scenario.estimate;
    const ModelFacts chosen = model;
    const bool otherSize = typesAnotherSize(typed, chosen);
    if (typed.parameters && (otherSize || chosen.frozenBytes == 0 || scenario.training.fineTune == FineTune::Head))
        resize(model, *typed.parameters, scenario.training.fineTune);
    if (typed.exchangedParameters) {
        model.parameters = *typed.exchangedParameters;
        model.bytes = model.parameters * BytesPerTypedParameter;
        model.statisticsBytes = 0;
        model.totalParameters = std::max(model.totalParameters, model.parameters);
        if (model.frozenBytes == 0)
            model.frozenBytes = (model.totalParameters - model.parameters) * BytesPerTypedParameter;
    }
    model.layers = typed.layers.value_or(model.layers);
    if (!model.isLanguageModel())
        model.tokens = static_cast<double>(scenario.training.sequenceLength.value_or(0));

    const double trainedShare = model.totalParameters > 0 ? model.parameters / model.totalParameters : 1;
    const double passes =
        typed.exchangedParameters || scenario.training.fineTune == FineTune::Lora ? 2 + trainedShare : 3;
    if (typed.flopsPerSample) {
        model.flopsPerSample = *typed.flopsPerSample;
        model.forwardFlopsPerSample = *typed.flopsPerSample / passes;
    } else if (otherSize && chosen.isLanguageModel()) {
        model.flopsPerSample *= *typed.parameters / chosen.totalParameters;
        model.forwardFlopsPerSample *= *typed.parameters / chosen.totalParameters;
    } else if (otherSize && workFollowsSize(scenario, chosen)) {
        notes.push_back(model.isLanguageModel()
                            ? Text::tr("Without estimate.flops_per_sample, 6 FLOPs a trained parameter and 4 a frozen "
                                       "one are assumed for each token.")
                            : Text::tr("Without estimate.flops_per_sample, 6 FLOPs a parameter are assumed."));
        model.forwardFlopsPerSample = 2 * *typed.parameters * std::max(1.0, model.tokens);
        model.flopsPerSample = passes * model.forwardFlopsPerSample;
    }
    if (typed.exchangedParameters && !typed.flopsPerSample && model.backwardShare > 0)
        model.flopsPerSample = std::min(model.flopsPerSample, passes * model.forwardFlopsPerSample);

    if (typed.activations) {
        model.activations = *typed.activations;
    } else if (otherSize && chosen.isLanguageModel()) {
        model.activations *= std::sqrt(*typed.parameters / chosen.totalParameters);
    } else if (typesOtherWork(typed, chosen) || (otherSize && workFollowsSize(scenario, chosen))) {
        // Each output of a square layer sums as many products as the layer is wide.
        const double width = std::sqrt(std::max(1.0, model.totalParameters / model.layers));
        model.activations = model.forwardFlopsPerSample / (2 * width);
        notes.push_back(
            Text::tr("Without estimate.activations, they are guessed from the FLOPs and the layers' width."));
    }
    return model;
}

std::string contradictionOf(const Scenario& scenario)
{
    const EstimateSpec& typed = scenario.estimate;
    const Source source = scenario.training.source;
    if ((source != Source::Estimate && source != Source::Import) || !(typed.parameters || typed.flopsPerSample))
        return {};
    ModelFacts model;
    try {
        model = plannedModelOf(scenario).facts;
    } catch (const InputError&) {
        return {}; // The result itself says what is wrong.
    }
    const ModelDefinition* builtIn = findBuiltInModel(scenario.training.model);
    const std::string name =
        builtIn ? builtIn->label : std::filesystem::path(scenario.training.model).filename().string();
    if (!typesAnotherSize(typed, model))
        return typesOtherWork(typed, model)
                   ? fill(Text::tr("The given %1 FLOPs a sample contradict the chosen model: %2 needs %3."),
                          roundedSize(*typed.flopsPerSample), name, roundedSize(model.flopsPerSample))
                   : "";
    const std::string size = fill(Text::tr("The given %1 parameters contradict the chosen model: %2 has %3."),
                                  roundedSize(*typed.parameters), name, roundedSize(model.totalParameters));
    if (typed.flopsPerSample)
        return typed.layers ? size : size + ' ' + fill(Text::tr("The number of layers is still that of %1."), name);
    return size + ' ' +
           (workFollowsSize(scenario, model)
                ? Text::tr("The work for a sample is a guess from that size.")
                : fill(
                      Text::tr("The work for a sample is still that of %1: choose the right model, or give its FLOPs."),
                      name));
}

} // namespace fedprint
