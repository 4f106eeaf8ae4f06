#include "simulation/scenario/trust_taxonomy.h"

#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace fedprint
{
namespace
{

class Taxonomy
{
public:
    Taxonomy()
    {
        addRobustness();
        addPrivacy();
        addFairness();
        addExplainability();
        addAccountability();
        addFederation();
        addSustainability();
    }

    std::vector<TrustNode> nodes;
    std::vector<std::size_t> pillars;

private:
    using enum InputKind;
    using enum ScoreRule;
    using enum WeightPreset;

    std::size_t add(TrustNode node, TrustLevel level, std::optional<std::size_t> parent)
    {
        node.level = level;
        node.index = nodes.size();
        node.parent = parent;
        (parent ? nodes[*parent].children : pillars).push_back(node.index);
        nodes.push_back(std::move(node));
        return nodes.size() - 1;
    }

    void pillar(const char* id, const std::string& label, const std::string& measures)
    {
        add({.id = id, .label = label, .measures = measures, .weight = 1.0 / 7}, TrustLevel::Pillar, std::nullopt);
    }

    void notion(const char* id, const std::string& label, double weight, WeightPreset since = Feng)
    {
        m_notion =
            add({.id = id, .label = label, .weight = weight, .since = since}, TrustLevel::Notion, pillars.back());
    }

    void metric(TrustNode node) { add(std::move(node), TrustLevel::Metric, m_notion); }

    void addRobustness()
    {
        pillar("robustness", Text::tr("Robustness"), Text::tr("How well the model performs and withstands attack."));
        notion("attack_resilience", Text::tr("Attack resilience"), 1.0 / 3);
        metric(
            {.id = "clever",
             .label = Text::tr("CLEVER estimate"),
             .measures = Text::tr("The change of input needed to flip a prediction: an estimate, not a certificate."),
             .advice = Text::tr("Train to a higher accuracy, and prefer a smaller network, which is harder to fool."),
             .kind = Measured});
        metric({.id = "adversarial_accuracy",
                .label = Text::tr("Accuracy under attack"),
                .measures = Text::tr("Test accuracy under a small adversarial perturbation."),
                .advice = Text::tr("Train to a higher accuracy, and stop before the model learns its data by heart."),
                .kind = Measured,
                .since = Extended});
        notion("algorithm_robustness", Text::tr("Algorithm robustness"), 1.0 / 3);
        metric({.id = "accuracy",
                .label = Text::tr("Client accuracy"),
                .measures = Text::tr("The mean over clients of the accuracy on test data with their own class mix."),
                .advice = Text::tr("Train for more rounds, or with a larger network or less privacy noise."),
                .kind = Measured,
                .weight = 0.5});
        metric({.id = "personalization",
                .label = Text::tr("Personalisation"),
                .measures = Text::tr("Whether clients keep parameters of their own."),
                .advice = Text::tr("Turn on personalisation, so that each site adapts the model to its own data."),
                .rule = Flag,
                .weight = 0.5});
        metric({.id = "model_quality",
                .label = Text::tr("Gain over guessing"),
                .measures = Text::tr("How much of the way from guessing to a perfect score the model has come."),
                .advice = Text::tr("Train for more rounds, or with a larger network or less privacy noise."),
                .kind = Measured,
                .since = Safeguards});
        notion("client_reliability", Text::tr("Client reliability"), 1.0 / 3);
        metric({.id = "scale",
                .label = Text::tr("Federation size"),
                .measures = Text::tr("The number of clients that must be relied on."),
                .advice = Text::tr("Federate fewer clients."),
                .rule = LogDown,
                .bounds = {10, 1e12}});
        metric({.id = "robust_aggregation",
                .label = Text::tr("Robust aggregation"),
                .measures = Text::tr("Whether the others are shielded from a faulty or hostile site."),
                .advice = Text::tr("Combine the sites' updates by their median, so that a faulty site is outvoted."),
                .rule = Flag,
                .since = Safeguards});
    }

    void addPrivacy()
    {
        pillar("privacy", Text::tr("Privacy"), Text::tr("How little the training reveals about a client."));
        notion("technique", Text::tr("Privacy technique"), 1.0 / 3);
        metric({.id = "differential_privacy",
                .label = Text::tr("Differential privacy"),
                .measures = Text::tr("Whether updates are clipped and noised."),
                .advice = Text::tr("Use differential privacy, with a budget that is tight enough to mean something."),
                .rule = Flag});
        metric({.id = "privacy_guarantee",
                .label = Text::tr("Strength of the guarantee"),
                .measures = Text::tr("How tightly differential privacy limits what the model gives away about a site."),
                .advice = Text::tr("Use differential privacy with a tight budget, and check what it costs in quality."),
                .since = Safeguards});
        notion("uncertainty", Text::tr("Uncertainty"), 1.0 / 3);
        metric({.id = "label_entropy",
                .label = Text::tr("Label entropy"),
                .measures = Text::tr("How mixed each client's labels are, from 0 (one class) to 1 (all alike)."),
                .advice = Text::tr("Give each client a wider mix of classes, for example with a shared public set.")});
        notion("indistinguishability", Text::tr("Indistinguishability"), 1.0 / 3);
        metric({.id = "global_privacy_risk",
                .label = Text::tr("Privacy risk"),
                .measures = Text::tr("The worst-case chance of singling out one client."),
                .advice = Text::tr("Use differential privacy with a tighter budget, or federate more sites."),
                .rule = Complement});
        metric({.id = "membership_auc",
                .label = Text::tr("Membership inference"),
                .measures = Text::tr("How well the loss tells training samples from others (AUC; 0.5 is guessing)."),
                .advice =
                    Text::tr("Keep the model from learning records by heart: use more data, or fewer passes over it."),
                .kind = Measured,
                .rule = Down,
                .bounds = {0.5, 1},
                .since = Extended});
        notion("exposure", Text::tr("Who sees the data"), 0.5, Safeguards);
        metric({.id = "data_on_site",
                .label = Text::tr("Data stays on site"),
                .measures = Text::tr("Whether the records stay with those who hold them."),
                .advice = Text::tr("Federate, so that the records stay where they are."),
                .rule = Flag,
                .weight = 0.6,
                .since = Safeguards});
        metric({.id = "secure_aggregation",
                .label = Text::tr("Secure aggregation"),
                .measures = Text::tr("Whether each site's contribution is hidden from the server."),
                .advice = Text::tr("Use secure aggregation among three or more sites a round, so that the server sees "
                                   "only their sum."),
                .rule = Flag,
                .weight = 0.4,
                .since = Safeguards});
    }

    void addFairness()
    {
        pillar("fairness", Text::tr("Fairness"), Text::tr("How evenly clients take part and benefit."));
        notion("selection_fairness", Text::tr("Selection fairness"), 1.0 / 3);
        metric({.id = "selection_variation",
                .label = Text::tr("Selection variation"),
                .measures = Text::tr("The coefficient of variation of the times that each client was selected."),
                .advice = Text::tr("Select the sites in turn, or let more of them take part in each round."),
                .kind = Measured,
                .rule = Complement});
        notion("performance_fairness", Text::tr("Performance fairness"), 1.0 / 3);
        metric({.id = "accuracy_variation",
                .label = Text::tr("Accuracy variation"),
                .measures = Text::tr("The coefficient of variation of the clients' accuracies."),
                .advice = Text::tr("Turn on personalisation, so that each site adapts the model to its own data."),
                .kind = Measured,
                .rule = Complement});
        metric({.id = "worst_client_accuracy",
                .label = Text::tr("Worst client's accuracy"),
                .measures = Text::tr("The accuracy of the client that the model serves worst."),
                .advice = Text::tr("Turn on personalisation, so that each site adapts the model to its own data."),
                .kind = Measured,
                .since = Extended});
        notion("class_distribution", Text::tr("Class distribution"), 1.0 / 3);
        metric({.id = "class_imbalance",
                .label = Text::tr("Class imbalance"),
                .measures = Text::tr("The coefficient of variation of the class sizes over all clients."),
                .advice = Text::tr("Collect more samples of the rare classes."),
                .rule = Complement});
    }

    void addExplainability()
    {
        pillar("explainability", Text::tr("Explainability"), Text::tr("How well a prediction can be understood."));
        notion("interpretability", Text::tr("Interpretability"), 0.5);
        metric({.id = "algorithmic_transparency",
                .label = Text::tr("Model transparency"),
                .measures = Text::tr("The model family's grade, from 1 (neural network) to 5 (decision tree)."),
                .advice = Text::tr("Only another model family raises it: every neural network has the lowest grade."),
                .rule = Grade,
                .weight = 0.5});
        metric({.id = "parameter_count",
                .label = Text::tr("Parameter count"),
                .measures = Text::tr("Whether the model is small enough to inspect."),
                .advice = Text::tr("Choose a smaller network."),
                .rule = LogDown,
                .bounds = {1e2, 1e11},
                .weight = 0.5});
        notion("post_hoc_methods", Text::tr("Post-hoc methods"), 0.5);
        metric(
            {.id = "feature_importance",
             .label = Text::tr("Feature importance"),
             .measures = Text::tr("The coefficient of variation of the inputs' importances, by integrated gradients."),
             .advice = Text::tr("Train until the model relies on a few telling inputs, not on all alike."),
             .kind = Measured,
             .rule = Saturating,
             .weight = 0.5});
        metric({.id = "visualization",
                .label = Text::tr("Visual explanations"),
                .measures = Text::tr("Whether explanations are shown graphically."),
                .advice = Text::tr("Show users which inputs swayed an answer, and declare it in the fact sheet."),
                .kind = Declared,
                .rule = Flag,
                .weight = 0.5});
    }

    void addAccountability()
    {
        pillar("accountability", Text::tr("Accountability"),
               Text::tr("How fully the project is documented and logged."));
        notion("factsheet_completeness", Text::tr("Fact sheet"), 0.5);
        const auto section = [this](const char* id, const std::string& label, InputKind kind,
                                    const std::string& advice) {
            metric({.id = id,
                    .label = label,
                    .measures = Text::tr("The share of this section's fields that are filled."),
                    .advice = advice,
                    .kind = kind,
                    .weight = 1.0 / 7});
        };
        const std::string simulate = Text::tr("Simulate the scenario, which fills these fields.");
        section("factsheet_project", Text::tr("Project"), Declared,
                Text::tr("Write the overview, purpose and background in the fact sheet."));
        section("factsheet_participants", Text::tr("Participants"), Derived,
                Text::tr("Nothing to do: these fields follow from the settings."));
        section("factsheet_data", Text::tr("Data"), Declared,
                Text::tr("Describe the data's provenance and preprocessing in the fact sheet."));
        section("factsheet_configuration", Text::tr("Configuration"), Derived, simulate);
        section("factsheet_performance", Text::tr("Performance"), Measured, simulate);
        section("factsheet_fairness", Text::tr("Fairness figures"), Measured, simulate);
        section("factsheet_system", Text::tr("System"), Measured, simulate);
        notion("monitoring", Text::tr("Monitoring"), 0.5);
        metric({.id = "monitoring",
                .label = Text::tr("Audit log"),
                .measures = Text::tr("Whether every participant's activity is logged for audit."),
                .advice = Text::tr("Log every participant's activity, and declare it in the fact sheet."),
                .kind = Declared,
                .rule = Flag});
    }

    void addFederation()
    {
        pillar("federation", Text::tr("Federation"), Text::tr("How soundly clients and updates are managed."));
        notion("client_management", Text::tr("Client management"), 0.5);
        metric({.id = "client_selector",
                .label = Text::tr("Client selection"),
                .measures = Text::tr("1 with a selection policy; 0.5 when all clients always train."),
                .advice = Text::tr("Select some of the sites for each round, so that none is always needed.")});
        notion("optimization", Text::tr("Optimisation"), 0.5);
        metric(
            {.id = "aggregation_algorithm",
             .label = Text::tr("Aggregation algorithm"),
             .measures = Text::tr("A tabulated merit of the algorithm, which says nothing about this run."),
             .advice = Text::tr("Combine updates by their trimmed mean, though the methods are rated almost alike.")});
    }

    void addSustainability()
    {
        pillar("sustainability", Text::tr("Sustainability"),
               Text::tr("How lightly the training weighs on the climate."));
        notion("carbon_intensity", Text::tr("Carbon intensity"), 0.5);
        metric({.id = "carbon_intensity_clients",
                .label = Text::tr("Clients' grid"),
                .measures = Text::tr("The mean carbon intensity of the clients' grids."),
                .advice = Text::tr("Train on clients in places with cleaner electricity."),
                .rule = Down,
                .bounds = {20, 795},
                .unit = "g/kWh",
                .weight = 0.5});
        metric({.id = "carbon_intensity_server",
                .label = Text::tr("Server's grid"),
                .measures = Text::tr("The carbon intensity of the server's grid."),
                .advice = Text::tr("Move the server to a place with cleaner electricity."),
                .rule = Down,
                .bounds = {20, 795},
                .unit = "g/kWh",
                .weight = 0.5});
        metric({.id = "grams_per_point",
                .label = Text::tr("CO₂e per point"),
                .measures = Text::tr("The run's emissions for each percentage point of accuracy."),
                .advice = Text::tr("Cut the largest term of the footprint, or stop once accuracy levels off."),
                .kind = Measured,
                .rule = LogDown,
                .bounds = {1e-3, 1e4},
                .unit = "g",
                .since = Extended});
        notion("hardware_efficiency", Text::tr("Hardware efficiency"), 0.25);
        metric({.id = "hardware_efficiency_clients",
                .label = Text::tr("Clients' processors"),
                .measures = Text::tr("The mean benchmark mark per watt of the processors that train."),
                .advice = Text::tr("Train on processors that do more for each watt."),
                .rule = Up,
                .bounds = {20, 1447},
                .unit = "mark/W",
                .weight = 0.5});
        metric({.id = "hardware_efficiency_server",
                .label = Text::tr("Server's processor"),
                .measures = Text::tr("The benchmark mark per watt of the server's processor."),
                .advice = Text::tr("Aggregate on a processor that does more for each watt."),
                .rule = Up,
                .bounds = {20, 1447},
                .unit = "mark/W",
                .weight = 0.5});
        notion("federation_complexity", Text::tr("Federation complexity"), 0.25);
        const auto size = [this](const char* id, const std::string& label, ScoreRule rule, TrustBounds bounds,
                                 const std::string& measures, const std::string& advice) {
            metric({.id = id,
                    .label = label,
                    .measures = measures,
                    .advice = advice,
                    .rule = rule,
                    .bounds = bounds,
                    .weight = 1.0 / 6});
        };
        size("global_rounds", Text::tr("Rounds"), LogDown, {10, 1e6}, Text::tr("The number of federation rounds."),
             Text::tr("Train for fewer rounds, or stop at a target accuracy."));
        size("client_count", Text::tr("Clients"), LogDown, {10, 1e6}, Text::tr("The number of clients."),
             Text::tr("Federate fewer clients."));
        size("selection_rate", Text::tr("Participation"), Down, {0.1, 1},
             Text::tr("The share of clients selected in a round."), Text::tr("Select fewer clients in each round."));
        size("local_rounds", Text::tr("Local epochs"), Down, {1, 100},
             Text::tr("The mean number of local epochs in a round."),
             Text::tr("Make fewer passes over the data in each round."));
        size("dataset_size", Text::tr("Samples per client"), LogDown, {1e5, 1e10},
             Text::tr("The mean number of training samples that a client holds."),
             Text::tr("Train on fewer samples for each client."));
        size("model_size", Text::tr("Model size"), LogDown, {1e5, 1e10},
             Text::tr("The number of trainable parameters."),
             Text::tr("Choose a smaller network, or train only its last layer."));
        notion("footprint", Text::tr("Footprint"), 1, Safeguards);
        metric({.id = "footprint_size",
                .label = Text::tr("CO₂e a year"),
                .measures = Text::tr("What all of a year's runs emit. Each tenfold rise lowers the score as much."),
                .advice = Text::tr("Cut the largest part of the footprint."),
                .rule = LogDown,
                .bounds = {1e-3, 1e9},
                .unit = "g",
                .since = Safeguards});
    }

    std::size_t m_notion = 0;
};

const Taxonomy& taxonomy()
{
    static const Taxonomy table;
    return table;
}

/// Where the Safeguards preset departs from the nodes' own weights. Each is our judgement; docs/trust.md says why.
const std::map<std::string, double, std::less<>>& safeguardsWeights()
{
    // clang-format off
    static const std::map<std::string, double, std::less<>> weights{
        {"robustness", 0.2},
            {"attack_resilience", 0.25},
            {"algorithm_robustness", 0.5}, {"accuracy", 0}, {"personalization", 0},
            {"client_reliability", 0.25}, {"scale", 0},
        {"privacy", 0.25},
            {"technique", 0.3}, {"differential_privacy", 0},
            {"uncertainty", 0},
            {"indistinguishability", 0.2}, {"global_privacy_risk", 0},
        {"fairness", 0.15},
        {"explainability", 0.1}, {"feature_importance", 0.8}, {"visualization", 0.2},
        {"accountability", 0.05},
        {"federation", 0.05},
        {"sustainability", 0.2}, {"carbon_intensity", 0}, {"hardware_efficiency", 0}, {"federation_complexity", 0},
    };
    // clang-format on
    return weights;
}

double overriddenOr(const std::map<std::string, double, std::less<>>& overrides, const TrustNode& node, double usual)
{
    const auto found = overrides.find(node.id);
    return found == overrides.end() ? usual : found->second;
}

} // namespace

const std::vector<TrustNode>& trustNodes()
{
    return taxonomy().nodes;
}

const std::vector<std::size_t>& trustPillars()
{
    return taxonomy().pillars;
}

const TrustNode& trustNode(std::string_view id)
{
    const auto found = std::ranges::find(trustNodes(), id, &TrustNode::id);
    if (found == trustNodes().end())
        throw std::out_of_range("no pillar, notion or metric is called " + std::string(id));
    return *found;
}

const std::vector<std::size_t>& trustChildren(std::optional<std::size_t> parent)
{
    return parent ? trustNodes().at(*parent).children : trustPillars();
}

bool hasSiblings(const TrustNode& node)
{
    return trustChildren(node.parent).size() > 1;
}

double presetWeight(const TrustNode& node, WeightPreset preset)
{
    if (preset == WeightPreset::Safeguards)
        return overriddenOr(safeguardsWeights(), node, node.weight);
    // The metrics of a later notion keep their weights, so that a weight for that notion is enough to count them.
    const bool later = node.since > preset && (!node.parent || trustNodes()[*node.parent].since <= preset);
    return later ? 0 : node.weight;
}

double weightOf(const TrustNode& node, const TrustConfig& config)
{
    const double preset = presetWeight(node, config.preset);
    return hasSiblings(node) ? overriddenOr(config.weights, node, preset) : preset;
}

TrustBounds boundsOf(const TrustNode& node, const TrustConfig& config)
{
    return {overriddenOr(config.lowerBounds, node, node.bounds.lower),
            overriddenOr(config.upperBounds, node, node.bounds.upper)};
}

bool carriesWeight(const TrustNode& node, const TrustConfig& config)
{
    return weightOf(node, config) > 0 && (!node.parent || carriesWeight(trustNodes()[*node.parent], config));
}

bool weighAlike(const TrustConfig& one, const TrustConfig& other)
{
    if (one.preset != other.preset)
        return false;
    if (one.weights == other.weights && one.lowerBounds == other.lowerBounds && one.upperBounds == other.upperBounds)
        return true;
    return std::ranges::all_of(trustNodes(), [&](const TrustNode& node) {
        const auto share = [&node](const TrustConfig& config) {
            double whole = 0;
            for (const std::size_t sibling : trustChildren(node.parent))
                whole += weightOf(trustNodes()[sibling], config);
            return whole > 0 ? weightOf(node, config) / whole : 0;
        };
        const TrustBounds ones = boundsOf(node, one);
        const TrustBounds others = boundsOf(node, other);
        return std::abs(share(one) - share(other)) <= 1e-9 && ones.lower == others.lower && ones.upper == others.upper;
    });
}

bool isCustom(const TrustConfig& config)
{
    return !weighAlike(config, {.preset = config.preset});
}

std::string weightsId(const TrustConfig& config)
{
    return isCustom(config)
               ? "custom"
               : findSetting("trust.preset").setting->choices.at(static_cast<std::size_t>(config.preset)).id;
}

void setShare(TrustConfig& config, const TrustNode& node, double share)
{
    std::vector<std::pair<const TrustNode*, double>> siblings;
    for (const std::size_t index : trustChildren(node.parent)) {
        if (index != node.index)
            siblings.emplace_back(&trustNodes()[index], weightOf(trustNodes()[index], config));
    }
    if (siblings.empty())
        return;
    const auto theirs = [&siblings] {
        double sum = 0;
        for (const auto& [sibling, weight] : siblings)
            sum += weight;
        return sum;
    };
    const double held = theirs() + weightOf(node, config);
    const double total = held > 0 && held <= largestTrustWeight ? held : 1;
    // Siblings that all weigh 0 have no proportions to keep, so they return to the preset's, or failing that to any.
    for (const WeightPreset preset : {config.preset, WeightPreset::Extended, WeightPreset::Safeguards}) {
        if (theirs() > 0)
            break;
        for (auto& [sibling, weight] : siblings)
            weight = presetWeight(*sibling, preset);
    }
    for (const auto& [sibling, weight] : siblings) {
        if (weight > 0)
            config.weights[sibling->id] = weight / theirs() * (1 - share) * total;
    }
    config.weights[node.id] = share * total;
}

std::string weightKey(const TrustNode& node)
{
    return "trust.weight." + node.id;
}

std::string lowerBoundKey(const TrustNode& node)
{
    return "trust.lower." + node.id;
}

std::string upperBoundKey(const TrustNode& node)
{
    return "trust.upper." + node.id;
}

std::string_view kindId(const TrustNode& node)
{
    if (node.level != TrustLevel::Metric)
        return node.level == TrustLevel::Pillar ? "pillar" : "notion";
    if (node.kind == InputKind::Declared)
        return "declared";
    return node.kind == InputKind::Derived ? "derived" : "measured";
}

std::string_view parentId(const TrustNode& node)
{
    return node.parent ? std::string_view(trustNodes()[*node.parent].id) : std::string_view();
}

} // namespace fedprint
