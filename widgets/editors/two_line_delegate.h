#pragma once

#include "widgets/style/theme.h"

#include <QStyledItemDelegate>

namespace fedprint
{

/// Draws an item's icon and name, with a smaller line of detail beneath.
class TwoLineDelegate : public QStyledItemDelegate
{
public:
    static constexpr int DetailRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    virtual QString name(const QModelIndex& index) const { return index.data().toString(); }
    virtual Tone detailTone(const QModelIndex& /*index*/) const { return Tone::Muted; }
    /// How many lines a long name may take.
    virtual int mostNameLines() const { return 1; }

private:
    QStringList nameLines(const QStyleOptionViewItem& option, const QModelIndex& index, int width) const;
};

/// The font of help and detail lines.
QFont smallerFont(QFont font);

} // namespace fedprint
