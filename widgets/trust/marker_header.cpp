#include "widgets/trust/marker_header.h"

#include <QPainter>

namespace fedprint
{

MarkerHeader::MarkerHeader() : QHeaderView(Qt::Horizontal) {}

void MarkerHeader::initStyleOptionForIndex(QStyleOptionHeader* option, int section) const
{
    QHeaderView::initStyleOptionForIndex(option, section);
    if (!option->icon.isNull()) {
        option->icon = {};
        option->text.clear();
    }
}

void MarkerHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    painter->save();
    QHeaderView::paintSection(painter, rect, section);
    painter->restore();
    const auto marker = model()->headerData(section, Qt::Horizontal, Qt::DecorationRole).value<QIcon>();
    if (marker.isNull())
        return;
    const int side = fontMetrics().height();
    const QRect inside = rect.adjusted(4, 0, -4, 0);
    const Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    marker.paint(painter, QStyle::alignedRect(Qt::LeftToRight, right, {side, side}, inside));
    const QRect room = inside.adjusted(0, 0, -side - 2, 0);
    const QString name = model()->headerData(section, Qt::Horizontal).toString();
    if (room.width() >= std::min(4 * side, fontMetrics().horizontalAdvance(name))) {
        style()->drawItemText(painter, room, static_cast<int>(right), palette(), true,
                              fontMetrics().elidedText(name, Qt::ElideRight, room.width()), QPalette::ButtonText);
    }
}

} // namespace fedprint
