#include "widgets/charts/chart_frame.h"
#include "widgets/charts/parts_bar.h"
#include "widgets/charts/plot_painters.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>
#include <numbers>
#include <numeric>

namespace fedprint
{
namespace
{

constexpr int radarRings = 4;

std::optional<double> valueOn(const RadarOutline& outline, int spoke)
{
    return spoke < std::ssize(outline.values) ? outline.values[spoke] : std::nullopt;
}

QString scoreLabel(double score)
{
    return QLocale().toString(score, 'f', 2);
}

class RadarPainter
{
    Q_DECLARE_TR_FUNCTIONS(RadarPainter)

public:
    RadarPainter(Canvas& canvas, const RadarPlot& plot)
        : m_canvas(canvas), m_plot(plot), m_spokes(static_cast<int>(plot.spokes.size()))
    {
    }

    Drawing draw(QRectF area)
    {
        if (m_spokes == 0)
            return {};
        std::vector<LegendEntry> legend;
        for (const RadarOutline& outline : m_plot.outlines)
            legend.push_back({outline.name, outline.style});
        m_canvas.takeLegend(area, legend);
        if (!m_plot.partNames.isEmpty() && area.width() > m_canvas.dp(240))
            takeTotals(area);
        if (m_canvas.withNotes && area.width() > 1.7 * area.height() && area.width() > m_canvas.dp(600))
            takeValueTable(area);
        m_type = area.width() < m_canvas.dp(460) ? Canvas::Type::Small : Canvas::Type::Body;
        m_bounds = area;
        layOut();
        for (int index = 0; index < std::ssize(m_plot.outlines); ++index)
            if (!m_canvas.hidden.contains(m_plot.outlines[index].name))
                drawOutline(m_plot.outlines[index]);
        drawScale();
        for (int index = 0; index < std::ssize(m_plot.outlines); ++index)
            if (!m_canvas.hidden.contains(m_plot.outlines[index].name))
                drawMarkers(index);
        for (int spoke = 0; spoke < m_spokes; ++spoke)
            drawSpokeLabel(spoke);
        m_drawing.describe = [&plot = m_plot](const ChartItem& item) {
            QStringList lines{plot.spokes[item.part]};
            for (const RadarOutline& outline : plot.outlines) {
                const std::optional<double> value = valueOn(outline, item.part);
                const QString remark = outline.remarks.value(item.part);
                if (value)
                    lines << tr("%1: %2").arg(outline.name, remark.isEmpty()
                                                                ? formatNumber(*value)
                                                                : scoreLabel(*value) + QStringLiteral(" = ") + remark);
                else
                    lines << tr("%1: %2").arg(outline.name, remark.isEmpty() ? tr("not available") : remark);
            }
            return lines;
        };
        return std::move(m_drawing);
    }

private:
    QPointF heading(double spoke) const
    {
        const double angle = 2 * std::numbers::pi * spoke / m_spokes;
        return {std::sin(angle), -std::cos(angle)};
    }

    QPointF at(double spoke, double value) const
    {
        return m_centre + heading(spoke) * m_radius * std::clamp(value, 0.0, 1.0);
    }

    bool isUnavailable(int spoke) const
    {
        return std::ranges::none_of(m_plot.outlines,
                                    [&](const auto& outline) { return valueOn(outline, spoke).has_value(); });
    }

    /// The spoke's name, on two lines if it is long, and then its caution.
    QStringList labelLines(int spoke) const
    {
        const QString& name = m_plot.spokes[spoke];
        const qsizetype gap = name.lastIndexOf(u' ', name.size() * 7 / 10);
        QStringList lines{name};
        if (gap > 0 && m_canvas.widthOf(name, m_type) > 0.18 * m_bounds.width())
            lines = {name.left(gap), name.mid(gap + 1)};
        if (const QString caution = cautionOf(spoke); !caution.isEmpty())
            lines << caution;
        return lines;
    }

    QString cautionOf(int spoke) const
    {
        const QString caution = m_plot.cautions.value(spoke);
        return caution.isEmpty() && isUnavailable(spoke) ? tr("not available") : caution;
    }

    QSizeF labelSize(int spoke) const
    {
        QSizeF size(0, 0);
        for (const QString& line : labelLines(spoke))
            size = {std::max(size.width(), m_canvas.widthOf(line, m_type)),
                    size.height() + m_canvas.lineHeight(m_type)};
        return size.boundedTo({0.3 * m_bounds.width(), size.height()});
    }

    QRectF labelBox(int spoke) const
    {
        const QPointF out = heading(spoke);
        const auto side = [](double part) { return std::clamp(part * 2.5, -1.0, 1.0) / 2; };
        QRectF box({}, labelSize(spoke));
        box.moveCenter(m_centre + out * (m_radius + m_canvas.dp(9)) +
                       QPointF(side(out.x()) * box.width(), out.y() * box.height() / 2));
        return box;
    }

    /// The table on the right has a row for each spoke, and a column under each outline's marker.
    void takeValueTable(QRectF& area)
    {
        const Canvas::Type type = Canvas::Type::Body;
        const double column = m_canvas.dp(54);
        const double height = std::min(m_canvas.dp(28), area.height() / (m_spokes + 1));
        double names = 0;
        for (const QString& spoke : m_plot.spokes)
            names = std::max(names, std::min(m_canvas.widthOf(spoke, type), 0.22 * area.width()));
        const double width = names + column * static_cast<double>(m_plot.outlines.size());
        QRectF row(area.right() - width, area.center().y() - height * (m_spokes + 1) / 2, width, height);
        for (int spoke = -1; spoke < m_spokes; ++spoke, row.translate(0, height)) {
            m_canvas.painter.setPen(QPen(spoke < 0 ? m_canvas.colours.axis : m_canvas.colours.grid, m_canvas.dp(1)));
            m_canvas.painter.drawLine(row.bottomLeft(), row.bottomRight());
            m_canvas.drawText({row.left(), row.top(), names, height}, Qt::AlignLeft, m_plot.spokes.value(spoke), type,
                              m_canvas.colours.text);
            QRectF cell(row.left() + names, row.top(), column, height);
            for (const RadarOutline& outline : m_plot.outlines) {
                if (spoke < 0)
                    m_canvas.drawMarker({cell.right() - m_canvas.dp(13), cell.center().y()}, outline.style,
                                        m_canvas.dp(5));
                else if (const std::optional<double> value = valueOn(outline, spoke))
                    m_canvas.drawText(cell, Qt::AlignRight, scoreLabel(*value), type, m_canvas.colours.text);
                else
                    m_canvas.drawText(cell, Qt::AlignRight, QStringLiteral("–"), type, m_canvas.colours.muted);
                cell.translate(column, 0);
            }
        }
        area.setRight(row.left() - m_canvas.dp(16));
    }

    /// Two lines at the foot: a bar for each outline's total, and the key to the bars' shades.
    void takeTotals(QRectF& area)
    {
        const Canvas::Type type = Canvas::Type::Small;
        const double line = m_canvas.lineHeight(type) + m_canvas.dp(2);
        const double gap = m_canvas.dp(5);
        const double thickness = m_canvas.dp(8);
        area.setBottom(area.bottom() - 2 * line - gap);

        const auto count = static_cast<double>(m_plot.outlines.size());
        const double width = std::min(area.width() / count, m_canvas.dp(290));
        QRectF cell(area.center().x() - width * count / 2, area.bottom() + gap, width, line);
        for (const RadarOutline& outline : m_plot.outlines) {
            QStringList parts;
            std::ranges::transform(outline.parts, std::back_inserter(parts), scoreLabel);
            const QString total = scoreLabel(std::accumulate(outline.parts.begin(), outline.parts.end(), 0.0));
            const QString sum = parts.join(u" + ") + QStringLiteral(" = ") + total;
            const QString text = m_canvas.widthOf(sum, type) < width - m_canvas.dp(80) ? sum : total;
            const double textWidth = m_canvas.widthOf(text, type) + m_canvas.dp(12);
            m_canvas.drawMarker({cell.left() + gap, cell.center().y()}, outline.style, m_canvas.dp(4));
            const QRectF track(cell.left() + 3 * gap, cell.center().y() - thickness / 2,
                               std::max(0.0, width - 4 * gap - textWidth), thickness);
            drawPartsBar(m_canvas.painter, m_canvas.colours, track, outline.parts, outline.style.colour);
            m_canvas.drawText({track.right() + gap, cell.top(), textWidth, line}, Qt::AlignLeft, text, type,
                              m_canvas.colours.text);
            cell.translate(width, 0);
        }

        const auto entryWidth = [&](const QString& name) { return thickness + 3 * gap + m_canvas.widthOf(name, type); };
        double left = area.center().x() + gap;
        for (const QString& name : m_plot.partNames)
            left -= entryWidth(name) / 2;
        for (int part = 0; part < m_plot.partNames.size(); ++part) {
            const QString& name = m_plot.partNames[part];
            m_canvas.painter.fillRect(
                QRectF(left, cell.bottom() + (line - thickness) / 2, thickness, thickness),
                partShade(m_canvas.colours, m_canvas.colours.text, static_cast<std::size_t>(part)));
            m_canvas.drawText({left + thickness + gap, cell.bottom(), entryWidth(name), line}, Qt::AlignLeft, name,
                              type, m_canvas.colours.muted);
            left += entryWidth(name);
        }
    }

    /// The largest circle that leaves room for every label.
    void layOut()
    {
        m_centre = m_bounds.center();
        m_radius = std::min(m_bounds.width(), m_bounds.height()) / 2;
        for (int spoke = 0; spoke < m_spokes; ++spoke)
            while (m_radius > m_canvas.dp(24) && !m_bounds.contains(labelBox(spoke)))
                m_radius -= m_canvas.dp(4);
        const QPointF corner(m_radius, m_radius);
        m_drawing.plotArea =
            m_canvas.frame.drawPolarGrid(m_canvas, {m_centre - corner, m_centre + corner}, m_spokes, radarRings);
        m_centre = m_drawing.plotArea.center();
        m_radius = m_drawing.plotArea.width() / 2;
    }

    void drawScale()
    {
        const Canvas::Type type = Canvas::Type::Small;
        for (int ring = 2; ring <= radarRings; ring += 2) {
            const double value = static_cast<double>(ring) / radarRings;
            QRectF box(0, 0, m_canvas.widthOf(formatNumber(value), type), m_canvas.lineHeight(type));
            box.moveCenter(at(0.5, value));
            m_canvas.drawText(box, Qt::AlignHCenter, formatNumber(value), type, m_canvas.colours.muted);
        }
    }

    /// A spoke without a value is bridged by a dotted line, so that it is not read as a score.
    void drawOutline(const RadarOutline& outline)
    {
        std::vector<int> spokes;
        QPolygonF corners;
        for (int spoke = 0; spoke < m_spokes; ++spoke)
            if (const std::optional<double> value = valueOn(outline, spoke)) {
                spokes.push_back(spoke);
                corners << at(spoke, *value);
            }
        const QColor colour = m_canvas.colours.mark(outline.style.colour);
        QColor tint = colour;
        tint.setAlphaF(0.11F);
        m_canvas.painter.setPen(Qt::NoPen);
        m_canvas.painter.setBrush(tint);
        m_canvas.painter.drawPolygon(corners);
        const double width = m_canvas.selection.contains(outline.id) ? 3 : 2;
        for (qsizetype corner = 0; corner < corners.size(); ++corner) {
            const qsizetype next = (corner + 1) % corners.size();
            const bool neighbours = (spokes[corner] + 1) % m_spokes == spokes[next];
            m_canvas.painter.setPen(QPen(colour, m_canvas.dp(neighbours ? width : 1.2),
                                         neighbours ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap));
            m_canvas.painter.drawLine(corners[corner], corners[next]);
        }
    }

    void drawMarkers(int index)
    {
        const RadarOutline& outline = m_plot.outlines[index];
        for (int spoke = 0; spoke < m_spokes; ++spoke)
            if (const std::optional<double> value = valueOn(outline, spoke)) {
                m_canvas.drawMarker(at(spoke, *value), outline.style, m_canvas.dp(4.6));
                m_drawing.items.push_back(
                    {.id = outline.id, .index = index, .part = spoke, .anchor = at(spoke, *value)});
            }
    }

    void drawSpokeLabel(int spoke)
    {
        const QRectF box = labelBox(spoke);
        const double across = heading(spoke).x();
        const Qt::Alignment alignment = across > 0.3    ? Qt::AlignLeft
                                        : across < -0.3 ? Qt::AlignRight
                                                        : Qt::AlignHCenter;
        QRectF line(box.topLeft(), QSizeF(box.width(), m_canvas.lineHeight(m_type)));
        for (const QString& text : labelLines(spoke)) {
            m_canvas.drawText(line, alignment, text, m_type,
                              isUnavailable(spoke) || text == cautionOf(spoke) ? m_canvas.colours.muted
                                                                               : m_canvas.colours.text);
            line.translate(0, line.height());
        }
        m_drawing.labels.push_back(box);
        m_drawing.items.push_back({.index = -1, .part = spoke, .anchor = box.center(), .area = box});
    }

    Canvas& m_canvas;
    const RadarPlot& m_plot;
    int m_spokes;
    Canvas::Type m_type = Canvas::Type::Body;
    QRectF m_bounds;
    QPointF m_centre;
    double m_radius = 0;
    Drawing m_drawing;
};

} // namespace

Drawing drawPlot(Canvas& canvas, QRectF area, const RadarPlot& plot)
{
    return RadarPainter(canvas, plot).draw(area);
}

} // namespace fedprint
