#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

namespace fedprint
{

struct LabelRequest {
    QPointF anchor;
    QSizeF size;
};

/// Where labels may go.
struct LabelRoom {
    QRectF bounds;
    double gap = 8;            ///< From an anchor to its label, at least.
    std::vector<QRectF> taken; ///< Never covered.
    std::vector<QLineF> lines; ///< Covered only when every other position is worse.
};

struct PlacedLabel {
    QRectF box;
    std::optional<QLineF> leader; ///< From the anchor, when the label is not beside it.
};

/// Puts each label as near its anchor as it can go without covering another. Earlier ones choose first; one for
/// which there is no room is left out.
std::vector<std::optional<PlacedLabel>> placeLabels(const std::vector<LabelRequest>& requests, const LabelRoom& room);

/// The box for the label of a level line at `y`: above its left end, or else where the fewest curves cross it.
QRectF boxAlongLevel(const QRectF& bounds, double y, const QSizeF& size, const std::vector<QPolygonF>& curves);

/// Moves positions on a line as little as possible, keeping their order, until they are `pitch` apart between `low`
/// and `high`. They must fit.
std::vector<double> spreadOut(const std::vector<double>& wanted, double pitch, double low, double high);

} // namespace fedprint
