#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/access.h"

namespace fedprint::detail
{
namespace
{

constexpr std::size_t hoursInProfile = 24;
constexpr double mostGPerKwh = 10'000;
constexpr Interval rangePercent{0, 99};

std::vector<double> parseHourly(std::string text)
{
    // Between spaces or semicolons a comma is a decimal mark, unless there are too few numbers for that.
    std::ranges::replace_if(
        text, [](char letter) { return letter == ';' || letter == '\t' || letter == '\n' || letter == '\r'; }, ' ');
    const auto words = [&text] {
        std::vector<std::string> parts = split(text, ' ');
        std::erase(parts, "");
        return parts;
    };
    const bool decimalCommas = words().size() == hoursInProfile && text.find(", ") == std::string::npos;
    std::ranges::replace(text, ',', decimalCommas ? '.' : ' ');

    std::vector<double> hours;
    for (const std::string& word : words()) {
        const std::optional<double> number = parseNumber(word);
        if (!number || *number < 0 || *number > mostGPerKwh) {
            throw InputError(
                fill(Text::tr("hourly_g_per_kwh: \"%1\" is not an intensity from 0 to %2 g/kWh."), word, mostGPerKwh));
        }
        hours.push_back(*number);
    }
    if (!hours.empty() && hours.size() != hoursInProfile)
        throw InputError(fill(Text::tr("hourly_g_per_kwh needs 24 numbers, one for each hour, not %1."), hours.size()));
    return hours;
}

Access hourlyAccess()
{
    return {.type = SettingType::Text,
            .get = [](const Scenario& scenario, int site) -> Value {
                std::vector<std::string> words;
                for (const double hour : partOf<Site>(scenario, site).hourlyGPerKwh)
                    words.push_back(numberText(hour));
                return joined(words, " ");
            },
            .set =
                [](Scenario& scenario, int site, const Value& value) {
                    partOf<Site>(scenario, site).hourlyGPerKwh = parseHourly(std::get<std::string>(value));
                }};
}

std::vector<Setting> deviceSettings()
{
    std::vector<Setting> table{
        {.key = "hardware",
         .label = Text::tr("Hardware"),
         .help = Text::tr("A catalogue name. For a device that is not listed, type its name and give its power."),
         .access = bind(&Site::hardware),
         .lookup = Lookup::Hardware},
        {.key = "power_w",
         .label = Text::tr("Power"),
         .help =
             Text::tr("What the whole machine draws while it trains. Empty: the device under its load, and its host."),
         .unit = "W",
         .access = bind(&Site::powerW),
         .range = {0, 1e9, true}},
        {.key = "accelerators",
         .label = Text::tr("Accelerators"),
         .help = Text::tr("Cards or processors in one machine. They share each batch."),
         .access = bind(&Site::accelerators),
         .range = {1, 100'000}},
        {.key = "precision",
         .label = Text::tr("Precision"),
         .help = Text::tr("It sets time, power and memory, not accuracy. Automatic: 16 bits for language models, and "
                          "PyTorch's default for the others."),
         .access = bind(&Site::precision),
         .choices =
             {{"auto", Text::tr("Automatic")}, {"fp32", "FP32"}, {"tf32", "TF32"}, {"fp16", "FP16"}, {"bf16", "BF16"}}},
        {.key = "link",
         .label = Text::tr("Kind of link"),
         .help = Text::tr("It sets the network's energy for each GB. Wi-Fi counts as fixed. The server ignores it."),
         .access = bind(&Site::link),
         .choices = {{"fixed", Text::tr("Fixed line or Wi-Fi")},
                     {"mobile", Text::tr("Mobile")},
                     {"data_centre", Text::tr("Between data centres")}}},
        {.key = "name",
         .label = Text::tr("Site name"),
         .help = Text::tr("What bills and the ledger call this site."),
         .access = bind(&Site::name),
         .advanced = true},
        {.key = "share",
         .label = Text::tr("Share of clients"),
         .help = Text::tr("Relative to the other groups: a count, a fraction or a percentage. The server ignores it."),
         .access = bind(&Site::share),
         .range = {0, 1e12},
         .advanced = true},
        {.key = "samples",
         .label = Text::tr("Samples a client"),
         .help = Text::tr("Training samples that each client of the group holds. Empty: an even share of the rest. The "
                          "server ignores it."),
         .access = bind(&Site::samples),
         .range = {1, 1e12},
         .takesSuffix = true,
         .advanced = true},
        {.key = "idle_power_w",
         .label = Text::tr("Idle power"),
         .help = Text::tr("What the whole machine draws while it waits."),
         .unit = "W",
         .access = bind(&Site::idlePowerW),
         .range = {0, 1e9},
         .advanced = true},
        {.key = "host_w",
         .label = Text::tr("Host power"),
         .help = Text::tr("What the rest of the machine draws, training or waiting; 0 leaves it out. It is not added "
                          "to a power that you give."),
         .unit = "W",
         .access = bind(&Site::hostW),
         .range = {0, 1e9},
         .advanced = true},
        {.key = "data_loading",
         .label = Text::tr("Data loading"),
         .help = Text::tr("The host reads and prepares each sample. Turn it off for data that is ready in memory."),
         .access = bind(&Site::dataLoading),
         .advanced = true},
        {.key = "round_overhead_s",
         .label = Text::tr("Overhead per round"),
         .help = Text::tr("A client's time in a round beyond training and transfers. Empty: the catalogue's, or none "
                          "with your own timing. The server ignores it."),
         .unit = "s",
         .access = bind(&Site::roundOverheadSeconds),
         .range = {0, 1e9},
         .advanced = true},
        {.key = "memory_gb",
         .label = Text::tr("Memory"),
         .help = Text::tr("Of one device. It is only used to warn of a model that does not fit."),
         .unit = "GB",
         .access = bind(&Site::memoryGb),
         .range = {0, 1e9, true},
         .advanced = true},
        {.key = "seconds_per_sample",
         .label = Text::tr("Time per sample"),
         .help = Text::tr("Your own timing of training on one sample. It replaces the modelled speed."),
         .unit = "s",
         .access = bind(&Site::secondsPerSample),
         .range = {0, 1e6, true},
         .advanced = true},
        {.key = "round_seconds",
         .label = Text::tr("Time per round"),
         .help = Text::tr("Fixes a round's training time whatever the work, so extra epochs cost nothing."),
         .unit = "s",
         .access = bind(&Site::roundSeconds),
         .range = {0, 1e9, true},
         .advanced = true},
        {.key = "link_mbps",
         .label = Text::tr("Link speed"),
         .help = Text::tr("How fast one client sends and receives the model. The server ignores it."),
         .unit = "Mbit/s",
         .access = bind(&Site::linkMbps),
         .range = {1e-6, 1e7},
         .advanced = true},
        {.key = "embodied_kg",
         .label = Text::tr("Embodied carbon"),
         .help = Text::tr("Emitted in making one machine. It counts in the life-cycle boundary."),
         .unit = "kg CO₂e",
         .access = bind(&Site::embodiedKg),
         .range = {0, 1e9},
         .advanced = true},
        {.key = "lifetime_years",
         .label = Text::tr("Lifetime"),
         .help = Text::tr("The time over which embodied carbon is spread."),
         .unit = Text::tr("years"),
         .access = bind(&Site::lifetimeYears),
         .range = {0.01, 100},
         .advanced = true},
        {.key = "efficiency",
         .label = Text::tr("Efficiency"),
         .help = Text::tr("PassMark score for each watt of rated power. Only the trust score uses it."),
         .unit = Text::tr("mark/W"),
         .access = bind(&Site::efficiency),
         .range = {0, 1e9},
         .advanced = true},
        {.key = "power_range_pct",
         .label = Text::tr("Power range"),
         .help = Text::tr("How far off the power may be. Empty: the catalogue's range, or none for your own figure."),
         .unit = "± %",
         .access = bind(&Site::powerRangePct),
         .range = rangePercent,
         .advanced = true},
        {.key = "time_range_pct",
         .label = Text::tr("Time range"),
         .help = Text::tr("How far off the time may be. Empty: the model's error, or none for your own figure."),
         .unit = "± %",
         .access = bind(&Site::timeRangePct),
         .range = rangePercent,
         .advanced = true},
        {.key = "device_source",
         .label = Text::tr("Source of device figures"),
         .help = Text::tr("Where your own figures for this device came from. The ledger prints it."),
         .access = bind(&Site::deviceSource),
         .advanced = true},
        {.key = "measured",
         .label = Text::tr("Figures are measured"),
         .help = Text::tr("The ledger marks your power and time as measured instead of entered."),
         .access = bind(&Site::measured),
         .advanced = true},
    };
    for (Setting& setting : table)
        setting.section = Section::Hardware;
    return table;
}

std::vector<Setting> placeSettings()
{
    return {
        {.key = "location",
         .label = Text::tr("Location"),
         .help = Text::tr("A country, state or cloud region; DE@2019 for a year; or mix:coal=30+wind=70."),
         .access = bind(&Site::location),
         .lookup = Lookup::Location,
         .section = Section::Location},
        {.key = "grid_g_per_kwh",
         .label = Text::tr("Grid intensity"),
         .help = Text::tr("CO₂e for each kWh of electricity. Empty: the location's figure."),
         .unit = "g/kWh",
         .access = bind(&Site::gridGPerKwh),
         .range = {0, mostGPerKwh},
         .section = Section::Location,
         .slider = Interval{0, 1000}},
        {.key = "hourly_g_per_kwh",
         .label = Text::tr("Hourly intensity"),
         .help = Text::tr("24 numbers, from midnight UTC. Their mean is the grid intensity unless you give one."),
         .unit = "g/kWh",
         .access = hourlyAccess(),
         .section = Section::Location,
         .advanced = true},
        {.key = "grid_range_pct",
         .label = Text::tr("Intensity range"),
         .help = Text::tr("How far off the intensity may be. Empty: the catalogue's range, or none for your own."),
         .unit = "± %",
         .access = bind(&Site::gridRangePct),
         .range = rangePercent,
         .section = Section::Location,
         .advanced = true},
        {.key = "grid_source",
         .label = Text::tr("Source of intensity"),
         .help = Text::tr("Where your own intensity came from, and when. The ledger prints it."),
         .access = bind(&Site::gridSource),
         .section = Section::Location,
         .advanced = true},
        {.key = "pue",
         .label = Text::tr("PUE"),
         .help = Text::tr("Facility energy ÷ equipment energy. Empty: a cloud region's own, else 1.56 for the server "
                          "and for data-centre hardware, and 1 for other clients."),
         .unit = Text::tr("ratio"),
         .access = bind(&Site::pue),
         .range = {1, 100},
         .presets = {{1, Text::tr("No cooling (a device)")},
                     {1.1, Text::tr("Google Cloud (Cloud Carbon Footprint, 2024)")},
                     {1.135, Text::tr("AWS (Cloud Carbon Footprint, 2024)")},
                     {1.185, Text::tr("Azure (Cloud Carbon Footprint, 2024)")},
                     {1.56, Text::tr("Industry average (Uptime Institute, 2024)")},
                     {1.11, Text::tr("Efficient data centre (Qiu et al., 2020)")},
                     {1.67, Text::tr("World average in Qiu et al. (Uptime Institute, 2019)")}},
         .section = Section::DataCentre,
         .slider = Interval{1, 3}},
        {.key = "pue_range_pct",
         .label = Text::tr("PUE range"),
         .help = Text::tr("How far off the PUE may be. It never falls below 1."),
         .unit = "± %",
         .access = bind(&Site::pueRangePct),
         .range = rangePercent,
         .section = Section::DataCentre,
         .advanced = true},
    };
}

std::vector<Setting> priceSettings()
{
    constexpr Interval anyPrice{0, 1e12};
    return {
        {.key = "price_per_kwh",
         .label = Text::tr("Electricity price"),
         .help = Text::tr("Your tariff, in the study's currency. Empty: the country's, for households or businesses."),
         .unit = "/kWh",
         .access = bind(&Site::pricePerKwh),
         .range = anyPrice,
         .section = Section::Location},
        {.key = "price_per_hour",
         .label = Text::tr("Rent"),
         .help = Text::tr("What one rented machine costs, its electricity included. Empty: the list price in a cloud "
                          "region, and no rent elsewhere."),
         .unit = "/h",
         .access = bind(&Site::pricePerHour),
         .range = anyPrice,
         .section = Section::Location},
        {.key = "price_per_gb_out",
         .label = Text::tr("Egress price"),
         .help = Text::tr("For data that the site sends. Empty: the list price in a cloud region, and none elsewhere."),
         .unit = "/GB",
         .access = bind(&Site::pricePerGbOut),
         .range = anyPrice,
         .section = Section::Location,
         .advanced = true},
        {.key = "price_per_gb_month",
         .label = Text::tr("Storage price"),
         .help = Text::tr("For a month of keeping the pooled data. Empty: the list price in a cloud region, and its "
                          "electricity elsewhere. Clients ignore it."),
         .unit = "/GB",
         .access = bind(&Site::pricePerGbMonth),
         .range = anyPrice,
         .section = Section::Location,
         .advanced = true},
        {.key = "price_source",
         .label = Text::tr("Source of prices"),
         .help = Text::tr("Where your own prices came from, and when. The ledger prints it."),
         .access = bind(&Site::priceSource),
         .section = Section::Location,
         .advanced = true},
    };
}

void checkSite(const Scenario& scenario, int index, std::vector<Problem>& problems)
{
    const Site& site = partOf<Site>(scenario, index);
    const Figures& figures = scenario.figures;
    const auto keyOf = [&](std::string_view key) {
        const bool onlyGroup = index != Access::ServerSite && scenario.deployment.clients.size() == 1;
        return siteKey(onlyGroup ? SettingRef::EveryGroup : index, key);
    };
    const auto unknown = [&](std::string_view key, const std::string& name, std::string_view remedy) {
        std::string message = fill(Text::tr("%1: \"%2\" is not in the catalogue."), keyOf(key), name) + ' ';
        if (const auto near = figures.suggestions.find(name);
            near != figures.suggestions.end() && !near->second.empty())
            message += fill(Text::tr("Did you mean %1?"), joined(near->second)) + ' ';
        problems.push_back({keyOf(key), message + fill(Text::tr("Choose a listed name, or set %1."), keyOf(remedy))});
    };

    if (!site.powerW) {
        const auto hardware = figures.hardware.find(site.hardware);
        if (hardware == figures.hardware.end()) {
            unknown("hardware", site.hardware, "power_w");
        } else if (!hardware->second->powerW) {
            problems.push_back({keyOf("power_w"), fill(Text::tr("%1 is needed: the catalogue has no power for \"%2\"."),
                                                       keyOf("power_w"), site.hardware)});
        }
    }
    if (!site.gridGPerKwh && site.hourlyGPerKwh.empty() && !figures.locations.contains(site.location))
        unknown("location", site.location, "grid_g_per_kwh");
}

} // namespace

std::vector<Setting> siteSettings()
{
    std::vector<Setting> table = deviceSettings();
    for (Setting& setting : placeSettings())
        table.push_back(std::move(setting));
    for (Setting& setting : priceSettings())
        table.push_back(std::move(setting));
    return table;
}

void checkDeployment(const Scenario& scenario, std::vector<Problem>& problems)
{
    const std::vector<Site>& groups = scenario.deployment.clients;
    if (std::ranges::none_of(groups, [](const Site& site) { return site.share > 0; }))
        problems.push_back({"clients.share", Text::tr("clients.share: at least one group needs a share above 0.")});
    for (std::size_t group = 0; group < groups.size(); ++group)
        checkSite(scenario, static_cast<int>(group), problems);
    checkSite(scenario, Access::ServerSite, problems);

    const ScaleSpec& scale = scenario.deployment.scale;
    const std::int64_t fleet = scale.clients.value_or(scenario.training.clients);
    if (scenario.training.mode == Mode::Federated && scale.clientsPerRound.value_or(0) > fleet) {
        problems.push_back(
            {"scale.clients_per_round",
             fill(Text::tr("scale.clients_per_round is more than the %1 clients of the fleet."), fleet)});
    }
}

} // namespace fedprint::detail
