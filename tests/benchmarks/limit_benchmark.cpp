// Prints the processor's multiply-add rate on every core at once, in GFLOP/s. Given MODEL SIDE, it adds the
// operations that are really performed for one grey sample, in training and in evaluation.
#include "simulation/base/machine.h"
#include "simulation/engine/fast/fused_pattern.h"
#include "simulation/engine/planned/planned_network.h"
#include "simulation/graph/operations.h"
#include "simulation/trace/model_library.h"

#include <chrono>
#include <future>
#include <iostream>

using namespace fedprint;

namespace
{

double peakGigaflops()
{
    const auto saturate = kernels::productKernelsFor(kernels::bestInstructionSet()).saturate;
    double best = 0;
    for (int trial = 0; trial < 3; ++trial) {
        const auto started = std::chrono::steady_clock::now();
        std::vector<std::future<double>> cores;
        for (int core = 0; core < workerCount(0); ++core)
            cores.push_back(std::async(std::launch::async, saturate, 20000000));
        double multiplyAdds = 0;
        for (std::future<double>& core : cores)
            multiplyAdds += core.get();
        best = std::max(best, 2e-9 * multiplyAdds /
                                  std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count());
    }
    return best;
}

/// How many gradients survive ReLU depends on the data, so the fused convolutions' backward pass is left out.
std::pair<double, double> fusedFlops(const Architecture& model)
{
    double linear = 0;
    for (const GraphNode& node : model.graph->nodes)
        if (node.family() == "linear")
            linear += 2 * productsOf(*model.graph, node).front().multiplyAdds;
    return {model.forwardFlops + 2 * linear, model.forwardFlops};
}

std::pair<double, double> plannedFlops(const Architecture& model)
{
    const std::vector<std::uint8_t> pixels(static_cast<std::size_t>(model.input.size()));
    const std::vector<std::int32_t> rows(2);
    const std::vector<std::int32_t> sizes{2};
    const std::vector<float> ones(static_cast<std::size_t>(model.graph->sampleShape().front()), 1);
    const SampleSet samples{.pixels = pixels, .labels = rows};
    const Workload workload{.model = model, .train = samples, .test = samples, .mean = ones, .deviation = ones};
    planned::PlannedNetwork network(workload, kernels::bestInstructionSet());
    std::vector<float> state(static_cast<std::size_t>(model.stateSize));
    network.train({.state = state, .rows = rows, .batchSizes = sizes}, {});
    // Two operations for each multiply-add, and two samples.
    const double training = network.multiplyAdds();
    std::vector<float> logits(rows.size() * static_cast<std::size_t>(model.classes));
    network.predict(Split::Test, rows, logits, {});
    return {training, network.multiplyAdds() - training};
}

} // namespace

int main(int argc, char** argv)
{
    std::cout << "{\"peak_gflops\": " << peakGigaflops();
    if (argc >= 3) {
        const std::int64_t side = std::stoi(argv[2]);
        const auto model = architectureOf({.model = argv[1]}, {1, side, side}, 10);
        const auto [training, evaluation] = fusedLayersOf(*model) ? fusedFlops(*model) : plannedFlops(*model);
        std::cout << ", \"training_flop\": " << training << ", \"evaluation_flop\": " << evaluation;
    }
    std::cout << "}\n";
}
