#include "models/trust/trust_tree_model.h"

#include "models/base/format.h"
#include "models/charts/plain_words.h"
#include "models/charts/score_text.h"
#include "models/trust/trust_text.h"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QPalette>

namespace fedprint
{
namespace
{

bool isRawColumn(int column)
{
    return column >= TrustTreeModel::FirstScoreColumn && (column - TrustTreeModel::FirstScoreColumn) % 2 == 1;
}

int alignmentOfTrustColumn(int column)
{
    return (column >= TrustTreeModel::WeightColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

} // namespace

void TrustTreeModel::setProposals(std::vector<Proposal> proposals, std::vector<SeriesStyle> styles)
{
    m_proposals = std::move(proposals);
    m_styles = std::move(styles);
    const auto announce = [this](const QModelIndex& parent) {
        Q_EMIT dataChanged(index(0, 0, parent), index(rowCount(parent) - 1, columnCount() - 1, parent));
    };
    announce({});
    for (const TrustNode& node : trustNodes()) {
        if (!node.children.empty())
            announce(indexOf(node));
    }
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

const TrustNode* TrustTreeModel::nodeAt(const QModelIndex& index)
{
    return static_cast<const TrustNode*>(index.constInternalPointer());
}

QModelIndex TrustTreeModel::indexOf(const TrustNode& node, int column) const
{
    const std::vector<std::size_t>& group = trustChildren(node.parent);
    const auto place = static_cast<int>(std::ranges::find(group, node.index) - group.begin());
    return createIndex(node.parent ? place : SummaryRows + place, column, &node);
}

QModelIndex TrustTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    if (const TrustNode* node = nodeAt(parent))
        return createIndex(row, column, &trustNodes()[node->children[static_cast<std::size_t>(row)]]);
    if (row < SummaryRows)
        return createIndex(row, column);
    return createIndex(row, column, &trustNodes()[trustPillars()[static_cast<std::size_t>(row - SummaryRows)]]);
}

QModelIndex TrustTreeModel::parent(const QModelIndex& child) const
{
    const TrustNode* node = nodeAt(child);
    return node && node->parent ? indexOf(trustNodes()[*node->parent]) : QModelIndex();
}

int TrustTreeModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return SummaryRows + static_cast<int>(trustPillars().size());
    const TrustNode* node = nodeAt(parent);
    return node && parent.column() == NameColumn ? static_cast<int>(node->children.size()) : 0;
}

int TrustTreeModel::columnCount(const QModelIndex& /*parent*/) const
{
    return scoreColumn(MostProposals);
}

const Proposal* TrustTreeModel::proposalIn(int column) const
{
    const auto place = static_cast<std::size_t>(std::max(0, column - FirstScoreColumn) / 2);
    return place < m_proposals.size() ? &m_proposals[place] : nullptr;
}

QString TrustTreeModel::summaryText(int row, int column) const
{
    if (column == NameColumn) {
        QStringList names{tr("Trust score")};
        for (const QString& part : evidenceNames())
            names << QStringLiteral("   ") + part;
        names << tr("Rank among these") << carbonHeading(m_proposals) << metricLabel(headingMetric(m_proposals));
        return names.at(row);
    }
    const Proposal* proposal = proposalIn(column);
    if (!proposal || column < FirstScoreColumn || isRawColumn(column))
        return {};
    switch (row) {
    case OverallRow:
        return formatScore(proposal->trust.overall);
    case MeasuredRow:
    case DesignRow:
    case DeclaredRow:
        return formatScore(evidenceParts(proposal->trust.evidence).at(static_cast<std::size_t>(row - MeasuredRow)));
    case RankRow:
        return rankText(*proposal);
    case CarbonRow:
        return formatGrams(proposal->grams);
    default:
        return proposalScoreText(*proposal, headingMetric(m_proposals));
    }
}

QString TrustTreeModel::nodeText(const TrustNode& node, int column) const
{
    if (column == NameColumn)
        return QString::fromStdString(node.label);
    if (column == KindColumn)
        return node.level == TrustLevel::Metric ? inputKindLabel(node, m_proposals) : QString();
    const Proposal* proposal = proposalIn(column);
    if (!proposal)
        return {};
    const TrustItem& item = proposal->trust.items[node.index];
    if (column == WeightColumn)
        return formatPercent(item.share);
    return isRawColumn(column) ? formatRaw(item) : formatScore(item);
}

QString TrustTreeModel::nodeToolTip(const TrustNode& node, int column) const
{
    const Proposal* proposal = proposalIn(column);
    if (!proposal || column < FirstScoreColumn)
        return sentencesOf({node.label, node.measures, node.advice}).join(u'\n').trimmed();
    const TrustItem& item = proposal->trust.items[node.index];
    QStringList lines{QString::fromStdString(proposal->name)};
    if (!item.score)
        lines << withSettingNames(QString::fromStdString(item.reason));
    else if (item.raw)
        lines << tr("Raw value: %1").arg(formatRaw(item)) << QString::fromStdString(item.note);
    else
        lines << evidenceText(item.evidence, item.untested);
    return lines.join(u'\n').trimmed();
}

QVariant TrustTreeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TrustNode* node = nodeAt(index);
    const int column = index.column();
    const Proposal* proposal = proposalIn(column);
    const TrustItem* item = node && proposal ? &proposal->trust.items[node->index] : nullptr;
    const bool unavailable = item && !item->score && column >= FirstScoreColumn;
    switch (role) {
    case Qt::DisplayRole:
        return node ? nodeText(*node, column) : summaryText(index.row(), column);
    case Qt::ToolTipRole:
        return plainToolTip(node ? nodeToolTip(*node, column) : summaryText(index.row(), column));
    case Qt::TextAlignmentRole:
        return alignmentOfTrustColumn(column);
    case Qt::FontRole: {
        QFont font;
        font.setItalic(unavailable);
        font.setBold(!node && (index.row() == OverallRow || index.row() == CarbonRow));
        return font;
    }
    case Qt::ForegroundRole:
        if (unavailable || isRawColumn(column) || (item && !carriesWeight(*node, proposal->config)))
            return QGuiApplication::palette().color(QPalette::PlaceholderText);
        return {};
    default:
        return {};
    }
}

QVariant TrustTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOfTrustColumn(section);
    if (section < FirstScoreColumn)
        return role == Qt::DisplayRole ? QStringList{QString(), tr("Input"), tr("Weight")}.at(section) : QVariant();
    const Proposal* proposal = proposalIn(section);
    if (!proposal)
        return {};
    if (role == Qt::DisplayRole)
        return isRawColumn(section) ? tr("Raw") : QString::fromStdString(proposal->name);
    if (role == Qt::ToolTipRole)
        return plainToolTip(QString::fromStdString(proposal->name));
    if (role == Qt::DecorationRole && !isRawColumn(section))
        return markerIcon(m_styles.at(static_cast<std::size_t>(proposal - m_proposals.data())));
    return {};
}

} // namespace fedprint
