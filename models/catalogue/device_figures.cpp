#include "models/catalogue/device_figures.h"

#include <map>

namespace fedprint
{
namespace
{

constexpr double assumedTimeRange = 4;
constexpr double cpuBytesPerFlop = 0.15;
constexpr const char* fittedSource = "Fitted to public training measurements";
constexpr int fittedYear = 2026;

/// A value of roofline.csv, which tests/measurements/refit.py writes.
double fittedConstant(const std::string& name, std::optional<double> otherwise = std::nullopt)
{
    static const auto constants = [] {
        const TextTable table = bundledTable("roofline.csv");
        std::map<std::string, double, std::less<>> byName;
        for (std::size_t row = 0; row < table.rowCount(); ++row)
            byName.emplace(table.text(row, 0), table.requiredNumber(row, 1));
        return byName;
    }();
    return otherwise && !constants.contains(name) ? *otherwise : constants.at(name);
}

Figure fittedFigure(double value)
{
    return figureWithin(value, 1, 1, Provenance::Modelled, fittedSource, fittedYear);
}

void addFamilyTerms(bool gpu, double slowdown, HardwareFigures& device)
{
    const std::string family = gpu ? "gpu_" : "cpu_";
    device.overlapsHost = gpu;
    device.secondsPerLayerStep = fittedFigure(slowdown * fittedConstant(family + "layer_ms") / 1000);
    device.secondsPerLoadedSample = fittedFigure(slowdown * fittedConstant(family + "loading_ms") / 1000);
    device.memoryTraffic = fittedFigure(slowdown * fittedConstant(family + "traffic"));
    if (gpu)
        device.fusedMemoryTraffic = fittedFigure(slowdown * fittedConstant("gpu_fused_traffic"));
}

void addPowerUnderLoad(const BundledRow& deviceClass, HardwareFigures& device)
{
    if (!device.powerW || device.powerW->provenance == Provenance::Measured)
        return;
    const Figure idle = device.idlePowerW.value_or(Figure());
    device.lightLoadShare = figureWithin(idle.value / device.powerW->value, 1, 1, idle.provenance, "Its idle power");
    device.fullLoadShare = fittedFigure(fittedConstant("full_load"));
    // A module's rating also covers its processor cores at full load.
    if (const std::optional<double> share = deviceClass.number("full_load"))
        device.fullLoadShare = figureWithin(*share, 1, 1, Provenance::Assumed, "As metered on a TX2 and an AGX Xavier");
    device.powerW->low = device.powerW->value / fittedConstant("gpu_power_range");
    device.powerW->high = device.powerW->value * fittedConstant("gpu_power_range");
}

Figure bandwidthOf(const BundledRow& deviceClass, const std::optional<BundledRow>& listed, const PeakRate& peak,
                   const HardwareFigures& device)
{
    if (const std::optional<double> own = listed ? listed->number("bandwidth_gb_s") : std::nullopt; own && listed)
        return figureWithin(*own, 1, 1, Provenance::Published, listed->text("bandwidth_source"), listed->year());
    if (const std::optional<double> perWatt = deviceClass.number("bandwidth_per_w")) {
        return figureWithin(*perWatt * device.powerW.value_or(Figure()).value, 1, 1, Provenance::Assumed,
                            "Typical of its class, for its power");
    }
    return figureWithin(cpuBytesPerFlop * peak.gflops, 1, 1, Provenance::Assumed,
                        "Typical of its class, for its speed");
}

} // namespace

Figure figureWithin(double value, double below, double above, Provenance provenance, std::string source, int year)
{
    return {value, value * below, value * above, provenance, std::move(source), year};
}

void addRoofline(const BundledRow& deviceClass, const std::optional<BundledRow>& listed, const PeakRate& peak,
                 HardwareFigures& device)
{
    const bool gpu = deviceClass.text("family") != "cpu";
    const double slowdown = deviceClass.text("family") == "apple" ? fittedConstant("apple_slowdown") : 1;
    // The measurements of GPUs are all of NVIDIA's and Apple's.
    const bool measuredMaker = !gpu || device.name.starts_with("NVIDIA") || device.name.starts_with("Apple");
    const double measuredRange = measuredMaker ? fittedConstant(deviceClass.text("errors_as") + "_time_range", 0) : 0;
    const double range = measuredRange > 0 ? measuredRange : assumedTimeRange;
    const auto sustained = [&](double gflops, const std::string& source) {
        const bool tensor = gflops > 1.5 * peak.gflops;
        const double share = fittedConstant(!gpu ? "cpu_peak_share" : (tensor ? "gpu_tensor_share" : "gpu_peak_share"));
        const char* basis =
            measuredRange > 0 ? "; range from measured errors" : "; range assumed, for lack of measurements";
        return figureWithin(gflops * share / slowdown, 1 / range, range, peak.provenance, source + basis, peak.year);
    };

    device.gflops = sustained(peak.gflops, peak.source);
    for (const auto& [column, member] : {std::pair("tf32_gflops", &HardwareFigures::tf32Gflops),
                                         std::pair("fp16_gflops", &HardwareFigures::fp16Gflops),
                                         std::pair("bf16_gflops", &HardwareFigures::bf16Gflops)}) {
        if (const std::optional<double> rate = listed ? listed->number(column) : std::nullopt; rate && listed)
            device.*member = sustained(*rate, "From peak rate: " + listed->text("tensor_source"));
    }
    device.bandwidthGbS = bandwidthOf(deviceClass, listed, peak, device);
    addFamilyTerms(gpu, slowdown, device);
    if (const std::optional<double> milliseconds = deviceClass.number("layer_step_ms")) {
        device.secondsPerLayerStep = figureWithin(*milliseconds / 1000, 1, 1, Provenance::Assumed,
                                                  "By its generation, from Qiu et al.'s timings of the Jetson TX2");
    }
    if (gpu)
        addPowerUnderLoad(deviceClass, device);
}

void addFittedTerms(HardwareFigures& device)
{
    addFamilyTerms(device.kind == HardwareKind::Gpu, 1, device);
}

} // namespace fedprint
