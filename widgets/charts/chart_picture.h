#pragma once

#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot_painters.h"

#include <QPixmap>

namespace fedprint
{

/// A chart as it stands on screen: zoomed, with some of its series hidden, and drawn again only after a change.
class ChartPicture
{
public:
    ChartParts parts{.largeTitle = false};
    QSet<int> selection;

    /// Returns whether the axes are the same, in which case the zoom is kept.
    bool setChart(Chart chart);
    const Chart& chart() const { return m_chart; }

    /// Call after changing `parts`, `selection` or the colours.
    void invalidate() { m_stale = true; }
    /// Returns whether it had to be drawn again. What follows describes the last drawing.
    bool draw(const QSize& size, double pixelRatio, const ChartColours& colours, double textHeight);
    const QPixmap& pixmap() const { return m_pixmap; }
    const Drawing& drawing() const { return m_drawing; }
    ChartFrame& frame() { return m_frame; }
    /// Where each entry of the legend is, and its name.
    const std::vector<std::pair<QRectF, QString>>& legend() const { return m_legend; }

    bool isHidden(const QString& series) const { return m_hidden.contains(series); }
    /// The last series in view stays.
    void toggleSeries(const QString& series);

    bool isZoomed() const { return m_zoom.has_value(); }
    /// Fills the plot with that area of the drawing.
    void zoomTo(const QRectF& area);
    void resetZoom();

private:
    Chart m_chart;
    QSet<QString> m_hidden;
    Chart m_visiblePart; ///< What is drawn while any series is hidden.
    ChartFrame m_frame;
    QPixmap m_pixmap;
    Drawing m_drawing;
    std::vector<std::pair<QRectF, QString>> m_legend;
    bool m_stale = true;
    std::optional<Viewport> m_zoom;
    std::optional<Viewport> m_unzoomed; ///< The viewport when the chart was last drawn without a zoom.
};

} // namespace fedprint
