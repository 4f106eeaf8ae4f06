#pragma once

#include "simulation/analysis/results.h"
#include "simulation/import/calibration.h"
#include "simulation/import/curve_scenario.h"

#include <QStringList>

// The steps that the window and the command line share in putting an import into a study.
namespace fedprint
{

/// The file's name, with the curve's unless it is the first; or the run's, where the file names runs.
std::string scenarioNameFor(const Imported& imported, const Curve& curve);

/// Attaches the curve and looks up the figures. Throws InputError if the scenario could not then be priced.
Scenario finishedScenario(Scenario scenario, const Imported& imported, const Curve& curve, std::int64_t stepsPerRound);

struct CalibrationChoices {
    std::vector<std::size_t> runs; ///< Indices into Imported::runs.
    int site = SettingRef::EveryGroup;
    std::optional<double> samples;
    bool useHardware = true; ///< Name the site's hardware after the measured machine.
    bool useCountry = false; ///< Never CodeCarbon's Quebec default.
};

struct ComparisonLine {
    const char* id = nullptr; ///< As a column would be named.
    QString label;
    std::optional<double> measured;
    std::optional<double> modelled;
    QString (*format)(double) = nullptr;
};

struct Calibration {
    MeasuredRun run;
    Scenario scenario;
    std::vector<ComparisonLine> comparison;
    QStringList notes;
};

/// The scenario with the runs' power and time, and those runs beside the calculated figures. Throws InputError.
Calibration calibrationOf(const Scenario& scenario, const Imported& imported, const CalibrationChoices& choices);

/// Whether what was measured at a site of `measured` holds for `option` too: the same work on the same machines.
bool sharesMeasurement(const Scenario& option, const Scenario& measured, int site);

/// The ledger's words for an imported series.
std::string intensitySource(const Imported& imported, const IntensitySeries& series);

} // namespace fedprint
