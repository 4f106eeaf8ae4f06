#include "models/base/palette.h"

#include <QIcon>
#include <QPainter>
#include <QPainterPath>
#include <QPixmap>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace fedprint
{
namespace
{

constexpr int scenarioMarkers = 7; // The eighth is the baseline's.
constexpr std::array lineStyles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};

/// Corners evenly around the origin from the top, every other one at `innerShare` of the radius.
QPainterPath cornersPath(int corners, double radius, double turn = 0, double innerShare = 1)
{
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(corner) / corners);
        polygon << QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 ? innerShare : 1);
    }
    QPainterPath path;
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

} // namespace

SeriesStyle scenarioStyle(int colour, bool baseline)
{
    if (baseline)
        return {QColor(0x7A, 0x82, 0x8C), Marker::Hexagon};
    constexpr std::array<QRgb, 6> okabeIto{0x0072B2, 0xE69F00, 0x009E73, 0xD55E00, 0xCC79A7, 0x56B4E9};
    const auto index = static_cast<unsigned>(colour);
    return {QColor(okabeIto[index % okabeIto.size()]), static_cast<Marker>(index % scenarioMarkers),
            lineStyles[index / okabeIto.size() % lineStyles.size()]};
}

QColor partColour(int index)
{
    constexpr std::array<QRgb, 10> muted{0x4B3FA6, 0x44AA99, 0xDDCC77, 0xCC6677, 0x88CCEE,
                                         0x117733, 0xAA4499, 0x999933, 0x882255, 0xB5B9BF};
    const auto part = static_cast<unsigned>(index);
    const QColor colour(muted[part % muted.size()]);
    constexpr std::array<int, 4> lightness{100, 130, 72, 115};
    return colour.lighter(lightness[part / muted.size() % lightness.size()]);
}

QColor rampColour(double position)
{
    constexpr std::array<QRgb, 9> viridis{0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C,
                                          0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725};
    const double place = (std::isfinite(position) ? std::clamp(position, 0.0, 1.0) : 0) * (viridis.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), viridis.size() - 2);
    const auto between = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(viridis[stop]), channel(viridis[stop + 1]), place - static_cast<double>(stop)));
    };
    return {between(qRed), between(qGreen), between(qBlue)};
}

SeriesStyle rampStyle(int index, int count)
{
    // The ends of the ramp would vanish on a dark or a white page.
    const double position = count > 1 ? std::lerp(0.15, 0.8, static_cast<double>(index) / (count - 1)) : 0.35;
    return {rampColour(position), static_cast<Marker>(index % scenarioMarkers)};
}

QPainterPath markerPath(Marker marker, double radius)
{
    QPainterPath path;
    switch (marker) {
    case Marker::Circle:
        path.addEllipse(QPointF(), radius, radius);
        break;
    case Marker::Square:
        return cornersPath(4, 1.25 * radius, 0.125);
    case Marker::Triangle:
        return cornersPath(3, 1.4 * radius);
    case Marker::Diamond:
        return cornersPath(4, 1.3 * radius);
    case Marker::TriangleDown:
        return cornersPath(3, 1.4 * radius, 0.5);
    case Marker::Plus:
        path.setFillRule(Qt::WindingFill);
        path.addRect(-1.2 * radius, -0.45 * radius, 2.4 * radius, 0.9 * radius);
        path.addRect(-0.45 * radius, -1.2 * radius, 0.9 * radius, 2.4 * radius);
        return path.simplified();
    case Marker::Star:
        return cornersPath(10, 1.45 * radius, 0, 0.5);
    case Marker::Hexagon:
        return cornersPath(6, 1.12 * radius);
    }
    return path;
}

QIcon markerIcon(const SeriesStyle& style)
{
    constexpr int side = 64;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.fillPath(markerPath(style.marker, side / 3.0), style.colour);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Or the style would tint it.
    return icon;
}

} // namespace fedprint
