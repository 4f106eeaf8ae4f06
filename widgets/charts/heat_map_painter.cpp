#include "widgets/charts/plot_painters.h"

#include <cmath>

namespace fedprint
{
namespace
{

class HeatMapPainter
{
public:
    HeatMapPainter(Canvas& canvas, const HeatMap& map)
        : m_canvas(canvas), m_map(map), m_rows(map.columns > 0 ? static_cast<int>(map.cells.size()) / map.columns : 0)
    {
        DataSpan data;
        for (const double cell : map.cells)
            data.add(cell);
        m_scale = scaleFor(map.value, data, {.tickRoom = 6, .padding = 0});
    }

    Drawing draw(QRectF area)
    {
        if (m_rows == 0)
            return {};
        const double line = m_canvas.lineHeight(Canvas::Type::Body);
        const double keyWidth = m_canvas.dp(34) + widest(tickLabels()) + (m_scale.heading.isEmpty() ? 0 : line);
        const double rowLabels = std::min(widest(m_map.y.categories), 0.25 * area.width());
        m_grid = area.adjusted(0, m_canvas.dp(6), -keyWidth, -m_canvas.dp(6));
        if (labelled()) {
            m_grid.adjust(rowLabels + line + m_canvas.dp(14), 0, 0, -2 * line - m_canvas.dp(6));
        } else {
            const QSizeF size = QSizeF(m_map.columns, m_rows).scaled(m_grid.size(), Qt::KeepAspectRatio);
            m_grid = QRectF(m_grid.center() - QPointF(size.width(), size.height()) / 2, size);
        }
        if (!m_grid.isValid())
            return {};
        m_drawing.plotArea = m_grid;
        for (int index = 0; index < m_rows * m_map.columns; ++index)
            drawCell(index);
        if (labelled())
            drawLabels(area, rowLabels);
        drawKey();
        m_drawing.describe = [&map = m_map](const ChartItem& item) {
            const int row = item.index / map.columns;
            QStringList lines{detailLine(map.value.title, map.value, map.cells[item.index])};
            if (!map.x.categories.isEmpty())
                lines << detailLine(map.x.title, map.x, item.index % map.columns);
            if (!map.y.categories.isEmpty())
                lines << detailLine(map.y.title, map.y, row);
            return lines;
        };
        return std::move(m_drawing);
    }

private:
    bool labelled() const { return !m_map.x.categories.isEmpty() || !m_map.y.categories.isEmpty(); }

    QStringList tickLabels() const
    {
        QStringList labels;
        for (const AxisTick& tick : m_scale.ticks)
            labels << tick.label;
        return labels;
    }

    double widest(const QStringList& texts) const
    {
        double width = 0;
        for (const QString& text : texts)
            width = std::max(width, m_canvas.widthOf(text, Canvas::Type::Body));
        return width;
    }

    QRectF cellBox(int column, int row) const
    {
        const QSizeF size(m_grid.width() / m_map.columns, m_grid.height() / m_rows);
        return {m_grid.topLeft() + QPointF(column * size.width(), row * size.height()), size};
    }

    void fillSharp(const QRectF& box, const QColor& colour)
    {
        m_canvas.painter.setRenderHint(QPainter::Antialiasing, false);
        m_canvas.painter.fillRect(box, colour);
        m_canvas.painter.setRenderHint(QPainter::Antialiasing);
    }

    void drawCell(int index)
    {
        const QRectF box = cellBox(index % m_map.columns, index / m_map.columns);
        const double value = m_map.cells[index];
        const QColor colour = std::isfinite(value) ? rampColour(m_scale.share(value)) : m_canvas.colours.grid;
        const double gap = labelled() && std::min(box.width(), box.height()) > m_canvas.dp(14) ? m_canvas.dp(1) : 0;
        fillSharp(box.adjusted(gap, gap, -gap, -gap), colour);
        const int id = index < std::ssize(m_map.ids) ? m_map.ids[index] : noChartId;
        m_drawing.items.push_back({.id = id, .index = index, .anchor = box.center(), .area = box});
        if (m_canvas.selection.contains(id)) {
            m_canvas.painter.setBrush(Qt::NoBrush);
            m_canvas.painter.setPen(QPen(ChartColours::readableOn(colour), m_canvas.dp(1.5)));
            m_canvas.painter.drawRect(box.adjusted(4 * gap, 4 * gap, -4 * gap, -4 * gap));
        }
        if (!labelled() || box.height() < m_canvas.lineHeight(Canvas::Type::Body))
            return;
        const QString text = m_scale.unit.number(value);
        if (m_canvas.widthOf(text, Canvas::Type::Body) + m_canvas.dp(4) <= box.width())
            m_canvas.drawText(box, Qt::AlignHCenter, text, Canvas::Type::Body, ChartColours::readableOn(colour));
    }

    void drawUpright(const QString& text, double centreX)
    {
        const double line = m_canvas.lineHeight(Canvas::Type::Body);
        m_canvas.painter.save();
        m_canvas.painter.translate(centreX, m_grid.center().y());
        m_canvas.painter.rotate(-90);
        m_canvas.drawText({-m_grid.height() / 2, -line / 2, m_grid.height(), line}, Qt::AlignHCenter, text,
                          Canvas::Type::Body, m_canvas.colours.text);
        m_canvas.painter.restore();
    }

    void drawLabels(const QRectF& area, double rowLabels)
    {
        const Canvas::Type type = Canvas::Type::Body;
        const double line = m_canvas.lineHeight(type);
        const QSizeF cell = cellBox(0, 0).size();
        const double wanted = std::min(widest(m_map.x.categories) + m_canvas.dp(6), m_canvas.dp(50));
        const int columnStride = std::max(1, static_cast<int>(std::ceil(wanted / cell.width())));
        for (int column = 0; column < m_map.columns; column += columnStride) {
            const double width = columnStride * cell.width() - m_canvas.dp(4);
            m_canvas.drawText(
                {cellBox(column, 0).center().x() - width / 2, m_grid.bottom() + m_canvas.dp(4), width, line},
                Qt::AlignHCenter, m_map.x.categories.value(column), type, m_canvas.colours.muted);
        }
        for (int row = 0; row < m_rows; row += std::max(1, static_cast<int>(std::ceil(line / cell.height()))))
            m_canvas.drawText(
                {m_grid.left() - m_canvas.dp(7) - rowLabels, cellBox(0, row).top(), rowLabels, cell.height()},
                Qt::AlignRight, m_map.y.categories.value(row), type, m_canvas.colours.muted);
        m_canvas.drawText({m_grid.left(), area.bottom() - line, m_grid.width(), line}, Qt::AlignHCenter, m_map.x.title,
                          type, m_canvas.colours.text);
        drawUpright(m_map.y.title, area.left() + line / 2);
    }

    void drawKey()
    {
        constexpr int steps = 96;
        const QRectF key(m_grid.right() + m_canvas.dp(12), m_grid.top(), m_canvas.dp(12), m_grid.height());
        for (int step = 0; step < steps; ++step) // The strips overlap, so that no seam shows.
            fillSharp(key.adjusted(0, 0, 0, -key.height() * step / steps), rampColour((step + 0.5) / steps));
        const double line = m_canvas.lineHeight(Canvas::Type::Body);
        const double width = widest(tickLabels());
        for (const AxisTick& tick : m_scale.ticks) {
            const double share = (tick.position - m_scale.window.low) / (m_scale.window.high - m_scale.window.low);
            m_canvas.drawText(
                {key.right() + m_canvas.dp(5), key.bottom() - share * key.height() - line / 2, width, line},
                Qt::AlignLeft, tick.label, Canvas::Type::Body, m_canvas.colours.muted);
        }
        drawUpright(m_scale.heading, key.right() + m_canvas.dp(10) + width + line / 2);
    }

    Canvas& m_canvas;
    const HeatMap& m_map;
    int m_rows;
    AxisScale m_scale;
    QRectF m_grid;
    Drawing m_drawing;
};

} // namespace

Drawing drawPlot(Canvas& canvas, QRectF area, const HeatMap& plot)
{
    return HeatMapPainter(canvas, plot).draw(area);
}

} // namespace fedprint
