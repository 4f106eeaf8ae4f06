#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/engine/learner/runtime.h"
#include "simulation/engine/training_run.h"
#include "simulation/scenario/access.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fedprint
{
namespace
{

/// Each step frees and allocates the same large buffers. By default glibc hands them back to the kernel, and a third of
/// the time goes on faulting them in again.
void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int Megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * Megabyte);
    mallopt(M_TRIM_THRESHOLD, 512 * Megabyte);
    mallopt(M_TOP_PAD, 64 * Megabyte);
#endif
}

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
    Engine() { keepFreedMemory(); }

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
