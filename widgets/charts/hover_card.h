#pragma once

#include "widgets/charts/canvas.h"

namespace fedprint
{

/// The index of the item under `point`, or of the nearest point within `reach`; -1 for none.
int itemAt(const Drawing& drawing, const QPointF& point, double reach);

/// Outlines the item and shows its details beside it, inside `bounds`.
void drawHoverCard(Canvas& canvas, const QRectF& bounds, const ChartItem& item, const QStringList& lines);

} // namespace fedprint
