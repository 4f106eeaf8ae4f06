#pragma once

#include "models/base/table.h"
#include "simulation/trace/trainer.h"

namespace fedprint
{

struct MeasureOptions {
    RunOptions run;
    double secondsEach = 3; ///< How long each model is timed for, after a round to warm up.
};

struct ComputerMeasurement {
    HardwareFigures hardware;
    bool disturbed = false; ///< The workers got well under a core each, so the timings are too slow.
};

/// Times a few models on made-up images with every worker busy, and reads the power if a sensor allows. The result
/// is a catalogue entry that says which of its figures are measured. Slow: keep it off the GUI thread.
/// Throws InputError, Cancelled or std::runtime_error.
ComputerMeasurement measureComputer(const MeasureOptions& options, const std::stop_token& stop = {},
                                    const std::function<void(double fraction)>& progress = {});

/// Each figure with its unit, provenance and source.
Table measurementTable(const HardwareFigures& hardware);

/// Whether the power was read or assumed, and whether the timings can be trusted.
QString measurementStatement(const ComputerMeasurement& measurement);

} // namespace fedprint
