#include "widgets/editors/two_line_delegate.h"

#include "widgets/style/wrapped_text.h"

#include <QListView>
#include <QPainter>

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

int headingHeight(const QStyleOptionViewItem& option, const QModelIndex& index)
{
    return index.data(TwoLineDelegate::HeadingRole).isValid() ? option.fontMetrics.height() + 2 * itemPadding : 0;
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

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& whole, const QModelIndex& index) const
{
    painter->save();
    QStyleOptionViewItem option = whole;
    if (const int height = headingHeight(whole, index); height > 0) {
        QFont bold = smallerFont(whole.font);
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(whole.palette.color(QPalette::Link));
        painter->drawText(whole.rect.adjusted(textIndent(index), itemPadding + 2, 0, 0), Qt::AlignTop,
                          index.data(HeadingRole).toString());
        option.rect.setTop(whole.rect.top() + height);
    }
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
        const WrappedText paragraph(text, font, line.width(), m_mostLines);
        painter->setPen(colour);
        paragraph.draw(*painter, line.topLeft(), line.height());
        line.translate(0, paragraph.lineCount() * line.height());
    };
    drawLines(name(index), option.font, option.palette.color(QPalette::Text));
    drawLines(index.data(DetailRole).toString(), smallerFont(option.font),
              toneColour(detailTone(index), option.palette));
    for (const QString& note : notes(index))
        drawLines(note, smallerFont(option.font), toneColour(Tone::Muted, option.palette));
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto* list = qobject_cast<const QListView*>(option.widget);
    const int room = list ? list->viewport()->width() - 2 * list->spacing() : option.rect.width();
    const int width = std::max(room - textIndent(index) - itemPadding, markerSide * 4);
    int lines =
        WrappedText(name(index), option.font, width, m_mostLines).lineCount() +
        WrappedText(index.data(DetailRole).toString(), smallerFont(option.font), width, m_mostLines).lineCount();
    for (const QString& note : notes(index))
        lines += WrappedText(note, smallerFont(option.font), width, m_mostLines).lineCount();
    return {0, lines * option.fontMetrics.height() + 2 * itemPadding + headingHeight(option, index)};
}

} // namespace fedprint
