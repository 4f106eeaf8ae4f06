#pragma once

#include "simulation/scenario/settings.h"

#include <QString>

// The bundled catalogues with the user's own entries. Tables are read on first use; any thread may call.
namespace fedprint
{

/// One line of a picker.
struct CatalogueEntry {
    QString text;   ///< What the setting stores: "DE", "aws:eu-north-1", "NVIDIA Tesla T4".
    QString name;   ///< "Germany".
    QString detail; ///< "330 g/kWh, Ember 2025".
    QString group;  ///< The heading that it is listed under, if the picker has any.
};

/// Looks up every hardware and location that the sites and the sweep name and `scenario.figures` lacks, keeps the
/// entries that it has, and drops unused ones. An unknown name gets suggestions, which problemsOf() reports.
void completeFigures(Scenario& scenario);

/// Replaces every stored figure that today's catalogue also has.
void refreshFigures(Scenario& scenario);

/// Ignores letter case, punctuation, trade marks and clock speeds; null for any other difference.
std::shared_ptr<const HardwareFigures> findHardware(std::string_view name);

/// Takes a country (`DE`, `DEU`, `Germany`), a state or province (`US-CA`), a grid zone (`zone:US-CAL-CISO`) or a
/// cloud region (`aws:eu-north-1`), with an optional year (`DE@2019`), or a mix (`mix:coal=30+wind=70`).
std::shared_ptr<const LocationFigures> findLocation(std::string_view name);

/// What an unknown name could be a slip for, nearest first, as texts to store. For Hardware or Location.
std::vector<std::string> suggestNames(Lookup lookup, std::string_view name);

/// Everything that a picker offers (some thousands of lines for hardware: ask when it first opens).
std::vector<CatalogueEntry> catalogueEntries(Lookup lookup);

/// The line for what a scenario has stored under `text`; its name is empty when that is unknown.
CatalogueEntry describeStored(Lookup lookup, const Figures& figures, const std::string& text);

} // namespace fedprint
