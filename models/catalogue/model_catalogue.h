#pragma once

#include "models/base/table.h"
#include "models/catalogue/catalogue.h"

// Models as the picker and the command line describe them.
namespace fedprint
{

/// The built-in models at their usual sizes, grouped by task.
std::vector<CatalogueEntry> modelEntries();

/// The scenario's model as it is trained there. The detail says what is wrong if the model cannot be used.
CatalogueEntry chosenModelEntry(const Scenario& scenario);

/// Sets `training.model`, and clears the sizes that were typed for another. If the scenario is a simulation and the
/// model cannot be trained, it becomes an estimate. The result tells of both. Throws InputError for an unusable file.
QString switchModel(Scenario& scenario, const std::string& model);

/// One row of the model's facts: on the scenario's dataset if `onDataset`, and otherwise at its usual sizes.
Table modelTable(const Scenario& scenario, bool onDataset);

} // namespace fedprint
