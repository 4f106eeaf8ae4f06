// What the trust measurements add to the default scenario's run, both timed in one process.

#include "simulation/trace/trainer.h"

#include <chrono>
#include <cstdio>
#include <ctime>

namespace
{

struct ProbingMoment {
    std::chrono::steady_clock::time_point wall = std::chrono::steady_clock::now();
    std::clock_t processor = std::clock();
};

void printProbingShare(const char* clock, double training, double measuring)
{
    std::printf("%s,%.3f,%.3f,%.3f\n", clock, training, measuring, measuring / training);
}

} // namespace

int main()
{
    using namespace fedprint;
    Trainer& engine = trainer();
    const ProbingMoment start;
    ProbingMoment trained;
    const auto noteRound = [&trained](const Trace&) {
        trained = {};
        return true;
    };
    engine.train({}, {}, {}, {.round = noteRound});
    const ProbingMoment end;

    using Seconds = std::chrono::duration<double>;
    std::puts("clock,training_s,measuring_s,added");
    printProbingShare("wall", Seconds(trained.wall - start.wall).count(), Seconds(end.wall - trained.wall).count());
    printProbingShare("processor", static_cast<double>(trained.processor - start.processor) / CLOCKS_PER_SEC,
                      static_cast<double>(end.processor - trained.processor) / CLOCKS_PER_SEC);
}
