#pragma once

#include <QPen>
#include <QPolygonF>

#include <memory>
#include <vector>

namespace fedprint
{

class Canvas;
struct AxisScale;

/// A line and the band around it, in the scales' positions.
struct FrameSeries {
    QPolygonF line;
    QPen pen;
    QPolygonF bandLow;
    QPolygonF bandHigh;
};

/// Draws axes, grids, lines and bands with Qt Charts; no other class names its types. It is kept between frames,
/// because making a chart costs more than redrawing one.
class ChartFrame
{
public:
    ChartFrame();
    ~ChartFrame();
    Q_DISABLE_COPY_MOVE(ChartFrame)

    /// Returns the plot's area inside the axes. Without `y` there is only a horizontal axis.
    QRectF drawAxes(Canvas& canvas, const QRectF& area, const AxisScale& x, const AxisScale* y,
                    const std::vector<FrameSeries>& series = {});

    /// Returns the square around the outer ring.
    QRectF drawPolarGrid(Canvas& canvas, const QRectF& area, int spokes, int rings);

private:
    struct Scene;

    Scene& scene(bool polar);

    std::unique_ptr<Scene> m_scene;
};

} // namespace fedprint
