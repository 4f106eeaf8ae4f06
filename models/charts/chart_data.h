#pragma once

#include "models/base/format.h"
#include "models/base/palette.h"

#include <QStringList>

#include <optional>
#include <variant>
#include <vector>

namespace fedprint
{

// A chart as plain values. Texts are never markup. Numbers are in their Quantity's own unit; the renderer picks the
// unit to show and names it. An `id` is the builder's own, and comes back from ChartView when its item is clicked.

inline constexpr int noChartId = -1;

struct Extent {
    double low = 0;
    double high = 0;
};

struct ChartAxis {
    QString title;  ///< Without the unit.
    QString column; ///< Its CSV header, untranslated, with the unit: `co2e_g`.
    Quantity quantity = Quantity::Number;
    bool logarithmic = false;
    std::optional<double> min; ///< Follows the data when absent.
    std::optional<double> max;
    QStringList categories;     ///< Names for the values 0, 1, 2 and so on, on an axis that is not numeric.
    std::vector<double> ticks;  ///< Rising; round numbers when empty.
    bool lowerIsBetter = false; ///< Moves a scatter plot's better corner.
};

/// A labelled line across the plot, such as a target.
struct Guide {
    double value = 0;
    QString label;
};

struct LegendEntry {
    QString name;
    SeriesStyle style;
    bool hollow = false;
};

struct ScatterPoint {
    int id = noChartId;
    QString label;
    double x = 0;
    double y = 0;
    std::optional<Extent> xRange;
    std::optional<Extent> yRange;
    SeriesStyle style;
    int front = -1;      ///< Points with the same number, 0 or more, are joined as a Pareto front.
    bool muted = false;  ///< Dominated.
    bool hollow = false; ///< Not simulated or measured here; say why in `note`.
    QString note;        ///< More for the hover details and the CSV.
};

struct ScatterPlot {
    ChartAxis x;
    ChartAxis y;
    std::vector<ScatterPoint> points;
    std::vector<ScatterPoint> previous; ///< Where the points with the same ids were before an edit.
    std::vector<LegendEntry> legend;
    std::vector<Guide> yGuides;
    bool betterCorner = true; ///< Marks the top left.
};

struct LinePoint {
    double x = 0;
    double y = 0;
    std::optional<Extent> band;
    int id = noChartId; ///< In place of its line's.
};

struct Line {
    int id = noChartId;
    QString name;
    SeriesStyle style;
    std::vector<LinePoint> points;
    bool markers = false;              ///< On every point; otherwise on the last alone.
    std::optional<std::size_t> readAt; ///< The point to ring: where the result is read.
};

struct LinePlot {
    ChartAxis x;
    ChartAxis y;
    std::vector<Line> lines;
    std::vector<Guide> yGuides;
};

enum class BarLayout {
    Stacked,
    Grouped,
    Diverging, ///< Each value is drawn from `base`, as in a tornado chart.
};

struct BarSeries {
    QString name;
    QString column; ///< Its CSV header; the name, if empty.
    QColor colour;
};

struct Bar {
    int id = noChartId;
    QString label;
    std::vector<double> values;  ///< One for each series; NaN for none.
    std::optional<Extent> range; ///< A whisker.
    std::optional<SeriesStyle>
        style;               ///< A scenario's marker beside the label; also the colour when there is one series.
    QStringList valueLabels; ///< Shown at the ends of grouped or diverging bars in place of the values.
    QString note;
};

/// Horizontal bars, the first at the top.
struct BarPlot {
    ChartAxis axis;
    QString labelColumn = QStringLiteral("label");
    BarLayout layout = BarLayout::Stacked;
    std::vector<BarSeries> series;
    std::vector<Bar> bars;
    Guide base; ///< For diverging bars.
};

struct RadarOutline {
    int id = noChartId;
    QString name;
    SeriesStyle style;
    std::vector<std::optional<double>> values; ///< One for each spoke, from 0 to 1; absent when unavailable.
    QStringList remarks = {};       ///< For each spoke, or for none: what its value rests on, or why it has none.
    std::vector<double> parts = {}; ///< What its total, from 0 to 1, is made of: one for each of the plot's partNames.
};

/// Three or more spokes, clockwise from the top, on a fixed scale.
struct RadarPlot {
    QStringList spokes;
    std::vector<RadarOutline> outlines;
    QStringList cautions = {};  ///< For each spoke, or for none: a word or two to print under its name.
    QStringList partNames = {}; ///< The firmest first.
};

/// Without labels it is drawn as an image with square cells, such as an importance map.
struct HeatMap {
    ChartAxis x; ///< Its categories label the columns; its ticks, if any, are their numbers for the CSV.
    ChartAxis y; ///< Its categories label the rows, from the top.
    ChartAxis value;
    int columns = 0;
    std::vector<double> cells; ///< Row by row; NaN for none.
    std::vector<int> ids;      ///< One for each cell, or empty.
};

struct EmptyState {
    QString reason;
    QString action; ///< The button's text; no button when empty.
};

using Plot = std::variant<EmptyState, ScatterPlot, LinePlot, BarPlot, RadarPlot, HeatMap>;

struct Chart {
    QString title; ///< The finding.
    QString subtitle;
    QStringList notes; ///< What is left out or needs care, under the plot.
    QString footer;    ///< Source, seed and version.
    Plot plot;

    bool isEmpty() const { return std::holds_alternative<EmptyState>(plot); }
};

} // namespace fedprint
