#pragma once

#include "models/catalogue/hardware_catalogue.h"
#include "simulation/scenario/settings.h"

#include <QString>

// The user's own entries and PassMark table, kept in one file under XDG_DATA_HOME. They take precedence over the
// bundled ones. What changes them throws InputError for bad input, and then changes nothing.
namespace fedprint
{

QString userCataloguePath();

/// By name. Empty when the file is damaged; see userCatalogueProblem().
Figures userEntries();

/// Why the file cannot be read; empty when it can, or there is none. A damaged file is never written over.
QString userCatalogueProblem();

/// Adds an entry, or replaces the one of that name. Figures that it lacks are priced as labelled assumptions.
void saveUserEntry(const HardwareFigures& hardware);
void saveUserEntry(const LocationFigures& location);
void removeUserEntry(Lookup lookup, const std::string& name);

/// Reads a PassMark table of processors or of GPUs, in place of the last of that kind. Returns its number of chips.
std::size_t importPassMark(const QString& path);
void forgetPassMark();
std::vector<BenchmarkMark> userMarks();

std::shared_ptr<const HardwareFigures> findUserHardware(std::string_view name);
std::shared_ptr<const LocationFigures> findUserLocation(std::string_view name);
std::optional<BenchmarkMark> findUserMark(std::string_view name);

} // namespace fedprint
