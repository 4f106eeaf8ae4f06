#pragma once

#include "models/base/palette.h"

#include <QAbstractListModel>

#include <memory>
#include <optional>

namespace fedprint
{

struct Results;

/// A row for each outcome. Names and markers are made when asked for, as a sweep may have thousands.
class OutcomeListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// `endsWithNone` adds a last row that stands for no outcome.
    explicit OutcomeListModel(bool endsWithNone, QObject* parent = nullptr);

    /// With as many outcomes as before, a list that is open stays open.
    void setResults(std::shared_ptr<const Results> results);
    /// Gives one row another style than its scenario's, until the next call or the next results.
    void markRow(int row, const SeriesStyle& style);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    bool m_endsWithNone;
    std::shared_ptr<const Results> m_results;
    std::optional<std::pair<int, SeriesStyle>> m_marked;
};

} // namespace fedprint
