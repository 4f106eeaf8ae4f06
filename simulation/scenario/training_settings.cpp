#include "simulation/base/text.h"
#include "simulation/graph/models/built_in.h"
#include "simulation/scenario/access.h"
#include "simulation/strategies/strategy.h"

namespace fedprint::detail
{
namespace
{

using Spec = TrainingSpec;

bool isFederated(const Scenario& scenario)
{
    return scenario.training.mode == Mode::Federated;
}
bool hasClients(const Scenario& scenario)
{
    return scenario.training.mode != Mode::Centralised;
}
bool isSimulated(const Scenario& scenario)
{
    return scenario.training.source == Source::Simulate;
}
bool isPartitioned(const Scenario& scenario)
{
    return isSimulated(scenario) && hasClients(scenario);
}
bool isSimulatedFederation(const Scenario& scenario)
{
    return isSimulated(scenario) && isFederated(scenario);
}
bool isDirichlet(const Scenario& scenario)
{
    return isPartitioned(scenario) && scenario.training.partition == Partition::Dirichlet;
}
bool isPrivate(const Scenario& scenario)
{
    return isFederated(scenario) && scenario.training.differentialPrivacy;
}
bool hasFaults(const Scenario& scenario)
{
    return isSimulatedFederation(scenario) && scenario.training.faultyShare > 0;
}

bool strategyReads(const Scenario& scenario, std::string_view key)
{
    return isSimulatedFederation(scenario) && traitsOf(scenario.training.strategy).setting == key;
}

std::vector<Choice> strategyChoices()
{
    std::vector<Choice> choices;
    for (const StrategyDefinition& strategy : strategies())
        choices.push_back({strategy.traits.id, strategy.traits.label});
    return choices;
}

std::vector<Choice> modelChoices()
{
    std::vector<Choice> choices;
    for (const ModelDefinition& model : builtInModels())
        choices.push_back({model.id, model.label});
    return choices;
}

/// Offered for every model whose length may be chosen, and never ignored once set.
bool mayReadTokens(const Scenario& scenario)
{
    const ModelDefinition* builtIn = findBuiltInModel(scenario.training.model);
    const bool hasChoice = builtIn ? builtIn->usual.tokens > 0 : !scenario.training.model.ends_with(".pt2");
    return hasChoice || scenario.training.sequenceLength;
}

std::vector<Setting> taskSettings()
{
    return {
        {.key = "training.source",
         .label = Text::tr("Source"),
         .help = Text::tr("Train for real, or work out the effort from the settings alone."),
         .access = bind(&Spec::source),
         .choices = {{"simulate", Text::tr("Simulate")},
                     {"estimate", Text::tr("Estimate")},
                     {"import", Text::tr("Imported run")},
                     {"published", Text::tr("Published data")}}},
        {.key = "training.mode",
         .label = Text::tr("Mode"),
         .help = Text::tr("Who trains: the clients together, the server on all data, or each client alone."),
         .access = bind(&Spec::mode),
         .choices = {{"federated", Text::tr("Federated")},
                     {"centralised", Text::tr("Centralised")},
                     {"local_only", Text::tr("Each site alone")}}},
        {.key = "training.dataset",
         .label = Text::tr("Dataset"),
         .help = Text::tr("A known dataset's name, or the path of your own."),
         .access = bind(&Spec::dataset),
         .lookup = Lookup::Dataset},
        {.key = "training.label_column",
         .label = Text::tr("Label column"),
         .help = Text::tr("In a CSV dataset, the column to predict."),
         .access = bind(&Spec::labelColumn),
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.task",
         .label = Text::tr("Task"),
         .help = Text::tr("Predict a class or a number. Automatic: a number when the labels look like measurements."),
         .access = bind(&Spec::task),
         .choices = {{"auto", Text::tr("Automatic")},
                     {"classification", Text::tr("Classification")},
                     {"regression", Text::tr("Regression")}},
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.client_column",
         .label = Text::tr("Site column"),
         .help = Text::tr("In a CSV dataset, the column that says which site holds a row."),
         .access = bind(&Spec::clientColumn),
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.ignore_columns",
         .label = Text::tr("Columns left out"),
         .help = Text::tr("Headings that the model must not learn from, separated by semicolons."),
         .access = bind(&Spec::ignoreColumns),
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.column_roles",
         .label = Text::tr("Other column roles"),
         .help = Text::tr("HEADING=ROLE, separated by semicolons. A role is number, category, split, file or flag."),
         .access = bind(&Spec::columnRoles),
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.header_row",
         .label = Text::tr("Header row"),
         .help = Text::tr("The line that holds a table's headings, or 0 if it has none. Empty: it is found."),
         .access = bind(&Spec::headerRow),
         .range = {0, 1e6},
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.layout",
         .label = Text::tr("Image labels"),
         .help = Text::tr("Where a folder of images says each image's class and site."),
         .access = bind(&Spec::layout),
         .choices = {{"auto", Text::tr("Automatic")},
                     {"classes", Text::tr("A folder for each class")},
                     {"sites", Text::tr("A folder for each site, then class")},
                     {"classes_then_sites", Text::tr("A folder for each class, then site")},
                     {"table", Text::tr("A table beside the images")}},
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.keep_sites",
         .label = Text::tr("Keep the data's sites"),
         .help =
             Text::tr("Recognise sites in the data, test each on its own rows, and bill it to the group of its name."),
         .access = bind(&Spec::keepSites),
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.samples",
         .label = Text::tr("Sample cap"),
         .help = Text::tr("Use at most this many training samples, for a quicker look."),
         .access = bind(&Spec::samples),
         .range = {1, 1e12},
         .takesSuffix = true,
         .advanced = true},
        {.key = "training.image_size",
         .label = Text::tr("Image size"),
         .help = Text::tr("The side that images are resized to."),
         .unit = "px",
         .access = bind(&Spec::imageSize),
         .range = {4, 1024},
         .advanced = true},
        {.key = "training.model",
         .label = Text::tr("Model"),
         .help = Text::tr("A built-in model, or the path of a .pt2 export or of a Hugging Face config.json."),
         .access = bind(&Spec::model),
         .choices = modelChoices(),
         .lookup = Lookup::Model},
        {.key = "training.sequence_length",
         .label = Text::tr("Sequence length"),
         .help = Text::tr("Tokens in one sample. Empty: the model's usual number."),
         .access = bind(&Spec::sequenceLength),
         .range = {1, 1e6},
         .applies = mayReadTokens},
        {.key = "training.weights",
         .label = Text::tr("Starting weights"),
         .help = Text::tr("none, imagenet, or the path of a safetensors file."),
         .access = bind(&Spec::weights),
         .lookup = Lookup::Weights},
        {.key = "training.fine_tune",
         .label = Text::tr("Layers trained"),
         .help = Text::tr("Training only the last layer, or small LoRA adapters, is quicker and sends far less."),
         .access = bind(&Spec::fineTune),
         .choices = {{"all", Text::tr("All")}, {"head", Text::tr("Head only")}, {"lora", Text::tr("LoRA adapters")}}},
        {.key = "training.lora_rank",
         .label = Text::tr("LoRA rank"),
         .help = Text::tr("The width of the adapters on attention's query and value projections."),
         .access = bind(&Spec::loraRank),
         .range = {1, 4096},
         .applies = [](const Scenario& scenario) { return scenario.training.fineTune == FineTune::Lora; }},
    };
}

std::vector<Setting> roundSettings()
{
    return {
        {.key = "training.clients",
         .label = Text::tr("Clients"),
         .help = Text::tr("How many devices or sites hold data."),
         .access = bind(&Spec::clients),
         .range = {1, 1e12},
         .takesSuffix = true,
         .applies = hasClients},
        {.key = "training.participation",
         .label = Text::tr("Participation"),
         .help = Text::tr("The share of clients that train in each round."),
         .access = bind(&Spec::participation),
         .range = {0, 1, true},
         .slider = Interval{0.05, 1},
         .applies = isFederated},
        {.key = "training.rounds",
         .label = Text::tr("Rounds"),
         .help = Text::tr("Rounds of training; when centralised, passes over the data."),
         .access = bind(&Spec::rounds),
         .range = {1, 1e9}},
        {.key = "training.local_epochs",
         .label = Text::tr("Local epochs"),
         .help = Text::tr("Passes that a client makes over its data in a round."),
         .access = bind(&Spec::localEpochs),
         .range = {1, 1e5},
         .applies = hasClients},
        {.key = "training.local_steps",
         .label = Text::tr("Most local steps"),
         .help = Text::tr("A client stops after this many steps in a round. Empty: it finishes its epochs."),
         .access = bind(&Spec::localSteps),
         .range = {1, 1e12},
         .advanced = true,
         .applies = hasClients},
        {.key = "training.round_share",
         .label = Text::tr("Epochs a round"),
         .help = Text::tr("Below 1, pooled training is tested after each such part of an epoch, drawn at random."),
         .unit = Text::tr("fraction"),
         .access = bind(&Spec::roundShare),
         .range = {0, 1, true},
         .advanced = true,
         .applies = [](const Scenario& s) { return !hasClients(s); }},
        {.key = "training.partition",
         .label = Text::tr("Data split"),
         .help = Text::tr("Whether clients hold like data (IID) or each its own mix of classes."),
         .access = bind(&Spec::partition),
         .choices = {{"iid", Text::tr("Even (IID)")},
                     {"half_skew", Text::tr("Half skewed")},
                     {"dirichlet", Text::tr("Dirichlet skew")},
                     {"natural", Text::tr("The dataset's own clients")}},
         .applies = hasClients},
        {.key = "training.dirichlet_beta",
         .label = Text::tr("Concentration β"),
         .help = Text::tr("0.1 gives each client a few classes; 10 is nearly even."),
         .access = bind(&Spec::dirichletBeta),
         .range = {0, 1e6, true},
         .slider = Interval{0.01, 100},
         .applies = isDirichlet},
        {.key = "training.min_samples",
         .label = Text::tr("Fewest samples"),
         .help = Text::tr("Every client gets at least this many."),
         .access = bind(&Spec::minSamples),
         .range = {0, 1e9},
         .applies = isDirichlet},
        {.key = "training.public_samples",
         .label = Text::tr("Public samples"),
         .help = Text::tr("A balanced set of this size is sent to every client."),
         .access = bind(&Spec::publicSamples),
         .range = {0, 1e9},
         .advanced = true,
         .applies = hasClients},
        {.key = "training.overlap",
         .label = Text::tr("Overlap"),
         .help = Text::tr("Each client also gets copies of others' samples, as a share of its own."),
         .access = bind(&Spec::overlap),
         .range = {0, 1},
         .advanced = true,
         .applies = hasClients},
        {.key = "training.strategy",
         .label = Text::tr("Strategy"),
         .help = Text::tr("How the server combines the clients' updates."),
         .access = bind(&Spec::strategy),
         .choices = strategyChoices(),
         .applies = isFederated},
        {.key = "training.prox_mu",
         .label = Text::tr("Proximal μ"),
         .help = Text::tr("How strongly clients are held near the global model."),
         .access = bind(&Spec::proxMu),
         .range = {0, 1e6},
         .applies = [](const Scenario& scenario) { return strategyReads(scenario, "training.prox_mu"); }},
        {.key = "training.server_learning_rate",
         .label = Text::tr("Server learning rate"),
         .help = Text::tr("The step size of the server's Adam."),
         .access = bind(&Spec::serverLearningRate),
         .range = {.aboveMin = true},
         .applies = [](const Scenario& scenario) { return strategyReads(scenario, "training.server_learning_rate"); }},
        {.key = "training.trim_share",
         .label = Text::tr("Suspect share"),
         .help = Text::tr("The share of updates that may be faulty: the trimmed mean drops it at each end."),
         .access = bind(&Spec::trimShare),
         .range = {0, 0.49},
         .applies = [](const Scenario& scenario) { return strategyReads(scenario, "training.trim_share"); }},
        {.key = "training.selection",
         .label = Text::tr("Client selection"),
         .help = Text::tr("How each round's clients are chosen."),
         .access = bind(&Spec::selection),
         .choices = {{"random", Text::tr("Random")},
                     {"round_robin", Text::tr("Round robin")},
                     {"carbon_aware", Text::tr("Carbon-aware")}},
         .advanced = true,
         .applies = isFederated},
        {.key = "training.schedule",
         .label = Text::tr("Schedule"),
         .help = Text::tr("Adaptive starts with few clients; when the loss stalls it adds more and halves the epochs."),
         .access = bind(&Spec::schedule),
         .choices = {{"fixed", Text::tr("Fixed")}, {"adaptive", Text::tr("Adaptive")}},
         .advanced = true,
         .applies = isSimulatedFederation},
        {.key = "training.dropout",
         .label = Text::tr("Drop-out rate"),
         .help = Text::tr("The chance that a chosen client quits mid-round; its work still counts."),
         .access = bind(&Spec::dropout),
         .range = {0, 1},
         .advanced = true,
         .applies = isFederated},
        {.key = "training.deadline_s",
         .label = Text::tr("Round deadline"),
         .help = Text::tr("Clients that need longer are cut off; their work still counts."),
         .unit = "s",
         .access = bind(&Spec::deadlineSeconds),
         .range = {0, 1e9, true},
         .advanced = true,
         .applies = isFederated},
    };
}

std::vector<Setting> compressionSettings()
{
    return {
        {.key = "training.compression",
         .label = Text::tr("Compression"),
         .help = Text::tr("Shrinks what clients upload. Only a simulation shows what that costs in quality."),
         .access = bind(&Spec::compression),
         .choices = {{"none", Text::tr("None")},
                     {"fp16", Text::tr("16-bit")},
                     {"int8", Text::tr("8-bit")},
                     {"top_k", Text::tr("Top-k")}},
         .applies = isFederated},
        {.key = "training.top_k_share",
         .label = Text::tr("Share kept"),
         .help = Text::tr("Only this share of an update, its largest values, is sent. The rest joins the next one."),
         .access = bind(&Spec::topKShare),
         .range = {0, 1, true},
         .slider = Interval{0.001, 1},
         .applies =
             [](const Scenario& scenario) {
                 return isFederated(scenario) && scenario.training.compression == Compression::TopK;
             }},
        {.key = "training.compress_download",
         .label = Text::tr("Compress downloads"),
         .help = Text::tr("The server compresses each round's change too. A client fetches all those that it missed, "
                          "or the whole model if that is smaller."),
         .access = bind(&Spec::compressDownload),
         .applies =
             [](const Scenario& scenario) {
                 return isFederated(scenario) && scenario.training.compression != Compression::None;
             }},
    };
}

std::vector<Setting> optimiserSettings()
{
    return {
        {.key = "training.optimiser",
         .label = Text::tr("Optimiser"),
         .help = Text::tr("A client's optimiser starts afresh each round."),
         .access = bind(&Spec::optimiser),
         .choices = {{"sgd", Text::tr("SGD")}, {"adam", Text::tr("Adam")}},
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.learning_rate",
         .label = Text::tr("Learning rate"),
         .help = Text::tr("The step size; too large and training diverges."),
         .access = bind(&Spec::learningRate),
         .range = {.aboveMin = true},
         .advanced = true},
        {.key = "training.lr_schedule",
         .label = Text::tr("Learning-rate decay"),
         .help = Text::tr("Cosine lowers the learning rate from round to round, towards zero after the last."),
         .access = bind(&Spec::rateSchedule),
         .choices = {{"constant", Text::tr("None")}, {"cosine", Text::tr("Cosine")}},
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.weight_decay",
         .label = Text::tr("Weight decay"),
         .help = Text::tr("This multiple of each weight is added to its gradient, as in PyTorch's SGD and Adam."),
         .access = bind(&Spec::weightDecay),
         .range = {0, 1e6},
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.momentum",
         .label = Text::tr("Momentum"),
         .help = Text::tr("How much of the previous step SGD carries on."),
         .access = bind(&Spec::momentum),
         .range = {0, 0.9999},
         .advanced = true,
         .applies =
             [](const Scenario& scenario) {
                 return isSimulated(scenario) && scenario.training.optimiser == Optimiser::Sgd;
             }},
        {.key = "training.batch_size",
         .label = Text::tr("Batch size"),
         .help = Text::tr("Samples in each step."),
         .access = bind(&Spec::batchSize),
         .range = {1, 1e6},
         .advanced = true},
        {.key = "training.eval_every",
         .label = Text::tr("Evaluate every"),
         .help = Text::tr("Rounds between tests of the model; the last round is always tested."),
         .access = bind(&Spec::evalEvery),
         .range = {1, 1e9},
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.seed",
         .label = Text::tr("Seed"),
         .help = Text::tr("The same seed gives the same result."),
         .access = bind(&Spec::seed),
         .range = {0, 9e15},
         .advanced = true},
    };
}

std::vector<Setting> mechanismSettings()
{
    return {
        {.key = "training.differential_privacy",
         .label = Text::tr("Differential privacy"),
         .help = Text::tr("Clips updates and adds noise, so that no one client shows in the model."),
         .access = bind(&Spec::differentialPrivacy),
         .applies = isFederated},
        {.key = "training.epsilon",
         .label = Text::tr("Privacy budget ε"),
         .help = Text::tr("For the whole run; smaller is more private and less accurate."),
         .access = bind(&Spec::epsilon),
         .range = {0, 1e6, true},
         .slider = Interval{0.5, 100},
         .applies = isPrivate},
        {.key = "training.delta",
         .label = Text::tr("Failure chance δ"),
         .help = Text::tr("The chance that the ε bound does not hold."),
         .access = bind(&Spec::delta),
         .range = {0, 0.5, true},
         .advanced = true,
         .applies = isPrivate},
        {.key = "training.clip_norm",
         .label = Text::tr("Clipping norm"),
         .help = Text::tr("Longer updates are scaled down to this length."),
         .access = bind(&Spec::clipNorm),
         .range = {0, 1e6, true},
         .advanced = true,
         .applies = isPrivate},
        {.key = "training.secure_aggregation",
         .label = Text::tr("Secure aggregation"),
         .help = Text::tr("The server sees only the sum of updates, at some extra traffic."),
         .access = bind(&Spec::secureAggregation),
         .applies = isFederated},
        {.key = "training.personalisation",
         .label = Text::tr("Personalisation"),
         .help = Text::tr("Each client keeps its own last layer."),
         .access = bind(&Spec::personalisation),
         .applies = isFederated},
        {.key = "training.faulty_share",
         .label = Text::tr("Faulty clients"),
         .help = Text::tr("The share of clients that send harmful updates."),
         .access = bind(&Spec::faultyShare),
         .range = {0, 1},
         .applies = isSimulatedFederation},
        {.key = "training.fault",
         .label = Text::tr("Fault"),
         .help = Text::tr("What a faulty client does."),
         .access = bind(&Spec::fault),
         .choices = {{"flipped_labels", Text::tr("Flipped labels")}, {"scaled_update", Text::tr("Scaled update")}},
         .applies = hasFaults},
        {.key = "training.fault_scale",
         .label = Text::tr("Update scale"),
         .help = Text::tr("What a faulty client multiplies its update by."),
         .access = bind(&Spec::faultScale),
         .range = {-1e6, 1e6},
         .applies =
             [](const Scenario& scenario) {
                 return hasFaults(scenario) && scenario.training.fault == Fault::ScaledUpdate;
             }},
        {.key = "training.arithmetic",
         .label = Text::tr("Arithmetic"),
         .help = Text::tr("bfloat16 rounds the factors of matrix products, so that a processor that has it simulates "
                          "sooner. It does not change how the sites are priced."),
         .access = bind(&Spec::arithmetic),
         .choices = {{"fp32", Text::tr("Single precision")}, {"bf16", Text::tr("bfloat16")}},
         .advanced = true,
         .applies = isSimulated},
        {.key = "training.probing",
         .label = Text::tr("Probe the model"),
         .help = Text::tr("Measures robustness, explanations and leakage after training; slow on large models."),
         .access = bind(&Spec::probing),
         .choices = {{"auto", Text::tr("When it is quick")},
                     {"always", Text::tr("Always")},
                     {"never", Text::tr("Never")}},
         .advanced = true,
         .applies = isSimulated},
    };
}

} // namespace

std::vector<Setting> trainingSettings()
{
    std::vector<Setting> all;
    const auto append = [&all](std::vector<Setting> table, Section section) {
        for (Setting& setting : table) {
            setting.section = section;
            all.push_back(std::move(setting));
        }
    };
    append(taskSettings(), Section::Federation);
    append(roundSettings(), Section::Federation);
    append(compressionSettings(), Section::Federation);
    append(optimiserSettings(), Section::Federation);
    append(mechanismSettings(), Section::Trust);
    return all;
}

} // namespace fedprint::detail
