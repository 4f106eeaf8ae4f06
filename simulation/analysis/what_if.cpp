#include "simulation/analysis/what_if.h"

#include "simulation/scenario/settings.h"

namespace fedprint
{

Scenario withChanges(Scenario scenario, const std::vector<Assignment>& changes, const Figures& offered)
{
    for (const auto& [key, value] : changes) {
        setValue(scenario, key, value);
        const auto* name = std::get_if<std::string>(&value);
        if (name == nullptr)
            continue;
        if (const auto hardware = offered.hardware.find(*name); hardware != offered.hardware.end())
            scenario.figures.hardware.insert(*hardware);
        if (const auto location = offered.locations.find(*name); location != offered.locations.end())
            scenario.figures.locations.insert(*location);
    }
    return scenario;
}

std::optional<Result> resultOn(Scenario scenario, std::shared_ptr<const Trace> trace)
{
    Study study;
    if (trace && scenario.training.source == Source::Simulate)
        study.traces.push_back(std::move(trace));
    study.scenarios.push_back(std::move(scenario));
    Results results = evaluate(study);
    if (!results.cases.front().trace)
        return std::nullopt;
    return std::move(results.cases.front());
}

std::optional<Result> resultAmong(const Results& results, Scenario scenario)
{
    if (!problemsOf(scenario).empty())
        return std::nullopt;
    const TrainingRequest request = requestOf(scenario);
    for (const Result& held : results.cases) {
        if (held.trace && held.trace->request == request)
            return resultOn(std::move(scenario), held.trace);
    }
    return std::nullopt;
}

std::vector<const Result*> seedsOf(const Results& results, const Outcome& outcome)
{
    std::vector<const Result*> seeds;
    for (const std::size_t index : outcome.results) {
        if (results.cases[index].trace)
            seeds.push_back(&results.cases[index]);
    }
    return seeds;
}

} // namespace fedprint
