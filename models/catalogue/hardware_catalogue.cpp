#include "models/catalogue/hardware_catalogue.h"

#include "models/catalogue/bundled_table.h"
#include "models/catalogue/hardware_names.h"
#include "simulation/base/text.h"
#include "simulation/scenario/figures_json.h"

namespace fedprint
{
namespace
{

// docs/carbon.md gives the evidence for these.
constexpr double sustainedShareOfPeak = 0.35;
constexpr double checkedTimeError = 2.7; ///< The formula's worst miss against Qiu et al.'s timings, all on GPUs.
constexpr double uncheckedTimeError = 4;
constexpr double marksPerGflops = 200;

struct NamedTable {
    TextTable table;
    HardwareIndex index;

    explicit NamedTable(const char* file) : table(bundledTable(file))
    {
        for (std::size_t row = 0; row < table.rowCount(); ++row)
            index.add(table.text(row, 0), row);
        for (std::size_t row = 0; table.header()[1] == "aliases" && row < table.rowCount(); ++row) {
            const std::string vendor = HardwareKey(table.text(row, 0)).vendor;
            for (const std::string& alias : split(table.text(row, 1), '|'))
                index.add(joined({vendor, alias}, " "), row);
        }
    }

    std::optional<BundledRow> find(std::string_view name) const
    {
        const std::optional<std::size_t> row = index.find(name);
        return row ? std::optional(BundledRow{table, *row}) : std::nullopt;
    }
};

struct HardwareTables {
    NamedTable devices{"devices.csv"};
    NamedTable processors{"processors.csv"};
    NamedTable classes{"device_classes.csv"};
    NamedTable marks{"marks.csv"};
    NamedTable embodied{"odbl/embodied.csv"};
    TextTable timings = bundledTable("timings.csv");
};

const HardwareTables& hardwareTables()
{
    static const HardwareTables tables;
    return tables;
}

Figure figureWithin(double value, double below, double above, Provenance provenance, std::string source, int year = 0)
{
    return {value, value * below, value * above, provenance, std::move(source), year};
}

Figure speedFigure(double gflops, double error, Provenance provenance, std::string source, int year = 0)
{
    return figureWithin(gflops, 1 / error, error, provenance, std::move(source), year);
}

Figure ratedPower(double watts, bool gpu, const std::string& source, int year)
{
    // A GPU seldom holds its rating; a processor's leaves out the rest of the computer, and its bursts.
    return figureWithin(watts, gpu ? 0.5 : 0.6, gpu ? 1.25 : 2, Provenance::Published, source + ", rated power", year);
}

HardwareFigures listedDevice(const BundledRow& row)
{
    HardwareFigures device{.name = row.text("name")};
    const std::string source = row.text("source");
    if (const std::optional<double> watts = row.number("power_w")) {
        const std::string basis = row.text("power_basis");
        if (basis == "rated")
            device.powerW = ratedPower(*watts, true, source, row.year());
        else if (basis == "assumed")
            device.powerW = figureWithin(*watts, 0.6, 3, Provenance::Assumed, source);
        else
            device.powerW = figureWithin(*watts, 0.75, 1.5, Provenance::Measured,
                                         source + (basis == "training" ? ", training" : ", stress test"), row.year());
    }
    if (const std::optional<double> idle = row.number("idle_w"))
        device.idlePowerW = figureWithin(*idle, 0.8, 1.25, Provenance::Measured, source, row.year());
    if (const std::optional<double> gflops = row.number("gflops")) {
        const std::string basis = row.text("speed_basis");
        const bool peak = basis == "peak";
        // Linpack runs in double precision, at half the rate of training's single.
        const double share = peak ? sustainedShareOfPeak : (basis == "linpack" ? 2 * sustainedShareOfPeak : 1);
        const char* from = peak ? "From peak rate: " : (basis == "linpack" ? "From Linpack: " : "From batch times: ");
        device.gflops = speedFigure(*gflops * share, peak ? checkedTimeError : uncheckedTimeError, Provenance::Modelled,
                                    from + source, row.year());
    }
    return device;
}

std::string chipClass(const std::string& name, double tdpW, bool gpu)
{
    if (gpu)
        return "graphics_card";
    for (const char* family : {"Xeon", "EPYC", "Opteron"}) {
        if (name.find(family) != std::string::npos)
            return "server";
    }
    return tdpW <= 55 ? "laptop" : "desktop";
}

std::optional<BenchmarkMark> bundledMark(const std::string& name, bool gpu)
{
    const std::optional<BundledRow> row = hardwareTables().marks.find(name);
    if (!row)
        return std::nullopt;
    return BenchmarkMark{name,       gpu, row->number("mark"), {}, row->number("mark_per_w"), row->text("source"),
                         row->year()};
}

void addMark(const BenchmarkMark& mark, HardwareFigures& device)
{
    std::optional<double> perWatt = mark.markPerW;
    if (const double watts = mark.tdpW.value_or(device.powerW ? device.powerW->value : 0); !perWatt && watts > 0)
        perWatt = mark.mark ? std::optional(*mark.mark / watts) : std::nullopt;
    if (perWatt)
        device.efficiency = figureWithin(*perWatt, 1, 1, Provenance::Published, mark.source, mark.year);
    if (!device.gflops && !mark.gpu && mark.mark.value_or(0) > 0) {
        device.gflops = speedFigure(mark.mark.value_or(0) / marksPerGflops, uncheckedTimeError, Provenance::Assumed,
                                    "1 GFLOP/s for 200 marks: " + mark.source, mark.year);
    }
}

void addClassFigures(const BundledRow& row, HardwareFigures& device)
{
    const std::string typical = "Typical of its class";
    if (const std::optional<double> watts = row.number("power_w"); watts && !device.powerW)
        device.powerW = figureWithin(*watts, 0.5, 2, Provenance::Assumed, typical);
    const double watts = device.powerW ? device.powerW->value : 0;
    if (!device.idlePowerW) {
        const double share = row.value("idle_share");
        device.idlePowerW = figureWithin(share * watts, 0.5, 2, Provenance::Assumed,
                                         fill("%1 of its power, typical of its class", share));
    }
    const double gflops = row.number("gflops").value_or(row.number("gflops_per_w").value_or(0) * watts);
    if (!device.gflops && gflops > 0)
        device.gflops = speedFigure(gflops, uncheckedTimeError, Provenance::Assumed, typical);
    device.secondsPerLayerStep = figureWithin(row.value("layer_step_ms") / 1000, 1, 1, Provenance::Modelled,
                                              "Fitted to Qiu et al.'s timings", 2020);
    if (device.kind == HardwareKind::Phone) {
        device.secondsPerLayerStep = figureWithin(0, 1, 1, Provenance::Modelled, "Included in the batch times");
        device.linkMbps = {
            row.value("link_mbps"), 5, 50, Provenance::Measured, "FLASH (Yang et al.), median upload", 2021};
    } else {
        device.linkMbps = figureWithin(row.value("link_mbps"), 0.25, 4, Provenance::Assumed, typical);
    }

    const NamedTable& embodied = hardwareTables().embodied;
    const std::optional<BundledRow> own = embodied.find(device.name);
    if (const std::optional<BundledRow> made = own ? own : embodied.find(row.text("embodied_as"))) {
        const bool ownReport = made->text("name") != row.text("embodied_as");
        const std::string source =
            ownReport ? "Maker's report, through Boavizta" : "Boavizta, median " + lowered(made->text("name"));
        const Provenance provenance = ownReport ? Provenance::Published : Provenance::Modelled;
        device.embodiedKg = {made->value("kg"), made->value("low_kg"), made->value("high_kg"), provenance, source,
                             made->year()};
        device.lifetimeYears = figureWithin(made->value("lifetime_years"), 0.75, 1.5, provenance, source, made->year());
    }
}

void addTimings(HardwareFigures& device)
{
    const TextTable& table = hardwareTables().timings;
    for (std::size_t index = 0; index < table.rowCount(); ++index) {
        const BundledRow row{table, index};
        if (table.text(index, 0) != device.name)
            continue;
        device.timings.push_back({row.text("model"), static_cast<std::int64_t>(row.value("image_size")),
                                  figureWithin(row.value("seconds") / row.value("samples"), 0.75, 1 / 0.75,
                                               Provenance::Published, row.text("source"), row.year())});
    }
}

} // namespace

std::optional<HardwareFigures> bundledHardware(std::string_view name, const BenchmarkMark* ownMark)
{
    const HardwareTables& tables = hardwareTables();
    HardwareFigures device;
    std::string className;
    if (const std::optional<BundledRow> row = tables.devices.find(name)) {
        device = listedDevice(*row);
        className = row->text("class");
    } else if (const std::optional<BundledRow> chip = tables.processors.find(name)) {
        device = {.name = chip->text("name"), .powerW = ratedPower(chip->value("tdp_w"), false, "CodeCarbon", 2026)};
        className = chipClass(device.name, chip->value("tdp_w"), false);
    } else if (ownMark != nullptr && ownMark->tdpW) {
        device = {.name = ownMark->name,
                  .powerW = ratedPower(*ownMark->tdpW, ownMark->gpu, ownMark->source, ownMark->year)};
        className = chipClass(device.name, *ownMark->tdpW, ownMark->gpu);
    }
    const std::optional<BundledRow> deviceClass = tables.classes.find(className);
    if (!deviceClass)
        return std::nullopt;

    device.kind = hardwareKindFromId(deviceClass->text("kind")).value_or(HardwareKind::Cpu);
    if (ownMark != nullptr)
        addMark(*ownMark, device);
    else if (const std::optional<BenchmarkMark> mark = bundledMark(device.name, device.kind == HardwareKind::Gpu))
        addMark(*mark, device);
    addClassFigures(*deviceClass, device);
    addTimings(device);
    return device;
}

std::vector<std::string> bundledHardwareNames()
{
    std::vector<std::string> names;
    for (const NamedTable* named : {&hardwareTables().devices, &hardwareTables().processors}) {
        for (std::size_t row = 0; row < named->table.rowCount(); ++row)
            names.emplace_back(named->table.text(row, 0));
    }
    return names;
}

} // namespace fedprint
