// Re-prices 100 scenarios of 100 rounds, as each move of a slider does, against one frame at 60 Hz.
#include "simulation/analysis/uncertainty.h"

#include <cstdio>
#include <ctime>

using namespace fedprint;

namespace
{

constexpr double frameMilliseconds = 16;

/// Ten of 100 clients a round, in `groups` groups, each scenario on a trace of its own.
Study repricingStudy(std::size_t groups)
{
    const auto ranged = [](double value) { return Figure{value, value / 2, value * 2}; };
    Scenario scenario;
    scenario.training = {.clients = 100, .participation = 0.1, .rounds = 100};
    scenario.figures.hardware["Device"] =
        std::make_shared<const HardwareFigures>(HardwareFigures{.name = "Device",
                                                                .powerW = ranged(15),
                                                                .idlePowerW = ranged(3),
                                                                .gflops = ranged(30),
                                                                .linkMbps = ranged(50),
                                                                .bandwidthGbS = ranged(60),
                                                                .memoryTraffic = ranged(40),
                                                                .secondsPerLoadedSample = ranged(2e-4),
                                                                .overlapsHost = true,
                                                                .lightLoadShare = ranged(0.2),
                                                                .fullLoadShare = ranged(0.9),
                                                                .hostW = ranged(5),
                                                                .roundOverheadSeconds = ranged(2)});
    scenario.figures.locations["Place"] =
        std::make_shared<const LocationFigures>(LocationFigures{"Place", ranged(300)});
    scenario.deployment.server = {.hardware = "Device", .location = "Place"};
    scenario.deployment.clients.assign(groups, scenario.deployment.server);

    Study study;
    for (std::int64_t seed = 0; seed < 100; ++seed) {
        scenario.training.seed = seed;
        Trace trace{
            .request = requestOf(scenario), .model = {44e3, 176e3, 1.5e6, 0.5e6}, .data = {.trainSamples = 6e4}};
        for (std::int64_t number = 0; number < scenario.training.rounds; ++number) {
            Round& round = trace.rounds.emplace_back(Round{.accuracy = 0.008 * static_cast<double>(number)});
            for (std::int64_t slot = 0; slot < 10; ++slot) {
                const std::int64_t client = (seed + 7 * number + 10 * slot) % 100;
                round.work.push_back({client, 1, 300 + 6 * static_cast<double>(client), 19, 176e3, 176e3});
            }
        }
        study.scenarios.push_back(scenario);
        study.traces.push_back(std::make_shared<const Trace>(std::move(trace)));
    }
    return study;
}

/// In processor time, so that other programs do not count.
template <typename Work>
double medianMilliseconds(int repeats, const Work& work)
{
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const std::clock_t start = std::clock();
        work(repeat);
        times.push_back(1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

int main()
{
    std::puts("groups,repricing_ms,share_of_frame,verdict_ms,ranges_ms");
    for (const std::size_t groups : {1, 8}) {
        Study study = repricingStudy(groups);
        Results results;
        const double repricing = medianMilliseconds(51, [&](int repeat) {
            for (Scenario& scenario : study.scenarios)
                scenario.deployment.server.pue = 1 + 0.01 * repeat;
            results = evaluate(study);
        });
        if (std::ranges::count(results.cases, Status::Ok, &Result::status) != 100) {
            std::fprintf(stderr, "not priced: %s\n", results.cases.front().problem.c_str());
            return 1;
        }
        const double verdict =
            medianMilliseconds(11, [&](int) { verdictOf(results, results.outcomes[0], results.outcomes[1]); });
        const double ranges = medianMilliseconds(3, [&](int) { rangesOf(results); });
        std::printf("%zu,%.2f,%.2f,%.2f,%.0f\n", groups, repricing, repricing / frameMilliseconds, verdict, ranges);
    }
}
