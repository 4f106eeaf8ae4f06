#include "widgets/charts/chart_view.h"

#include "models/charts/hidden_series.h"
#include "widgets/charts/chart_frame.h"
#include "widgets/charts/export_dialog.h"
#include "widgets/charts/hover_card.h"
#include "widgets/charts/plot_painters.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fedprint
{

struct ChartView::State {
    Chart chart;
    ChartParts parts{.largeTitle = false};
    QSet<int> selection;
    QString exportName = QStringLiteral("chart");
    double textScale = 1;

    QSet<QString> hidden; ///< Names in the legend.
    Chart visiblePart;    ///< What is drawn while any are hidden.
    std::vector<std::pair<QRectF, QString>> legendBoxes;

    ChartFrame frame;
    QPixmap picture;
    Drawing drawing;
    bool stale = true;
    std::optional<Viewport> zoom;
    std::optional<Viewport> unzoomed; ///< The viewport when the chart was last drawn without a zoom.

    int cursor = -1; ///< An index into the drawing's items.
    std::optional<QPointF> pointer;
    std::optional<QPointF> pressedAt;
    QRectF dragBox;
    bool dragging = false;

    QAction* exportAction = nullptr;
    QAction* copyAction = nullptr;
    QAction* resetZoomAction = nullptr;
    QPushButton* emptyButton = nullptr;
    QPushButton* resetButton = nullptr;

    double textHeight(const QWidget& view) const { return QFontInfo(view.font()).pixelSize() * textScale; }
    double reach(const QWidget& view) const { return 2 * textHeight(view); }
};

namespace
{

constexpr double zoomStep = 1.4;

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

ChartView::ChartView(QWidget* parent) : QWidget(parent), m_state(std::make_unique<State>())
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    createActions();
    setChart({});
}

ChartView::~ChartView() = default;

void ChartView::createActions()
{
    State& state = *m_state;
    state.exportAction = addAction(tr("Export Chart…"), this, [this] {
        auto* dialog = new ExportDialog(m_state->chart, m_state->exportName, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    state.exportAction->setIconText(tr("Export…"));
    state.copyAction = addAction(tr("Copy Chart"), QKeySequence::Copy, this, [this] {
        QApplication::clipboard()->setImage(chartImage(m_state->chart, {ExportDialog::rememberedOptions().size}));
    });
    state.copyAction->setIconText(tr("Copy"));
    state.copyAction->setIcon(themedIcon("clipboard"));
    state.exportAction->setIcon(themedIcon("box-arrow-up"));
    state.copyAction->setShortcutContext(Qt::WidgetShortcut);
    state.resetZoomAction = addAction(tr("Reset Zoom"), this, &ChartView::resetZoom);
    state.resetZoomAction->setEnabled(false);

    state.emptyButton = new QPushButton(this);
    state.emptyButton->setObjectName(QStringLiteral("emptyAction"));
    setPrimary(state.emptyButton);
    connect(state.emptyButton, &QPushButton::clicked, this, &ChartView::emptyActionTriggered);
    state.resetButton = new QPushButton(state.resetZoomAction->text(), this);
    state.resetButton->setFocusPolicy(Qt::NoFocus);
    state.resetButton->hide();
    connect(state.resetButton, &QPushButton::clicked, this, &ChartView::resetZoom);
}

void ChartView::setChart(Chart chart)
{
    State& state = *m_state;
    const bool sameAxes = axesKeyOf(chart) == axesKeyOf(state.chart);
    state.drawing = {};
    if (!sameAxes || chart.plot.index() != state.chart.plot.index())
        state.hidden.clear();
    state.chart = std::move(chart);
    if (!sameAxes) {
        state.cursor = -1;
        resetZoom();
    }
    const auto* empty = std::get_if<EmptyState>(&state.chart.plot);
    state.exportAction->setEnabled(!empty);
    state.copyAction->setEnabled(!empty);
    state.emptyButton->setText(empty ? QString(empty->action).replace(u'&', QStringLiteral("&&")) : QString());
    state.emptyButton->setVisible(empty && !empty->action.isEmpty());
    setAccessibleName(empty ? empty->reason : state.chart.title);
    invalidate();
}

const Chart& ChartView::chart() const
{
    return m_state->chart;
}

void ChartView::setSelection(const QSet<int>& ids)
{
    if (std::exchange(m_state->selection, ids) != ids)
        invalidate();
}

void ChartView::setExportName(const QString& name)
{
    m_state->exportName = name;
}

void ChartView::setTitleVisible(bool visible)
{
    m_state->parts.title = visible;
    invalidate();
}

void ChartView::setFooterVisible(bool visible)
{
    m_state->parts.footer = visible;
    invalidate();
}

void ChartView::setNotesVisible(bool visible)
{
    m_state->parts.notes = visible;
    invalidate();
}

void ChartView::setCaption(const QString& caption)
{
    m_state->parts.caption = caption;
    invalidate();
}

void ChartView::setTextScale(double scale)
{
    m_state->textScale = scale;
    m_state->parts.largeTitle = scale > 1;
    invalidate();
}

QAction* ChartView::exportAction() const
{
    return m_state->exportAction;
}

QAction* ChartView::copyAction() const
{
    return m_state->copyAction;
}

std::optional<QPoint> ChartView::positionOf(int id)
{
    ensureDrawn();
    const auto item = std::ranges::find(m_state->drawing.items, id, &ChartItem::id);
    return item == m_state->drawing.items.end() ? std::nullopt : std::optional(item->anchor.toPoint());
}

std::optional<QPoint> ChartView::positionOfSpoke(int spoke)
{
    ensureDrawn();
    for (const ChartItem& item : m_state->drawing.items)
        if (item.index < 0 && item.part == spoke)
            return item.anchor.toPoint();
    return std::nullopt;
}

std::optional<QPoint> ChartView::positionInLegend(const QString& name)
{
    ensureDrawn();
    for (const auto& [box, entry] : m_state->legendBoxes)
        if (entry == name)
            return box.center().toPoint();
    return std::nullopt;
}

std::optional<QString> ChartView::legendEntryAt(const QPointF& point) const
{
    for (const auto& [box, entry] : m_state->legendBoxes)
        if (box.contains(point))
            return entry;
    return std::nullopt;
}

/// The last series in view stays.
void ChartView::toggleSeries(const QString& name)
{
    State& state = *m_state;
    const auto anotherInView = [&](const auto& entry) {
        return entry.second != name && !state.hidden.contains(entry.second);
    };
    if (!state.hidden.remove(name) && std::ranges::any_of(state.legendBoxes, anotherInView))
        state.hidden.insert(name);
    invalidate();
}

std::vector<QRectF> ChartView::labelBoxes()
{
    ensureDrawn();
    return m_state->drawing.labels;
}

QString ChartView::details() const
{
    const Drawing& drawing = m_state->drawing;
    if (m_state->cursor < 0 || m_state->cursor >= std::ssize(drawing.items))
        return {};
    return drawing.describe(drawing.items[m_state->cursor]).join(u'\n');
}

QSize ChartView::sizeHint() const
{
    return {560, 380};
}

QSize ChartView::minimumSizeHint() const
{
    return {220, 160};
}

void ChartView::invalidate()
{
    m_state->stale = true;
    update();
}

void ChartView::ensureDrawn()
{
    State& state = *m_state;
    const QSize pixels = (QSizeF(size()) * devicePixelRatioF()).toSize().expandedTo({1, 1});
    if (!state.stale && state.picture.size() == pixels)
        return;
    state.stale = false;
    if (state.picture.size() != pixels)
        state.picture = QPixmap(pixels);
    state.picture.setDevicePixelRatio(devicePixelRatioF());
    const ChartColours colours = ChartColours::of(palette());
    state.picture.fill(colours.paper);
    QPainter painter(&state.picture);
    Canvas canvas(painter, state.frame, colours, state.textHeight(*this));
    canvas.onScreen = true;
    canvas.selection = state.selection;
    canvas.zoom = state.zoom;
    canvas.previous = state.unzoomed;
    const QRectF area = QRectF(rect()).adjusted(canvas.dp(14), canvas.dp(10), -canvas.dp(12), -canvas.dp(6));
    canvas.hidden = state.hidden;
    if (!state.hidden.isEmpty())
        state.visiblePart = withoutSeries(state.chart, state.hidden);
    state.drawing = drawChart(canvas, area, state.hidden.isEmpty() ? state.chart : state.visiblePart, state.parts);
    state.legendBoxes = std::move(canvas.legendBoxes);
    if (!state.zoom)
        state.unzoomed = state.drawing.viewport;
    if (state.pointer)
        state.cursor = itemAt(state.drawing, *state.pointer, state.reach(*this));
    else if (state.cursor >= std::ssize(state.drawing.items))
        state.cursor = -1;
    placeButtons();
}

void ChartView::placeButtons()
{
    const QRect plot = m_state->drawing.plotArea.toRect();
    const QSize empty = m_state->emptyButton->sizeHint();
    m_state->emptyButton->setGeometry(QRect(QPoint((width() - empty.width()) / 2, plot.bottom() + 14), empty));
    const QSize reset = m_state->resetButton->sizeHint();
    m_state->resetButton->setGeometry(QRect(plot.bottomRight() - QPoint(reset.width() + 6, reset.height() + 6), reset));
}

void ChartView::setCursorItem(int index)
{
    if (std::exchange(m_state->cursor, index) == index)
        return;
    const bool pickable =
        index >= 0 && (m_state->drawing.items[index].id != noChartId || m_state->drawing.items[index].index < 0);
    setCursor(pickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(details());
    update();
}

void ChartView::stepCursor(int step)
{
    const std::vector<ChartItem>& items = m_state->drawing.items;
    const int count = static_cast<int>(items.size());
    if (count == 0)
        return;
    std::vector<int> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::holds_alternative<ScatterPlot>(m_state->chart.plot))
        std::ranges::stable_sort(order, {}, [&](int index) { return items[index].anchor.x(); });
    const int rank = static_cast<int>(std::ranges::find(order, m_state->cursor) - order.begin());
    m_state->pointer.reset();
    setCursorItem(order[rank == count ? (step > 0 ? 0 : count - 1) : (rank + step + count) % count]);
}

void ChartView::activate(int index)
{
    if (index < 0)
        return;
    const ChartItem item = m_state->drawing.items[index]; // A copy: a receiver may set another chart.
    const bool radar = std::holds_alternative<RadarPlot>(m_state->chart.plot);
    if (item.id != noChartId)
        Q_EMIT itemClicked(item.id, std::holds_alternative<BarPlot>(m_state->chart.plot) ? item.part : -1);
    if (radar)
        Q_EMIT spokeClicked(item.part);
}

void ChartView::zoomBy(double factor, const QPointF& centre)
{
    const QRectF plot = m_state->drawing.plotArea;
    zoomTo({centre + (plot.topLeft() - centre) / factor, plot.size() / factor});
}

void ChartView::zoomTo(const QRectF& area)
{
    State& state = *m_state;
    if (!state.drawing.viewport || !state.unzoomed)
        return;
    const QRectF plot = state.drawing.plotArea;
    const auto part = [](const Extent& window, double from, double to) {
        return Extent{std::lerp(window.low, window.high, from), std::lerp(window.low, window.high, to)};
    };
    const Viewport zoom{part(state.drawing.viewport->x, (area.left() - plot.left()) / plot.width(),
                             (area.right() - plot.left()) / plot.width()),
                        part(state.drawing.viewport->y, (plot.bottom() - area.bottom()) / plot.height(),
                             (plot.bottom() - area.top()) / plot.height())};
    const auto shareOf = [](const Extent& window, const Extent& whole) {
        return (window.high - window.low) / (whole.high - whole.low);
    };
    const double xShare = shareOf(zoom.x, state.unzoomed->x);
    const double yShare = shareOf(zoom.y, state.unzoomed->y);
    if (std::max(xShare, yShare) > 0.999)
        return resetZoom();
    if (std::min(xShare, yShare) < 1e-6)
        return;
    state.zoom = zoom;
    state.cursor = -1;
    state.resetZoomAction->setEnabled(true);
    state.resetButton->show();
    invalidate();
}

void ChartView::resetZoom()
{
    m_state->zoom.reset();
    m_state->unzoomed.reset();
    m_state->resetZoomAction->setEnabled(false);
    m_state->resetButton->hide();
    invalidate();
}

bool ChartView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::PaletteChange:
    case QEvent::FontChange:
    case QEvent::LocaleChange:
        invalidate();
        break;
    case QEvent::Leave:
    case QEvent::FocusOut:
        m_state->pointer.reset();
        setCursorItem(-1);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void ChartView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void ChartView::paintEvent(QPaintEvent*)
{
    ensureDrawn();
    State& state = *m_state;
    QPainter painter(this);
    painter.drawPixmap(0, 0, state.picture);
    const QColor accent = palette().color(QPalette::Link);
    painter.setPen(accent);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (state.dragging) {
        painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), 30));
        if (state.dragBox.isValid())
            painter.drawRect(state.dragBox);
    } else if (state.cursor >= 0) {
        Canvas canvas(painter, state.frame, ChartColours::of(palette()), state.textHeight(*this));
        const ChartItem& item = state.drawing.items[state.cursor];
        drawHoverCard(canvas, QRectF(rect()).adjusted(4, 4, -4, -4), item, state.drawing.describe(item));
    }
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_state->pressedAt = event->position();
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    ensureDrawn();
    State& state = *m_state;
    state.pointer = event->position();
    if (!state.pressedAt && legendEntryAt(event->position())) {
        state.pointer.reset();
        setCursorItem(-1);
        return setCursor(Qt::PointingHandCursor);
    }
    if (state.cursor < 0)
        unsetCursor();
    if (!state.pressedAt || !state.drawing.viewport)
        return setCursorItem(itemAt(state.drawing, event->position(), state.reach(*this)));
    const QPointF moved = event->position() - *state.pressedAt;
    state.dragging = state.dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!state.dragging)
        return;
    if (event->buttons().testFlag(Qt::MiddleButton) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        zoomTo(state.drawing.plotArea.translated(-moved));
        state.pressedAt = event->position();
    } else {
        state.dragBox = QRectF(*state.pressedAt, event->position()).normalized() & state.drawing.plotArea;
    }
    update();
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    State& state = *m_state;
    if (!std::exchange(state.pressedAt, std::nullopt))
        return;
    ensureDrawn();
    const QRectF box = std::exchange(state.dragBox, {});
    const bool clicked = !std::exchange(state.dragging, false) && event->button() == Qt::LeftButton;
    if (const std::optional<QString> entry = legendEntryAt(event->position()); clicked && entry)
        toggleSeries(*entry);
    else if (clicked)
        activate(itemAt(state.drawing, event->position(), state.reach(*this)));
    else if (std::min(box.width(), box.height()) >= QApplication::startDragDistance())
        zoomTo(box);
    update();
}

void ChartView::mouseDoubleClickEvent(QMouseEvent*)
{
    resetZoom();
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    ensureDrawn();
    if (!m_state->drawing.viewport || !m_state->drawing.plotArea.contains(event->position()))
        return event->ignore();
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    ensureDrawn();
    const State& state = *m_state;
    const QRectF plot = state.drawing.plotArea;
    const QPointF centre = state.cursor >= 0 ? state.drawing.items[state.cursor].anchor : plot.center();
    const auto arrow = [&](int right, int down) {
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            zoomTo(plot.translated(right * plot.width() / 5, down * plot.height() / 5));
        else
            stepCursor(right + down);
    };
    switch (event->key()) {
    case Qt::Key_Right:
        return arrow(1, 0);
    case Qt::Key_Left:
        return arrow(-1, 0);
    case Qt::Key_Down:
        return arrow(0, 1);
    case Qt::Key_Up:
        return arrow(0, -1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        return activate(state.cursor);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(zoomStep, centre);
    case Qt::Key_Minus:
        return zoomBy(1 / zoomStep, centre);
    case Qt::Key_0:
        return resetZoom();
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace fedprint
