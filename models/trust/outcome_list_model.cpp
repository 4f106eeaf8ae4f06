#include "models/trust/outcome_list_model.h"

#include "models/charts/chart_text.h"

#include <QIcon>

namespace fedprint
{

OutcomeListModel::OutcomeListModel(bool endsWithNone, QObject* parent)
    : QAbstractListModel(parent), m_endsWithNone(endsWithNone), m_results(std::make_shared<Results>())
{
}

void OutcomeListModel::setResults(std::shared_ptr<const Results> results)
{
    const bool resized = results->outcomes.size() != m_results->outcomes.size();
    if (resized)
        beginResetModel();
    m_results = std::move(results);
    m_marked.reset();
    if (resized)
        endResetModel();
    else if (rowCount() > 0)
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

void OutcomeListModel::markRow(int row, const SeriesStyle& style)
{
    m_marked = {row, style};
    Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

int OutcomeListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_results->outcomes.size()) + (m_endsWithNone ? 1 : 0);
}

QVariant OutcomeListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (index.row() >= std::ssize(m_results->outcomes))
        return role == Qt::DisplayRole ? tr("None") : QVariant();
    const Outcome& outcome = m_results->outcomes[static_cast<std::size_t>(index.row())];
    if (role == Qt::DisplayRole)
        return outcomeLabel(*m_results, outcome);
    if (role == Qt::DecorationRole)
        return markerIcon(m_marked && m_marked->first == index.row() ? m_marked->second : styleOf(*m_results, outcome));
    return {};
}

} // namespace fedprint
