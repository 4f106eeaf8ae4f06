#include "widgets/style/wrapped_text.h"

#include "models/base/user_text.h"

#include <QFontMetricsF>

namespace fedprint
{

WrappedText::WrappedText(const QString& text, const QFont& font, double width, int mostLines, Qt::Alignment alignment)
    : m_layout(withoutControls(text), font)
{
    QTextOption option(alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_layout.setTextOption(option);
    layOut(width, mostLines);
    const QString whole = m_layout.text();
    const QTextLine last = m_layout.lineAt(m_layout.lineCount() - 1);
    if (const int start = last.textStart(); start + last.textLength() < whole.size()) {
        const QString end = QFontMetricsF(font).elidedText(whole.mid(start), Qt::ElideRight, width);
        // The separator keeps the shortened line from moving up into the one before.
        m_layout.setText(start == 0 ? end : whole.left(start) + QChar::LineSeparator + end);
        layOut(width, mostLines);
    }
}

void WrappedText::layOut(double width, int mostLines)
{
    m_layout.beginLayout();
    while (m_layout.lineCount() < mostLines) {
        QTextLine line = m_layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(width);
    }
    m_layout.endLayout();
}

void WrappedText::draw(QPainter& painter, const QPointF& topLeft, double rowHeight) const
{
    for (int row = 0; row < lineCount(); ++row) {
        const QTextLine line = m_layout.lineAt(row);
        line.draw(&painter, topLeft + QPointF(0, row * rowHeight + (rowHeight - line.height()) / 2));
    }
}

} // namespace fedprint
