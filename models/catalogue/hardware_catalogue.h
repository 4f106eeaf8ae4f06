#pragma once

#include "simulation/scenario/figures.h"

#include <string_view>

namespace fedprint
{

/// A row of a PassMark table.
struct BenchmarkMark {
    std::string name;
    bool gpu = false;
    std::optional<double> mark;
    std::optional<double> tdpW;
    std::optional<double> markPerW;
    std::string source;
    int year = 0;
};

/// The bundled figures of a device. `ownMark`, from the user's table, replaces the bundled mark, and stands for a chip
/// that is not bundled if it has a rated power.
std::optional<HardwareFigures> bundledHardware(std::string_view name, const BenchmarkMark* ownMark = nullptr);

/// Phones, boards and accelerators first, then processors.
std::vector<std::string> bundledHardwareNames();

} // namespace fedprint
