#include "models/recovery/figure_changes.h"

#include "models/catalogue/catalogue.h"
#include "models/study/migrations.h"
#include "simulation/base/text.h"
#include "simulation/scenario/figures_json.h"
#include "simulation/scenario/hardware_fields.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{
namespace
{

/// Every figure of an entry, held in `stored`.
using FigureList = std::vector<FigureChange>;

FigureList figuresOfEntry(const HardwareFigures& device)
{
    const std::string& name = device.name;
    FigureList figures;
    for (const HardwareField& field : hardwareFields())
        figures.push_back({name, field.key, field.label, field.unit, device.*field.member});
    for (const PublishedTiming& timing : device.timings)
        figures.push_back({name, fill("timings.%1.%2", timing.model, timing.imageSize),
                           fill(Text::tr("Time for a sample (%1, %2 px)"), timing.model, timing.imageSize), "s",
                           timing.secondsPerSample});
    return figures;
}

FigureList figuresOfEntry(const LocationFigures& place)
{
    FigureList figures{{place.name, "grid_g_per_kwh", Text::tr("Grid intensity"), "g/kWh", place.gridGPerKwh}};
    for (const LocationField& field : locationFields()) {
        const std::string unit = field.unit.starts_with('/') ? place.tariffCurrency + field.unit : field.unit;
        figures.push_back({place.name, field.key, field.label, unit, place.*field.member});
    }
    for (const EgressTier& tier : place.egress)
        figures.push_back({place.name, fill("egress.%1", tier.fromGbPerMonth),
                           fill(Text::tr("Egress from %1 GB a month"), tier.fromGbPerMonth), "USD/GB", tier.usdPerGb});
    for (std::size_t hour = 0; hour < place.hourly.size(); ++hour)
        figures.push_back({place.name, fill("hourly.%1", hour), fill(Text::tr("Intensity at %1:00 UTC"), hour),
                           Text::tr("× the mean"), Figure{place.hourly[hour], place.hourly[hour], place.hourly[hour]}});
    return figures;
}

FigureList figuresOfEntry(const Figure& euroRate)
{
    return {{Text::tr("Currencies"), "per_eur", Text::tr("Worth of a euro"), "", euroRate}};
}

/// A setting as a figure: a flag is 0 or 1, a choice its place in the list, and the source says it in words.
std::optional<Figure> settingAsFigure(const Scenario& scenario, const Setting& setting)
{
    const Value value = setting.access.get(scenario, 0);
    if (std::holds_alternative<std::monostate>(value))
        return std::nullopt;
    const auto* flag = std::get_if<bool>(&value);
    const double number = flag != nullptr ? static_cast<double>(*flag) : std::get<double>(value);
    return Figure{number, number, number, Provenance::Entered,
                  setting.key + '=' + valueText(valueOf(scenario, setting.key))};
}

void updateScenario(Scenario& scenario)
{
    for (const std::string& key : std::exchange(scenario.figures.keptSettings, {})) {
        if (holdsFirstMethod(scenario, key))
            setValue(scenario, key, valueOf(Scenario(), key));
    }
    refreshFigures(scenario);
}

bool sameNumbers(const std::optional<Figure>& one, const std::optional<Figure>& other)
{
    if (!one || !other)
        return !one && !other;
    // A modelled figure's last digit may differ between computers.
    const auto near = [](double left, double right) { return std::abs(left - right) <= 1e-9 * std::abs(left); };
    return near(one->value, other->value) && near(one->low, other->low) && near(one->high, other->high);
}

void addFigureChanges(FigureList stored, const FigureList& today, FigureList& changes)
{
    for (FigureChange figure : today) {
        std::swap(figure.stored, figure.current);
        if (const auto old = std::ranges::find(stored, figure.id, &FigureChange::id); old != stored.end())
            old->current = figure.current;
        else
            stored.push_back(std::move(figure));
    }
    for (FigureChange& figure : stored)
        if (!sameNumbers(figure.stored, figure.current) && std::ranges::find(changes, figure) == changes.end())
            changes.push_back(std::move(figure));
}

} // namespace

std::vector<FigureChange> figureChanges(const Study& study)
{
    FigureList changes;
    for (const Scenario& scenario : study.scenarios) {
        Scenario updated = scenario;
        updateScenario(updated);
        for (const std::string& key : scenario.figures.keptSettings) {
            const Setting& setting = *findSetting(key).setting;
            if (valueOf(scenario, key) == valueOf(updated, key) || (setting.applies && !setting.applies(scenario)))
                continue;
            const FigureChange kept{Text::tr("Method"), key, setting.label, setting.unit,
                                    settingAsFigure(scenario, setting)};
            FigureChange today = kept;
            today.stored = settingAsFigure(updated, setting);
            addFigureChanges({kept}, {today}, changes);
        }
        const auto compare = [&changes](const auto& stored, const auto& today) {
            for (const auto& [name, entry] : stored)
                if (const auto now = today.find(name); now != today.end() && *now->second != *entry)
                    addFigureChanges(figuresOfEntry(*entry), figuresOfEntry(*now->second), changes);
        };
        compare(scenario.figures.locations, updated.figures.locations);
        compare(scenario.figures.hardware, updated.figures.hardware);
        compare(scenario.figures.euroRates, updated.figures.euroRates);
    }
    return changes;
}

void updateFigures(Study& study)
{
    std::ranges::for_each(study.scenarios, updateScenario);
}

std::vector<FigureEffect> figureEffects(const Study& study)
{
    Study updated = study;
    updateFigures(updated);
    const Results before = evaluate(study);
    const Results after = evaluate(updated);
    const auto grams = [](const Outcome& outcome) {
        return outcome.grams ? std::optional(outcome.grams->mean) : std::nullopt;
    };
    std::vector<FigureEffect> effects;
    for (std::size_t index = 0; index < before.outcomes.size(); ++index)
        effects.push_back(
            {labelOf(before, before.outcomes[index]), grams(before.outcomes[index]), grams(after.outcomes[index])});
    return effects;
}

Table figureChangeTable(const std::vector<FigureChange>& changes)
{
    Table table{.columns = {"entry", "figure", "unit", "stored", "stored_low", "stored_high", "stored_source",
                            "stored_year", "current", "current_low", "current_high", "current_source", "current_year"}};
    for (const FigureChange& change : changes) {
        auto& row = table.rows.emplace_back(std::vector<Value>{change.entry, change.id, change.unit});
        for (const std::optional<Figure>& figure : {change.stored, change.current}) {
            const std::size_t end = row.size() + 5;
            if (figure)
                row.insert(row.end(), {figure->value, figure->low, figure->high, figure->source});
            if (figure && figure->year != 0)
                row.emplace_back(static_cast<double>(figure->year));
            row.resize(end);
        }
    }
    return table;
}

Table figureEffectTable(const std::vector<FigureEffect>& effects)
{
    Table table{.columns = {"scenario", "stored_co2e_g", "current_co2e_g"}};
    for (const FigureEffect& effect : effects)
        table.rows.push_back({effect.label, cell(effect.storedGrams), cell(effect.currentGrams)});
    return table;
}

} // namespace fedprint
