#pragma once

#include "simulation/scenario/settings.h"

#include <QAbstractTableModel>

#include <map>

namespace fedprint
{

class StudyDocument;

/// The selected scenario's groups, then its server, one to a row. While the project is edited, an edit also reaches
/// the options that agree with this one.
class FleetModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        Name,
        Clients,
        Share,
        Samples,
        Hardware,
        Location,
        Pue,
        LinkKind,
        Link,
        Power,
        Grid,
        Emissions,
        ColumnCount
    };

    explicit FleetModel(StudyDocument& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes text as the user types it. A count changes the fleet's size; a share keeps it. A refused text stays in
    /// its cell until it is corrected.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    bool isRefused(const QModelIndex& index) const { return m_refusals.contains({index.row(), index.column()}); }
    /// For each refused cell: which it is, why, and what the results still use.
    QStringList refusals() const;
    bool isServer(int row) const { return row == m_rows - 1; }
    /// Adds a group like the one in `row`, with the same share, and returns its row.
    int addGroup(int row);
    /// The last group stays.
    void removeGroup(int row);

Q_SIGNALS:
    /// What else an entry changed.
    void noticed(const QString& notice);

private:
    struct Refusal {
        QString text;
        QString reason;
    };

    void follow();
    void discardRefusals();
    std::string keyOf(const QModelIndex& index) const;
    QString shownText(const QModelIndex& index) const;
    bool isLookedUp(const QModelIndex& index) const;
    /// Edits the groups of the options that have as many as the one shown, of the same sizes.
    void editGroups(const QString& text, const std::function<void(Scenario&)>& change);
    void setCell(const std::string& key, const Value& value);
    void setCount(int row, const QString& text);
    void setShare(int row, const QString& text);

    StudyDocument& m_document;
    Scenario m_scenario;
    std::vector<std::int64_t> m_counts;
    std::vector<double> m_grams;
    std::vector<double> m_samples; ///< Of each group's mean client, in the result.
    int m_rows = 0;
    QString m_period;
    std::map<std::pair<int, int>, Refusal> m_refusals; ///< By row and column.
};

} // namespace fedprint
