#include "models/charts/label_layout.h"
#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot_painters.h"

#include <QCoreApplication>

#include <cmath>
#include <map>

namespace fedprint
{
namespace
{

constexpr std::size_t mostLabelled = 40; // With more points, only the front and the selection are named.
constexpr std::size_t mostAlike = 12;    // The same limit for points of one style, which are one sweep.
constexpr std::size_t mostOnCrowd = 10;
constexpr std::size_t mostDetailed = 300; // With more, markers shrink and labels may cover them.

class ScatterPainter
{
    Q_DECLARE_TR_FUNCTIONS(ScatterPainter)

public:
    ScatterPainter(Canvas& canvas, const ScatterPlot& plot) : m_canvas(canvas), m_plot(plot) {}

    Drawing draw(QRectF area)
    {
        layOut(area);
        m_room.taken = drawGuides(m_canvas, m_mapping, m_plot.yGuides, guideObstacles());
        if (m_plot.betterCorner)
            drawBetterCorner();
        const std::vector<const ChartItem*> named = itemsToName();
        m_canvas.painter.save();
        m_canvas.painter.setClipRect(m_mapping.area, Qt::IntersectClip);
        drawFronts();
        drawPrevious();
        for (const ChartItem* item : named)
            drawRanges(*item);
        m_canvas.painter.restore();
        drawMarkers(true);
        drawLabels(named);
        drawMarkers(false);
        for (const ChartItem& item : m_drawing.items)
            if (isSelected(item))
                m_canvas.drawRing(item.anchor, m_radius);
        m_drawing.describe = [&plot = m_plot](const ChartItem& item) {
            return describe(plot, plot.points[item.index]);
        };
        return std::move(m_drawing);
    }

private:
    static QStringList describe(const ScatterPlot& plot, const ScatterPoint& point)
    {
        QStringList lines{point.label, detailLine(plot.y.title, plot.y, point.y, point.yRange),
                          detailLine(plot.x.title, plot.x, point.x, point.xRange)};
        if (point.front >= 0)
            lines << tr("On the Pareto front: nothing beats it on both");
        return lines + point.note.split(u'\n', Qt::SkipEmptyParts);
    }

    const ScatterPoint& pointOf(const ChartItem& item) const { return m_plot.points[item.index]; }
    bool isSelected(const ChartItem& item) const { return m_selected.contains(item.index); }

    void layOut(QRectF area)
    {
        DataSpan xData;
        DataSpan yData;
        for (const auto* points : {&m_plot.points, &m_plot.previous})
            for (const ScatterPoint& point : *points) {
                xData.add(point.x);
                yData.add(point.y);
                xData.add(point.xRange);
                yData.add(point.yRange);
            }
        for (const Guide& guide : m_plot.yGuides)
            yData.add(guide.value);
        m_canvas.takeLegend(area, m_plot.legend);
        takeLogNote(m_canvas, area, m_plot.x, xData);
        takeLogNote(m_canvas, area, m_plot.y, yData);
        m_mapping = mappingFor(m_canvas, area, m_plot.x, xData, m_plot.y, yData, {0.1, 0.14});
        m_mapping.area = m_canvas.frame.drawAxes(m_canvas, area, m_mapping.x, &m_mapping.y);
        m_drawing.plotArea = m_room.bounds = m_mapping.area;
        m_drawing.viewport = {m_mapping.x.window, m_mapping.y.window};

        for (int index = 0; index < std::ssize(m_plot.points); ++index) {
            const ScatterPoint& point = m_plot.points[index];
            const QPointF anchor = m_mapping.at(point.x, point.y);
            if (!std::isfinite(point.x) || !std::isfinite(point.y) || !m_mapping.shows(anchor))
                continue;
            m_drawing.items.push_back({.id = point.id, .index = index, .anchor = anchor});
            if (m_canvas.selection.contains(point.id))
                m_selected << index;
        }
        // Rings around a whole sweep would highlight nothing.
        if (m_selected.size() > static_cast<qsizetype>(mostOnCrowd))
            m_selected.clear();
        const std::size_t count = m_drawing.items.size();
        const double roomEach = m_mapping.area.width() * m_mapping.area.height() / std::max<double>(1, count);
        const bool cramped = count > mostOnCrowd && roomEach < m_canvas.dp(110) * m_canvas.dp(40);
        m_crowded =
            count > mostLabelled || cramped || std::ranges::any_of(m_drawing.items, [this](const ChartItem& one) {
                const auto alike = [&](const ChartItem& other) { return pointOf(other).style == pointOf(one).style; };
                return static_cast<std::size_t>(std::ranges::count_if(m_drawing.items, alike)) > mostAlike;
            });
        m_radius = m_canvas.dp(count > mostDetailed ? 3 : count > mostLabelled ? 4.5 : count > 16 ? 5.5 : 6.5);
    }

    /// What a guide's label keeps clear of.
    std::vector<QPolygonF> guideObstacles() const
    {
        std::vector<QPolygonF> diagonals;
        const QPointF reach(m_radius, m_radius);
        for (std::size_t index = 0; index < m_drawing.items.size() && !m_plot.yGuides.empty(); ++index) {
            const QPointF anchor = m_drawing.items[index].anchor;
            diagonals.emplace_back(QList<QPointF>{anchor - reach, anchor + reach});
        }
        if (m_drawing.items.size() <= mostDetailed)
            for (const ChartItem& item : m_drawing.items)
                if (const std::optional<Extent>& range = pointOf(item).xRange)
                    diagonals.push_back(QPolygonF(QList<QPointF>{{m_mapping.xAt(range->low), item.anchor.y()},
                                                                 {m_mapping.xAt(range->high), item.anchor.y()}}));
        return diagonals;
    }

    std::vector<const ChartItem*> itemsToName() const
    {
        std::vector<const ChartItem*> named;
        std::vector<const ChartItem*> front;
        std::vector<const ChartItem*> others;
        for (const ChartItem& item : m_drawing.items)
            (isSelected(item) ? named : pointOf(item).front >= 0 ? front : others).push_back(&item);
        if (!m_crowded) {
            // Labels are placed in the plot's order, whatever is selected, so that a click moves none.
            named.clear();
            for (const bool muted : {false, true})
                for (const ChartItem& item : m_drawing.items)
                    if (pointOf(item).muted == muted)
                        named.push_back(&item);
            return named;
        }
        std::ranges::sort(front, {}, [](const ChartItem* item) { return item->anchor.x(); });
        const std::size_t count = std::min(front.size(), mostOnCrowd / 2);
        for (std::size_t rank = 0; rank < count; ++rank)
            named.push_back(front[rank * (front.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
        return named;
    }

    void drawBetterCorner()
    {
        const QString text = tr("Better");
        const bool low = m_plot.y.lowerIsBetter;
        const double inwards = low ? -1 : 1;
        const QPointF corner = low ? m_mapping.area.bottomLeft() : m_mapping.area.topLeft();
        const QPointF tip = corner + QPointF(m_canvas.dp(8), inwards * m_canvas.dp(7));
        const double arm = m_canvas.dp(6);
        m_canvas.painter.setPen(
            QPen(m_canvas.colours.good, m_canvas.dp(1.5), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_canvas.painter.drawPolyline(QPolygonF{tip + QPointF(arm, 0), tip, tip + QPointF(0, inwards * arm)});
        m_canvas.painter.drawLine(tip, tip + 1.5 * QPointF(arm, inwards * arm));
        const double height = m_canvas.lineHeight(Canvas::Type::Small);
        const QRectF box(tip.x() + m_canvas.dp(14), tip.y() - inwards * m_canvas.dp(2) - (low ? height : 0),
                         m_canvas.widthOf(text, Canvas::Type::Small), height);
        m_canvas.drawText(box, Qt::AlignLeft, text, Canvas::Type::Small, m_canvas.colours.good);
        m_room.taken.push_back(QRectF(corner, low ? box.topRight() : box.bottomRight()).normalized());
    }

    void drawFronts()
    {
        std::map<int, QPolygonF> fronts;
        for (const ScatterPoint& point : m_plot.points)
            if (point.front >= 0)
                fronts[point.front] << m_mapping.at(point.x, point.y);
        m_canvas.painter.setPen(QPen(m_canvas.colours.faded(m_canvas.colours.good, 0.5), m_canvas.dp(2), Qt::SolidLine,
                                     Qt::RoundCap, Qt::RoundJoin));
        for (auto& [number, line] : fronts) {
            std::ranges::sort(line, {}, [](const QPointF& point) { return point.x(); });
            m_canvas.painter.drawPolyline(line);
            for (qsizetype corner = 1; corner < line.size() && m_room.lines.size() < mostDetailed; ++corner)
                m_room.lines.emplace_back(line[corner - 1], line[corner]);
        }
    }

    void drawPrevious()
    {
        if (m_drawing.items.size() > mostDetailed)
            return;
        for (const ScatterPoint& before : m_plot.previous) {
            const auto now = std::ranges::find(m_plot.points, before.id, &ScatterPoint::id);
            if (now == m_plot.points.end())
                continue;
            const QLineF move(m_mapping.at(before.x, before.y), m_mapping.at(now->x, now->y));
            if (move.length() < m_radius)
                continue;
            const SeriesStyle faint{m_canvas.colours.faded(before.style.colour, 0.45), before.style.marker};
            m_canvas.painter.setPen(QPen(faint.colour, m_canvas.dp(1.4), Qt::DotLine, Qt::RoundCap));
            m_canvas.painter.drawLine(move);
            m_canvas.drawMarker(move.p1(), faint, m_radius, true);
            m_room.lines.push_back(move);
        }
    }

    /// Scenarios that share a training run score the same; their whiskers are offset so that they do not merge.
    QLineF dodged(const QLineF& whisker)
    {
        for (const double shift : {0.0, 0.6, -0.6}) {
            const QLineF line = whisker.translated(0, shift * m_radius);
            if (std::ranges::none_of(m_levelWhiskers, [&](const QLineF& other) {
                    return std::abs(other.y1() - line.y1()) < 0.4 * m_radius && other.x1() < line.x2() &&
                           line.x1() < other.x2();
                }))
                return m_levelWhiskers.emplace_back(line);
        }
        return whisker;
    }

    void drawRanges(const ChartItem& item)
    {
        const ScatterPoint& point = pointOf(item);
        const auto whisker = [&](const QPointF& from, const QPointF& to) {
            if (QLineF(from, to).length() < 2 * m_radius)
                return;
            m_canvas.drawWhisker({from, to}, m_canvas.colours.faded(m_canvas.colours.mark(point.style.colour),
                                                                    point.muted && !isSelected(item) ? 0.4 : 0.75));
            m_room.lines.emplace_back(from, to);
        };
        if (point.xRange) {
            const QLineF line =
                dodged({m_mapping.at(point.xRange->low, point.y), m_mapping.at(point.xRange->high, point.y)});
            whisker(line.p1(), line.p2());
        }
        if (point.yRange)
            whisker(m_mapping.at(point.x, point.yRange->low), m_mapping.at(point.x, point.yRange->high));
    }

    /// A marker as an image: stamping thousands is many times faster than filling their outlines.
    const QImage& stampOf(const SeriesStyle& style, bool hollow)
    {
        QImage& stamp = m_stamps[{style.colour.rgb(), style.marker, hollow}];
        if (stamp.isNull()) {
            const double ratio = m_canvas.painter.device()->devicePixelRatioF();
            const int side = static_cast<int>(std::ceil(3.4 * m_radius * ratio));
            stamp = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
            stamp.setDevicePixelRatio(ratio);
            stamp.fill(Qt::transparent);
            QPainter painter(&stamp);
            Canvas(painter, m_canvas.frame, m_canvas.colours, m_canvas.dp(13))
                .drawMarker(QPointF(side, side) / ratio / 2, style, m_radius, hollow);
        }
        return stamp;
    }

    void drawMarkers(bool muted)
    {
        const bool stamped = muted && m_canvas.onScreen && m_drawing.items.size() > mostDetailed;
        for (const ChartItem& item : m_drawing.items) {
            const ScatterPoint& point = pointOf(item);
            if (point.muted != muted)
                continue;
            SeriesStyle style = point.style;
            if (muted && !isSelected(item))
                style.colour =
                    m_canvas.colours.faded(m_canvas.colours.mark(style.colour), m_canvas.colours.dark() ? 0.65 : 0.55);
            if (stamped) {
                const QImage& stamp = stampOf(style, point.hollow);
                const QSizeF size = stamp.deviceIndependentSize();
                m_canvas.painter.drawImage((item.anchor - QPointF(size.width(), size.height()) / 2).toPoint(), stamp);
            } else {
                m_canvas.drawMarker(item.anchor, style, muted ? 0.9 * m_radius : std::max(m_radius, m_canvas.dp(4.5)),
                                    point.hollow);
            }
        }
    }

    void drawLabels(std::vector<const ChartItem*> named)
    {
        std::erase_if(named, [this](const ChartItem* item) { return pointOf(*item).label.isEmpty(); });

        const double areaEach = m_mapping.area.width() * m_mapping.area.height() / std::max<double>(1, named.size());
        const bool tight = m_crowded || areaEach < m_canvas.dp(125) * m_canvas.dp(125);
        const Canvas::Type type = tight ? Canvas::Type::Small : Canvas::Type::Body;
        const double widest = m_mapping.area.width() * (named.size() > 20 ? 0.3 : named.size() > 6 ? 0.5 : 0.7);
        m_room.gap = 1.4 * m_radius + m_canvas.dp(5);
        for (const ChartItem& item : m_drawing.items)
            if (m_drawing.items.size() <= mostDetailed ||
                (pointOf(item).front >= 0 && m_room.taken.size() < mostDetailed))
                m_room.taken.push_back(
                    QRectF(-m_radius, -m_radius, 2 * m_radius, 2 * m_radius).translated(item.anchor));

        std::vector<LabelRequest> requests;
        for (const ChartItem* item : named)
            requests.push_back({item->anchor, QSizeF(std::min(widest, m_canvas.widthOf(pointOf(*item).label, type)),
                                                     m_canvas.lineHeight(type))});
        const auto placed = placeLabels(requests, m_room);
        m_canvas.painter.setPen(QPen(m_canvas.colours.axis, m_canvas.dp(0.8)));
        for (const auto& label : placed)
            if (label && label->leader)
                m_canvas.painter.drawLine(label->leader->pointAt(m_radius / label->leader->length()),
                                          label->leader->p2());
        QColor backing = m_canvas.colours.paper;
        backing.setAlphaF(0.8F);
        for (std::size_t index = 0; index < placed.size(); ++index) {
            const std::optional<PlacedLabel>& label = placed[index];
            if (!label)
                continue;
            const ScatterPoint& point = pointOf(*named[index]);
            m_canvas.painter.fillRect(label->box, backing);
            m_canvas.drawText(label->box, Qt::AlignLeft, point.label, type,
                              point.muted && !isSelected(*named[index]) ? m_canvas.colours.muted
                                                                        : m_canvas.colours.text);
            m_drawing.labels.push_back(label->box);
        }
    }

    Canvas& m_canvas;
    const ScatterPlot& m_plot;
    PlotMapping m_mapping;
    Drawing m_drawing;
    LabelRoom m_room;
    std::vector<QLineF> m_levelWhiskers;
    QSet<int> m_selected; // Indices of points.
    double m_radius = 0;
    bool m_crowded = false;
    std::map<std::tuple<QRgb, Marker, bool>, QImage> m_stamps;
};

} // namespace

Drawing drawPlot(Canvas& canvas, QRectF area, const ScatterPlot& plot)
{
    return ScatterPainter(canvas, plot).draw(area);
}

} // namespace fedprint
