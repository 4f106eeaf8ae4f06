#include "simulation/engine/learner/runtime.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <mutex>
#include <torch/cuda.h>
#include <torch/version.h>

namespace fedprint
{

void prepareWorkerThread()
{
    static std::once_flag once;
    std::call_once(once, [] {
        at::set_num_threads(1);
        // OpenBLAS's pthread build has threads of its own, whose number changes how sums are rounded.
        if (void* setThreads =
                platform::libraryFunction(platform::ownLibrary("fedprint_engine"), "openblas_set_num_threads"))
            reinterpret_cast<void (*)(int)>(setThreads)(1);
        at::globalContext().setDeterministicCuDNN(true);
    });
    // OpenMP's thread count is each thread's own, and OpenBLAS's OpenMP build reads it on every call.
    at::init_num_threads();
    at::globalContext().setFlushDenormal(true);
}

std::string torchVersion()
{
    return "LibTorch " TORCH_VERSION;
}

std::string cudaProblem()
{
    if (torch::cuda::is_available())
        return {};
    if (!at::detail::getCUDAHooks().hasCUDART())
        return Text::tr("This copy of Fedprint was built against a LibTorch without CUDA, so it cannot use a GPU.");
    return Text::tr("No CUDA GPU was found. Check that the NVIDIA driver is installed.");
}

} // namespace fedprint
