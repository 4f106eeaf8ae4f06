#include "models/runs/run_plan.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/scenario/settings.h"

#include <list>
#include <map>
#include <unordered_map>

namespace fedprint
{

bool isTrainable(const Result& result)
{
    const Scenario& scenario = result.scenario;
    return scenario.training.source == Source::Simulate && caseCount(scenario) <= mostCases &&
           (result.trace || problemsOf(scenario).empty());
}

std::vector<PlannedRun> plannedRuns(const Results& results, std::optional<std::size_t> scenario, bool again)
{
    std::list<PlannedRun> runs;
    // Each family holds the runs that differ only in their rounds, by those.
    using Family = std::map<std::int64_t, std::list<PlannedRun>::iterator>;
    std::unordered_map<TrainingRequest, Family, RequestHash> families;
    const auto familyOf = [&families](TrainingRequest request) -> Family& {
        request.spec.rounds = 1;
        return families[request];
    };
    for (const Outcome& outcome : results.outcomes) {
        if (scenario && outcome.scenarioIndex != *scenario)
            continue;
        for (const std::size_t index : outcome.results) {
            const Result& result = results.cases[index];
            if ((result.trace && !again) || !isTrainable(result))
                continue;
            const TrainingRequest request = requestOf(result.scenario);
            Family& family = familyOf(request);
            auto run = family.lower_bound(request.spec.rounds);
            if (run == family.end() || run->first != request.spec.rounds) {
                std::string label = isolated(labelOf(results, outcome));
                if (outcome.results.size() > 1)
                    label += ", " + describe(result.swept.back());
                const auto longer = run == family.end() ? runs.end() : run->second;
                run =
                    family.emplace_hint(run, request.spec.rounds,
                                        runs.insert(longer, {.request = request, .label = label, .fromStart = again}));
            }
            run->second->cases.push_back(result.scenario);
        }
    }
    return {std::make_move_iterator(runs.begin()), std::make_move_iterator(runs.end())};
}

PlannedRun modelSavingRun(const Result& result, const std::string& file)
{
    const Scenario& scenario = result.scenario;
    const auto refuse = [&scenario](const std::string& reason) {
        throw InputError(isolated(scenario.name) + ": " + reason);
    };
    if (scenario.training.source != Source::Simulate)
        refuse(Text::tr("only a simulation trains a model that can be saved."));
    if (scenario.training.mode == Mode::LocalOnly)
        refuse(Text::tr("each site trains alone, so there is no one model to save."));
    if (result.status == Status::Diverged)
        refuse(Text::tr("training diverged, so there is no model to save."));
    if (const auto problems = problemsOf(scenario); !problems.empty())
        refuse(problems.front().message);
    return {.request = requestOf(scenario), .label = scenario.name, .cases = {scenario}, .modelFile = file};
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
