#include "models/papers/qiu.h"

#include "models/catalogue/bundled_table.h"
#include "models/catalogue/catalogue.h"
#include "models/study/study_file.h"
#include "simulation/base/text.h"

#include <algorithm>
#include <numeric>

namespace fedprint
{
namespace
{

constexpr std::string_view qiuCitation = "Qiu et al. (2020)";

struct QiuCountry {
    const char* name;
    const char* column;
    double gPerKwh;
    Provenance provenance;
    const char* source;
};

constexpr std::array<QiuCountry, 3> qiuCountries{{
    {"USA", "usa_g", 547.1, Provenance::Modelled, "Fitted to Qiu et al.'s tables"},
    {"China", "china_g", 974.6, Provenance::Published, "Qiu et al., Eq. 4"},
    {"France", "france_g", 79, Provenance::Modelled, "Fitted to Qiu et al.'s tables"},
}};

NetworkSpec qiuNetwork(bool counted)
{
    return {.model = counted ? NetworkModel::PerGb : NetworkModel::None,
            .kwhPerGb = 5,
            .direction = Direction::Upload,
            .uploadTakesTime = false,
            .storageMonths = 0};
}

bool isQiuScenario(const Scenario& scenario)
{
    // A copy that is simulated keeps the record, and must count the network as its original does.
    return scenario.recorded && scenario.recorded->origin.starts_with(qiuCitation);
}

std::string qiuSetupName(const BundledRow& row)
{
    if (row.number("pue"))
        return fill("%1, PUE %2", row.text("device"), row.text("pue"));
    const char* partition = row.text("partition") == "iid" ? "IID" : "Non-IID";
    if (row.text("table") == "7")
        return fill("%1, E=%2, n=%3", partition, row.text("epochs"), row.text("clients_per_round"));
    return fill("%1, %2 %3", partition, row.text("epochs"), row.value("epochs") == 1 ? "epoch" : "epochs");
}

TrainingSpec qiuTraining(const BundledRow& row)
{
    TrainingSpec spec{.source = Source::Estimate, .dataset = row.text("dataset")};
    spec.model = spec.dataset == "fashion-mnist" ? "cnn" : "resnet18";
    spec.clients = spec.dataset == "imagenet" ? 40 : 10;
    spec.rounds = static_cast<std::int64_t>(row.value("rounds"));
    if (const std::optional<double> cohort = row.number("clients_per_round")) {
        spec.partition = row.text("partition") == "iid" ? Partition::Iid : Partition::HalfSkew;
        spec.participation = *cohort / static_cast<double>(spec.clients);
        spec.localEpochs = static_cast<std::int64_t>(row.value("epochs"));
    } else {
        spec.mode = Mode::Centralised;
    }
    return spec;
}

/// The work that the settings imply, with the paper's own round times and accuracies.
Trace qiuTrace(const BundledRow& row, const Scenario& estimated)
{
    Trace trace = estimateTrace(estimated);
    trace.request.spec.source = Source::Published;
    trace.origin = fill("%1, Table %2", qiuCitation, row.text("table"));
    trace.rounds.front().seconds = row.value("round_seconds");
    trace.rounds.front().accuracy = row.value("accuracy");
    if (const std::optional<double> earlier = row.number("earlier_round")) {
        Round first = trace.rounds.front();
        first.repeats = static_cast<std::int64_t>(*earlier);
        first.accuracy = row.value("earlier_accuracy");
        trace.rounds.front().repeats -= first.repeats;
        trace.rounds.insert(trace.rounds.begin(), first);
    }
    return trace;
}

Scenario qiuScenario(const BundledRow& row, const QiuCountry& country)
{
    Scenario scenario{.name = qiuSetupName(row), .training = qiuTraining(row)};
    const std::string place = fill("%1 (Qiu et al.)", country.name);
    const double grid = country.gPerKwh;
    scenario.figures.locations[place] = std::make_shared<const LocationFigures>(
        LocationFigures{place, {grid, 0.8 * grid, 1.2 * grid, country.provenance, country.source, 2020}});

    const bool k80 = row.text("device") == "K80";
    Deployment& deployment = scenario.deployment;
    deployment.clients = {{.hardware = "NVIDIA Jetson TX2", .location = place}};
    deployment.server = {
        .hardware = k80 ? "NVIDIA Tesla K80" : "NVIDIA Tesla V100", .location = place, .pue = row.number("pue")};
    if (scenario.training.mode == Mode::Centralised) {
        deployment.server.powerW = k80 ? 303 : 253;
        deployment.server.deviceSource = "Qiu et al., A.1: the rated power, and 3 W of CPU";
    }
    deployment.network = qiuNetwork(false);
    deployment.accounting.boundary = Boundary::Compute;
    completeFigures(scenario);

    scenario.recorded = std::make_shared<const Trace>(qiuTrace(row, scenario));
    scenario.training.source = Source::Published;
    return scenario;
}

Study qiuStudy(const TextTable& cells, std::string_view table, std::string title, const std::string& description)
{
    Study study{.title = std::move(title),
                .description = description +
                               " Published data: nothing here was simulated. The paper leaves out its own "
                               "network term; switch it on in the toolbar."};
    for (const QiuCountry& country : qiuCountries) {
        for (std::size_t index = 0; index < cells.rowCount(); ++index) {
            const BundledRow row{cells, index};
            const bool figure = table == "7";
            if (row.text("table") != table || !row.number(country.column) ||
                figure != (row.text("read_at") == "stable"))
                continue;
            Scenario scenario = qiuScenario(row, country);
            if (!figure)
                scenario.name += fill(" (%1)", country.name);
            addScenario(study, std::move(scenario));
        }
    }
    const auto centralised =
        std::ranges::find(study.scenarios, Mode::Centralised, [](const Scenario& one) { return one.training.mode; });
    study.baseline = centralised == study.scenarios.end() ? 0 : centralised - study.scenarios.begin();
    return study;
}

/// What the paper prints for one set-up and one accuracy.
struct QiuReading {
    double accuracy = 0;
    std::optional<double> rounds;
    std::optional<double> grams;
};

bool isSameQiuSetup(const Scenario& one, const Scenario& other)
{
    const TrainingSpec& spec = one.training;
    if (spec.mode != other.training.mode)
        return false;
    if (spec.mode == Mode::Centralised)
        return one.deployment.server.hardware == other.deployment.server.hardware &&
               one.deployment.server.pue == other.deployment.server.pue;
    return spec.partition == other.training.partition && spec.localEpochs == other.training.localEpochs &&
           spec.clients == other.training.clients && spec.participation == other.training.participation;
}

/// The two accuracies at which the paper reads that dataset, with its figures if it ran this set-up.
std::vector<QiuReading> qiuReadings(const TextTable& cells, const Scenario& ours)
{
    std::vector<QiuReading> readings;
    for (std::size_t index = 0; index < cells.rowCount(); ++index) {
        const BundledRow row{cells, index};
        if (row.text("dataset") != ours.training.dataset || row.text("table") == "7" || !row.number("earlier_round"))
            continue;
        readings = {{row.value("earlier_accuracy")}, {row.value("accuracy")}};
        for (const QiuCountry& country : qiuCountries) {
            const Scenario theirs = qiuScenario(row, country);
            if (isSameQiuSetup(theirs, ours) && theirs.deployment.server.location == ours.deployment.server.location)
                return {{row.value("earlier_accuracy"), row.value("earlier_round")},
                        {row.value("accuracy"), row.value("rounds"), row.number(country.column)}};
        }
    }
    return readings;
}

std::vector<Value> qiuRunRow(const Results& results, const Outcome& outcome, const QiuReading& reading)
{
    std::vector<double> rounds;
    double grams = 0;
    for (const std::size_t index : outcome.results) {
        const Result& run = results.cases[index];
        if (!run.trace)
            continue;
        Scenario scenario = run.scenario;
        scenario.deployment.accounting.stopAt = StopAt::Target;
        scenario.deployment.accounting.targetAccuracy = reading.accuracy;
        if (const Result read = evaluate(std::move(scenario), run.trace); read.status == Status::Ok) {
            rounds.push_back(static_cast<double>(read.rounds));
            grams += read.footprint.total.totalGrams();
        }
    }
    const Scenario& scenario = results.first(outcome).scenario;
    const auto reached = static_cast<double>(rounds.size());
    std::vector<Value> row{scenario.training.dataset,
                           labelOf(results, outcome),
                           reading.accuracy,
                           static_cast<double>(outcome.results.size()),
                           reached,
                           cell(reading.rounds),
                           cell(reading.grams)};
    // A mean over only the seeds that got there would flatter the set-up.
    if (rounds.size() == outcome.results.size())
        row.insert(row.end(), {std::accumulate(rounds.begin(), rounds.end(), 0.0) / reached, std::ranges::min(rounds),
                               std::ranges::max(rounds), grams / reached});
    return row;
}

} // namespace

Table qiuReproduction()
{
    const TextTable cells = bundledTable("qiu.csv", "papers");
    Table table{.columns = {"table", "dataset", "setup", "country", "rounds", "accuracy", "published_g", "computed_g",
                            "agrees", "published_carbon_cost", "computed_carbon_cost", "with_network_g",
                            "grid_g_per_kwh", "grid_fitted"}};
    for (std::size_t index = 0; index < cells.rowCount(); ++index) {
        const BundledRow row{cells, index};
        for (const QiuCountry& country : qiuCountries) {
            const std::optional<double> published = row.number(country.column);
            if (!published)
                continue;
            Scenario scenario = qiuScenario(row, country);
            const Result result = evaluate(scenario, scenario.recorded);
            scenario.deployment.network = qiuNetwork(true);
            const double grams = result.footprint.total.totalGrams();
            // To the last printed digit, give or take one.
            const double digit = row.text("table") == "6" ? 10 : (row.text("table") == "7" ? 0.01 : 0.1);
            table.rows.push_back({row.value("table"), row.text("dataset"), scenario.name, std::string(country.name),
                                  row.value("rounds"), row.value("accuracy"), *published, grams,
                                  std::abs(grams - *published) < 1.5 * digit, cell(row.number("carbon_cost")),
                                  cell(result.carbonCost()),
                                  account(*scenario.recorded, scenario, result.rounds).total.totalGrams(),
                                  country.gPerKwh, country.provenance != Provenance::Published});
        }
    }
    addOrigins(table, FigureOrigin::Typed, {"rounds", "accuracy", "published_g", "published_carbon_cost"});
    addOrigins(table, FigureOrigin::Computed, {"computed_g", "computed_carbon_cost", "with_network_g"});
    return table;
}

Table qiuRunsTable(const std::vector<Results>& studies, FigureOrigin origin)
{
    const TextTable cells = bundledTable("qiu.csv", "papers");
    Table table{.columns = {"dataset", "setup", "target_accuracy", "seeds", "seeds_on_target", "published_rounds",
                            "published_g", "rounds", "rounds_min", "rounds_max", "co2e_g"}};
    for (const Results& results : studies) {
        for (const Outcome& outcome : results.outcomes) {
            const Scenario& scenario = results.first(outcome).scenario;
            if (scenario.training.source != Source::Simulate)
                continue;
            for (const QiuReading& reading : qiuReadings(cells, scenario))
                table.rows.emplace_back(qiuRunRow(results, outcome, reading)).resize(table.columns.size());
        }
    }
    addOrigins(table, FigureOrigin::Typed, {"published_rounds", "published_g"});
    addOrigins(table, origin, {"rounds", "rounds_min", "rounds_max", "co2e_g"});
    return table;
}

std::vector<std::pair<QString, Study>> qiuStudies()
{
    const TextTable cells = bundledTable("qiu.csv", "papers");
    return {
        {"qiu-cifar-10", qiuStudy(cells, "1", "Qiu et al.: is federated training greener on CIFAR-10?",
                                  "Their Table 1: ResNet-18 to 60% accuracy, on Jetson TX2 clients or one GPU.")},
        {"qiu-fashion-mnist",
         qiuStudy(cells, "4", "Qiu et al.: is federated training greener on Fashion-MNIST?",
                  "Their Table 4: a small CNN to 90% accuracy, on Jetson TX2 clients or one GPU.")},
        {"qiu-imagenet", qiuStudy(cells, "6", "Qiu et al.: is federated training greener on ImageNet?",
                                  "Their Table 6: ImageNet to 50% accuracy, on Jetson TX2 clients or one GPU.")},
        {"qiu-figure-1", qiuStudy(cells, "7", "Qiu et al.: how many clients and epochs a round?",
                                  "Their Figure 1 and Table 7: CIFAR-10 at its stable accuracy, in the USA, with E "
                                  "local epochs and n clients a round.")},
    };
}

bool citesQiu(const Study& study)
{
    return std::ranges::any_of(study.scenarios, isQiuScenario);
}

bool countsQiuNetwork(const Study& study)
{
    return std::ranges::any_of(study.scenarios, [](const Scenario& scenario) {
        return isQiuScenario(scenario) && scenario.deployment.network.model != NetworkModel::None;
    });
}

void setQiuNetwork(Study& study, bool counted)
{
    for (Scenario& scenario : study.scenarios) {
        if (isQiuScenario(scenario))
            scenario.deployment.network = qiuNetwork(counted);
    }
}

} // namespace fedprint
