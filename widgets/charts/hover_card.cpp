#include "widgets/charts/hover_card.h"

namespace fedprint
{

int itemAt(const Drawing& drawing, const QPointF& point, double reach)
{
    int nearest = -1;
    double least = reach;
    for (int index = 0; index < std::ssize(drawing.items); ++index) {
        const ChartItem& item = drawing.items[index];
        if (!item.area.isNull() && !item.area.contains(point))
            continue;
        const double distance = item.area.isNull() ? QLineF(item.anchor, point).length() : 0;
        if (distance <= least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

void drawHoverCard(Canvas& canvas, const QRectF& bounds, const ChartItem& item, const QStringList& lines)
{
    using Type = Canvas::Type;
    QPainter& painter = canvas.painter;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(canvas.colours.muted, canvas.dp(1.5)));
    if (item.area.isNull())
        painter.drawEllipse(item.anchor, canvas.dp(10), canvas.dp(10));
    else
        painter.drawRoundedRect(item.area.adjusted(-1, -1, 1, 1), 2, 2);

    const double padding = canvas.dp(9);
    const double lineHeight = canvas.lineHeight(Type::Body);
    QStringList shown = lines;
    shown.removeAll(QString());
    double width = 0;
    for (qsizetype line = 0; line < shown.size(); ++line)
        width = std::max(width, canvas.widthOf(shown[line], line == 0 ? Type::Strong : Type::Body));
    QRectF card(0, 0, std::min(width + 2 * padding, bounds.width()),
                static_cast<double>(shown.size()) * lineHeight + 2 * padding);
    const double offset = canvas.dp(16);
    const bool below = item.anchor.y() + offset + card.height() <= bounds.bottom();
    card.moveLeft(std::max(bounds.left(), std::min(item.anchor.x() + offset, bounds.right() - card.width())));
    card.moveTop(below ? item.anchor.y() + offset : std::max(bounds.top(), item.anchor.y() - offset - card.height()));

    const double corner = canvas.dp(6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 22));
    painter.drawRoundedRect(card.adjusted(-1, 0, 1, canvas.dp(3)), corner, corner);
    painter.setPen(QPen(canvas.colours.faded(canvas.colours.text, 0.25), 1));
    painter.setBrush(canvas.colours.faded(canvas.colours.text, canvas.colours.dark() ? 0.08 : 0));
    painter.drawRoundedRect(card, corner, corner);
    QRectF box(card.left() + padding, card.top() + padding, card.width() - 2 * padding, lineHeight);
    for (qsizetype line = 0; line < shown.size(); ++line, box.translate(0, lineHeight))
        canvas.drawText(box, Qt::AlignLeft, shown[line], line == 0 ? Type::Strong : Type::Body, canvas.colours.text);
}

} // namespace fedprint
