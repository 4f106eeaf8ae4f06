#pragma once

#include "simulation/scenario/figures.h"

namespace fedprint
{

/// One figure of a device, declared once for files, the catalogue's form and the list of changed figures.
struct HardwareField {
    const char* key;
    std::optional<Figure> HardwareFigures::*member;
    std::string label;
    std::string unit;
    double least = 0;
    bool entered = false; ///< Users give it in their own entries; the others are fitted or measured.
};

const std::vector<HardwareField>& hardwareFields();

/// The same for a place's optional figures.
struct LocationField {
    const char* key;
    std::optional<Figure> LocationFigures::*member;
    std::string label;
    std::string unit;
    double least = 0;
};

const std::vector<LocationField>& locationFields();

} // namespace fedprint
