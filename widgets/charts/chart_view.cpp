#include "widgets/charts/chart_view.h"

#include "widgets/charts/chart_picture.h"
#include "widgets/charts/export_dialog.h"
#include "widgets/charts/hover_card.h"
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
    ChartPicture picture;
    QString exportName = QStringLiteral("chart");
    double textScale = 1;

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
        auto* dialog = new ExportDialog(m_state->picture.chart(), m_state->exportName, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    state.exportAction->setIconText(tr("Export…"));
    state.copyAction = addAction(tr("Copy Chart"), QKeySequence::Copy, this, [this] {
        QApplication::clipboard()->setImage(
            chartImage(m_state->picture.chart(), {ExportDialog::rememberedOptions().size}));
    });
    state.copyAction->setIconText(tr("Copy"));
    state.copyAction->setIcon(themedIcon("clipboard"));
    state.exportAction->setIcon(themedIcon("box-arrow-up"));
    state.copyAction->setShortcutContext(Qt::WidgetShortcut);
    state.resetZoomAction = addAction(tr("Reset Zoom"), this, &ChartView::resetZoom);

    state.emptyButton = new QPushButton(this);
    state.emptyButton->setObjectName(QStringLiteral("emptyAction"));
    setPrimary(state.emptyButton);
    connect(state.emptyButton, &QPushButton::clicked, this, &ChartView::emptyActionTriggered);
    state.resetButton = new QPushButton(state.resetZoomAction->text(), this);
    state.resetButton->setFocusPolicy(Qt::NoFocus);
    connect(state.resetButton, &QPushButton::clicked, this, &ChartView::resetZoom);
}

void ChartView::setChart(Chart chart)
{
    State& state = *m_state;
    if (!state.picture.setChart(std::move(chart)))
        state.cursor = -1;
    const auto* empty = std::get_if<EmptyState>(&state.picture.chart().plot);
    state.exportAction->setEnabled(!empty);
    state.copyAction->setEnabled(!empty);
    state.emptyButton->setText(empty ? QString(empty->action).replace(u'&', QStringLiteral("&&")) : QString());
    state.emptyButton->setVisible(empty && !empty->action.isEmpty());
    setAccessibleName(empty ? empty->reason : state.picture.chart().title);
    invalidate();
}

const Chart& ChartView::chart() const
{
    return m_state->picture.chart();
}

void ChartView::setSelection(const QSet<int>& ids)
{
    if (std::exchange(m_state->picture.selection, ids) != ids)
        invalidate();
}

void ChartView::setExportName(const QString& name)
{
    m_state->exportName = name;
}

void ChartView::setTitleVisible(bool visible)
{
    m_state->picture.parts.title = visible;
    invalidate();
}

void ChartView::setFooterVisible(bool visible)
{
    m_state->picture.parts.footer = visible;
    invalidate();
}

void ChartView::setNotesVisible(bool visible)
{
    m_state->picture.parts.notes = visible;
    invalidate();
}

void ChartView::setCaption(const QString& caption)
{
    m_state->picture.parts.caption = caption;
    invalidate();
}

void ChartView::setTextScale(double scale)
{
    m_state->textScale = scale;
    m_state->picture.parts.largeTitle = scale > 1;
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
    const auto item = std::ranges::find(m_state->picture.drawing().items, id, &ChartItem::id);
    return item == m_state->picture.drawing().items.end() ? std::nullopt : std::optional(item->anchor.toPoint());
}

std::optional<QPoint> ChartView::positionOfSpoke(int spoke)
{
    ensureDrawn();
    for (const ChartItem& item : m_state->picture.drawing().items)
        if (item.index < 0 && item.part == spoke)
            return item.anchor.toPoint();
    return std::nullopt;
}

std::optional<QPoint> ChartView::positionInLegend(const QString& name)
{
    ensureDrawn();
    for (const auto& [box, entry] : m_state->picture.legend())
        if (entry == name)
            return box.center().toPoint();
    return std::nullopt;
}

std::optional<QString> ChartView::legendEntryAt(const QPointF& point) const
{
    for (const auto& [box, entry] : m_state->picture.legend())
        if (box.contains(point))
            return entry;
    return std::nullopt;
}

void ChartView::toggleSeries(const QString& name)
{
    m_state->picture.toggleSeries(name);
    update();
}

std::vector<QRectF> ChartView::labelBoxes()
{
    ensureDrawn();
    return m_state->picture.drawing().labels;
}

QString ChartView::details() const
{
    const Drawing& drawing = m_state->picture.drawing();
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
    const bool zoomed = m_state->picture.isZoomed();
    m_state->resetZoomAction->setEnabled(zoomed);
    m_state->resetButton->setVisible(zoomed);
    m_state->picture.invalidate();
    update();
}

void ChartView::ensureDrawn()
{
    State& state = *m_state;
    if (!state.picture.draw(size(), devicePixelRatioF(), ChartColours::of(palette()), state.textHeight(*this)))
        return;
    if (state.pointer)
        state.cursor = itemAt(state.picture.drawing(), *state.pointer, state.reach(*this));
    else if (state.cursor >= std::ssize(state.picture.drawing().items))
        state.cursor = -1;
    placeButtons();
}

void ChartView::placeButtons()
{
    const QRect plot = m_state->picture.drawing().plotArea.toRect();
    const QSize empty = m_state->emptyButton->sizeHint();
    m_state->emptyButton->setGeometry(QRect(QPoint((width() - empty.width()) / 2, plot.bottom() + 14), empty));
    const QSize reset = m_state->resetButton->sizeHint();
    m_state->resetButton->setGeometry(QRect(plot.bottomRight() - QPoint(reset.width() + 6, reset.height() + 6), reset));
}

void ChartView::setCursorItem(int index)
{
    if (std::exchange(m_state->cursor, index) == index)
        return;
    const bool pickable = index >= 0 && (m_state->picture.drawing().items[index].id != noChartId ||
                                         m_state->picture.drawing().items[index].index < 0);
    setCursor(pickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(details());
    update();
}

void ChartView::stepCursor(int step)
{
    const std::vector<ChartItem>& items = m_state->picture.drawing().items;
    const int count = static_cast<int>(items.size());
    if (count == 0)
        return;
    std::vector<int> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::holds_alternative<ScatterPlot>(m_state->picture.chart().plot))
        std::ranges::stable_sort(order, {}, [&](int index) { return items[index].anchor.x(); });
    const int rank = static_cast<int>(std::ranges::find(order, m_state->cursor) - order.begin());
    m_state->pointer.reset();
    setCursorItem(order[rank == count ? (step > 0 ? 0 : count - 1) : (rank + step + count) % count]);
}

void ChartView::activate(int index)
{
    if (index < 0)
        return;
    const ChartItem item = m_state->picture.drawing().items[index]; // A copy: a receiver may set another chart.
    const bool radar = std::holds_alternative<RadarPlot>(m_state->picture.chart().plot);
    if (item.id != noChartId)
        Q_EMIT itemClicked(item.id, std::holds_alternative<BarPlot>(m_state->picture.chart().plot) ? item.part : -1);
    if (radar)
        Q_EMIT spokeClicked(item.part);
}

void ChartView::zoomBy(double factor, const QPointF& centre)
{
    const QRectF plot = m_state->picture.drawing().plotArea;
    zoomTo({centre + (plot.topLeft() - centre) / factor, plot.size() / factor});
}

void ChartView::zoomTo(const QRectF& area)
{
    m_state->picture.zoomTo(area);
    if (m_state->picture.isZoomed())
        m_state->cursor = -1;
    invalidate();
}

void ChartView::resetZoom()
{
    m_state->picture.resetZoom();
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
    menu->addSeparator();
    ensureDrawn();
    for (const auto& entry : m_state->picture.legend()) {
        const QString name = entry.second;
        QAction* shown = menu->addAction(QString(name).replace(u'&', QStringLiteral("&&")), this,
                                         [this, name] { toggleSeries(name); });
        shown->setCheckable(true);
        shown->setChecked(!m_state->picture.isHidden(name));
    }
    menu->popup(event->globalPos());
}

void ChartView::paintEvent(QPaintEvent*)
{
    ensureDrawn();
    State& state = *m_state;
    QPainter painter(this);
    painter.drawPixmap(0, 0, state.picture.pixmap());
    const QColor accent = palette().color(QPalette::Link);
    painter.setPen(accent);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (state.dragging) {
        painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), 30));
        if (state.dragBox.isValid())
            painter.drawRect(state.dragBox);
    } else if (state.cursor >= 0) {
        Canvas canvas(painter, state.picture.frame(), ChartColours::of(palette()), state.textHeight(*this));
        const ChartItem& item = state.picture.drawing().items[state.cursor];
        drawHoverCard(canvas, QRectF(rect()).adjusted(4, 4, -4, -4), item, state.picture.drawing().describe(item));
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
    if (!state.pressedAt || !state.picture.drawing().viewport)
        return setCursorItem(itemAt(state.picture.drawing(), event->position(), state.reach(*this)));
    const QPointF moved = event->position() - *state.pressedAt;
    state.dragging = state.dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!state.dragging)
        return;
    if (event->buttons().testFlag(Qt::MiddleButton) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        zoomTo(state.picture.drawing().plotArea.translated(-moved));
        state.pressedAt = event->position();
    } else {
        state.dragBox = QRectF(*state.pressedAt, event->position()).normalized() & state.picture.drawing().plotArea;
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
        activate(itemAt(state.picture.drawing(), event->position(), state.reach(*this)));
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
    if (!m_state->picture.drawing().viewport || !m_state->picture.drawing().plotArea.contains(event->position()))
        return event->ignore();
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    ensureDrawn();
    const State& state = *m_state;
    const QRectF plot = state.picture.drawing().plotArea;
    const QPointF centre = state.cursor >= 0 ? state.picture.drawing().items[state.cursor].anchor : plot.center();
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
        break;
    }
    const int entry = event->key() - Qt::Key_1;
    if (entry >= 0 && event->key() <= Qt::Key_9 && entry < std::ssize(state.picture.legend()))
        toggleSeries(state.picture.legend()[entry].second);
    else
        QWidget::keyPressEvent(event);
}

} // namespace fedprint
