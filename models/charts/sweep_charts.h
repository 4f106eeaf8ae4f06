#pragma once

#include "models/charts/chart_text.h"
#include "models/charts/sweep_grid.h"

namespace fedprint
{

enum class SweepKind {
    Curves,      ///< A measure against one axis, with a line for each value of another.
    HeatMap,     ///< A measure over two axes.
    Degradation, ///< Chong and Chong's Figure 5: the share of the score lost from the best value of an axis to the
                 ///< worst.
    Deviation,   ///< Their Figure 6b: the standard deviation of the score over an axis.
    Recovery,    ///< The CO2e paid for each point of the score gained over an axis's first value.
};

enum class SweepMeasure { Score, Emissions, CarbonCost };

struct SweepOptions {
    SweepKind kind = SweepKind::Curves;
    SweepMeasure measure = SweepMeasure::Score; ///< Of curves and heat maps.
    /// Its scenario is drawn, with the axes that have no role held at its values.
    std::size_t outcome = 0;
    // Keys of axes. One that is empty, or is not swept, is chosen to suit the kind.
    std::string across;
    std::string lines;
    std::string over; ///< What degradation and deviation are taken over.
};

/// Indices of a grid's axes.
struct SweepRoles {
    std::optional<std::size_t> across;
    std::optional<std::size_t> lines;
    std::optional<std::size_t> over;

    bool holds(std::size_t axis) const { return axis != across && axis != lines && axis != over; }
};

SweepRoles sweepRoles(const SweepGrid& grid, const SweepOptions& options);

/// An item's id is its outcome's index.
Chart sweepChart(const Results& results, const SweepOptions& options);

} // namespace fedprint
