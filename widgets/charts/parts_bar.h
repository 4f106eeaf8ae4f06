#pragma once

#include "widgets/charts/canvas.h"

#include <vector>

namespace fedprint
{

/// The shade of a part of a total: the first is solid, and each later one paler.
QColor partShade(const ChartColours& colours, const QColor& colour, std::size_t part);

/// Lays parts of a total end to end on a track that stands for 0 to 1.
void drawPartsBar(QPainter& painter, const ChartColours& colours, const QRectF& track, const std::vector<double>& parts,
                  const QColor& colour);

} // namespace fedprint
