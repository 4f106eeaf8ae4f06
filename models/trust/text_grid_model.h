#pragma once

#include "models/base/palette.h"

#include <QAbstractTableModel>
#include <QStringList>

namespace fedprint
{

/// A table already worded for the screen. The first column names the rows; the others are right-aligned.
struct TextGrid {
    struct Row {
        QStringList cells;
        bool heading = false;
    };

    QStringList headers;
    std::vector<Row> rows;
    std::vector<SeriesStyle> styles; ///< Of the scenarios that head the columns from the second on, if any do.
};

class TextGridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// A grid of the same shape leaves views scrolled and selected as they were.
    void setGrid(TextGrid grid);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    TextGrid m_grid;
};

} // namespace fedprint
