#pragma once

#include "models/runs/run_plan.h"
#include "simulation/trace/trainer.h"

#include <QStringList>

namespace fedprint
{

class RunQueue;

/// For a caller that keeps what has been done so far. Neither may throw.
struct TrainingWatch {
    /// Several times a second.
    std::function<void(const RunQueue&)> progress;
    /// SIGINT or SIGTERM has stopped the runs; the program ends when this returns.
    std::function<void()> interrupted;
};

/// Calls `enqueue` and waits for its jobs, with progress and warnings on standard error, and the cache kept in its
/// limit.
void runUntilIdle(RunQueue& queue, const std::function<void()>& enqueue, const TrainingWatch& watch = {});

/// Trains, with progress on standard error, and adds each trace or failure to the study as it comes.
void trainPlanned(Study& study, std::vector<PlannedRun> planned, const RunOptions& options, const TrainingWatch& watch);

/// What the running ones are doing, a line each.
QStringList progressLines(const RunQueue& queue);

} // namespace fedprint
