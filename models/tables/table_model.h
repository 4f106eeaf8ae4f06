#pragma once

#include "models/base/format.h"
#include "models/base/table.h"

#include <QAbstractTableModel>

namespace fedprint
{

/// Shows any Table for reading: headings in words, one unit a column, three significant digits.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const Table& table() const { return m_table; }
    /// Keeps the order that sort() chose. `period` is what the totals are for, such as "a year".
    void setTable(Table table, const QString& period = {});

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    /// The index in table().rows of a row as shown.
    std::size_t sourceRow(int row) const { return m_order[static_cast<std::size_t>(row)]; }

private:
    struct Column {
        QString heading;
        DisplayUnit unit;
        bool numeric = false;
        bool whole = true;
    };

    Column describeColumn(std::size_t column, const QString& period) const;
    QString cellText(const Value& value, std::size_t column) const;
    void applyOrder();

    Table m_table;
    std::vector<Column> m_columns;
    std::vector<std::size_t> m_order;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace fedprint
