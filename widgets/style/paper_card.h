#pragma once

#include <QPainter>
#include <QWidget>

namespace fedprint
{

/// A rounded sheet in the colour that charts are drawn on.
class PaperCard : public QWidget
{
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Midlight));
        painter.setBrush(palette().color(QPalette::Active, QPalette::Base));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
};

} // namespace fedprint
