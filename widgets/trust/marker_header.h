#pragma once

#include <QHeaderView>

namespace fedprint
{

/// Puts a scenario's marker at the right, over its numbers; at the left it would seem to belong to the column before.
/// The name joins it where there is room.
class MarkerHeader : public QHeaderView
{
public:
    MarkerHeader();

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
};

} // namespace fedprint
