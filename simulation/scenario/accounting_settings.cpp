#include "simulation/base/text.h"
#include "simulation/quality/metric.h"
#include "simulation/scenario/access.h"

namespace fedprint::detail
{
namespace
{

bool movesData(const Scenario& scenario)
{
    return scenario.training.mode != Mode::LocalOnly;
}

bool pricesNetwork(const Scenario& scenario)
{
    return movesData(scenario) && scenario.deployment.network.model != NetworkModel::None;
}

bool pricesFederatedNetwork(const Scenario& scenario)
{
    return pricesNetwork(scenario) && scenario.training.mode == Mode::Federated;
}

bool isPooled(const Scenario& scenario)
{
    return scenario.training.mode == Mode::Centralised;
}

bool isPooledEstimate(const Scenario& scenario)
{
    return isPooled(scenario) && scenario.training.source == Source::Estimate;
}

bool takesEstimates(const Scenario& scenario)
{
    return scenario.training.source == Source::Estimate || scenario.training.source == Source::Import;
}

constexpr Interval anyScore{-1e15, 1e15};

std::vector<Choice> metricChoices()
{
    std::vector<Choice> choices{{"auto", Text::tr("Automatic")}};
    for (const Metric& metric : knownMetrics())
        choices.push_back({metric.id, metric.label});
    return choices;
}

bool takesTargetFraction(const Scenario& scenario)
{
    const AccountingSpec& accounting = scenario.deployment.accounting;
    const Metric* metric = findMetric(accounting.metric);
    return accounting.stopAt == StopAt::Target && !accounting.targetScore && (!metric || metric->bounded());
}

bool takesExpectedScore(const Scenario& scenario)
{
    const std::string& metric = scenario.deployment.accounting.metric;
    const TrainingSpec& spec = scenario.training;
    const bool compressed = spec.mode == Mode::Federated && spec.compression != Compression::None;
    return spec.source == Source::Estimate && !compressed && metric != "auto" && metric != "accuracy";
}

std::vector<Setting> networkTermSettings()
{
    return {
        {.key = "network.model",
         .label = Text::tr("Network model"),
         .help = Text::tr("How moving data is counted. It counts in every boundary."),
         .access = bind(&NetworkSpec::model),
         .choices = {{"none", Text::tr("Left out")},
                     {"per_gb", Text::tr("Energy per GB")},
                     {"link", Text::tr("Router power × transfer time")}},
         .applies = movesData},
        {.key = "network.kwh_per_gb",
         .label = Text::tr("Energy per GB"),
         .help = Text::tr("Electricity that the network uses to move 10⁹ bytes, on every link. Empty: the "
                          "average for each group's kind of link."),
         .unit = "kWh/GB",
         .access = bind(&NetworkSpec::kwhPerGb),
         .range = {0, 1000},
         .presets = {{0.0065, Text::tr("Fixed line (Aslan et al., projected to 2020)")},
                     {0.059, Text::tr("Sustainable Web Design v4 (2024)")},
                     {5, Text::tr("Qiu et al.'s Eq. 1, for uploads only (a 2012 figure)")}},
         .slider = Interval{0.001, 10},
         .applies =
             [](const Scenario& s) { return movesData(s) && s.deployment.network.model == NetworkModel::PerGb; }},
        {.key = "network.router_w",
         .label = Text::tr("Router power"),
         .help = Text::tr("What a client's router draws during a transfer. The default is an assumption."),
         .unit = "W",
         .access = bind(&NetworkSpec::routerW),
         .range = {0, 1e6},
         .applies = [](const Scenario& s) { return movesData(s) && s.deployment.network.model == NetworkModel::Link; }},
        {.key = "network.direction",
         .label = Text::tr("Transfers counted"),
         .help = Text::tr("Whether the model's download counts as well as the upload."),
         .access = bind(&NetworkSpec::direction),
         .choices = {{"both", Text::tr("Both ways")}, {"upload", Text::tr("Upload only")}},
         .applies = pricesFederatedNetwork},
        {.key = "network.sample_kb",
         .label = Text::tr("Size of one sample"),
         .help = Text::tr(
             "As the sites store it. Empty: as in the dataset, or the usual size of the model's text or audio."),
         .unit = "kB",
         .access = bind(&NetworkSpec::sampleKb),
         .range = {0, 1e12},
         .applies = isPooled},
        {.key = "network.raw_data_gb",
         .label = Text::tr("Raw data uploaded"),
         .help = Text::tr("What the sites send to the data centre, once. Empty: the samples that pooled training "
                          "reads, times their size."),
         .unit = "GB",
         .access = bind(&NetworkSpec::rawDataGb),
         .range = {0, 1e12},
         .applies = isPooled},
        {.key = "network.new_data_share",
         .label = Text::tr("New data for each run"),
         .help = Text::tr("The share of the raw data that is uploaded again for each run after the first."),
         .unit = Text::tr("fraction"),
         .access = bind(&NetworkSpec::newDataShare),
         .range = {0, 1},
         .slider = Interval{0, 1},
         .applies = isPooled},
        {.key = "network.keeps_frozen",
         .label = Text::tr("Sites keep the frozen weights"),
         .help =
             Text::tr("A site downloads the frozen part of the model once a year. Otherwise it does so for every run."),
         .access = bind(&NetworkSpec::keepsFrozen),
         .advanced = true},
        {.key = "network.upload_takes_time",
         .label = Text::tr("Sites wait for the upload"),
         .help =
             Text::tr("Each site's machine stays on while it sends its raw data, and the run takes that much longer."),
         .access = bind(&NetworkSpec::uploadTakesTime),
         .advanced = true,
         .applies = isPooled},
        {.key = "network.storage_months",
         .label = Text::tr("Raw data kept"),
         .help = Text::tr("For how long in a year the data centre stores the pooled data; 0 leaves storage out."),
         .unit = Text::tr("months"),
         .access = bind(&NetworkSpec::storageMonths),
         .range = {0, 12},
         .applies = isPooled},
        {.key = "network.storage_w_per_tb",
         .label = Text::tr("Storage power"),
         .help = Text::tr("With all copies. The default is three copies on hard disks (Cloud Carbon Footprint, 2024)."),
         .unit = "W/TB",
         .access = bind(&NetworkSpec::storageWPerTb),
         .range = {0, 1e6},
         .advanced = true,
         .applies = isPooled},
        {.key = "network.range_factor",
         .label = Text::tr("Network range"),
         .help = Text::tr("The network term may be this many times smaller or larger. Empty: from power × time to "
                          "the highest recent average, or 3 for your own energy per GB."),
         .unit = "×",
         .access = bind(&NetworkSpec::rangeFactor),
         .range = {1, 1000},
         .advanced = true,
         .applies = pricesNetwork},
    };
}

std::vector<Setting> boundarySettings()
{
    return {
        {.key = "accounting.boundary",
         .label = Text::tr("Boundary"),
         .help = Text::tr("Compute is training alone; operational adds waiting and the server; life cycle adds "
                          "manufacture."),
         .access = bind(&AccountingSpec::boundary),
         .choices = {{"compute", Text::tr("Compute")},
                     {"operational", Text::tr("Operational")},
                     {"lifecycle", Text::tr("Life cycle")}}},
        {.key = "accounting.metric",
         .label = Text::tr("Quality metric"),
         .help = Text::tr("What targets, fronts and findings go by. Changing it trains nothing. Automatic: accuracy, "
                          "or RMSE for regression."),
         .access = bind(&AccountingSpec::metric),
         .choices = metricChoices()},
        {.key = "accounting.stop_at",
         .label = Text::tr("Read result at"),
         .help = Text::tr("The round at which quality and emissions are read."),
         .access = bind(&AccountingSpec::stopAt),
         .choices = {{"last", Text::tr("Last round")},
                     {"best", Text::tr("Best round")},
                     {"target", Text::tr("Target")},
                     {"budget", Text::tr("Carbon budget")}}},
        {.key = "accounting.target_accuracy",
         .label = Text::tr("Target"),
         .help = Text::tr(
             "The result is read at the first round whose accuracy, or other metric from 0 to 1, reaches this."),
         .unit = Text::tr("fraction"),
         .access = bind(&AccountingSpec::targetAccuracy),
         .range = {0, 1},
         .slider = Interval{0, 1},
         .applies = takesTargetFraction},
        {.key = "accounting.target_score",
         .label = Text::tr("Target on any scale"),
         .help = Text::tr("A target in the metric's own unit, such as an RMSE to get below. It replaces the fraction."),
         .access = bind(&AccountingSpec::targetScore),
         .range = anyScore,
         .applies = [](const Scenario& s) { return s.deployment.accounting.stopAt == StopAt::Target; }},
        {.key = "accounting.budget_g",
         .label = Text::tr("Carbon budget"),
         .help = Text::tr("The result is read at the last round that stays within this amount."),
         .unit = "g CO₂e",
         .access = bind(&AccountingSpec::budgetG),
         .range = {0, 1e18, true},
         .applies = [](const Scenario& s) { return s.deployment.accounting.stopAt == StopAt::Budget; }},
        {.key = "accounting.final_broadcast",
         .label = Text::tr("Send final model to all"),
         .help = Text::tr("After the last round, every client downloads the model and tests it on its share."),
         .access = bind(&AccountingSpec::finalBroadcast),
         .advanced = true,
         .applies = movesData},
        {.key = "accounting.broadcast_when_pooled",
         .label = Text::tr("Also after pooled training"),
         .help = Text::tr("Off, only a federation is charged for sending the final model, which flatters pooling."),
         .access = bind(&AccountingSpec::broadcastWhenPooled),
         .advanced = true,
         .applies = [](const Scenario& s) { return isPooled(s) && s.deployment.accounting.finalBroadcast; }},
        {.key = "accounting.small_coordinator",
         .label = Text::tr("Small coordinator"),
         .help = Text::tr("Where the server is a GPU without a power of your own, a server of 4 vCPUs coordinates the "
                          "federation in its place."),
         .access = bind(&AccountingSpec::smallCoordinator),
         .advanced = true,
         .applies = [](const Scenario& s) { return s.training.mode == Mode::Federated; }},
        {.key = "accounting.selection_weighs",
         .label = Text::tr("Selection weighs"),
         .help = Text::tr("Which of a client's grams carbon-aware selection goes by."),
         .access = bind(&AccountingSpec::selectionWeighs),
         .choices = {{"all", Text::tr("Training, transfers and waiting")}, {"training", Text::tr("Training alone")}},
         .advanced = true,
         .applies =
             [](const Scenario& s) {
                 return s.training.mode == Mode::Federated && s.training.selection == Selection::CarbonAware;
             }},
        {.key = "accounting.client_evaluation",
         .label = Text::tr("Evaluation on clients"),
         .help = Text::tr("Clients test the model that they download to train, or download the new one to test it, as "
                          "in Flower. Automatic: the first, unless you give a timing or an overhead."),
         .access = bind(&AccountingSpec::clientEvaluation),
         .choices = {{"auto", Text::tr("Automatic")},
                     {"none", Text::tr("Left out")},
                     {"in_training", Text::tr("Before training")},
                     {"separate", Text::tr("Separate download")}},
         .applies = [](const Scenario& s) { return s.training.mode == Mode::Federated; }},
        {.key = "accounting.evaluation_share",
         .label = Text::tr("Clients that evaluate"),
         .help = Text::tr("The share of the whole fleet that tests each new model. Flower's default is all."),
         .unit = Text::tr("fraction"),
         .access = bind(&AccountingSpec::evaluationShare),
         .range = {0, 1},
         .applies =
             [](const Scenario& s) {
                 return s.training.mode == Mode::Federated &&
                        s.deployment.accounting.clientEvaluation == ClientEvaluation::Separate;
             }},
        {.key = "accounting.held_out_ratio",
         .label = Text::tr("Held-out samples"),
         .help = Text::tr("A client's test samples for each training sample. The default assumes a split of 80 to 20."),
         .unit = Text::tr("ratio"),
         .access = bind(&AccountingSpec::heldOutRatio),
         .range = {0, 100},
         .advanced = true,
         .applies =
             [](const Scenario& s) {
                 return s.training.mode == Mode::Federated &&
                        s.deployment.accounting.clientEvaluation != ClientEvaluation::None;
             }},
        {.key = "accounting.start_hour",
         .label = Text::tr("Start hour"),
         .help = Text::tr("Follows each grid's hourly profile from this hour. Empty: the yearly mean."),
         .unit = Text::tr("h UTC"),
         .access = bind(&AccountingSpec::startHour),
         .range = {0, 23},
         .advanced = true},
        {.key = "accounting.sci_unit",
         .label = Text::tr("SCI unit"),
         .help = Text::tr("What Software Carbon Intensity is stated for, such as a patient. Empty: a training run."),
         .access = bind(&AccountingSpec::sciUnit),
         .advanced = true},
        {.key = "accounting.sci_units_per_run",
         .label = Text::tr("SCI units per run"),
         .help = Text::tr("How many of those units one training run serves."),
         .access = bind(&AccountingSpec::sciUnitsPerRun),
         .range = {1e-9, 1e18},
         .advanced = true,
         .applies = [](const Scenario& s) { return !s.deployment.accounting.sciUnit.empty(); }},
    };
}

std::vector<Setting> currencySettings()
{
    std::vector<Choice> currencies;
    currencies.reserve(currencyCodes.size());
    for (const std::string_view code : currencyCodes)
        currencies.push_back({std::string(code), std::string(code)});
    return {
        {.key = "accounting.currency",
         .label = Text::tr("Currency"),
         .help = Text::tr("Of costs, and of the prices that you give. Changing it does not convert those."),
         .access = bind(&AccountingSpec::currency),
         .choices = currencies},
        {.key = "accounting.per_eur",
         .label = Text::tr("Worth of a euro"),
         .help = Text::tr("In that currency. Empty: the European Central Bank's rate, which the ledger states."),
         .access = bind(&AccountingSpec::perEur),
         .range = {1e-9, 1e9},
         .advanced = true,
         .applies = [](const Scenario& s) { return s.deployment.accounting.currency != Currency::Eur; }},
        {.key = "accounting.per_usd",
         .label = Text::tr("Worth of a US dollar"),
         .help = Text::tr("In that currency. Empty: the European Central Bank's rate, which the ledger states."),
         .access = bind(&AccountingSpec::perUsd),
         .range = {1e-9, 1e9},
         .advanced = true,
         .applies = [](const Scenario& s) { return s.deployment.accounting.currency != Currency::Usd; }},
    };
}

std::vector<Setting> extrapolationSettings()
{
    return {
        {.key = "scale.runs_per_year",
         .label = Text::tr("Runs per year"),
         .help = Text::tr("Counts a year of retraining: 52 is weekly."),
         .access = bind(&ScaleSpec::runsPerYear),
         .range = {0, 1e6, true},
         .advanced = true},
        {.key = "scale.tuning_runs",
         .label = Text::tr("Tuning runs per year"),
         .help = Text::tr("Trials beside those runs. Each counts as a whole run, without the raw data's upload or the "
                          "final model's download."),
         .access = bind(&ScaleSpec::tuningRuns),
         .range = {0, 1e6},
         .advanced = true},
        {.key = "scale.clients",
         .label = Text::tr("Extrapolate: clients"),
         .help = Text::tr("Uses the same learning curve for a fleet of this size."),
         .access = bind(&ScaleSpec::clients),
         .range = {1, 1e10},
         .takesSuffix = true,
         .advanced = true},
        {.key = "scale.clients_per_round",
         .label = Text::tr("Extrapolate: per round"),
         .help = Text::tr("How many of that fleet train in a round. Empty: the same share as in the run."),
         .access = bind(&ScaleSpec::clientsPerRound),
         .range = {1, 1e10},
         .takesSuffix = true,
         .advanced = true,
         .applies = [](const Scenario& s) { return s.training.mode == Mode::Federated; }},
        {.key = "scale.samples_per_client",
         .label = Text::tr("Extrapolate: samples"),
         .help = Text::tr("Uses the same learning curve for clients that hold this many samples on average."),
         .access = bind(&ScaleSpec::samplesPerClient),
         .range = {0, 1e12, true},
         .takesSuffix = true,
         .advanced = true},
        {.key = "scale.batch_size",
         .label = Text::tr("Extrapolate: batch size"),
         .help =
             Text::tr("Pooled training is timed in batches of this size, as suits more data. Empty: as in the run."),
         .access = bind(&ScaleSpec::batchSize),
         .range = {1, 1e6},
         .advanced = true,
         .applies = [](const Scenario& s) { return isPooled(s) && s.training.source == Source::Simulate; }},
        {.key = "scale.parameters",
         .label = Text::tr("Extrapolate: parameters"),
         .help = Text::tr("Uses the same learning curve for a model of this size. Transfers and FLOPs grow with it."),
         .access = bind(&ScaleSpec::parameters),
         .range = {1, 1e15},
         .takesSuffix = true,
         .advanced = true},
        {.key = "scale.flops_per_sample",
         .label = Text::tr("Extrapolate: FLOPs"),
         .help = Text::tr("That model's work to train on one sample. Empty: in proportion to its parameters."),
         .unit = "FLOP",
         .access = bind(&ScaleSpec::flopsPerSample),
         .range = {0, 1e21, true},
         .takesSuffix = true,
         .advanced = true},
    };
}

std::vector<Setting> estimateInputSettings()
{
    return {
        {.key = "estimate.accuracy",
         .label = Text::tr("Expected accuracy"),
         .help = Text::tr("Your own figure: nothing is trained. Findings say that it was typed in."),
         .unit = Text::tr("fraction"),
         .access = bind(&EstimateSpec::accuracy),
         .range = {0, 1},
         .applies = [](const Scenario& scenario) { return scenario.training.source == Source::Estimate; }},
        {.key = "estimate.compressed_accuracy",
         .label = Text::tr("Accuracy when compressed"),
         .help = Text::tr("Your own figure for training with this compression. Empty: unknown."),
         .unit = Text::tr("fraction"),
         .access = bind(&EstimateSpec::compressedAccuracy),
         .range = {0, 1},
         .applies =
             [](const Scenario& scenario) {
                 const TrainingSpec& spec = scenario.training;
                 return spec.source == Source::Estimate && spec.mode == Mode::Federated &&
                        spec.compression != Compression::None;
             }},
        {.key = "estimate.score",
         .label = Text::tr("Expected score"),
         .help =
             Text::tr("Your own figure, in the metric that accounting.metric names, for training without compression."),
         .access = bind(&EstimateSpec::score),
         .range = anyScore,
         .applies = takesExpectedScore},
        {.key = "estimate.recorded_times",
         .label = Text::tr("Use the imported times"),
         .help = Text::tr("Off: the same work is timed by the device model, so that hardware and epochs can change."),
         .access = bind(&EstimateSpec::recordedTimes),
         .applies = [](const Scenario& scenario) { return scenario.training.source == Source::Import; }},
        {.key = "estimate.samples_per_client",
         .label = Text::tr("Samples per client"),
         .help = Text::tr("Empty: the dataset divided evenly. Centralised training takes this many from each client."),
         .access = bind(&EstimateSpec::samplesPerClient),
         .range = {0, 1e12},
         .takesSuffix = true,
         .applies = takesEstimates},
        {.key = "estimate.parameters",
         .label = Text::tr("Parameters"),
         .help = Text::tr("The model's size, at 4 bytes each. Empty: the chosen model's."),
         .access = bind(&EstimateSpec::parameters),
         .range = {0, 1e15},
         .takesSuffix = true,
         .applies = takesEstimates},
        {.key = "estimate.flops_per_sample",
         .label = Text::tr("FLOPs per sample"),
         .help = Text::tr("The work to train on one sample, forward and backward. Empty: the chosen model's."),
         .unit = "FLOP",
         .access = bind(&EstimateSpec::flopsPerSample),
         .range = {0, 1e21},
         .takesSuffix = true,
         .applies = takesEstimates},
        {.key = "estimate.exchanged_parameters",
         .label = Text::tr("Parameters exchanged"),
         .help = Text::tr(
             "Those that are trained and sent each round; the rest are downloaded once. Empty: the chosen model's."),
         .access = bind(&EstimateSpec::exchangedParameters),
         .range = {0, 1e15},
         .takesSuffix = true,
         .advanced = true,
         .applies = takesEstimates},
        {.key = "estimate.extra_passes",
         .label = Text::tr("Federation's extra passes"),
         .help = Text::tr("How many times the passes of pooled training a federation needs for the same quality. This "
                          "estimate's training is divided by it. Empty: 1."),
         .unit = "×",
         .access = bind(&EstimateSpec::extraPasses),
         .range = {1, 1e6},
         .presets = {{1.4, Text::tr("Qiu et al.: even data, one client a round")},
                     {5, Text::tr("Qiu et al.: the median of seven experiments")},
                     {19, Text::tr("Qiu et al.: skewed CIFAR-10")}},
         .applies = isPooledEstimate},
        {.key = "estimate.extra_passes_range",
         .label = Text::tr("Range of extra passes"),
         .help = Text::tr("They may be this many times fewer or more, but never below 1."),
         .unit = "×",
         .access = bind(&EstimateSpec::extraPassesRange),
         .range = {1, 1000},
         .advanced = true,
         .applies = [](const Scenario& s) { return isPooledEstimate(s) && s.estimate.extraPasses; }},
        {.key = "estimate.layers",
         .label = Text::tr("Weighted layers"),
         .help = Text::tr("Layers with parameters, normalisations included. Empty: the chosen model's."),
         .access = bind(&EstimateSpec::layers),
         .range = {1, 1e6},
         .advanced = true,
         .applies = takesEstimates},
        {.key = "estimate.activations",
         .label = Text::tr("Activations per sample"),
         .help = Text::tr(
             "Values that convolutions and matrix products put out for one sample. Empty: the chosen model's."),
         .access = bind(&EstimateSpec::activations),
         .range = {0, 1e18},
         .takesSuffix = true,
         .advanced = true,
         .applies = takesEstimates},
    };
}

} // namespace

void checkMetric(const Scenario& scenario, std::vector<Problem>& problems)
{
    const std::string& name = scenario.deployment.accounting.metric;
    const Metric* metric = findMetric(name);
    if (!metric && name != "auto" && scenario.training.source != Source::Import)
        problems.push_back({"accounting.metric", fill(Text::tr("accounting.metric: must be %1, not \"%2\"."),
                                                      allowedValues(*findSetting("accounting.metric").setting), name)});
    const std::optional<double>& score = scenario.estimate.score;
    if (metric && metric->bounded() && takesExpectedScore(scenario) && score && (*score < 0 || *score > 1))
        problems.push_back({"estimate.score", fill(Text::tr("estimate.score: %1 lies from 0 to 1."), metric->noun)});
}

std::vector<Setting> accountingSettings()
{
    std::vector<Setting> table;
    const auto add = [&table](Section section, std::vector<Setting> part) {
        for (Setting& setting : part) {
            setting.section = section;
            table.push_back(std::move(setting));
        }
    };
    add(Section::Federation, estimateInputSettings());
    add(Section::Network, networkTermSettings());
    add(Section::Accounting, boundarySettings());
    add(Section::Accounting, currencySettings());
    add(Section::Accounting, extrapolationSettings());
    return table;
}

} // namespace fedprint::detail
