#pragma once

#include "simulation/trace/trace.h"

#include <functional>
#include <stop_token>

namespace fedprint
{

enum class Device { Cpu, Cuda };

/// How to run. With the device aside, none of it changes a result.
struct RunOptions {
    Device device = Device::Cpu;
    int workers = 0;         ///< 0: one for each core.
    std::string cacheFolder; ///< Empty: neither read nor write the cache.
    bool reuseCache = true;  ///< False: train from the start, and replace what the cache holds of this run.
    std::string modelFile;   ///< Where to write the final global model, as safetensors, unless training diverges.
};

struct RunObserver {
    /// From 0 to 1, several times a second, from any thread. `stage` is for the user, such as "Reading images".
    std::function<void(const std::string& stage, double fraction)> progress;
    /// The trace so far, after each round. Returning false ends the run there, as Ending::Stopped.
    std::function<bool(const Trace&)> round;
    /// Something that the user should know and that does not stop the run, such as a cache that cannot be written.
    std::function<void(const std::string& message)> warning;
};

/// The engine, behind an interface without LibTorch. Several threads may train at once; they share one pool.
class Trainer
{
public:
    virtual ~Trainer() = default;

    /// Throws InputError, Cancelled within a second of the stop request, or std::runtime_error.
    virtual Trace train(const TrainingRequest& request, const RunOptions& options, std::stop_token stop,
                        const RunObserver& observer) = 0;

    /// Why the device cannot be used; empty when it can.
    virtual std::string deviceProblem(Device device) const = 0;
};

/// Loads the engine's library on first use, which takes about a second: keep it off the GUI thread.
Trainer& trainer();

} // namespace fedprint
