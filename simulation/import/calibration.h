#pragma once

#include "simulation/import/imported.h"
#include "simulation/scenario/settings.h"

// Puts measurements and readings into a scenario's sites. `site` is as in SettingRef: a group's index, EveryGroup or
// ServerSite. What throws InputError changes nothing.
namespace fedprint
{

/// The runs as one, with the machine and the place of the longest.
MeasuredRun combinedRun(const std::vector<MeasuredRun>& runs);

/// The indices of the runs on the same machine as the longest.
std::vector<std::size_t> runsOfMainMachine(const std::vector<MeasuredRun>& runs);

/// The GPU if there is one, else the processor.
std::string deviceOf(const MeasuredRun& run);

/// The equipment's mean draw, with the PUE that CodeCarbon put into the energy taken out again.
double meanPowerW(const MeasuredRun& run);

/// Gives the site the run's power and, if `samples` (every epoch counted) is known, its time per sample.
void calibrate(Scenario& scenario, int site, const MeasuredRun& run, std::optional<double> samples,
               const std::string& source);

/// What the catalogue and the model make of the work that a run measured. A figure is absent where they have none.
struct ModelledRun {
    std::optional<double> powerW;
    std::optional<double> seconds; ///< Absent without `samples`; energy is then for the measured time.
    std::optional<double> kwh;     ///< At the run's own PUE.
    std::optional<double> gridGPerKwh;
    std::optional<double> grams;
};

ModelledRun modelledRun(const Scenario& scenario, int site, const MeasuredRun& run, std::optional<double> samples);

/// Gives the site a day's profile or, if `byHour` is empty, one intensity.
void setIntensity(Scenario& scenario, int site, double gPerKwh, const std::vector<double>& byHour,
                  const std::string& source);

} // namespace fedprint
