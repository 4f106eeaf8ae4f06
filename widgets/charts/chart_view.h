#pragma once

#include "models/charts/chart_data.h"

#include <QSet>
#include <QWidget>

#include <memory>

namespace fedprint
{

/// Shows a chart. Hovering gives details and a click picks an item; the wheel or a dragged box zooms. The arrow keys
/// step through the items, Enter picks one, + and - zoom, 0 resets, and 1 to 9 hide or show the legend's series. The
/// context menu does that too, and exports and copies.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    /// Cheap enough to call on every move of a slider. The zoom is kept if the axes are the same.
    void setChart(Chart chart);
    const Chart& chart() const;

    /// Highlights the items with these ids.
    void setSelection(const QSet<int>& ids);
    /// The file name that an export suggests, without a suffix.
    void setExportName(const QString& name);
    /// Hides the title or the footer where the window already shows that text. Exports always have both.
    void setTitleVisible(bool visible);
    void setFooterVisible(bool visible);
    /// Hides the notes, and the table of values beside a wide radar, in the same way.
    void setNotesVisible(bool visible);
    /// A few words to show in place of the title. Exports keep the title.
    void setCaption(const QString& caption);
    /// The scale is 1 by default, and larger in a presentation.
    void setTextScale(double scale);

    QAction* exportAction() const;
    QAction* copyAction() const;

    /// Where an item is drawn, if it is in view.
    std::optional<QPoint> positionOf(int id);
    /// Where a radar's spoke is labelled.
    std::optional<QPoint> positionOfSpoke(int spoke);
    /// Where the legend has that name. A click there hides or shows the series.
    std::optional<QPoint> positionInLegend(const QString& name);
    /// The boxes of the direct labels.
    std::vector<QRectF> labelBoxes();
    /// The details of the item under the pointer or the keyboard's cursor.
    QString details() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// A point, line, bar, outline or cell with an id. `series` is the part of a bar, and otherwise -1.
    void itemClicked(int id, int series);
    void spokeClicked(int spoke);
    void emptyActionTriggered();

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct State;

    void invalidate();
    void ensureDrawn();
    void placeButtons();
    void setCursorItem(int index);
    void stepCursor(int step);
    void activate(int index);
    std::optional<QString> legendEntryAt(const QPointF& point) const;
    void toggleSeries(const QString& name);
    void zoomBy(double factor, const QPointF& centre);
    void zoomTo(const QRectF& area);
    void resetZoom();
    void createActions();

    std::unique_ptr<State> m_state;
};

} // namespace fedprint
