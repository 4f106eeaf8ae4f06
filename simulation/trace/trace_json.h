#pragma once

#include "simulation/trace/trace.h"

#include <nlohmann/json_fwd.hpp>

namespace fedprint
{

nlohmann::ordered_json toJson(const TrainingRequest& request);
nlohmann::ordered_json toJson(const Trace& trace);

/// Throws InputError when the trace is damaged or does not agree with itself.
Trace traceFromJson(const nlohmann::ordered_json& json);

} // namespace fedprint
