#include "widgets/recovery/text_list.h"

#include "models/base/format.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace fedprint
{
namespace
{

/// Keeps a number that is set to the right clear of the text that follows it.
class RoomyCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale&) const override { return padded(value.toString()); }
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 6);
    }

    static QString padded(const QString& text) { return QChar(0x2002) + text + QChar(0x2002); }
};

} // namespace

TextList::TextList(const QString& objectName, const QStringList& headings, int wide, QList<int> numeric)
    : m_numeric(std::move(numeric))
{
    setObjectName(objectName);
    setAccessibleName(headings.join(", "));
    setItemDelegate(new RoomyCells(this));
    for (int column = 0; column < headings.size(); ++column)
        headerItem()->setText(column, RoomyCells::padded(headings[column]));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(100);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(wide, QHeaderView::Stretch);
    for (const int column : m_numeric)
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

void TextList::setRows(const QList<QStringList>& rows)
{
    while (topLevelItemCount() > rows.size())
        delete takeTopLevelItem(topLevelItemCount() - 1);
    QList<QTreeWidgetItem*> added;
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : added.emplace_back(new QTreeWidgetItem);
        for (int column = 0; column < columnCount(); ++column) {
            const QString text = rows[row].value(column);
            item->setText(column, text);
            item->setToolTip(column, text.isEmpty() ? text : plainToolTip(text));
            if (m_numeric.contains(column))
                item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    addTopLevelItems(added);
}

} // namespace fedprint
