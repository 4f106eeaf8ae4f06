#pragma once

#include <QTextLayout>

namespace fedprint
{

/// A paragraph of plain text in at most `mostLines` lines. The last line is elided if the text does not fit.
class WrappedText
{
public:
    WrappedText(const QString& text, const QFont& font, double width, int mostLines,
                Qt::Alignment alignment = Qt::AlignLeft);

    int lineCount() const { return m_layout.text().isEmpty() ? 0 : m_layout.lineCount(); }
    /// Draws with the painter's pen, with each line centred in a row `rowHeight` high.
    void draw(QPainter& painter, const QPointF& topLeft, double rowHeight) const;

private:
    void layOut(double width, int mostLines);

    QTextLayout m_layout;
};

} // namespace fedprint
