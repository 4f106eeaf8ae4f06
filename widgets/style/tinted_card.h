#pragma once

#include <QPainter>
#include <QWidget>

namespace fedprint
{

/// A rounded panel, faintly tinted with the theme's link colour.
class TintedCard : public QWidget
{
public:
    explicit TintedCard(int radius) : m_radius(radius) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QColor tint = palette().color(QPalette::Link);
        tint.setAlphaF(0.08F);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawRoundedRect(rect(), m_radius, m_radius);
    }

private:
    int m_radius;
};

} // namespace fedprint
