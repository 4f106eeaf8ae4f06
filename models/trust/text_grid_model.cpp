#include "models/trust/text_grid_model.h"

#include "models/base/format.h"

#include <QFont>
#include <QIcon>

namespace fedprint
{
namespace
{

QVariant gridText(const QString& text, int column, int role)
{
    if (role == Qt::DisplayRole)
        return text;
    if (role == Qt::ToolTipRole && !text.isEmpty())
        return plainToolTip(text);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((column > 0 ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return {};
}

} // namespace

void TextGridModel::setGrid(TextGrid grid)
{
    if (grid.rows.empty() || grid.rows.size() != m_grid.rows.size() || grid.headers.size() != m_grid.headers.size()) {
        beginResetModel();
        m_grid = std::move(grid);
        endResetModel();
        return;
    }
    m_grid = std::move(grid);
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

int TextGridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_grid.rows.size());
}

int TextGridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_grid.headers.size());
}

QVariant TextGridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TextGrid::Row& row = m_grid.rows[static_cast<std::size_t>(index.row())];
    if (role == Qt::FontRole && row.heading) {
        QFont font;
        font.setBold(true);
        return font;
    }
    return gridText(row.cells.value(index.column()), index.column(), role);
}

QVariant TextGridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DecorationRole && section > 0 && section <= std::ssize(m_grid.styles))
        return markerIcon(m_grid.styles[static_cast<std::size_t>(section - 1)]);
    return gridText(m_grid.headers.value(section), section, role);
}

} // namespace fedprint
