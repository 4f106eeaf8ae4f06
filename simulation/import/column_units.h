#pragma once

#include "simulation/base/file_reading.h"

// The units that columns come in, and how headings spell them. Each list starts with the unit that Fedprint stores.
namespace fedprint::importing
{

std::vector<ColumnUnit> durationUnits();
std::vector<ColumnUnit> energyUnits();
std::vector<ColumnUnit> massUnits();
std::vector<ColumnUnit> powerUnits();
std::vector<ColumnUnit> intensityUnits();
std::vector<ColumnUnit> linkUnits();
std::vector<ColumnUnit> byteUnits();

/// The unit that a heading names, as those lists spell it, or a foreign one such as "%" or "EUR"; else empty.
std::string unitNamedIn(std::string_view heading);

/// Gives a column `role` in the unit that its heading names, or else in `usual` as a guess. A heading whose unit does
/// not fit the role gets no role.
ColumnReading columnInUnit(std::string_view heading, const ColumnRole& role, const std::string& usual = {});

/// For a corrected column: the heading's unit, or else the role's first. Throws InputError if the two contradict.
FileReading::UsualUnit unitFromHeading(const std::string& heading);

/// Why a heading that mentions carbon is no grid's intensity; empty if it may be one.
std::string whyNoGridIntensity(std::string_view heading);
bool headsIntensity(std::string_view heading);
/// Higher for what the catalogue holds: a measured, life-cycle average of what is consumed.
int intensityRank(std::string_view heading);
/// An intensity column with its unit, from the heading or as its source usually has it.
ColumnReading intensityColumn(std::string_view heading, const ColumnRole& role);

} // namespace fedprint::importing
