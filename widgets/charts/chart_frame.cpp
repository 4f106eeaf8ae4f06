#include "widgets/charts/chart_frame.h"

#include "models/base/user_text.h"
#include "widgets/charts/canvas.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPolarChart>

namespace fedprint
{

struct ChartFrame::Scene {
    explicit Scene(bool polar);

    void addSeries(QAbstractSeries* series) const;
    QRectF draw(Canvas& canvas, const QRectF& area, const QMargins& margins);

    bool polar;
    QGraphicsScene graphics;
    QChart* chart;
    // Category axes let AxisScale choose the ticks, format them and take logarithms.
    QCategoryAxis* across = new QCategoryAxis;
    QCategoryAxis* up = new QCategoryAxis;
};

namespace
{

void showScale(QCategoryAxis* axis, const AxisScale& scale, const Canvas& canvas)
{
    axis->setLabelsFont(canvas.font(Canvas::Type::Body));
    axis->setTitleFont(canvas.font(Canvas::Type::Body));
    axis->setLabelsBrush(canvas.colours.muted);
    axis->setTitleBrush(canvas.colours.text);
    axis->setGridLinePen(QPen(canvas.colours.grid, canvas.dp(1)));
    axis->setTitleText(withoutControls(scale.heading).toHtmlEscaped());
    for (const QString& label : axis->categoriesLabels())
        axis->remove(label);
    axis->setRange(scale.window.low, scale.window.high);
    axis->setStartValue(2 * scale.window.low - scale.window.high);
    // Qt Charts drops a label that it already has; a numbered HTML comment makes each one unique.
    int number = 0;
    for (const AxisTick& tick : scale.ticks)
        axis->append(QStringLiteral("<!--%1-->").arg(number++) + withoutControls(tick.label).toHtmlEscaped(),
                     tick.position);
}

AxisScale evenDivisions(int divisions)
{
    AxisScale scale;
    for (int division = 1; division <= divisions; ++division)
        scale.ticks.push_back({static_cast<double>(division) / divisions, {}});
    return scale;
}

QLineSeries* lineThrough(const QPolygonF& points, QObject* parent = nullptr)
{
    auto* series = new QLineSeries(parent);
    series->replace(points);
    return series;
}

} // namespace

ChartFrame::Scene::Scene(bool polar) : polar(polar), chart(polar ? new QPolarChart : new QChart)
{
    graphics.setItemIndexMethod(QGraphicsScene::NoIndex);
    graphics.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMinimumSize(1, 1);
    chart->addAxis(across, Qt::AlignBottom); // The angular axis of a polar chart.
    chart->addAxis(up, Qt::AlignLeft);
    for (QCategoryAxis* axis : {across, up}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setLabelsVisible(!polar);
        axis->setLineVisible(false);
    }
}

void ChartFrame::Scene::addSeries(QAbstractSeries* series) const
{
    chart->addSeries(series);
    series->attachAxis(across);
    series->attachAxis(up);
}

QRectF ChartFrame::Scene::draw(Canvas& canvas, const QRectF& area, const QMargins& margins)
{
    chart->setMargins(margins);
    chart->setGeometry(area);
    chart->layout()->invalidate();
    chart->layout()->activate();
    // The rendered area is wider than the chart, since a label may overhang its end.
    const QRectF shown = area.adjusted(-canvas.dp(40), -canvas.dp(20), canvas.dp(40), canvas.dp(20));
    graphics.render(&canvas.painter, shown, shown);
    return chart->plotArea().translated(chart->pos());
}

ChartFrame::ChartFrame() = default;
ChartFrame::~ChartFrame() = default;

ChartFrame::Scene& ChartFrame::scene(bool polar)
{
    if (!m_scene || m_scene->polar != polar)
        m_scene = std::make_unique<Scene>(polar);
    return *m_scene;
}

QRectF ChartFrame::drawAxes(Canvas& canvas, const QRectF& area, const AxisScale& x, const AxisScale* y,
                            const std::vector<FrameSeries>& series)
{
    Scene& axes = scene(false);
    axes.chart->removeAllSeries();
    showScale(axes.across, x, canvas);
    // A leading space keeps the labels off the axis title. Without a vertical axis one blank label is still needed,
    // or Qt Charts would drop the first label of the horizontal axis.
    AxisScale up = y ? *y : AxisScale{.ticks = {{}}};
    for (AxisTick& tick : up.ticks)
        tick.label.prepend(QChar::Nbsp);
    showScale(axes.up, up, canvas);
    axes.up->setGridLineVisible(y != nullptr);
    for (const FrameSeries& one : series) {
        if (one.bandLow.size() < 2)
            continue;
        auto* band = new QAreaSeries;
        band->setUpperSeries(lineThrough(one.bandHigh, band));
        band->setLowerSeries(lineThrough(one.bandLow, band));
        QColor tint = one.pen.color();
        tint.setAlphaF(0.16F);
        band->setBrush(tint);
        band->setPen(QPen(Qt::transparent));
        axes.addSeries(band);
    }
    for (const FrameSeries& one : series) {
        QLineSeries* line = lineThrough(one.line);
        line->setPen(one.pen);
        axes.addSeries(line);
    }
    const QRectF plot = axes.draw(canvas, area, QMargins(0, y ? qRound(canvas.dp(6)) : 0, qRound(canvas.dp(8)), 0));
    canvas.painter.setPen(QPen(canvas.colours.axis, canvas.dp(1)));
    canvas.painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    return plot;
}

QRectF ChartFrame::drawPolarGrid(Canvas& canvas, const QRectF& area, int spokes, int rings)
{
    Scene& grid = scene(true);
    showScale(grid.across, evenDivisions(spokes), canvas);
    showScale(grid.up, evenDivisions(rings), canvas);
    for (QCategoryAxis* axis : {grid.across, grid.up}) {
        axis->setStartValue(0);
        axis->setGridLineColor(canvas.colours.faded(canvas.colours.text, 0.16));
    }
    return grid.draw(canvas, area, {});
}

} // namespace fedprint
