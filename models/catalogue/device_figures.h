#pragma once

#include "models/catalogue/bundled_table.h"
#include "simulation/scenario/figures.h"

// Turns a catalogue's ratings into the figures of the time and power model. docs/carbon.md gives the evidence.
namespace fedprint
{

Figure figureWithin(double value, double below, double above, Provenance provenance, std::string source, int year = 0);

/// A theoretical rate in FP32, with where it came from.
struct PeakRate {
    double gflops = 0;
    Provenance provenance = Provenance::Assumed;
    std::string source;
    int year = 0;
};

/// Sets the speeds, bandwidth, overheads and power under load. `listed` is the device's own row, if it has one.
void addRoofline(const BundledRow& deviceClass, const std::optional<BundledRow>& listed, const PeakRate& peak,
                 HardwareFigures& device);

/// Gives a user's entry the fitted terms of its kind, which cannot be read from a data sheet.
void addFittedTerms(HardwareFigures& device);

} // namespace fedprint
