#include "simulation/import/calibration.h"

#include "simulation/base/error.h"
#include "simulation/base/rounding.h"
#include "simulation/base/text.h"
#include "simulation/carbon/pricing.h"

namespace fedprint
{
namespace
{

const MeasuredRun& longestRun(const std::vector<MeasuredRun>& runs)
{
    if (runs.empty())
        throw InputError(Text::tr("Choose at least one run."));
    return *std::ranges::max_element(runs, {}, &MeasuredRun::seconds);
}

void setSiteValues(Scenario& scenario, int site, const std::vector<std::pair<std::string_view, Value>>& values)
{
    if (site >= std::ssize(scenario.deployment.clients))
        throw InputError(fill(Text::tr("The scenario has no group %1."), site + 1));
    Scenario changed = scenario;
    for (const auto& [key, value] : values)
        setValue(changed, siteKey(site, key), value);
    scenario = std::move(changed);
}

/// Six digits are more than any meter gives, and keep the editor's fields readable.
double measuredDigits(double value)
{
    return roundedToDigits(value, 6);
}

} // namespace

MeasuredRun combinedRun(const std::vector<MeasuredRun>& runs)
{
    MeasuredRun sum = longestRun(runs);
    sum.seconds = sum.kwh = sum.grams = 0;
    double equipmentKwh = 0;
    for (const MeasuredRun& run : runs) {
        sum.seconds += run.seconds;
        sum.kwh += run.kwh;
        sum.grams += run.grams;
        equipmentKwh += run.kwh / run.pue;
    }
    if (equipmentKwh > 0 && std::ranges::count(runs, sum.pue, &MeasuredRun::pue) < std::ssize(runs))
        sum.pue = std::max(1.0, sum.kwh / equipmentKwh);
    return sum;
}

std::vector<std::size_t> runsOfMainMachine(const std::vector<MeasuredRun>& runs)
{
    const MeasuredRun& longest = longestRun(runs);
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].cpu == longest.cpu && runs[index].gpu == longest.gpu)
            chosen.push_back(index);
    }
    return chosen;
}

std::string deviceOf(const MeasuredRun& run)
{
    return run.gpu.empty() ? run.cpu : run.gpu;
}

double meanPowerW(const MeasuredRun& run)
{
    return run.seconds > 0 ? run.kwh / run.pue * joulesPerKwh / run.seconds : 0;
}

void calibrate(Scenario& scenario, int site, const MeasuredRun& run, std::optional<double> samples,
               const std::string& source)
{
    if (meanPowerW(run) <= 0)
        throw InputError(Text::tr("The chosen runs took no time or no energy, so they give no power."));
    if (samples && !(*samples >= 1))
        throw InputError(Text::tr("The runs must have trained on at least one sample."));
    std::vector<std::pair<std::string_view, Value>> values{
        {"power_w", measuredDigits(meanPowerW(run))}, {"device_source", source}, {"measured", true}};
    if (run.pue > 1)
        values.emplace_back("pue", measuredDigits(run.pue));
    if (samples) {
        values.emplace_back("seconds_per_sample", measuredDigits(run.seconds / *samples));
        values.emplace_back("round_seconds", std::monostate());
    }
    setSiteValues(scenario, site, values);
}

ModelledRun modelledRun(const Scenario& scenario, int site, const MeasuredRun& run, std::optional<double> samples)
{
    const Deployment& deployment = scenario.deployment;
    const bool server = site == Access::ServerSite;
    Site bare = server ? deployment.server : deployment.clients.at(static_cast<std::size_t>(std::max(site, 0)));
    bare.powerW = bare.roundSeconds = bare.secondsPerSample = std::nullopt;
    const ResolvedSite resolved = resolve(bare, scenario.figures, server ? Role::Server : Role::Client);

    ModelledRun modelled;
    double load = 1;
    if (samples && resolved.hardware != nullptr) {
        try {
            const Trace trace = estimateTrace(scenario);
            const double steps = *samples / static_cast<double>(scenario.training.batchSize);
            const DeviceWork workload = deviceWorkOf(trace, scenario);
            modelled.seconds =
                deviceTimeOf(bare, resolved, workload)
                    .speed.seconds(*samples, steps, workload.model.flopsPerSample, workload.model.activations);
            load = stepTimeOf(modelledSpeed(bare, resolved, workload.model), workload).load();
        } catch (const InputError&) { // Nothing is known of a user's own dataset before it is read.
            modelled.seconds = std::nullopt;
        }
    }
    if (resolved.gridGPerKwh)
        modelled.gridGPerKwh = resolved.gridGPerKwh->value;
    if (const std::optional<Input> power = resolved.powerAt(load)) {
        modelled.powerW = power->value + resolved.hostW.value;
        modelled.kwh = *modelled.powerW * modelled.seconds.value_or(run.seconds) * run.pue / joulesPerKwh;
        if (modelled.gridGPerKwh)
            modelled.grams = *modelled.kwh * *modelled.gridGPerKwh;
    }
    return modelled;
}

void setIntensity(Scenario& scenario, int site, double gPerKwh, const std::vector<double>& byHour,
                  const std::string& source)
{
    std::vector<std::string> hours;
    hours.reserve(byHour.size());
    for (const double hour : byHour)
        hours.push_back(numberText(measuredDigits(hour)));
    setSiteValues(scenario, site,
                  {{"grid_g_per_kwh", byHour.empty() ? Value(measuredDigits(gPerKwh)) : Value()},
                   {"hourly_g_per_kwh", joined(hours, " ")},
                   {"grid_source", source}});
}

} // namespace fedprint
