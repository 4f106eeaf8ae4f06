#include "simulation/base/error.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"
#include "simulation/engine/learner/runtime.h"
#include "simulation/engine/training_run.h"
#include "simulation/scenario/access.h"

namespace fedprint
{
namespace
{

void requireTrainable(const TrainingSpec& spec)
{
    std::vector<Problem> problems;
    detail::checkTraining({.training = spec}, problems);
    if (!problems.empty())
        throw InputError(problems.front().message, problems.front().key);
}

class Engine final : public Trainer
{
public:
    /// Each step frees and allocates the same large buffers. Handed back to the system, they would cost a third of the
    /// time.
    Engine() { platform::keepFreedMemory(); }

    Trace train(const TrainingRequest& request, const RunOptions& options, std::stop_token stop,
                const RunObserver& observer) override
    {
        requireTrainable(request.spec);
        if (const std::string problem = deviceProblem(options.device); !problem.empty())
            throw InputError(problem, "device");
        try {
            return TrainingRun(request, options, std::move(stop), observer).execute();
        } catch (const std::bad_alloc&) {
            throw std::runtime_error(Text::tr("There is not enough memory for this run. Use fewer workers, clients or "
                                              "samples, or a smaller model."));
        }
    }

    std::string deviceProblem(Device device) const override
    {
        return device == Device::Cuda ? cudaProblem() : std::string();
    }
};

} // namespace
} // namespace fedprint

extern "C" fedprint::Trainer* fedprintTrainer()
{
    static fedprint::Engine engine;
    return &engine;
}
