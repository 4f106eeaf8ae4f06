#include "simulation/analysis/results.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings_json.h"
#include "simulation/trust/fact_sheet.h"
#include "simulation/trust/score.h"

#include <nlohmann/json.hpp>

namespace fedprint
{
namespace
{

using SheetJson = nlohmann::ordered_json;

SheetJson sheetNumber(std::optional<double> number)
{
    return number ? toJson(Value(*number)) : SheetJson();
}

SheetJson scoredChildren(std::optional<std::size_t> parent, const TrustScore& trust, const TrustConfig& config)
{
    SheetJson children = SheetJson::object();
    for (const std::size_t index : trustChildren(parent)) {
        const TrustItem& item = trust.items[index];
        const TrustNode& node = *item.node;
        SheetJson& entry = children[node.id];
        entry["score"] = sheetNumber(item.score);
        entry["weight"] = item.weight;
        if (!item.score)
            entry["unavailable"] = item.reason;
        if (node.level != TrustLevel::Metric) {
            entry[node.level == TrustLevel::Pillar ? "notions" : "metrics"] = scoredChildren(index, trust, config);
            continue;
        }
        entry["raw"] = sheetNumber(item.raw);
        entry["kind"] = std::string(item.kind());
        if (node.hasBounds()) {
            entry["lower"] = sheetNumber(boundsOf(node, config).lower);
            entry["upper"] = sheetNumber(boundsOf(node, config).upper);
        }
        if (!item.note.empty())
            entry["note"] = item.note;
    }
    return children;
}

SheetJson sheetOf(const Result& result)
{
    const Scenario& scenario = result.scenario;
    SheetJson sheet;
    sheet["scenario"] = scenario.name;
    sheet["swept"] = SheetJson::object();
    for (const Assignment& swept : result.swept)
        sheet["swept"][swept.key] = toJson(swept.value);
    sheet["seed"] = scenario.training.seed;
    for (const std::string key : {"source", "mode", "dataset"})
        sheet[key] = toJson(valueOf(scenario, "training." + key));

    for (const FactSection& section : factSheetOf(result)) {
        SheetJson& fields = sheet[section.metric->id.substr(section.metric->id.find('_') + 1)] = SheetJson::object();
        for (const FactField& field : section.fields) {
            if (field.applicable)
                fields[field.id] = toJson(field.value);
        }
    }
    sheet["visualization"] = scenario.trust.declared.visualization;
    sheet["monitoring"] = scenario.trust.declared.monitoring;

    SheetJson& footprint = sheet["footprint"];
    footprint["boundary"] = toJson(valueOf(scenario, "accounting.boundary"));
    footprint["energy_kwh"] = result.trace ? SheetJson(result.footprint.total.totalKwh()) : SheetJson();
    footprint["co2e_g"] = result.trace ? SheetJson(result.footprint.total.totalGrams()) : SheetJson();

    const TrustScore trust = trustOf(result);
    SheetJson& scores = sheet["trust"];
    scores["score"] = sheetNumber(trust.overall);
    scores["coverage"] = trust.coverage;
    scores["measured"] = trust.evidence.measured;
    scores["design"] = trust.evidence.design;
    scores["declared"] = trust.evidence.declared;
    scores["untested"] = trust.untested;
    scores["preset"] = weightsId(scenario.trust);
    scores["base_preset"] = toJson(valueOf(scenario, "trust.preset"));
    scores["warnings"] = trust.warnings;
    scores["pillars"] = scoredChildren(std::nullopt, trust, scenario.trust);
    return sheet;
}

} // namespace

std::string factSheetJson(const std::vector<const Result*>& results)
{
    SheetJson document;
    document["format"] = "fedprint-factsheet";
    document["version"] = 1;
    document["fedprint"] = std::string(version());
    document["sheets"] = SheetJson::array();
    for (const Result* result : results)
        document["sheets"].push_back(sheetOf(*result));
    return document.dump(2, ' ', false, SheetJson::error_handler_t::replace) + '\n';
}

} // namespace fedprint
