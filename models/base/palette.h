#pragma once

#include <QColor>

class QIcon;
class QPainterPath;

namespace fedprint
{

enum class Marker { Circle, Square, Triangle, Diamond, TriangleDown, Plus, Star, Hexagon };

/// How one series is told from the others, with or without colour vision.
struct SeriesStyle {
    QColor colour{0x00, 0x72, 0xB2};
    Marker marker = Marker::Circle;
    Qt::PenStyle line = Qt::SolidLine;

    bool operator==(const SeriesStyle&) const = default;
};

/// The style of `Scenario::colour`: Okabe and Ito's colours, no two of the first 42 with the same colour and marker.
/// The baseline is a grey hexagon.
SeriesStyle scenarioStyle(int colour, bool baseline = false);

/// For what is not a scenario, such as a footprint's terms or a dataset's classes: Paul Tol's muted colours.
QColor partColour(int index);

/// For ordered values, from 0 (dark) to 1 (light): viridis.
QColor rampColour(double position);

/// The style of the `index`th of `count` ordered series, such as the values of a sweep's axis.
SeriesStyle rampStyle(int index, int count);

/// The marker's outline about the origin; all shapes of one radius look about as heavy.
QPainterPath markerPath(Marker marker, double radius);

/// The marker, for a list or a table.
QIcon markerIcon(const SeriesStyle& style);

} // namespace fedprint
