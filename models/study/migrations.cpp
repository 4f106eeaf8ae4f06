#include "models/study/migrations.h"

#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/privacy/accountant.h"
#include "simulation/scenario/settings_json.h"

#include <nlohmann/json.hpp>

#include <array>

namespace fedprint
{
namespace
{

using OldJson = nlohmann::ordered_json;

std::vector<OldJson*> mapsIn(OldJson& study, const char* list)
{
    std::vector<OldJson*> maps;
    if (study.contains(list) && study[list].is_array())
        for (OldJson& item : study[list])
            if (item.is_object())
                maps.push_back(&item);
    return maps;
}

/// Writes each of `settings` into every scenario that does not state it. Training settings also go into the request
/// of every trace, so that the scenario still finds its trace.
void addMissingSettings(OldJson& study, const OldJson& settings)
{
    const auto addTo = [&settings](OldJson& holder, std::string_view prefix) {
        if (holder.contains("settings") && holder["settings"].is_object())
            for (const auto& setting : settings.items())
                if (setting.key().starts_with(prefix) && !holder["settings"].contains(setting.key()))
                    holder["settings"][setting.key()] = setting.value();
    };
    for (OldJson* scenario : mapsIn(study, "scenarios"))
        addTo(*scenario, "");
    for (OldJson* trace : mapsIn(study, "traces"))
        if (trace->contains("request"))
            addTo((*trace)["request"], "training.");
}

/// Version 1 charged some terms to one way of training only, and its range did not cover the network's method.
const OldJson& firstMethod()
{
    static const OldJson settings = OldJson::object({
        {"network.new_data_share", 1},
        {"network.keeps_frozen", false},
        {"network.upload_takes_time", false},
        {"network.storage_months", 0},
        {"network.range_factor", 3},
        {"accounting.broadcast_when_pooled", false},
        {"accounting.small_coordinator", false},
        {"accounting.selection_weighs", "training"},
    });
    return settings;
}

/// Each scenario gets that method's settings, and lists them beside its figures, so that updating those can offer
/// today's method.
void keepFirstBoundary(OldJson& study)
{
    addMissingSettings(study, firstMethod());
    for (OldJson* scenario : mapsIn(study, "scenarios")) {
        if (!scenario->contains("settings") || !(*scenario)["settings"].is_object())
            continue;
        OldJson& settings = (*scenario)["settings"];
        // This was the default, and still is for the fixed links that version 1 knew.
        if (settings.value("network.kwh_per_gb", OldJson()) == 0.0065)
            settings["network.kwh_per_gb"] = nullptr;
        OldJson kept = OldJson::array();
        for (const auto& setting : firstMethod().items())
            kept.push_back(setting.key());
        // A paper's scenario keeps the paper's method.
        OldJson& figures = scenario->emplace("figures", OldJson::object()).first.value();
        if (figures.is_object() && (*scenario)["settings"].value("training.source", OldJson()) != "published")
            figures["kept_settings"] = kept;
    }
}

bool hadNeedlessNoise(const OldJson& settings)
{
    if (!settings.contains("training.differential_privacy") || settings["training.differential_privacy"] != true)
        return false;
    try {
        Scenario holder;
        applySettings(holder, settings);
        return holder.training.source == Source::Simulate && PrivacyAccountant::samplingGainsNothing(holder.training);
    } catch (const InputError&) {
        return false; // Reading the trace says what is wrong with it.
    }
}

/// Version 1 used only the privacy bound for sampled clients. Its traces keep their numbers, and their ε holds.
void noteNeedlessNoise(OldJson& study)
{
    const OldJson::json_pointer settings("/request/settings");
    for (OldJson* trace : mapsIn(study, "traces"))
        if (trace->contains(settings) && (*trace)["notes"].is_array() && hadNeedlessNoise((*trace)[settings]))
            (*trace)["notes"].push_back(Text::tr("An earlier version trained this run with more noise than its privacy "
                                                 "budget needs. Train it again before comparing it with newer runs."));
}

/// Version 2 adds a scenario's `id` and a trace's `content_hashes`, both of which may be absent.
void migrateFromVersion1(OldJson& study)
{
    // The settings whose defaults differ from what version 1 did, each with the value that gives its numbers.
    const OldJson oldBehaviour = OldJson::object({
        {"training.task", "classification"},
        {"training.keep_sites", false},
        {"trust.preset", "feng"},
    });
    addMissingSettings(study, oldBehaviour);
    keepFirstBoundary(study);
    noteNeedlessNoise(study);
}

/// The first step reads version 1, the next version 2, and so on.
constexpr std::array migrationSteps{migrateFromVersion1};
static_assert(migrationSteps.size() == studyFormatVersion - 1);

} // namespace

bool holdsFirstMethod(const Scenario& scenario, const std::string& key)
{
    return firstMethod().contains(key) && valueOf(scenario, key) == valueFromJson(firstMethod()[key], key);
}

void migrateStudy(nlohmann::ordered_json& study)
{
    for (auto step = study["version"].get<std::size_t>() - 1; step < migrationSteps.size(); ++step)
        migrationSteps[step](study);
    study["version"] = studyFormatVersion;
}

} // namespace fedprint
