#pragma once

#include "simulation/import/imported.h"
#include "simulation/scenario/scenario.h"
#include "simulation/trace/trace.h"

// From a run record to a scenario's fleet and a trace's work.
namespace fedprint
{

/// Sets what the record says of the scenario: a group for each site, and the samples of a client.
void describeRecordedFleet(Scenario& scenario, const RunRecord& record);

/// Gives the trace's rounds the record's work, splitting them where it changes. `shift` is added to the record's
/// round numbers. The trace's request holds the local epochs of the turns that state none. Throws InputError.
void addRecordedWork(Trace& trace, const RunRecord& record, std::int64_t shift);

/// Gives each group without a power of its own the one that its clients' meters show: their energy over their time.
void setMeteredPower(Scenario& scenario, const Curve& curve, const std::string& origin);

} // namespace fedprint
