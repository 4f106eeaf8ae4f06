#pragma once

#include "simulation/scenario/figures.h"

#include <nlohmann/json_fwd.hpp>

namespace fedprint
{

nlohmann::ordered_json toJson(const Figures& figures);

/// Throws InputError, naming the entry, when a figure is damaged or out of range.
Figures figuresFromJson(const nlohmann::ordered_json& json);

/// The word for a provenance in files and tables, such as `measured`.
std::string_view provenanceId(Provenance provenance);
std::optional<Provenance> provenanceFromId(std::string_view id);

/// The word for a kind of hardware in files and tables, such as `gpu`.
std::string_view hardwareKindId(HardwareKind kind);
std::optional<HardwareKind> hardwareKindFromId(std::string_view id);

} // namespace fedprint
