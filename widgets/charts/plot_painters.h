#pragma once

#include "widgets/charts/canvas.h"

namespace fedprint
{

struct ChartParts {
    bool title = true;
    QString caption; ///< Drawn in place of the title.
    bool footer = true;
    bool notes = true;
    bool largeTitle = true; ///< Off in the main window, where the finding must stay the largest text.
};

/// The one renderer, for the screen and for every export. The chart must outlive the drawing.
Drawing drawChart(Canvas& canvas, QRectF area, const Chart& chart, const ChartParts& parts = {});

Drawing drawPlot(Canvas& canvas, QRectF area, const EmptyState& plot);
Drawing drawPlot(Canvas& canvas, QRectF area, const ScatterPlot& plot);
Drawing drawPlot(Canvas& canvas, QRectF area, const LinePlot& plot);
Drawing drawPlot(Canvas& canvas, QRectF area, const BarPlot& plot);
Drawing drawPlot(Canvas& canvas, QRectF area, const RadarPlot& plot);
Drawing drawPlot(Canvas& canvas, QRectF area, const HeatMap& plot);

} // namespace fedprint
