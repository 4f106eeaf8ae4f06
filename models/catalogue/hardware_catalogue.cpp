#include "models/catalogue/hardware_catalogue.h"

#include "models/catalogue/bundled_table.h"
#include "models/catalogue/device_figures.h"
#include "models/catalogue/hardware_names.h"
#include "models/catalogue/price_catalogue.h"
#include "simulation/base/text.h"
#include "simulation/scenario/figures_json.h"

namespace fedprint
{
namespace
{

// docs/data-sources.md explains these.
constexpr double peakOverLinpack = 4;
constexpr double marksPerPeakGflops = 26;
constexpr double hostEmbodiedKgPerCard = 5700.0 / 8;
constexpr double referenceCardKg = 273;
constexpr double referenceCardW = 700;
constexpr const char* typicalOfClass = "Typical of its class";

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

Figure ratedPower(double watts, const std::string& source, int year)
{
    // A processor's bursts exceed its rating. A GPU's range is replaced by its measured errors.
    return figureWithin(watts, 0.6, 1.7, Provenance::Published, source + ", rated power", year);
}

Figure processorPower(const BundledRow& chip)
{
    const std::string basis = chip.text("basis");
    if (basis == "series")
        return figureWithin(chip.value("tdp_w"), 0.6, 1.7, Provenance::Assumed, "The base power of its series");
    return basis == "passmark" ? ratedPower(chip.value("tdp_w"), "PassMark", 2022)
                               : ratedPower(chip.value("tdp_w"), "CodeCarbon", 2026);
}

HardwareFigures listedDevice(const BundledRow& row)
{
    HardwareFigures device{.name = row.text("name")};
    const std::string source = row.text("source");
    if (const std::optional<double> watts = row.number("power_w")) {
        const std::string basis = row.text("power_basis");
        if (basis == "rated")
            device.powerW = ratedPower(*watts, source, row.year());
        else if (basis == "estimated")
            device.powerW = figureWithin(*watts, 0.5, 2, Provenance::Assumed, source + ", an estimate", row.year());
        else if (basis == "assumed")
            device.powerW = figureWithin(*watts, 0.5, 2, Provenance::Assumed, typicalOfClass);
        else
            device.powerW = figureWithin(*watts, 0.75, 1.5, Provenance::Measured,
                                         source + (basis == "training" ? ", training" : ", stress test"), row.year());
    }
    if (const std::optional<double> idle = row.number("idle_w"))
        device.idlePowerW = figureWithin(*idle, 0.8, 1.25, Provenance::Measured, source, row.year());
    if (const std::optional<double> memory = row.number("memory_gb")) {
        device.memoryGb =
            row.text("memory_source") == "assumed"
                ? figureWithin(*memory, 1, 1, Provenance::Assumed, "Its largest version")
                : figureWithin(*memory, 1, 1, Provenance::Published, row.text("memory_source"), row.year());
    }
    return device;
}

PeakRate peakRateOf(const BundledRow& deviceClass, const std::optional<BundledRow>& listed,
                    const std::optional<BenchmarkMark>& mark, double watts)
{
    if (const std::optional<double> gflops = listed ? listed->number("gflops") : std::nullopt; gflops && listed) {
        const std::string basis = listed->text("speed_basis");
        const std::string source = listed->text("source");
        if (basis == "linpack")
            return {peakOverLinpack * *gflops, Provenance::Modelled, "From Linpack: " + source, listed->year()};
        if (basis == "emulated")
            return {*gflops, Provenance::Assumed, "A sixth of its BF16 rate: " + source, listed->year()};
        if (basis == "assumed")
            return {*gflops, Provenance::Assumed, source};
        return {*gflops, Provenance::Modelled, "From peak rate: " + source, listed->year()};
    }
    if (mark && !mark->gpu && mark->mark.value_or(0) > 0) {
        return {mark->mark.value_or(0) / marksPerPeakGflops, Provenance::Assumed,
                fill("1 GFLOP/s for %1 marks: %2", marksPerPeakGflops, mark->source), mark->year};
    }
    return {deviceClass.number("gflops").value_or(deviceClass.number("gflops_per_w").value_or(0) * watts),
            Provenance::Assumed, typicalOfClass};
}

std::string chipClass(const std::string& name, double tdpW, bool gpu)
{
    if (gpu)
        return "graphics_card";
    for (const char* family : {"Xeon", "EPYC", "Opteron"}) {
        if (name.find(family) != std::string::npos)
            return "server";
    }
    return tdpW <= 55 ? "laptop_chip" : "desktop_chip";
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
}

/// Small cards are rented with far less of a server than those for training, whose host draws `largeHostW`.
void addServerHost(double largeHostW, HardwareFigures& device)
{
    constexpr double largestSmallCardW = 150;
    constexpr double busyWPerVcpu = 3.5;
    constexpr double idleWPerVcpu = 0.74;
    constexpr double wattsPerGb = 0.392;
    constexpr double vcpus = 12;
    const bool small = device.powerW.value_or(Figure()).value <= largestSmallCardW;
    const double memoryW = (small ? 48 : 144) * wattsPerGb;
    const double busyW = vcpus * busyWPerVcpu + memoryW;
    const char* source =
        small ? "Cloud Carbon Footprint, 12 vCPUs and 48 GB" : "Cloud Carbon Footprint, 12 vCPUs and 144 GB";
    device.hostW = small
                       ? figureWithin(busyW, 1.0 / 3, 3, Provenance::Modelled, source, 2024)
                       : figureWithin(largeHostW, 0.5, 2, Provenance::Assumed, "EcoLogits, an eighth of a GPU server");
    device.hostIdleShare =
        figureWithin((vcpus * idleWPerVcpu + memoryW) / busyW, 1, 1, Provenance::Modelled, source, 2024);
}

void addClassFigures(const BundledRow& row, HardwareFigures& device)
{
    if (const std::optional<double> watts = row.number("power_w"); watts && !device.powerW)
        device.powerW = figureWithin(*watts, 0.5, 2, Provenance::Assumed, typicalOfClass);
    if (!device.idlePowerW) {
        const double share = row.value("idle_share");
        device.idlePowerW = figureWithin(share * device.powerW.value_or(Figure()).value, 0.5, 2, Provenance::Assumed,
                                         fill("%1 of its power, typical of its class", share));
    }
    if (const std::optional<double> watts = row.number("host_w"); watts && row.text("class") == "accelerator")
        addServerHost(*watts, device);
    else if (watts)
        device.hostW = figureWithin(*watts, 0.5, 2, Provenance::Assumed, typicalOfClass);
    if (const std::optional<double> memory = row.number("memory_gb"); memory && !device.memoryGb)
        device.memoryGb = figureWithin(*memory, 1, 1, Provenance::Assumed, "The most that is usual in its class");
    if (row.text("class") == "accelerator" || row.text("class") == "server")
        device.pue = Figure{1.56, 1.1, 2, Provenance::Published, "Uptime Institute survey, industry average", 2024};
    const double overhead = row.value("round_overhead_s");
    device.roundOverheadSeconds =
        device.kind == HardwareKind::Board
            ? figureWithin(overhead, 1.0 / 3, 3, Provenance::Assumed, "As in one Flower run on Jetson AGX Xaviers",
                           2024)
            : figureWithin(overhead, 0.25, 4, Provenance::Assumed, "No measurement for its class");
    device.linkMbps =
        device.kind == HardwareKind::Phone
            ? Figure{row.value("link_mbps"), 5, 50, Provenance::Measured, "FLASH (Yang et al.), median upload", 2021}
            : figureWithin(row.value("link_mbps"), 0.25, 4, Provenance::Assumed, typicalOfClass);
}

/// A card and its share of the server whose power is counted with it.
void addServerEmbodied(HardwareFigures& device, double cardKg)
{
    const char* source = "EcoLogits, the card and an eighth of a GPU server";
    device.embodiedKg = figureWithin(cardKg + hostEmbodiedKgPerCard, 0.5, 2, Provenance::Assumed, source);
    device.lifetimeYears = figureWithin(4, 0.75, 1.5, Provenance::Modelled, "Boavizta, median server", 2023);
}

void addEmbodied(const BundledRow& row, HardwareFigures& device)
{
    const double cardKg = referenceCardKg * device.powerW.value_or(Figure()).value / referenceCardW;
    if (device.kind == HardwareKind::Gpu && row.text("family") == "gpu")
        device.cardEmbodiedKg =
            figureWithin(cardKg, 0.5, 2, Provenance::Assumed, "EcoLogits' H100, scaled by rated power");
    if (row.text("class") == "accelerator")
        return addServerEmbodied(device, cardKg);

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
        if (device.cardEmbodiedKg && row.text("class") == "graphics_card") { // The median desktop has no such card.
            for (const auto end : {&Figure::value, &Figure::low, &Figure::high})
                (*device.embodiedKg).*end += (*device.cardEmbodiedKg).*end;
            device.embodiedKg->source += ", and the card";
        }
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
    const std::optional<BundledRow> listed = tables.devices.find(name);
    if (listed) {
        device = listedDevice(*listed);
        className = listed->text("class");
    } else if (const std::optional<BundledRow> chip = tables.processors.find(name)) {
        device = {.name = chip->text("name"), .powerW = processorPower(*chip)};
        className = chipClass(device.name, chip->value("tdp_w"), false);
    } else if (ownMark != nullptr && ownMark->tdpW) {
        device = {.name = ownMark->name, .powerW = ratedPower(*ownMark->tdpW, ownMark->source, ownMark->year)};
        className = chipClass(device.name, *ownMark->tdpW, ownMark->gpu);
    }
    const std::optional<BundledRow> deviceClass = tables.classes.find(className);
    if (!deviceClass)
        return std::nullopt;

    device.kind = hardwareKindFromId(deviceClass->text("kind")).value_or(HardwareKind::Cpu);
    const std::optional<BenchmarkMark> mark =
        ownMark != nullptr ? *ownMark : bundledMark(device.name, device.kind == HardwareKind::Gpu);
    if (mark)
        addMark(*mark, device);
    addClassFigures(*deviceClass, device);
    addEmbodied(*deviceClass, device);
    const PeakRate peak = peakRateOf(*deviceClass, listed, mark, device.powerW.value_or(Figure()).value);
    if (peak.gflops > 0)
        addRoofline(*deviceClass, listed, peak, device);
    addTimings(device);
    addRents(device);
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
