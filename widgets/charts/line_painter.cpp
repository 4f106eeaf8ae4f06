#include "models/charts/label_layout.h"
#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot_painters.h"

#include <QCoreApplication>

#include <cmath>

namespace fedprint
{
namespace
{

constexpr std::size_t mostLinePoints = 600; // More than this add nothing that can be seen.

bool isDrawable(const LinePoint& point)
{
    return std::isfinite(point.x) && std::isfinite(point.y);
}

class LinePainter
{
    Q_DECLARE_TR_FUNCTIONS(LinePainter)

public:
    LinePainter(Canvas& canvas, const LinePlot& plot) : m_canvas(canvas), m_plot(plot)
    {
        const auto selected =
            std::ranges::count_if(plot.lines, [&](const Line& line) { return canvas.selection.contains(line.id); });
        m_emphasise = selected > 0 && selected < std::ssize(plot.lines);
    }

    Drawing draw(QRectF area)
    {
        DataSpan xData;
        DataSpan yData;
        for (const Line& line : m_plot.lines)
            for (const LinePoint& point : line.points) {
                xData.add(point.x);
                yData.add(point.y);
                yData.add(point.band);
            }
        for (const Guide& guide : m_plot.yGuides)
            yData.add(guide.value);
        takeLogNote(m_canvas, area, m_plot.x, xData);
        takeLogNote(m_canvas, area, m_plot.y, yData);
        const double right = area.right();
        m_type = m_plot.lines.size() > 8 || area.width() < m_canvas.dp(560) ? Canvas::Type::Small : Canvas::Type::Body;
        area.setRight(right - std::min(widestName(), 0.33 * area.width()));
        m_mapping = mappingFor(m_canvas, area, m_plot.x, xData, m_plot.y, yData, {0.03, 0.07});
        m_mapping.area = m_canvas.frame.drawAxes(m_canvas, area, m_mapping.x, &m_mapping.y, frameSeries());
        m_drawing.plotArea = m_mapping.area;
        m_drawing.viewport = {m_mapping.x.window, m_mapping.y.window};
        if (!m_plot.yGuides.empty())
            drawGuides(m_canvas, m_mapping, m_plot.yGuides, curves());
        for (int index = 0; index < std::ssize(m_plot.lines); ++index)
            drawMarkers(index);
        drawNames(right);
        m_drawing.describe = [&plot = m_plot](const ChartItem& item) {
            const Line& line = plot.lines[item.index];
            const LinePoint& point = line.points[item.part];
            QStringList lines{line.name, detailLine(plot.x.title, plot.x, point.x),
                              detailLine(plot.y.title, plot.y, point.y, point.band)};
            if (line.readAt == static_cast<std::size_t>(item.part))
                lines << tr("The result is read here");
            return lines;
        };
        return std::move(m_drawing);
    }

private:
    struct Ending {
        const Line* line;
        QPointF anchor;
    };

    bool isEmphasised(const Line& line) const { return m_emphasise && m_canvas.selection.contains(line.id); }

    double widestName() const
    {
        double widest = 0;
        for (const Line& line : m_plot.lines)
            if (!line.name.isEmpty())
                widest = std::max(widest, m_canvas.widthOf(line.name, m_type) + m_canvas.dp(24));
        return widest;
    }

    /// The indices of the points worth drawing: those in view and their neighbours, thinned out.
    std::vector<int> shownPoints(const Line& line) const
    {
        const auto side = [&](std::size_t index) {
            const double share = m_mapping.x.share(line.points[std::min(index, line.points.size() - 1)].x);
            return share < 0 ? -1 : share > 1 ? 1 : 0;
        };
        std::vector<int> shown;
        for (std::size_t index = 0; index < line.points.size(); ++index)
            if (isDrawable(line.points[index]) &&
                std::abs(side(index ? index - 1 : 0) + side(index) + side(index + 1)) < 3)
                shown.push_back(static_cast<int>(index));
        if (shown.size() <= mostLinePoints)
            return shown;
        std::vector<int> thinned;
        for (std::size_t rank = 0; rank < mostLinePoints; ++rank)
            thinned.push_back(shown[rank * (shown.size() - 1) / (mostLinePoints - 1)]);
        return thinned;
    }

    std::vector<FrameSeries> frameSeries() const
    {
        std::vector<FrameSeries> all;
        for (const bool emphasised : {false, true})
            for (const Line& line : m_plot.lines) {
                if (isEmphasised(line) != emphasised)
                    continue;
                const double width = emphasised ? 3.2 : m_plot.lines.size() > 8 ? 1.4 : 2;
                FrameSeries series{.pen = QPen(m_canvas.colours.mark(line.style.colour), m_canvas.dp(width),
                                               line.style.line, Qt::RoundCap, Qt::RoundJoin)};
                const bool banded =
                    std::ranges::any_of(line.points, [](const auto& point) { return point.band.has_value(); });
                for (const int index : shownPoints(line)) {
                    const LinePoint& point = line.points[index];
                    const auto at = [&](double y) {
                        return QPointF(m_mapping.x.position(point.x), m_mapping.y.position(y));
                    };
                    series.line << at(point.y);
                    if (banded) {
                        series.bandLow << at(point.band ? point.band->low : point.y);
                        series.bandHigh << at(point.band ? point.band->high : point.y);
                    }
                }
                all.push_back(std::move(series));
            }
        return all;
    }

    std::vector<QPolygonF> curves() const
    {
        std::vector<QPolygonF> all;
        for (const Line& line : m_plot.lines) {
            QPolygonF& curve = all.emplace_back();
            for (const int index : shownPoints(line))
                curve << m_mapping.at(line.points[index].x, line.points[index].y);
        }
        return all;
    }

    void drawMarkers(int lineIndex)
    {
        const Line& line = m_plot.lines[lineIndex];
        const double radius = m_canvas.dp(m_plot.lines.size() > 8 ? 3.6 : 4.6);
        const std::vector<int> shown = shownPoints(line);
        std::optional<QPointF> last;
        for (const int index : shown) {
            const LinePoint& point = line.points[index];
            const QPointF anchor = m_mapping.at(point.x, point.y);
            if (!m_mapping.shows(anchor))
                continue;
            m_drawing.items.push_back({.id = point.id == noChartId ? line.id : point.id,
                                       .index = lineIndex,
                                       .part = index,
                                       .anchor = anchor});
            if (shown.size() == 1 && point.band)
                m_canvas.drawWhisker({m_mapping.at(point.x, point.band->low), m_mapping.at(point.x, point.band->high)},
                                     line.style.colour);
            if ((line.markers && shown.size() <= 60) || index + 1 == std::ssize(line.points))
                m_canvas.drawMarker(anchor, line.style, radius);
            if (m_canvas.selection.contains(point.id))
                m_canvas.drawRing(anchor, radius);
            last = anchor;
        }
        if (line.readAt && *line.readAt < line.points.size()) {
            const QPointF anchor = m_mapping.at(line.points[*line.readAt].x, line.points[*line.readAt].y);
            if (m_mapping.shows(anchor))
                m_canvas.drawMarker(anchor, line.style, 1.3 * radius, true);
        }
        if (last && !line.name.isEmpty())
            m_endings.push_back({&line, *last});
    }

    /// The names go beside the plot, each as near the height of its line's end as the others allow.
    void drawNames(double right)
    {
        const QRectF& area = m_mapping.area;
        const double height = m_canvas.lineHeight(m_type);
        const auto room = static_cast<std::size_t>(area.height() / height) + 1;
        const double left = area.right() + m_canvas.dp(26);
        if (m_endings.size() > room) {
            std::ranges::stable_partition(m_endings, [this](const Ending& end) { return isEmphasised(*end.line); });
            m_canvas.drawText({left, area.bottom() + height / 2, right - left, height}, Qt::AlignLeft,
                              tr("and %1 more").arg(m_endings.size() - room), m_type, m_canvas.colours.muted);
            m_endings.resize(room);
        }
        std::vector<double> wanted;
        for (const Ending& end : m_endings)
            wanted.push_back(end.anchor.y());
        const std::vector<double> middles = spreadOut(wanted, height, area.top(), area.bottom());
        for (std::size_t index = 0; index < m_endings.size(); ++index) {
            const Line& line = *m_endings[index].line;
            const QRectF box(left, middles[index] - height / 2, right - left, height);
            m_canvas.drawMarker({left - m_canvas.dp(10), middles[index]}, line.style, 0.29 * height);
            m_canvas.drawText(box, Qt::AlignLeft, line.name, m_type,
                              m_emphasise && !isEmphasised(line) ? m_canvas.colours.muted : m_canvas.colours.text);
            m_drawing.labels.push_back(box);
        }
    }

    Canvas& m_canvas;
    const LinePlot& m_plot;
    bool m_emphasise = false;
    Canvas::Type m_type = Canvas::Type::Body;
    PlotMapping m_mapping;
    Drawing m_drawing;
    std::vector<Ending> m_endings;
};

} // namespace

Drawing drawPlot(Canvas& canvas, QRectF area, const LinePlot& plot)
{
    return LinePainter(canvas, plot).draw(area);
}

} // namespace fedprint
