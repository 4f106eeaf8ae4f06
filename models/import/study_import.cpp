#include "models/import/study_import.h"

#include "models/base/format.h"
#include "models/base/user_text.h"
#include "models/catalogue/catalogue.h"
#include "models/import/import_summary.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <tuple>

namespace fedprint
{
namespace
{

struct StudyImport {
    Q_DECLARE_TR_FUNCTIONS(StudyImport)
};

QString formatWatts(double watts)
{
    return formatNumber(watts) + " W";
}

QString formatIntensity(double gPerKwh)
{
    return formatNumber(gPerKwh) + " g/kWh";
}

std::vector<ComparisonLine> besideModelled(const MeasuredRun& run, const ModelledRun& modelled)
{
    const auto intensity = run.kwh > 0 ? std::optional(run.grams / run.kwh) : std::nullopt;
    return {{"power_w", StudyImport::tr("Power"), meanPowerW(run), modelled.powerW, formatWatts},
            {"duration_s", StudyImport::tr("Time"), run.seconds, modelled.seconds, formatDuration},
            {"energy_kwh", StudyImport::tr("Energy"), run.kwh, modelled.kwh, formatEnergy},
            {"grid_g_per_kwh", StudyImport::tr("Grid"), intensity, modelled.gridGPerKwh, formatIntensity},
            {"co2e_g", StudyImport::tr("CO₂e"), run.grams, modelled.grams, formatMass}};
}

} // namespace

std::string scenarioNameFor(const Imported& imported, const Curve& curve)
{
    if (!curve.run.empty())
        return curve.name;
    const std::string stem = QFileInfo(QString::fromStdString(imported.file)).completeBaseName().toStdString();
    return curve.name == imported.curves.front().name ? stem : stem + ": " + curve.name;
}

Scenario finishedScenario(Scenario scenario, const Imported& imported, const Curve& curve, std::int64_t stepsPerRound)
{
    attachCurve(scenario, curve, stepsPerRound, originOf(imported) + ", " + curve.name);
    completeFigures(scenario);
    if (const std::vector<Problem> problems = problemsOf(scenario); !problems.empty())
        throw InputError(problems.front().message, problems.front().key);
    return scenario;
}

Calibration calibrationOf(const Scenario& scenario, const Imported& imported, const CalibrationChoices& choices)
{
    std::vector<MeasuredRun> runs;
    runs.reserve(choices.runs.size());
    for (const std::size_t index : choices.runs)
        runs.push_back(imported.runs.at(index));
    Calibration result{.run = combinedRun(runs), .scenario = scenario};
    const MeasuredRun& run = result.run;
    const bool timed = std::ranges::none_of(runs, &MeasuredRun::durationDerived);
    const std::optional<double> samples = timed ? choices.samples : std::nullopt;
    calibrate(result.scenario, choices.site, run, samples, originOf(imported));

    if (const std::string device = deviceOf(run); choices.useHardware && !device.empty()) {
        const auto known = findHardware(device);
        setValue(result.scenario, siteKey(choices.site, "hardware"), known ? known->name : device);
        setValue(result.scenario, siteKey(choices.site, "accelerators"),
                 static_cast<double>(run.gpu.empty() ? 1 : std::max<std::int64_t>(run.gpus, 1)));
        if (!known) {
            result.notes << StudyImport::tr("\"%1\" is not in the catalogue, so there is no modelled power beside it.")
                                .arg(shownName(device));
        }
    }
    if (choices.useCountry && !run.defaultLocation && findLocation(run.country)) {
        setValue(result.scenario, siteKey(choices.site, "location"), run.country);
        for (const std::string_view key : {"grid_g_per_kwh", "hourly_g_per_kwh", "grid_source"})
            setValue(result.scenario, siteKey(choices.site, key), parseValue(siteKey(choices.site, key), ""));
    }
    completeFigures(result.scenario);

    if (runsOfMainMachine(runs).size() < runs.size())
        result.notes << StudyImport::tr("The chosen runs are from different machines; their power is averaged.");
    if (!timed)
        result.notes << StudyImport::tr("The duration of these runs is not trusted, so only the power is calibrated.");
    else if (!samples)
        result.notes << StudyImport::tr("Without the number of samples, only the power is calibrated.");
    result.comparison = besideModelled(run, modelledRun(result.scenario, choices.site, run, samples));
    return result;
}

bool sharesMeasurement(const Scenario& option, const Scenario& measured, int site)
{
    const auto workOf = [](const TrainingSpec& spec) {
        return std::tie(spec.model, spec.fineTune, spec.imageSize, spec.sequenceLength);
    };
    if (workOf(option.training) != workOf(measured.training))
        return false;
    const Deployment& ours = option.deployment;
    const Deployment& theirs = measured.deployment;
    if (site == Access::ServerSite) {
        // A federation's server only coordinates, so it draws nothing like one that trains.
        return ours.server.hardware == theirs.server.hardware && option.training.mode == measured.training.mode;
    }
    if (site == SettingRef::EveryGroup)
        return std::ranges::equal(ours.clients, theirs.clients, {}, &Site::hardware, &Site::hardware);
    const auto group = static_cast<std::size_t>(site);
    return ours.clients.size() == theirs.clients.size() &&
           ours.clients[group].hardware == theirs.clients[group].hardware;
}

std::string intensitySource(const Imported& imported, const IntensitySeries& series)
{
    return fill(Text::tr("%1, %2, mean from %3 to %4"), originOf(imported), series.name, series.first, series.last);
}

} // namespace fedprint
