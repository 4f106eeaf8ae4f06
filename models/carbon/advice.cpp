#include "models/carbon/advice.h"

#include "models/catalogue/catalogue.h"
#include "models/catalogue/location_catalogue.h"
#include "models/study/study_file.h"
#include "simulation/analysis/what_if.h"
#include "simulation/base/text.h"

namespace fedprint
{
namespace
{

Figures gatherSavingOptions()
{
    Figures options;
    for (const char* name : {"NVIDIA Tesla T4", "NVIDIA L4", "NVIDIA A100", "NVIDIA H100 PCIe", "Raspberry Pi 5",
                             "NVIDIA Jetson Orin Nano 8GB", "Apple Mac mini M4"}) {
        if (auto device = findHardware(name))
            options.hardware.emplace(name, std::move(device));
    }
    for (const std::string& code : bundledLocationCodes()) {
        if (std::optional<LocationFigures> place = bundledLocation(code); place && place->pue)
            options.locations.emplace(code, std::make_shared<const LocationFigures>(std::move(*place)));
    }
    return options;
}

/// The outcome's point of its scenario's sweep, still over all its seeds.
Scenario scenarioAt(const Study& study, const Outcome& outcome)
{
    Scenario scenario = study.scenarios.at(outcome.scenarioIndex);
    std::erase_if(scenario.sweep, [](const SweepAxis& axis) { return axis.key != seedSettingKey; });
    return withChanges(std::move(scenario), outcome.swept);
}

std::size_t findOrAdd(Study& study, Scenario wanted)
{
    const auto existing = std::ranges::find_if(study.scenarios, [&wanted](const Scenario& other) {
        return other.training == wanted.training && other.deployment == wanted.deployment &&
               other.sweep == wanted.sweep;
    });
    return existing != study.scenarios.end() ? static_cast<std::size_t>(existing - study.scenarios.begin())
                                             : addScenario(study, std::move(wanted));
}

} // namespace

const Figures& savingOptions()
{
    static const Figures options = gatherSavingOptions();
    return options;
}

Advice adviceFor(const Results& results, std::size_t outcome, const std::stop_token& stop)
{
    const Outcome& subject = results.outcomes.at(outcome);
    Advice advice{.outcome = outcome, .finding = findingOf(results, outcome), .range = rangeOf(results, subject)};
    const Outcome* baseline = baselineFor(results, outcome);
    if (baseline != nullptr && !stop.stop_requested())
        advice.breakEvens = breakEvensOf(results, subject, *baseline, savingOptions());
    if (stop.stop_requested())
        return advice;
    advice.swings = swingsOf(results, subject, baseline);
    advice.startTimes = startTimesOf(results, subject);
    if (!stop.stop_requested())
        advice.savings = savingsOf(results, subject, savingOptions());
    return advice;
}

Scenario withSaving(const Study& study, const Outcome& outcome, const Saving& saving)
{
    Scenario scenario = withChanges(scenarioAt(study, outcome), saving.changes);
    scenario.name = saving.label;
    return scenario;
}

std::vector<std::size_t> addExperiment(Study& study, const Outcome& outcome, const Saving& saving)
{
    const Experiment experiment = saving.experiment.value_or(Experiment());
    if (experiment.trial.empty())
        return {findOrAdd(study, withSaving(study, outcome, saving))};
    Scenario trial = withChanges(scenarioAt(study, outcome), experiment.trial);
    Scenario changed = withChanges(trial, experiment.changes);
    trial.name = fill(Text::tr("Small trial: %1"), trial.name);
    changed.name = fill(Text::tr("Small trial: %1"), saving.label);
    const std::size_t first = findOrAdd(study, std::move(trial));
    return {first, findOrAdd(study, std::move(changed))};
}

} // namespace fedprint
