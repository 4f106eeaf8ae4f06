#pragma once

#include "models/base/palette.h"
#include "simulation/trust/comparison.h"

#include <QAbstractItemModel>

namespace fedprint
{

/// The overall score, what it rests on, the rank, CO2e and quality, then the pillars, notions and metrics, for up to
/// three proposals. Rows and columns never change, so a view keeps what is open and selected while the numbers move.
class TrustTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    static constexpr int MostProposals = 3;
    enum Column { NameColumn, KindColumn, WeightColumn, FirstScoreColumn };
    enum SummaryRow { OverallRow, MeasuredRow, DesignRow, DeclaredRow, RankRow, CarbonRow, QualityRow, SummaryRows };

    static int scoreColumn(int proposal) { return FirstScoreColumn + 2 * proposal; }
    static int rawColumn(int proposal) { return scoreColumn(proposal) + 1; }

    using QAbstractItemModel::QAbstractItemModel;

    /// One style for each. The weights shown are the first's.
    void setProposals(std::vector<Proposal> proposals, std::vector<SeriesStyle> styles);
    const std::vector<Proposal>& proposals() const { return m_proposals; }

    /// Null for a summary row.
    static const TrustNode* nodeAt(const QModelIndex& index);
    QModelIndex indexOf(const TrustNode& node, int column = NameColumn) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    const Proposal* proposalIn(int column) const;
    QString summaryText(int row, int column) const;
    QString nodeText(const TrustNode& node, int column) const;
    QString nodeToolTip(const TrustNode& node, int column) const;

    std::vector<Proposal> m_proposals;
    std::vector<SeriesStyle> m_styles;
};

} // namespace fedprint
