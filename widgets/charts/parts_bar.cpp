#include "widgets/charts/parts_bar.h"

#include <cmath>

namespace fedprint
{

QColor partShade(const ChartColours& colours, const QColor& colour, std::size_t part)
{
    return colours.faded(colours.mark(colour), std::pow(colours.dark() ? 0.58 : 0.48, part));
}

void drawPartsBar(QPainter& painter, const ChartColours& colours, const QRectF& track, const std::vector<double>& parts,
                  const QColor& colour)
{
    painter.save();
    painter.fillRect(track, colours.paper);
    QRectF piece(track.topLeft(), QSizeF(0, track.height()));
    for (std::size_t part = 0; part < parts.size(); ++part) {
        piece = {piece.right(), piece.top(), parts[part] * track.width(), piece.height()};
        painter.fillRect(piece, partShade(colours, colour, part));
    }
    painter.setPen(QPen(colours.axis, track.height() / 12));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(track);
    painter.restore();
}

} // namespace fedprint
