#include "widgets/charts/chart_picture.h"

#include "models/charts/hidden_series.h"

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

/// Identifies a chart's axes. A zoom is kept only between charts with the same axes.
QString axesKeyOf(const Chart& chart)
{
    const auto keyOf = [](const auto& plot) {
        if constexpr (requires { plot.x.logarithmic; })
            return QStringLiteral("%1|%2|%3")
                .arg(plot.x.title, plot.y.title)
                .arg(2 * plot.x.logarithmic + plot.y.logarithmic);
        else
            return QString();
    };
    return std::visit(keyOf, chart.plot);
}

} // namespace

bool ChartPicture::setChart(Chart chart)
{
    const bool sameAxes = axesKeyOf(chart) == axesKeyOf(m_chart);
    m_drawing = {};
    if (!sameAxes || chart.plot.index() != m_chart.plot.index())
        m_hidden.clear();
    m_chart = std::move(chart);
    if (!sameAxes)
        resetZoom();
    invalidate();
    return sameAxes;
}

bool ChartPicture::draw(const QSize& size, double pixelRatio, const ChartColours& colours, double textHeight)
{
    const QSize pixels = (QSizeF(size) * pixelRatio).toSize().expandedTo({1, 1});
    if (!std::exchange(m_stale, false) && m_pixmap.size() == pixels)
        return false;
    if (m_pixmap.size() != pixels)
        m_pixmap = QPixmap(pixels);
    m_pixmap.setDevicePixelRatio(pixelRatio);
    m_pixmap.fill(colours.paper);
    QPainter painter(&m_pixmap);
    Canvas canvas(painter, m_frame, colours, textHeight);
    canvas.onScreen = true;
    canvas.selection = selection;
    canvas.zoom = m_zoom;
    canvas.previous = m_unzoomed;
    canvas.hidden = m_hidden;
    if (!m_hidden.isEmpty())
        m_visiblePart = withoutSeries(m_chart, m_hidden);
    const QRectF area = QRectF({}, size).adjusted(canvas.dp(14), canvas.dp(10), -canvas.dp(12), -canvas.dp(6));
    m_drawing = drawChart(canvas, area, m_hidden.isEmpty() ? m_chart : m_visiblePart, parts);
    m_legend = std::move(canvas.legendBoxes);
    if (!m_zoom)
        m_unzoomed = m_drawing.viewport;
    return true;
}

void ChartPicture::toggleSeries(const QString& series)
{
    const auto anotherInView = [&](const auto& entry) { return entry.second != series && !isHidden(entry.second); };
    if (!m_hidden.remove(series) && std::ranges::any_of(m_legend, anotherInView))
        m_hidden.insert(series);
    invalidate();
}

void ChartPicture::zoomTo(const QRectF& area)
{
    if (!m_drawing.viewport || !m_unzoomed)
        return;
    const QRectF plot = m_drawing.plotArea;
    const auto part = [](const Extent& window, double from, double to) {
        return Extent{std::lerp(window.low, window.high, from), std::lerp(window.low, window.high, to)};
    };
    const Viewport zoom{part(m_drawing.viewport->x, (area.left() - plot.left()) / plot.width(),
                             (area.right() - plot.left()) / plot.width()),
                        part(m_drawing.viewport->y, (plot.bottom() - area.bottom()) / plot.height(),
                             (plot.bottom() - area.top()) / plot.height())};
    const auto shareOf = [](const Extent& window, const Extent& whole) {
        return (window.high - window.low) / (whole.high - whole.low);
    };
    const double xShare = shareOf(zoom.x, m_unzoomed->x);
    const double yShare = shareOf(zoom.y, m_unzoomed->y);
    if (std::max(xShare, yShare) > 0.999)
        return resetZoom();
    if (std::min(xShare, yShare) < 1e-6)
        return;
    m_zoom = zoom;
    invalidate();
}

void ChartPicture::resetZoom()
{
    m_zoom.reset();
    m_unzoomed.reset();
    invalidate();
}

} // namespace fedprint
