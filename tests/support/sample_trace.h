#pragma once

#include "simulation/analysis/results.h"
#include "tests/support/message_of.h"

namespace fedprint
{

/// A made-up trace for a federated scenario: two clients a round, with one round for each accuracy.
inline std::shared_ptr<const Trace> sampleTrace(const Scenario& scenario, const std::vector<double>& accuracies,
                                                Ending ending = Ending::Complete)
{
    Trace trace{.request = requestOf(scenario), .model = {1000, 4000, 3e6, 1e6}, .ending = ending, .origin = "test"};
    const std::int64_t clients = scenario.training.clients;
    trace.data = {.classNames = {"a", "b"},
                  .classCounts = std::vector<std::vector<std::int64_t>>(static_cast<std::size_t>(clients), {60, 40}),
                  .trainSamples = 100.0 * static_cast<double>(clients),
                  .testSamples = 100,
                  .bytesPerSample = 784,
                  .imageSize = 28};
    std::int64_t client = 0;
    for (const double accuracy : accuracies) {
        Round& round = trace.rounds.emplace_back(Round{.accuracy = accuracy, .loss = 1 - accuracy});
        for (int place = 0; place < 2; ++place)
            round.work.push_back(
                {.client = client++ % clients, .samples = 100, .steps = 4, .bytesDown = 4000, .bytesUp = 4000});
    }
    return std::make_shared<const Trace>(std::move(trace));
}

} // namespace fedprint
