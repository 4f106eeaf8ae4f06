#include "widgets/editors/two_line_delegate.h"

#include <QListView>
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

QStringList wrappedLines(const QString& text, const QFont& font, int width, int most)
{
    const QFontMetrics metrics(font);
    QString rest = text.simplified();
    QStringList lines;
    while (lines.size() + 1 < most && metrics.horizontalAdvance(rest) > width) {
        QTextLayout layout(rest, font);
        layout.beginLayout();
        QTextLine line = layout.createLine();
        line.setLineWidth(width);
        layout.endLayout();
        lines << metrics.elidedText(rest.left(line.textLength()).trimmed(), Qt::ElideRight, width);
        rest = rest.mid(line.textLength());
    }
    if (!rest.isEmpty())
        lines << metrics.elidedText(rest, Qt::ElideRight, width);
    return lines;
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
    const auto drawLines = [&](const QString& text, const QFont& font, const QColor& colour) {
        painter->setFont(font);
        painter->setPen(colour);
        for (const QString& part : wrappedLines(text, font, line.width(), m_mostLines)) {
            painter->drawText(line, Qt::AlignVCenter, part);
            line.translate(0, line.height());
        }
    };
    drawLines(name(index), option.font, option.palette.color(QPalette::Text));
    drawLines(index.data(DetailRole).toString(), smallerFont(option.font),
              toneColour(detailTone(index), option.palette));
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto* list = qobject_cast<const QListView*>(option.widget);
    const int room = list ? list->viewport()->width() - 2 * list->spacing() : option.rect.width();
    const int width = std::max(room - textIndent(index) - itemPadding, markerSide * 4);
    const qsizetype lines =
        wrappedLines(name(index), option.font, width, m_mostLines).size() +
        wrappedLines(index.data(DetailRole).toString(), smallerFont(option.font), width, m_mostLines).size();
    return {0, static_cast<int>(lines) * option.fontMetrics.height() + 2 * itemPadding};
}

} // namespace fedprint
