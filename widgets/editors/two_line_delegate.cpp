#include "widgets/editors/two_line_delegate.h"

#include <QAbstractScrollArea>
#include <QPainter>
#include <QTextLayout>

namespace fedprint
{
namespace
{

constexpr int itemPadding = 6;
constexpr int markerSide = 16;

int textIndent(const QModelIndex& index)
{
    return itemPadding + (index.data(Qt::DecorationRole).isValid() ? markerSide + itemPadding : 2);
}

} // namespace

QFont smallerFont(QFont font)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * 0.9));
    else
        font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

QStringList TwoLineDelegate::nameLines(const QStyleOptionViewItem& option, const QModelIndex& index, int width) const
{
    QString rest = name(index).simplified();
    QStringList lines;
    while (lines.size() + 1 < mostNameLines() && option.fontMetrics.horizontalAdvance(rest) > width) {
        QTextLayout layout(rest, option.font);
        layout.beginLayout();
        QTextLine line = layout.createLine();
        line.setLineWidth(width);
        layout.endLayout();
        lines << option.fontMetrics.elidedText(rest.left(line.textLength()).trimmed(), Qt::ElideRight, width);
        rest = rest.mid(line.textLength());
    }
    return lines << option.fontMetrics.elidedText(rest, Qt::ElideRight, width);
}

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
        QColor tint = option.palette.color(QPalette::Active, QPalette::Link);
        tint.setAlphaF(option.state & QStyle::State_Selected ? 0.18F : 0.07F);
        painter->setRenderHint(QPainter::Antialiasing);
        const bool keyboard = option.state & QStyle::State_HasFocus && option.state & QStyle::State_KeyboardFocusChange;
        painter->setPen(keyboard ? QPen(option.palette.color(QPalette::Link)) : QPen(Qt::NoPen));
        painter->setBrush(tint);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    }
    QRect line = option.rect.adjusted(textIndent(index), itemPadding, -itemPadding, 0);
    line.setHeight(option.fontMetrics.height());
    const QRect marker(option.rect.left() + itemPadding, line.center().y() - markerSide / 2 + 1, markerSide,
                       markerSide);
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, marker);
    painter->setFont(option.font);
    painter->setPen(option.palette.color(QPalette::Text));
    for (const QString& text : nameLines(option, index, line.width())) {
        painter->drawText(line, Qt::AlignVCenter, text);
        line.translate(0, line.height());
    }
    painter->setFont(smallerFont(option.font));
    painter->setPen(toneColour(detailTone(index), option.palette));
    painter->drawText(
        line, Qt::AlignVCenter,
        painter->fontMetrics().elidedText(index.data(DetailRole).toString(), Qt::ElideRight, line.width()));
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto* area = qobject_cast<const QAbstractScrollArea*>(option.widget);
    qsizetype lines = 1;
    if (area && mostNameLines() > 1)
        lines = nameLines(option, index, area->viewport()->width() - textIndent(index) - itemPadding).size();
    if (!index.data(DetailRole).toString().isEmpty())
        ++lines;
    return {0, static_cast<int>(lines) * option.fontMetrics.height() + 2 * itemPadding};
}

} // namespace fedprint
