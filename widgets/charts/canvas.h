#pragma once

#include "models/charts/axis_scale.h"

#include <QFont>
#include <QPainter>
#include <QSet>

#include <functional>

class QPalette;

namespace fedprint
{

class ChartFrame;

/// A chart's colours. The defaults are those of an export.
struct ChartColours {
    QColor paper = Qt::white;
    QColor text{0x1B2430};
    QColor muted{0x5C6673};
    QColor axis{0x97A0AC};
    QColor grid{0xE6E9ED};
    QColor warning{0x8F5A00};
    QColor good{0x00755A};

    static ChartColours of(const QPalette& palette);
    bool dark() const { return paper.lightness() < 128; }
    /// A series' colour, lightened if it would be hard to see on a dark background.
    QColor mark(const QColor& colour) const;
    /// Blends from the background, at strength 0, to the colour, at 1.
    QColor faded(const QColor& colour, double strength) const;
    /// Black or white, whichever reads better on the colour.
    static QColor readableOn(const QColor& colour);
};

/// The parts of two axes that are in view, as AxisScale's positions.
struct Viewport {
    Extent x;
    Extent y;
};

/// Something that can be hovered and picked.
struct ChartItem {
    int id = noChartId;
    int index = 0; ///< Which point, line, bar, outline or cell it is.
    int part = -1; ///< Which point of a line, series of a bar or spoke of a radar it is.
    QPointF anchor;
    QRectF area; ///< Null for a point, which a click near its anchor picks.
};

/// What was drawn where. It refers to the chart that it was drawn from.
struct Drawing {
    QRectF plotArea;
    std::optional<Viewport> viewport; ///< Set when the plot can be zoomed.
    std::vector<ChartItem> items;
    std::vector<QRectF> labels;                            ///< The labels drawn beside points and lines.
    std::function<QStringList(const ChartItem&)> describe; ///< A heading, then a line for each detail.
};

/// The surface that one chart is being drawn on, with what all kinds of plot share.
class Canvas
{
public:
    enum class Type { Body, Strong, Small, Title };

    Canvas(QPainter& painter, ChartFrame& frame, const ChartColours& colours, double textHeight);

    QPainter& painter;
    ChartFrame& frame;
    const ChartColours colours;
    bool onScreen = false;
    bool withNotes = true;
    QSet<int> selection;
    QSet<QString> hidden;                                ///< The names of the legend's entries that are switched off.
    std::vector<std::pair<QRectF, QString>> legendBoxes; ///< Where each entry was drawn.
    std::optional<Viewport> zoom;
    std::optional<Viewport> previous;

    /// A length that grows with the text; `dp(13)` is the height of body text.
    double dp(double length) const { return length * m_textHeight / 13; }
    QFont font(Type type) const;
    double lineHeight(Type type) const;
    double widthOf(const QString& text, Type type) const;

    /// One line, shortened to fit the box.
    void drawText(const QRectF& box, Qt::Alignment alignment, const QString& text, Type type, const QColor& colour);
    /// Wraps the text at the top or bottom of `area`, in no more than `mostLines`, and takes that strip from it.
    void takeParagraph(QRectF& area, Qt::Edge edge, const QString& text, Type type, const QColor& colour,
                       int mostLines);
    /// Lays the entries out in rows at the top of `area`, and takes that strip from it.
    void takeLegend(QRectF& area, const std::vector<LegendEntry>& entries);

    void drawMarker(const QPointF& centre, const SeriesStyle& style, double radius, bool hollow = false);
    /// Highlights a marker of that radius with a ring.
    void drawRing(const QPointF& centre, double markerRadius);
    /// A line with a cap at each end.
    void drawWhisker(const QLineF& line, const QColor& colour);

private:
    double m_textHeight;
    QFont m_font;
};

/// The two scales of a plot, laid over its area.
struct PlotMapping {
    AxisScale x;
    AxisScale y;
    QRectF area;

    double xAt(double value) const;
    double yAt(double value) const;
    QPointF at(double xValue, double yValue) const { return {xAt(xValue), yAt(yValue)}; }
    bool shows(const QPointF& point) const { return area.adjusted(-1, -1, 1, 1).contains(point); }
};

/// Scales for a plot that will fill about `area`, which follow the canvas's zoom.
PlotMapping mappingFor(const Canvas& canvas, const QRectF& area, const ChartAxis& x, const DataSpan& xData,
                       const ChartAxis& y, const DataSpan& yData, const QPointF& padding);

/// Draws the guides that are in view, and returns the boxes of their labels, which keep off the curves.
std::vector<QRectF> drawGuides(Canvas& canvas, const PlotMapping& mapping, const std::vector<Guide>& guides,
                               const std::vector<QPolygonF>& curves = {});

/// Adds a note under the plot if a log axis had to be drawn linear.
void takeLogNote(Canvas& canvas, QRectF& area, const ChartAxis& axis, const DataSpan& data);

/// "Accuracy: 85% (84 to 86%)".
QString detailLine(const QString& name, const ChartAxis& axis, double value, const std::optional<Extent>& range = {});

} // namespace fedprint
