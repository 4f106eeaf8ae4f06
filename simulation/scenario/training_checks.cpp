#include "simulation/base/text.h"
#include "simulation/graph/models/built_in.h"
#include "simulation/scenario/access.h"
#include "simulation/strategies/strategy.h"

namespace fedprint::detail
{
namespace
{

void refuseTraining(std::vector<Problem>& problems, const std::string& key, const std::string& reason)
{
    problems.push_back({key, key + ": " + reason});
}

void checkSimulation(const TrainingSpec& spec, std::vector<Problem>& problems)
{
    constexpr std::int64_t MostSimulated = 1000000;
    const auto limit = [&](const char* key, std::int64_t value) {
        if (value > MostSimulated)
            refuseTraining(problems, key,
                           fill(Text::tr("a simulation takes at most %1; an estimate takes more."), MostSimulated));
    };
    limit("training.rounds", spec.rounds);
    if (spec.mode != Mode::Centralised)
        limit("training.clients", spec.clients);

    // A model's file is not read here. The run says what is wrong with it.
    const ModelDefinition* builtIn = findBuiltInModel(spec.model);
    if (lowered(spec.weights) == "imagenet" && !(builtIn && builtIn->hasImagenetWeights))
        refuseTraining(
            problems, "training.weights",
            Text::tr(
                "the ImageNet weights are ResNet-18's. Choose resnet18, or set the weights to none or to a file."));
    if (builtIn && !builtIn->trainable)
        refuseTraining(problems, "training.model",
                       fill(Text::tr("%1 can only be estimated. Set training.source to estimate, or export a model of "
                                     "your own as .pt2."),
                            builtIn->label));
    else if (builtIn && spec.fineTune == FineTune::All && spec.batchSize < 2 &&
             layOut(builtIn->build(builtIn->usual), {}).batchNorm)
        refuseTraining(problems, "training.batch_size",
                       Text::tr("this model has batch normalisation, which needs at least 2 samples a batch."));
}

/// What neither differential privacy nor secure aggregation can work with. `mechanism` is the key of the one in use.
void checkHiddenUpdates(const TrainingSpec& spec, const char* mechanism, std::vector<Problem>& problems)
{
    if (const StrategyTraits& strategy = traitsOf(spec.strategy); strategy.robust)
        refuseTraining(problems, "training.strategy",
                       fill(Text::tr("%1 compares the clients' updates one by one, and %2 protects only their sum. "
                                     "Choose another strategy, or turn it off."),
                            strategy.label, mechanism));
    if (spec.source != Source::Simulate)
        return;
    if (spec.faultyShare > 0)
        refuseTraining(problems, "training.faulty_share",
                       fill(Text::tr("%1 relies on clients that follow its protocol, and rules out the strategies that "
                                     "withstand faulty ones. Set the share to 0, or turn it off."),
                            mechanism));
    if (spec.schedule == Schedule::Adaptive)
        refuseTraining(problems, "training.schedule",
                       fill(Text::tr("the adaptive schedule reads the clients' losses and changes the cohort's size, "
                                     "and %1 allows neither. Choose the fixed schedule, or turn it off."),
                            mechanism));
}

void checkCompression(const TrainingSpec& spec, std::vector<Problem>& problems)
{
    if (spec.secureAggregation)
        refuseTraining(problems, "training.compression",
                       Text::tr("training.secure_aggregation masks every value at full width, so that nothing is left "
                                "to compress. Set the compression to none, or turn it off."));
    if (spec.compression != Compression::TopK)
        return;
    if (spec.differentialPrivacy)
        refuseTraining(problems, "training.compression",
                       Text::tr("top_k carries part of an update into later rounds, which "
                                "training.differential_privacy does not cover. Choose fp16 or int8, or turn it off."));
    if (const StrategyTraits& strategy = traitsOf(spec.strategy); strategy.robust)
        refuseTraining(problems, "training.compression",
                       fill(Text::tr("top_k leaves most of an update at zero, so %1 would discard what was sent. "
                                     "Choose fp16 or int8, or another training.strategy."),
                            strategy.label));
}

void checkFederation(const TrainingSpec& spec, std::vector<Problem>& problems)
{
    if (spec.differentialPrivacy || spec.secureAggregation)
        checkHiddenUpdates(
            spec, spec.differentialPrivacy ? "training.differential_privacy" : "training.secure_aggregation", problems);
    if (spec.compression != Compression::None)
        checkCompression(spec, problems);
    const StrategyTraits& strategy = traitsOf(spec.strategy);
    if (spec.differentialPrivacy && strategy.reportsGradients)
        refuseTraining(problems, "training.strategy",
                       fill(Text::tr("%1 also sends each client's mean gradient, which training.differential_privacy "
                                     "does not cover. Choose another strategy, or turn it off."),
                            strategy.label));
    if (spec.secureAggregation && spec.clientsPerRound() < 2)
        refuseTraining(
            problems, "training.secure_aggregation",
            Text::tr("a sum over one client hides nothing. Raise training.participation or training.clients."));
    if (spec.clientsPerRound() < strategy.leastCohort)
        refuseTraining(
            problems, "training.strategy",
            fill(Text::tr("%1 needs at least %2 clients a round. Raise training.participation or training.clients."),
                 strategy.label, strategy.leastCohort));
    if (spec.personalisation && spec.fineTune == FineTune::Head)
        refuseTraining(problems, "training.personalisation",
                       Text::tr("each client would keep the only layer that is trained, and share nothing. Set "
                                "training.fine_tune to all, or training.mode to local_only."));
}

} // namespace

void checkTraining(const Scenario& scenario, std::vector<Problem>& problems)
{
    const TrainingSpec& spec = scenario.training;
    if (trimmed(spec.dataset).empty())
        refuseTraining(problems, "training.dataset", Text::tr("name a dataset."));
    if (spec.source == Source::Simulate)
        checkSimulation(spec, problems);
    if (spec.mode == Mode::Federated)
        checkFederation(spec, problems);
}

} // namespace fedprint::detail
