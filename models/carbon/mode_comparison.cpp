#include "models/carbon/mode_comparison.h"

#include "models/carbon/pooled_option.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/footprint.h"
#include "simulation/trace/scoring.h"
#include <cmath>

namespace fedprint
{
namespace
{

double passesPerRound(const TrainingSpec& spec)
{
    if (spec.mode == Mode::Centralised)
        return spec.roundShare;
    return static_cast<double>(spec.localEpochs * spec.clientsPerRound()) / static_cast<double>(spec.clients);
}

/// The share of its epochs that a client gets through within the cap on steps.
double shareWithinCap(const Scenario& scenario)
{
    if (!scenario.training.localSteps)
        return 1;
    Scenario capped = scenario;
    capped.training.dropout = 0;
    Scenario uncapped = capped;
    uncapped.training.localSteps.reset();
    const auto samples = [](const Scenario& one) { return estimateTrace(one).rounds.front().work.front().samples; };
    try {
        return samples(capped) / samples(uncapped);
    } catch (const InputError&) {
        return 1; // The size of one's own dataset is not known before it is read.
    }
}

double passesInRound(const Scenario& scenario)
{
    return passesPerRound(scenario.training) * shareWithinCap(scenario);
}

std::int64_t roundsFor(double passes, double eachRound)
{
    return static_cast<std::int64_t>(std::clamp(std::ceil(passes / eachRound - 1e-9), 1.0, 1e6));
}

/// Whether an option of another mode makes the federation's passes, as nearly as its rounds allow.
bool makesAsManyPasses(const Scenario& option, double passes)
{
    const TrainingSpec& spec = option.training;
    const double eachRound = passesInRound(option);
    const bool couldBeExact = spec.mode == Mode::Centralised && spec.source == Source::Estimate && spec.roundShare < 1;
    return couldBeExact ? std::abs(static_cast<double>(spec.rounds) * eachRound / passes - 1) < 1e-5
                        : spec.rounds == roundsFor(passes, eachRound);
}

void replanPasses(const Scenario& earlier, const Scenario& before, const Scenario& after, Scenario& option)
{
    const auto planOf = [](const Scenario& federation) {
        const double eachRound = passesInRound(federation);
        return std::pair(eachRound * static_cast<double>(federation.training.rounds),
                         eachRound * static_cast<double>(federation.training.evalEvery));
    };
    const auto was = planOf(before);
    const auto [passes, passesPerTest] = planOf(after);
    const bool samePlan = was == std::pair(passes, passesPerTest) && before.training.source == after.training.source &&
                          before.training.rounds == after.training.rounds;
    if (samePlan || !makesAsManyPasses(earlier, was.first))
        return;
    if (option.training.mode == Mode::Centralised)
        planPooledPasses(option, passes, passesPerTest);
    else
        option.training.rounds = roundsFor(passes, passesInRound(option));
}

Scenario inMode(const Scenario& original, Mode mode, bool serverChosen)
{
    const TrainingSpec& from = original.training;
    const double eachRound = passesInRound(original);
    double passes = static_cast<double>(from.rounds) * eachRound;
    Scenario scenario = original;
    TrainingSpec& spec = scenario.training;
    spec.localSteps.reset();
    spec.roundShare = 1;
    scenario.deployment.scale.batchSize.reset();
    spec.mode = mode;
    // An estimate has no curve to show how many more passes a federation needs.
    const bool guessesPasses = from.source == Source::Estimate && !original.estimate.extraPasses;
    if (mode == Mode::Centralised) {
        if (guessesPasses && from.mode == Mode::Federated && needsExtraPasses(from))
            scenario.estimate.extraPasses = usualExtraPasses;
        planPooledPasses(scenario, passes, eachRound * static_cast<double>(from.evalEvery));
        equipPooled(scenario, from.clientsPerRound(), serverChosen);
    } else {
        if (mode == Mode::LocalOnly)
            spec.localEpochs = 1; // Models are tested between rounds, so short ones stop nearest the target.
        else if (guessesPasses && from.mode == Mode::Centralised && needsExtraPasses(spec))
            passes *= usualExtraPasses;
        spec.rounds = roundsFor(passes, passesPerRound(spec));
    }
    std::erase_if(scenario.sweep, [](const SweepAxis& axis) { return axis.key != "training.seed"; });
    const std::array names{Text::tr("%1, federated"), Text::tr("%1, centralised"), Text::tr("%1, each site alone")};
    scenario.name = fill(names.at(static_cast<std::size_t>(mode)), scenario.name);
    return scenario;
}

bool sameButForTarget(const Scenario& one, Scenario other)
{
    other.deployment.accounting.stopAt = one.deployment.accounting.stopAt;
    other.deployment.accounting.targetAccuracy = one.deployment.accounting.targetAccuracy;
    other.deployment.accounting.targetScore = one.deployment.accounting.targetScore;
    return one.training == other.training && one.estimate == other.estimate && one.deployment == other.deployment &&
           one.sweep == other.sweep;
}

std::size_t findOrAddMode(Study& study, std::size_t scenario, Mode mode, bool serverChosen = false)
{
    if (mode == study.scenarios.at(scenario).training.mode)
        return scenario;
    const Scenario wanted = inMode(study.scenarios[scenario], mode, serverChosen);
    const auto existing =
        std::ranges::find_if(study.scenarios, [&](const Scenario& other) { return sameButForTarget(wanted, other); });
    return existing != study.scenarios.end() ? static_cast<std::size_t>(existing - study.scenarios.begin())
                                             : addScenario(study, wanted);
}

} // namespace

double plannedPasses(const Scenario& scenario)
{
    const TrainingSpec& spec = scenario.training;
    const ScaleSpec& scale = scenario.deployment.scale;
    double passes = static_cast<double>(spec.rounds) * passesInRound(scenario);
    if (spec.mode == Mode::Federated && scale.clientsPerRound) {
        passes *= static_cast<double>(*scale.clientsPerRound) /
                  static_cast<double>(scale.clients.value_or(spec.clients)) * static_cast<double>(spec.clients) /
                  static_cast<double>(spec.clientsPerRound());
    }
    return passes;
}

void keepModesInStep(const std::vector<Scenario>& earlier, const Scenario& before, const Scenario& after,
                     std::vector<Scenario>& options)
{
    if (before.training.mode != Mode::Federated || after.training.mode != Mode::Federated)
        return;
    for (Scenario& option : options) {
        const TrainingSpec& spec = option.training;
        if (spec.mode == Mode::Federated || (spec.source != Source::Estimate && spec.source != Source::Simulate))
            continue;
        const auto was = std::ranges::find(earlier, option.id, &Scenario::id);
        if (was == earlier.end() || was->training.mode != spec.mode)
            continue;
        replanPasses(*was, before, after, option);
        if (spec.mode == Mode::Centralised)
            replanPooledBatch(*was, before.training, after.training, option);
    }
}

std::size_t addSitesAlone(Study& study, std::size_t scenario)
{
    return findOrAddMode(study, scenario, Mode::LocalOnly);
}

std::vector<std::string> addModeComparison(Study& study, std::size_t scenario, bool serverChosen)
{
    const Scenario original = study.scenarios.at(scenario);
    if (original.training.source != Source::Simulate && original.training.source != Source::Estimate) {
        throw InputError(Text::tr("training.source: an imported or published run cannot be repeated in another mode. "
                                  "Choose simulate or estimate."),
                         "training.source");
    }
    std::vector<std::string> names;
    for (const Mode mode : {Mode::Federated, Mode::Centralised, Mode::LocalOnly}) {
        const std::size_t index = findOrAddMode(study, scenario, mode, serverChosen);
        if (mode == Mode::Centralised)
            study.baseline = index;
        names.push_back(study.scenarios[index].name);
    }
    return names;
}

std::optional<EqualQuality> readAtEqualQuality(Study& study, const std::vector<std::string>& names)
{
    const auto named = [&names](const Scenario& scenario) {
        return std::ranges::find(names, scenario.name) != names.end();
    };
    std::optional<EqualQuality> target;
    for (const Result& result : evaluate(study).cases) {
        const Scenario& scenario = study.scenarios[result.scenarioIndex];
        if (!named(scenario) || scenario.training.mode == Mode::LocalOnly)
            continue;
        if (scenario.name == names.front() && scenario.deployment.accounting.stopAt == StopAt::Target) {
            target = {*result.metric, scenario.deployment.accounting.target()};
            break;
        }
        if (!result.trace)
            return std::nullopt;
        const Metric& metric = *result.metric;
        if (const Round* best = bestRound(*result.trace, metric)) {
            const double reached = attainableTarget(metric, best->score(metric.id).value_or(0));
            if (!target || metric.merit(reached) < metric.merit(target->score))
                target = {metric, reached};
        }
    }
    for (Scenario& scenario : study.scenarios) {
        if (target && named(scenario))
            setTarget(scenario.deployment.accounting, target->metric, target->score);
    }
    return target;
}

} // namespace fedprint
