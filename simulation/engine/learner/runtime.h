#pragma once

#include "simulation/trace/trainer.h"

// What the rest of the engine needs from LibTorch itself.
namespace fedprint
{

/// Keeps LibTorch and its BLAS on the calling thread, and flushes denormal numbers to zero there.
void prepareWorkerThread();

/// Such as "LibTorch 1.13.0".
std::string torchVersion();

/// Why no GPU can be used; empty when one can.
std::string cudaProblem();

} // namespace fedprint
