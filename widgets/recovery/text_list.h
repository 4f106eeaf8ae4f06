#pragma once

#include <QTreeWidget>

namespace fedprint
{

/// A read-only list of plain texts in columns.
class TextList : public QTreeWidget
{
public:
    /// Column `wide` takes the spare room, and the columns in `numeric` are set to the right.
    TextList(const QString& objectName, const QStringList& headings, int wide, QList<int> numeric = {});

    /// Keeps the current row and the scroll position.
    void setRows(const QList<QStringList>& rows);
    /// -1 when there is none.
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }

private:
    QList<int> m_numeric;
};

} // namespace fedprint
