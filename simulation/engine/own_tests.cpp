#include "simulation/engine/own_tests.h"

#include "simulation/engine/evaluation.h"

namespace fedprint
{
namespace
{

/// Null for a client that trains alone and had nothing to train on.
SharedValues modelOfClient(const TrainingExperiment& experiment, const ServerState& state, std::int64_t client)
{
    const SharedValues own = keptFor(state.personal, client);
    if (experiment.request.spec.mode == Mode::LocalOnly)
        return own;
    if (!own)
        return state.model;
    std::vector<float> model = *state.model;
    std::ranges::copy(*own, model.begin() + experiment.trained.model.headOffset);
    return shareValues(std::move(model));
}

} // namespace

std::vector<OwnTest> testOnOwnSamples(const TrainingExperiment& experiment, Workers& workers, const ServerState& state,
                                      const std::function<void()>& tick)
{
    const std::vector<std::vector<std::int32_t>>& samples = experiment.split.testSamples;
    if (std::ranges::all_of(samples, [](const auto& own) { return own.empty(); }))
        return {};
    const Workload& workload = workers.workload;
    const auto width = static_cast<std::size_t>(workload.model.classes);
    const std::size_t piece = workers.rowsPerPrediction();
    std::vector<OwnTest> tests(samples.size());
    TaskGroup group(workers.share, workers.stop);
    postInPieces(group, samples.size(), 1, [&](int slot, std::size_t client, std::size_t) {
        const std::span rows(samples[client]);
        tests[client].samples = std::ssize(rows);
        const SharedValues model =
            rows.empty() ? nullptr : modelOfClient(experiment, state, static_cast<std::int64_t>(client));
        if (!model)
            return;
        std::vector<float> outputs(rows.size() * width);
        for (std::size_t first = 0; first < rows.size(); first += piece) {
            const std::size_t count = std::min(piece, rows.size() - first);
            workers.learner(slot).predict(*model, Split::Test, rows.subspan(first, count),
                                          std::span(outputs).subspan(first * width, count * width), group.token());
        }
        tests[client].scores = scoresOnRows(workload, Split::Test, rows, outputs);
    });
    group.wait(tick);
    return tests;
}

} // namespace fedprint
