#pragma once

#include "models/base/table.h"
#include "simulation/analysis/results.h"

// How the catalogue figures stored in a study differ from today's.
namespace fedprint
{

struct FigureChange {
    std::string entry; ///< The device or place.
    std::string id;    ///< As in the study's file, such as `grid_g_per_kwh`.
    std::string label;
    std::string unit;
    std::optional<Figure> stored;
    std::optional<Figure> current;

    bool operator==(const FigureChange&) const = default;
};

/// Each figure whose value or range has changed, once. A reworded source alone is no change.
std::vector<FigureChange> figureChanges(const Study& study);

/// Gives every scenario today's figures, and today's method in place of an earlier release's.
void updateFigures(Study& study);

/// What updating would do to a point of the study. There is no new value where it would need training again.
struct FigureEffect {
    std::string label;
    std::optional<double> storedGrams;
    std::optional<double> currentGrams;
};

std::vector<FigureEffect> figureEffects(const Study& study);

Table figureChangeTable(const std::vector<FigureChange>& changes);
Table figureEffectTable(const std::vector<FigureEffect>& effects);

} // namespace fedprint
