#include "simulation/analysis/stored_models.h"

#include "simulation/analysis/sweep.h"
#include "simulation/base/error.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/model_facts.h"

namespace fedprint
{

Figures figuresWithModelFiles(const Scenario& scenario)
{
    Scenario current{.training = scenario.training,
                     .figures = {.models = scenario.figures.models, .folder = scenario.figures.folder}};
    for (const SweepAxis& axis : scenario.sweep)
        if (findSetting(axis.key).setting->stage == Stage::Training && axis.key != seedSettingKey)
            current.sweep.push_back(axis);
    const SweepCases cases(caseCount(current) > mostCases ? std::vector<SweepAxis>() : current.sweep);

    Figures figures = scenario.figures;
    figures.models.clear();
    for (std::size_t number = 0; number < cases.count(); ++number) {
        try {
            for (const auto& [key, value] : cases.assignments(number))
                setValue(current, key, value);
            if (findBuiltInModel(current.training.model))
                continue;
            if (const std::string key = plannedModelKey(current.training); !figures.models.contains(key))
                figures.models.emplace(key, std::make_shared<const PlannedModel>(plannedModelOf(current)));
        } catch (const InputError&) {
            // A case whose model cannot be used has no facts to keep, and its result says why.
        }
    }
    return figures;
}

} // namespace fedprint
