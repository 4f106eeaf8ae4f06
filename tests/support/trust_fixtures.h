#pragma once

#include "simulation/analysis/results.h"
#include "simulation/scenario/settings.h"

namespace fedprint::testing
{

/// Four clients whose figures are all entered, so that no catalogue is needed.
inline Scenario trustScenario(const std::string& name = "Scenario", WeightPreset preset = WeightPreset::Feng)
{
    Scenario scenario;
    scenario.name = name;
    scenario.trust.preset = preset;
    scenario.training.clients = 4;
    scenario.training.rounds = 3;
    for (const std::string site : {"clients.", "server."}) {
        setValue(scenario, site + "power_w", 10.0);
        setValue(scenario, site + "grid_g_per_kwh", 400.0);
        setValue(scenario, site + "efficiency", 700.0);
    }
    return scenario;
}

/// A made-up run of trustScenario(), small enough to score by hand. Clients 0 to 3 train 3, 2, 1 and 0 times.
inline Trace trustTrace(const Scenario& scenario)
{
    Trace trace;
    trace.request = requestOf(scenario);
    trace.model = {.parameters = 1e6, .bytes = 4e6, .flopsPerSample = 3e6, .forwardFlopsPerSample = 1e6};
    trace.data = {.classNames = {"a", "b", "c", "d"},
                  .classCounts = {{5, 5, 0, 0}, {0, 0, 5, 5}, {5, 5, 5, 5}, {0, 0, 0, 0}},
                  .trainSamples = 40,
                  .testSamples = 20,
                  .bytesPerSample = 4,
                  .imageSize = 2};
    const auto work = [](std::int64_t client) {
        return Work{
            .client = client, .samples = client == 2 ? 20.0 : 10.0, .steps = 1, .bytesDown = 4e6, .bytesUp = 4e6};
    };
    trace.rounds = {{.work = {work(0), work(1)}, .accuracy = 0.5, .loss = 1},
                    {.work = {work(0), work(1)}, .accuracy = 0.85, .loss = 0.6},
                    {.work = {work(0), work(2)}, .accuracy = 0.8, .loss = 0.7}};
    trace.measured = {
        .values = {{"clever", 0.4}, {"importance_cv", 3}, {"adversarial_accuracy", 0.6}, {"membership_auc", 0.6}},
        .clientAccuracy = {0.3, 0.6, 0.9},
        .importance = {0, 1, 2, 5},
        .importanceWidth = 2};
    return trace;
}

inline Result trustResult(const Scenario& scenario)
{
    return evaluate(scenario, std::make_shared<Trace>(trustTrace(scenario)));
}

/// The scenarios, each with its made-up run.
inline Study trustStudy(std::vector<Scenario> scenarios)
{
    Study study;
    for (const Scenario& scenario : scenarios)
        study.traces.push_back(std::make_shared<Trace>(trustTrace(scenario)));
    study.scenarios = std::move(scenarios);
    return study;
}

} // namespace fedprint::testing
