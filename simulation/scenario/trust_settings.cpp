#include "simulation/base/text.h"
#include "simulation/scenario/access.h"
#include "simulation/scenario/trust_taxonomy.h"

#include <algorithm>

namespace fedprint::detail
{
namespace
{

std::vector<Setting> declaredSettings()
{
    const auto field = [](const char* key, const std::string& label, const std::string& help, Access access) {
        return Setting{
            .key = key, .label = label, .help = help, .access = std::move(access), .section = Section::Weights};
    };
    return {
        field("factsheet.overview", Text::tr("Overview"), Text::tr("What the project is, in a sentence or two."),
              bind(&FactSheet::overview)),
        field("factsheet.purpose", Text::tr("Purpose"), Text::tr("What the model will be used for."),
              bind(&FactSheet::purpose)),
        field("factsheet.background", Text::tr("Background"),
              Text::tr("Who runs the project, and why it is federated."), bind(&FactSheet::background)),
        field("factsheet.provenance", Text::tr("Data provenance"), Text::tr("Where the training data comes from."),
              bind(&FactSheet::provenance)),
        field("factsheet.preprocessing", Text::tr("Preprocessing"),
              Text::tr("What is done to the data before training."), bind(&FactSheet::preprocessing)),
        field("factsheet.visualization", Text::tr("Visual explanations"),
              Text::tr("The model's users are shown its explanations graphically."), bind(&FactSheet::visualization)),
        field("factsheet.monitoring", Text::tr("Audit log"),
              Text::tr("Every participant's activity is logged for audit."), bind(&FactSheet::monitoring)),
    };
}

Setting weightSetting(const TrustNode& node)
{
    const auto get = [&node](const Scenario& scenario, int) {
        const auto found = scenario.trust.weights.find(node.id);
        return found == scenario.trust.weights.end() ? Value() : Value(found->second);
    };
    const auto set = [&node](Scenario& scenario, int, const Value& value) {
        if (const auto* weight = std::get_if<double>(&value))
            scenario.trust.weights[node.id] = *weight;
        else
            scenario.trust.weights.erase(node.id);
    };
    const std::string usual = numberText(std::round(presetWeight(node, TrustConfig().preset) * 1000) / 1000);
    return {.key = weightKey(node),
            .label = fill(Text::tr("Weight of %1"), node.label),
            .help = fill(Text::tr("Relative to the others of its group. Empty: the preset's (Safeguards: %1)."), usual),
            .access = {.optional = true, .get = get, .set = set},
            .range = {.max = largestTrustWeight},
            .section = Section::Weights,
            .advanced = true};
}

Setting boundSetting(const TrustNode& node, bool lower)
{
    const auto overrides = lower ? &TrustConfig::lowerBounds : &TrustConfig::upperBounds;
    const auto end = lower ? &TrustBounds::lower : &TrustBounds::upper;
    const auto get = [&node, end](const Scenario& scenario, int) { return Value(boundsOf(node, scenario.trust).*end); };
    const auto set = [&node, overrides, end](Scenario& scenario, int, const Value& value) {
        if (std::get<double>(value) == node.bounds.*end)
            (scenario.trust.*overrides).erase(node.id);
        else
            (scenario.trust.*overrides)[node.id] = std::get<double>(value);
    };
    const int scoreThere = lower == (node.rule == ScoreRule::Up) ? 0 : 1;
    return {.key = lower ? lowerBoundKey(node) : upperBoundKey(node),
            .label = fill(lower ? Text::tr("Lower bound of %1") : Text::tr("Upper bound of %1"), node.label),
            .help = fill(lower ? Text::tr("This value and any below it score %1.")
                               : Text::tr("This value and any above it score %1."),
                         scoreThere),
            .unit = node.unit,
            .access = {.get = get, .set = set},
            .range = {.max = largestTrustBound, .aboveMin = node.rule == ScoreRule::LogDown},
            .section = Section::Weights,
            .advanced = true};
}

void checkWeightGroup(const std::vector<std::size_t>& group, const TrustConfig& config, std::vector<Problem>& problems)
{
    std::vector<std::string> keys;
    for (const std::size_t index : group) {
        if (weightOf(trustNodes()[index], config) > 0)
            return;
        keys.push_back(weightKey(trustNodes()[index]));
    }
    if (!keys.empty())
        problems.push_back({keys.front(), fill(Text::tr("%1 are all 0; at least one must be above 0."), joined(keys))});
}

} // namespace

std::vector<Setting> trustSettings()
{
    std::vector<Setting> table = declaredSettings();
    table.push_back(
        {.key = "trust.preset",
         .label = Text::tr("Weight preset"),
         .help = Text::tr("Safeguards credits what protects the data and the model, and nothing that is untested. The "
                          "others are Feng et al.'s 34 metrics, without or with four more that are measured."),
         .access = bind(&TrustConfig::preset),
         .choices = {{"feng", Text::tr("Feng et al.")},
                     {"extended", Text::tr("Feng et al., extended")},
                     {"safeguards", Text::tr("Safeguards")}},
         .section = Section::Weights});
    for (const TrustNode& node : trustNodes()) {
        if (hasSiblings(node))
            table.push_back(weightSetting(node));
    }
    for (const TrustNode& node : trustNodes()) {
        if (node.hasBounds()) {
            table.push_back(boundSetting(node, true));
            table.push_back(boundSetting(node, false));
        }
    }
    return table;
}

void checkTrust(const Scenario& scenario, std::vector<Problem>& problems)
{
    // The presets are sound, and every case of a sweep passes through here.
    if (scenario.trust.weights.empty() && scenario.trust.lowerBounds.empty() && scenario.trust.upperBounds.empty())
        return;
    checkWeightGroup(trustPillars(), scenario.trust, problems);
    for (const TrustNode& node : trustNodes()) {
        checkWeightGroup(node.children, scenario.trust, problems);
        const TrustBounds bounds = boundsOf(node, scenario.trust);
        if (bounds.lower >= bounds.upper) {
            problems.push_back(
                {lowerBoundKey(node), fill(Text::tr("%1 (%2) must be below %3 (%4)."), lowerBoundKey(node),
                                           bounds.lower, upperBoundKey(node), bounds.upper)});
        }
    }
}

} // namespace fedprint::detail
