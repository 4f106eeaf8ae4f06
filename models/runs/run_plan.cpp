#include "models/runs/run_plan.h"

#include "simulation/scenario/settings.h"

namespace fedprint
{

bool isTrainable(const Result& result)
{
    const Scenario& scenario = result.scenario;
    return scenario.training.source == Source::Simulate && caseCount(scenario) <= mostCases &&
           (result.trace || problemsOf(scenario).empty());
}

std::vector<PlannedRun> plannedRuns(const Results& results, std::optional<std::size_t> scenario)
{
    std::vector<PlannedRun> runs;
    for (const Outcome& outcome : results.outcomes) {
        if (scenario && outcome.scenarioIndex != *scenario)
            continue;
        for (const std::size_t index : outcome.results) {
            const Result& result = results.cases[index];
            if (result.trace || !isTrainable(result))
                continue;
            const TrainingRequest request = requestOf(result.scenario);
            auto run = std::ranges::find(runs, request, &PlannedRun::request);
            if (run == runs.end()) {
                std::string label = labelOf(results, outcome);
                if (outcome.results.size() > 1)
                    label += ", " + describe(result.swept.back());
                const auto longer = std::ranges::find_if(runs, [&request](const PlannedRun& other) {
                    return other.request.spec.rounds > request.spec.rounds &&
                           differOnlyInRounds(other.request, request);
                });
                run = runs.insert(longer, {.request = request, .label = label});
            }
            run->cases.push_back(result.scenario);
        }
    }
    return runs;
}

bool differOnlyInRounds(TrainingRequest one, const TrainingRequest& other)
{
    one.spec.rounds = other.spec.rounds;
    return one == other;
}

double trainingFlops(const Trace& trace)
{
    double samples = 0;
    for (const Round& round : trace.rounds)
        for (const Work& work : round.work)
            samples += static_cast<double>(round.repeats) * work.clients * work.samples;
    return samples * trace.model.flopsPerSample;
}

} // namespace fedprint
