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
    static constexpr int HeadingRole = Qt::UserRole + 20; ///< Drawn above the first item of a group.

    /// The name and the detail each wrap over at most `mostLines`.
    explicit TwoLineDelegate(QObject* parent, int mostLines = 1) : QStyledItemDelegate(parent), m_mostLines(mostLines)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    virtual QString name(const QModelIndex& index) const { return index.data().toString(); }
    /// Further small paragraphs beneath the detail.
    virtual QStringList notes(const QModelIndex& /*index*/) const { return {}; }
    virtual Tone detailTone(const QModelIndex& /*index*/) const { return Tone::Muted; }

private:
    int m_mostLines;
};

/// The font of help and detail lines.
QFont smallerFont(QFont font);

} // namespace fedprint
