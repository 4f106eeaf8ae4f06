// Checks the CUDA learner against LibTorch on the CPU. It is not a Qt Test program because GPU servers seldom have Qt.
#include "simulation/base/error.h"
#include "simulation/engine/learner/runtime.h"
#include "tests/support/learner_comparison.h"
#include "tests/support/model_fixtures.h"

#include <cstdlib>
#include <future>
#include <iostream>

using namespace fedprint;
using testing::LearnerTrial;
using testing::relativeError;

namespace
{

struct CudaCase {
    const char* name;
    Architecture model;
    Optimiser optimiser;
    bool corrected;
    double tolerance; ///< Of several steps' update. Depth amplifies rounding, and so does Adam on tiny gradients.
};

bool agreesOnCuda(const CudaCase& check)
{
    LearnerTrial trial(check.model, 40);
    trial.workload.batchSize = 16;
    trial.workload.optimiser = check.optimiser;
    trial.workload.learningRate = check.optimiser == Optimiser::Adam ? 1e-5F : 1e-3F;
    trial.workload.momentum = 0.9F;
    trial.workload.weightDecay = check.corrected ? 0.3F : 0;
    const LearnerTrial::Plan plan{{16, 16, 5, 16}, check.corrected};
    const auto reference = generalLearners(trial.workload).make();
    const auto logits = trial.logits(*reference);
    const auto expected = trial.train(*reference, plan);

    trial.workload.device = Device::Cuda;
    const LearnerFactory factory = learnersFor(trial.workload);
    const auto learner = factory.make();
    const double forward = relativeError(trial.logits(*learner), logits);
    const auto actual = trial.train(*learner, plan);
    const double gradient = relativeError(actual.gradientSum, expected.gradientSum);
    const double update = relativeError(actual.change, expected.change);

    // Several threads capture at once, and in time every size of batch is replayed rather than launched.
    std::vector<std::future<bool>> others(4);
    for (auto& other : others) {
        other = std::async(std::launch::async, [&] {
            const auto own = factory.make();
            bool same = trial.train(*own, {plan.batchSizes, plan.corrected, 3}).change == actual.change;
            for (int repeat = 0; repeat < 18; ++repeat)
                same = trial.train(*own, plan) == actual && same;
            return same;
        });
    }
    bool repeats = true;
    for (auto& other : others)
        repeats = other.get() && repeats;

    std::stop_source source;
    source.request_stop();
    try {
        trial.train(*learner, plan, source.get_token());
        repeats = false;
    } catch (const Cancelled&) {
        repeats = trial.train(*learner, plan) == actual && repeats;
    }

    const bool passed = forward < 1e-4 && gradient < check.tolerance && update < check.tolerance && repeats;
    std::cout << check.name << ',' << forward << ',' << gradient << ',' << update << ',' << repeats << ',' << passed
              << std::endl;
    return passed;
}

} // namespace

int main()
{
    // Convolutions otherwise round their inputs to 10 bits, as in PyTorch, which would hide small faults.
    setenv("NVIDIA_TF32_OVERRIDE", "0", 1);
    if (const std::string problem = cudaProblem(); !problem.empty()) {
        std::cerr << problem << '\n';
        return 2;
    }
    const Architecture resnet = fixtures::builtIn("resnet18", {3, 64, 64}, 6);
    const CudaCase cases[] = {
        {"mlp", fixtures::builtIn("mlp", {1, 1, 13}, 3), Optimiser::Adam, true, 1e-3},
        {"lenet", fixtures::builtIn("lenet", {3, 32, 32}, 10), Optimiser::Sgd, true, 5e-3},
        {"cnn", fixtures::builtIn("cnn", {1, 28, 28}, 10), Optimiser::Sgd, false, 5e-3},
        {"convnet2", fixtures::builtIn("convnet2", {1, 12, 12}, 62), Optimiser::Sgd, true, 5e-3},
        {"resnet18", resnet, Optimiser::Adam, false, 1e-1},
        {"head", headOf(resnet), Optimiser::Adam, false, 1e-3},
    };
    std::cout << std::boolalpha << "model,logit_error,gradient_error,update_error,repeats_exactly,passed\n";
    bool passed = true;
    for (const CudaCase& check : cases)
        passed = agreesOnCuda(check) && passed;
    return passed ? 0 : 1;
}
